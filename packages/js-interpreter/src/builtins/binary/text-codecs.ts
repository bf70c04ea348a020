export type Alphabet = "base64" | "base64url";
export type LastChunkHandling = "loose" | "strict" | "stop-before-partial";

/** How far decoding got. What was written before a fault stays written. */
export interface Decoded {
  read: number;
  written: number;
  isValid: boolean;
}

const COMMON_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const DIGITS = { base64: `${COMMON_DIGITS}+/`, base64url: `${COMMON_DIGITS}-_` };
const HEX_DIGITS = "0123456789abcdef";
const WHITESPACE = "\t\n\f\r ";

export function encodeBase64(bytes: Uint8Array, alphabet: Alphabet, omitPadding: boolean): string {
  const digits = DIGITS[alphabet];
  const text = new Uint8Array(Math.ceil(bytes.length / 3) * 4).fill("=".charCodeAt(0));
  const digitCount = Math.ceil((bytes.length * 4) / 3);
  for (let digit = 0; digit < digitCount; digit++) {
    const bit = digit * 6;
    const index = Math.floor(bit / 8);
    const pair = (bytes[index] << 8) | (bytes[index + 1] ?? 0);
    text[digit] = digits.charCodeAt((pair >> (10 - (bit % 8))) & 63);
  }
  return new TextDecoder().decode(omitPadding ? text.subarray(0, digitCount) : text);
}

export function encodeHex(bytes: Uint8Array): string {
  const text = new Uint8Array(bytes.length * 2);
  for (let index = 0; index < bytes.length; index++) {
    text[index * 2] = HEX_DIGITS.charCodeAt(bytes[index] >> 4);
    text[index * 2 + 1] = HEX_DIGITS.charCodeAt(bytes[index] & 15);
  }
  return new TextDecoder().decode(text);
}

function hexValue(character: string): number {
  return character < "\x80" ? HEX_DIGITS.indexOf(character.toLowerCase()) : -1;
}

/** https://tc39.es/ecma262/#sec-fromhex */
export function decodeHex(text: string, output: Uint8Array): Decoded {
  if (text.length % 2 !== 0) return { read: 0, written: 0, isValid: false };
  let written = 0;
  for (; written * 2 < text.length && written < output.length; written++) {
    const high = hexValue(text[written * 2]);
    const low = hexValue(text[written * 2 + 1]);
    if (high < 0 || low < 0) return { read: written * 2, written, isValid: false };
    output[written] = high * 16 + low;
  }
  return { read: written * 2, written, isValid: true };
}

/** https://tc39.es/ecma262/#sec-frombase64 */
export class Base64Decoder {
  private index = 0;
  private read = 0;
  private written = 0;
  /** The digits of the chunk of four that is being read. */
  private bits = 0;
  private count = 0;

  constructor(
    private readonly text: string,
    private readonly output: Uint8Array,
    private readonly lastChunk: LastChunkHandling,
  ) {}

  decode(alphabet: Alphabet): Decoded {
    const isValid = this.decodeChunks(DIGITS[alphabet]);
    return { read: this.read, written: this.written, isValid };
  }

  private decodeChunks(digits: string): boolean {
    while (this.written < this.output.length) {
      const character = this.next();
      if (character === undefined) return this.endUnpadded();
      if (character === "=") return this.endPadded();
      const digit = digits.indexOf(character);
      if (digit < 0) return false;
      // One more digit would make a chunk that does not fit.
      if (this.count > this.output.length - this.written) return true;
      this.bits = (this.bits << 6) | digit;
      if (++this.count === 4) this.flush();
    }
    return true;
  }

  private endUnpadded(): boolean {
    if (this.count > 0 && this.lastChunk === "stop-before-partial") return true;
    if (this.count === 1 || (this.count > 0 && this.lastChunk === "strict")) return false;
    this.flush();
    return true;
  }

  private endPadded(): boolean {
    if (this.count < 2) return false;
    if (this.count === 2) {
      const second = this.next();
      if (second === undefined) return this.lastChunk === "stop-before-partial";
      if (second !== "=") return false;
    }
    if (this.next() !== undefined) return false;
    const spareBits = this.bits & (this.count === 2 ? 15 : 3);
    if (this.lastChunk === "strict" && spareBits !== 0) return false;
    this.flush();
    return true;
  }

  /** The next character that is not white space. */
  private next(): string | undefined {
    while (this.index < this.text.length) {
      const character = this.text[this.index++];
      if (!WHITESPACE.includes(character)) return character;
    }
    return undefined;
  }

  private flush(): void {
    const chunk = this.bits << (6 * (4 - this.count));
    for (let byte = 0; byte < this.count - 1; byte++) this.output[this.written++] = chunk >> (16 - 8 * byte);
    this.read = this.index;
    this.bits = 0;
    this.count = 0;
  }
}
