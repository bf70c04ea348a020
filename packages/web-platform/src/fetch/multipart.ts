import type { FormEntry } from "@stillpage/dom-events";
import { byteString, decodeUtf8 } from "../encoding/text.js";
import { File } from "../files/blob.js";

const HEAD_END = "\r\n\r\n";

function parameter(disposition: string, name: string): string | undefined {
  const [, quoted, bare] = new RegExp(`;\\s?${name}=(?:"([^"]*)"|([^;\\s]+))`, "i").exec(disposition) ?? [];
  return (quoted ?? bare)?.replace(/%(?:0A|0D|22)/g, decodeURIComponent);
}

function parsePart(head: string, content: Uint8Array): FormEntry | null {
  const disposition = /^content-disposition:[\t ]*form-data(.*)$/im.exec(head)?.[1] ?? "";
  const name = parameter(disposition, "name");
  const filename = parameter(disposition, "filename");
  if (name === undefined) return null;
  if (filename === undefined) return [name, decodeUtf8(content)];
  const type = /^content-type:(.*)$/im.exec(head)?.[1].trim() ?? "text/plain";
  return [name, new File(content.slice(), filename, type)];
}

/** https://www.rfc-editor.org/rfc/rfc7578. Null when the bytes are not such a body. */
export function parseMultipart(bytes: Uint8Array, contentType: string): FormEntry[] | null {
  const boundary = parameter(contentType, "boundary");
  if (!boundary) return null;
  // One character for each byte, so that positions in the text are positions in the bytes.
  const text = byteString(bytes);
  const delimiter = `\r\n--${boundary}`;
  const entries: FormEntry[] = [];
  let at = text.startsWith(`--${boundary}`) ? -2 : text.indexOf(delimiter);
  while (at !== -1) {
    at += delimiter.length;
    if (text.startsWith("--", at)) return entries;
    const headEnd = text.indexOf(HEAD_END, at);
    const end = headEnd < 0 ? -1 : text.indexOf(delimiter, headEnd + HEAD_END.length);
    if (end < 0) break;
    const entry = parsePart(decodeUtf8(bytes.subarray(at, headEnd)), bytes.subarray(headEnd + HEAD_END.length, end));
    if (entry === null) break;
    entries.push(entry);
    at = end;
  }
  return null;
}
