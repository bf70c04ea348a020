import { header } from "../http/headers.js";
import type { HttpResponseHead } from "../http/message.js";

const HTML_TYPES = ["text/html", "application/xhtml+xml"];
const UNKNOWN_TYPES = ["", "unknown/unknown", "application/unknown", "*/*"];
const SNIFFED_BYTES = 512;

const SIGNATURES: readonly (readonly [start: string, name: string])[] = [
  ["%PDF-", "a PDF file"],
  ["\x89PNG", "a PNG image"],
  ["\xff\xd8\xff", "a JPEG image"],
  ["GIF8", "a GIF image"],
  ["\x1f\x8b", "gzip-compressed data"],
  ["PK\x03\x04", "a zip archive"],
  ["\xff\xfe\0\0", "UTF-32 text, which browsers do not read"],
  ["\0\0\xfe\xff", "UTF-32 text, which browsers do not read"],
];

/** What a response is, if its headers say that it is not a page; otherwise null. */
export function declaredNonHtml({ status, headers }: HttpResponseHead): string | null {
  if (status === 204 || status === 205) return `empty (status ${status})`;
  if (/^\s*attachment/i.test(header(headers, "content-disposition") ?? "")) return "a download";
  const types = (header(headers, "content-type") ?? "").replace(/"[^"]*"/g, "").split(",");
  const essence = types[types.length - 1].split(";")[0].trim().toLowerCase();
  return HTML_TYPES.includes(essence) || UNKNOWN_TYPES.includes(essence) ? null : essence;
}

/** What bytes of no declared type are, if they are plainly not text; otherwise null. */
export function sniffedNonHtml(bytes: Uint8Array): string | null {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const text = String.fromCharCode(...head);
  const known = SIGNATURES.find(([start]) => text.startsWith(start));
  if (known !== undefined) return known[1];
  if (/^(?:\xff\xfe|\xfe\xff|[\t-~]\0[\t-~]\0|\0[\t-~]\0[\t-~])/.test(text)) return null;
  // A stray control character is a blemish in a page; one byte in sixteen is binary data.
  return head.filter((byte) => byte < 0x09).length > head.length / 16 ? "binary data" : null;
}
