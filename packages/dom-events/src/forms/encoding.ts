// The three encodings of an entry list.
import { encodeText, joinBytes, percentEncode } from "@stillpage/html-parser";
import { normalizeNewlines } from "../controls/sanitize.js";
import type { FormEntry } from "./entries.js";

const CRLF = "\r\n";
const URLENCODED_ESCAPES = " !\"#$%&'()+,/:;<=>?@[\\]^`{|}~";
const BOUNDARY_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const BOUNDARY_RANDOM_BYTES = 16;

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#convert-to-a-list-of-name-value-pairs */
function pairsOf(entries: readonly FormEntry[]): string[][] {
  return entries.map(([name, value]) =>
    [name, typeof value === "string" ? value : value.name].map((text) => normalizeNewlines(text, CRLF)),
  );
}

/** https://url.spec.whatwg.org/#concept-urlencoded-serializer */
export function serializeUrlencoded(entries: readonly FormEntry[], encoding: string): string {
  const encode = (text: string): string => percentEncode(text, encoding, URLENCODED_ESCAPES, true);
  return pairsOf(entries)
    .map((pair) => pair.map(encode).join("="))
    .join("&");
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#text/plain-encoding-algorithm */
export function serializePlainText(entries: readonly FormEntry[]): string {
  return pairsOf(entries)
    .map((pair) => pair.join("=") + CRLF)
    .join("");
}

/** In the shape of Chromium's, which some servers look for. */
export function multipartBoundary(random: Uint8Array): string {
  const characters = [...random].map((byte) => BOUNDARY_CHARACTERS[byte % BOUNDARY_CHARACTERS.length]);
  return `----WebKitFormBoundary${characters.join("")}`;
}

function quoted(text: string): string {
  return `"${text.replace(/[\n\r"]/g, encodeURIComponent)}"`;
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#multipart/form-data-encoding-algorithm */
export function encodeMultipart(entries: readonly FormEntry[], boundary: string, encoding = "UTF-8"): Uint8Array {
  const parts = entries.flatMap(([name, value]): (string | Uint8Array)[] => {
    const head = `--${boundary}${CRLF}Content-Disposition: form-data; name=${quoted(normalizeNewlines(name, CRLF))}`;
    if (typeof value === "string") return [head + CRLF + CRLF + normalizeNewlines(value, CRLF) + CRLF];
    const type = /^[ -~]+$/.test(value.type) ? value.type : "application/octet-stream";
    return [`${head}; filename=${quoted(value.name)}${CRLF}Content-Type: ${type}${CRLF}${CRLF}`, value.bytes, CRLF];
  });
  parts.push(`--${boundary}--${CRLF}`);
  return joinBytes(parts.map((part) => (typeof part === "string" ? encodeText(part, encoding) : part)));
}
