import { percentDecode, stripWhitespace } from "@stillpage/html-parser";
import { decodeBase64 } from "./base64.js";
import { withoutFragment } from "./fragment.js";

/** https://fetch.spec.whatwg.org/#data-url-processor */
export function parseDataUrl(url: string): { bytes: Uint8Array; type: string } | null {
  const content = withoutFragment(url).slice("data:".length);
  const comma = content.indexOf(",");
  if (comma < 0) return null;
  const header = stripWhitespace(content.slice(0, comma));
  const type = header.replace(/; *base64$/i, "");
  const decoded = percentDecode(content.slice(comma + 1));
  const bytes = type === header ? decoded : decodeBase64(new TextDecoder().decode(decoded));
  if (bytes === null) return null;
  if (type.startsWith(";")) return { bytes, type: `text/plain${type}` };
  return { bytes, type: type.includes("/") ? type : "text/plain;charset=US-ASCII" };
}
