const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** "null" for what has none. */
export function originOf(url: string): string {
  return URL.canParse(url) ? new URL(url).origin : "null";
}

/** P3: why no grant can cover a URL, or null. */
export function whyRestricted(address: string): string | null {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url === null || !/^https?:$/.test(url.protocol)) return "it is not an http or https address";
  if (url.username !== "" || url.password !== "") return "its address holds credentials";
  const host = url.hostname.replace(/\.$/, "");
  const isStore =
    host === "chromewebstore.google.com" || (host === "chrome.google.com" && url.pathname.startsWith("/webstore"));
  return isStore ? "it is the Chrome Web Store" : null;
}

/** P1: why a person's grant cannot name this origin, or null. */
export function whyNotGrantable(origin: string): string | null {
  if (originOf(origin) !== origin || origin === "null" || origin.includes("*"))
    return "it is not an exact origin, such as https://example.com";
  const { protocol, hostname } = new URL(origin);
  return (
    whyRestricted(origin) ?? (protocol === "https:" || LOOPBACK.test(hostname) ? null : "http is for loopback only")
  );
}
