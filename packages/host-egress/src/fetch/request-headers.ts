import type { RequestDestination, RequestRecord } from "@stillpage/page";
import type { HeaderList } from "../http/headers.js";

/** The engine's `fetch` drops these already; a session does not rely on it. */
export const HOST_OWNED_HEADERS = ["cookie", "host", "origin", "referer", "user-agent", "proxy-authorization"];

const PAGE_TYPES = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

/** The Accept and Sec-Fetch-Dest of each destination that has its own. */
const DESTINATIONS: Partial<Record<RequestDestination, readonly [accept: string, dest: string]>> = {
  document: [PAGE_TYPES, "document"],
  iframe: [PAGE_TYPES, "iframe"],
  script: ["*/*", "script"],
  worker: ["*/*", "worker"],
  style: ["text/css,*/*;q=0.1", "style"],
  image: ["image/png,image/jpeg,image/gif,image/svg+xml,image/*;q=0.8,*/*;q=0.5", "image"],
  font: ["*/*", "font"],
  eventsource: ["text/event-stream", "empty"],
};

/** `site` is the value of Sec-Fetch-Site, or null where fetch metadata is not sent. */
export function destinationHeaders(
  { destination, mode }: Pick<RequestRecord, "destination" | "mode">,
  locale: string,
  site: string | null,
): HeaderList {
  const [accept, dest] = DESTINATIONS[destination] ?? ["*/*", "empty"];
  const [language, region] = locale.split("-");
  const headers: [string, string][] = [
    ["Accept", accept],
    ["Accept-Language", region === undefined ? locale : `${locale},${language};q=0.9`],
  ];
  if (site !== null) headers.push(["Sec-Fetch-Site", site], ["Sec-Fetch-Mode", mode], ["Sec-Fetch-Dest", dest]);
  return headers;
}

const NOT_ASCII = /[^\0-\x7f]/;

/** Text to the UTF-8 bytes that a header carries. */
export function encodeHeader(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
}

/** The reverse. Some platforms' `fetch` has decoded the header already. */
export function decodeHeader(bytes: string): string {
  if (!NOT_ASCII.test(bytes) || /[^\0-\xff]/.test(bytes)) return bytes;
  const text = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  return text.includes("\ufffd") ? bytes : text;
}
