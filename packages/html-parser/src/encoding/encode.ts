/** @internal Imported for its effect: it gives whatwg.js the multi-byte encoders. In a declaration it would need Node's types. */
import "@exodus/bytes/encoding.js";
import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";

/** https://encoding.spec.whatwg.org/#get-an-output-encoding */
export function outputEncoding(encoding: string): string {
  return encoding === "replacement" || encoding.startsWith("UTF-16") ? "UTF-8" : encoding;
}

/**
 * https://url.spec.whatwg.org/#string-percent-encode-after-encoding
 *
 * `escaped` lists the printable ASCII characters to escape, in code point order.
 */
export function percentEncode(text: string, encoding: string, escaped: string, spaceAsPlus = false): string {
  return percentEncodeAfterEncoding(outputEncoding(encoding), text, escaped, spaceAsPlus);
}

/** https://url.spec.whatwg.org/#percent-decode */
export function percentDecode(text: string): Uint8Array {
  const input = new TextEncoder().encode(text);
  const output = new Uint8Array(input.length);
  let length = 0;
  for (let i = 0; i < input.length; i++) {
    const hex = input[i] === 0x25 ? String.fromCharCode(input[i + 1], input[i + 2]) : "";
    const isEscape = hex !== "" && /^[0-9a-f]{2}$/i.test(hex);
    output[length++] = isEscape ? Number.parseInt(hex, 16) : input[i];
    if (isEscape) i += 2;
  }
  return output.slice(0, length);
}

/** https://encoding.spec.whatwg.org/#encode: a character that the encoding lacks becomes `&#N;`. */
export function encodeText(text: string, encoding = "UTF-8"): Uint8Array {
  return outputEncoding(encoding) === "UTF-8"
    ? new TextEncoder().encode(text)
    : percentDecode(percentEncode(text, encoding, "%"));
}
