/**
 * A hint holds text from a page, and may be pasted into a shell. No quoting is safe in both of Windows' shells, so there
 * a flag whose value needs it comes alone.
 */
function flagWith(flag: string, value: string, platform = process.platform): string {
  if (/^[\w:/.%-]+$/.test(value)) return `${flag} ${value}`;
  if (/^[\w :/.%~=@+,-]+$/.test(value)) return `${flag} "${value}"`;
  return platform === "win32" ? flag : `${flag} '${value.replaceAll("'", "'\\''")}'`;
}

function allowFlag(url: string): string {
  return `allow it with ${flagWith("--allow", new URL(url.replace(/^ws/, "http")).origin)}`;
}

/** What on the command line would change the outcome of a request that met `code`, in brackets; or "". */
export function requestHint(code: string, url: string | undefined, message: string): string {
  const flags: Readonly<Record<string, string>> = {
    "too-large": message.includes("document") ? "--max-document-bytes" : "--max-subresource-bytes",
    "page-bytes": "--max-page-bytes",
    timeout: "--timeout",
  };
  if (code in flags) return ` (raise ${flags[code]})`;
  if (code === "folder") return " (widen that with --folder)";
  if (code === "request-count" && message.includes("requests")) return " (raise --max-page-requests)";
  const listingHelps = ["origin", "address", "port"].includes(code) && url !== undefined;
  return listingHelps ? ` (${allowFlag(url)})` : "";
}

/** How to have a held request sent. */
export function sendHint(method: string, url: string, platform = process.platform): string {
  const target = new URL(url);
  if (target.protocol === "file:") return " (a file cannot receive it: give the page its address with --url)";
  if (!target.protocol.startsWith("http")) return "";
  return ` (send it with ${flagWith("--send", `${method} ${target.origin}${target.pathname}`, platform)})`;
}
