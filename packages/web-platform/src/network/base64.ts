const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const PAD = 0x3d;

export function encodeBase64(bytes: Uint8Array): string {
  const output = new Uint8Array(Math.ceil(bytes.length / 3) * 4).fill(PAD);
  for (let i = 0, at = 0; i < bytes.length; i += 3, at += 4) {
    const group = (bytes[i] << 16) | ((bytes[i + 1] ?? 0) << 8) | (bytes[i + 2] ?? 0);
    const digits = Math.min(bytes.length - i, 3) + 1;
    for (let digit = 0; digit < digits; digit++)
      output[at + digit] = ALPHABET.charCodeAt((group >> (18 - digit * 6)) & 63);
  }
  return new TextDecoder().decode(output);
}

/** https://infra.spec.whatwg.org/#forgiving-base64-decode. Null when the text is not base64. */
export function decodeBase64(text: string): Uint8Array | null {
  let digits = text.replace(/[\t\n\f\r ]+/g, "");
  if (digits.length % 4 === 0 && digits.endsWith("=")) digits = digits.slice(0, digits.endsWith("==") ? -2 : -1);
  if (digits.length % 4 === 1 || /[^A-Za-z0-9+/]/.test(digits)) return null;

  const values = new Uint8Array(128);
  for (let value = 0; value < ALPHABET.length; value++) values[ALPHABET.charCodeAt(value)] = value;
  const bytes = new Uint8Array(Math.floor((digits.length * 3) / 4));
  for (let i = 0, buffer = 0, bits = 0, at = 0; i < digits.length; i++) {
    buffer = (buffer << 6) | values[digits.charCodeAt(i)];
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes[at++] = buffer >> bits;
  }
  return bytes;
}
