// Conversions between text and bytes, charged to the script that asked for them.
import { decodeText, joinBytes } from "@stillpage/html-parser";
import { bytesOf, chargeBytes, chargeSteps, chargeString } from "@stillpage/js-interpreter";
import { conversionError, type IdlType, idl } from "../idl/index.js";

const BYTES_PER_STEP = 8;
/** `String.fromCharCode` takes its characters as arguments, and there is a limit to those. */
const CHARACTERS_PER_CALL = 4096;

/** For a buffer that is about to be filled. */
export function chargeCopy(length: number): void {
  chargeSteps(length / BYTES_PER_STEP);
  chargeBytes(length);
}

export function concatenate(chunks: readonly Uint8Array[]): Uint8Array {
  chargeCopy(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  return joinBytes(chunks);
}

export function chargeDecoding(length: number): void {
  chargeSteps(length / BYTES_PER_STEP);
  chargeString(length);
}

export function encodeUtf8(text: string): Uint8Array {
  chargeCopy(text.length);
  return new TextEncoder().encode(text);
}

/** https://encoding.spec.whatwg.org/#utf-8-decode */
export function decodeUtf8(bytes: Uint8Array): string {
  chargeDecoding(bytes.length);
  return new TextDecoder().decode(bytes);
}

/** https://encoding.spec.whatwg.org/#decode */
export function decodeWithBom(bytes: Uint8Array, encoding: string | null): string {
  chargeDecoding(bytes.length);
  return decodeText(bytes, encoding ?? "UTF-8");
}

/** https://infra.spec.whatwg.org/#isomorphic-decode */
export function byteString(bytes: Uint8Array): string {
  chargeSteps(bytes.length);
  chargeString(bytes.length);
  let text = "";
  for (let at = 0; at < bytes.length; at += CHARACTERS_PER_CALL) {
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + CHARACTERS_PER_CALL) as unknown as number[]);
  }
  return text;
}

/** https://webidl.spec.whatwg.org/#BufferSource. The bytes are live: copy what is kept. */
export function bufferSource(): IdlType<Uint8Array> {
  return idl.custom((value) => {
    const bytes = bytesOf(value);
    if (bytes === null) throw conversionError("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'.");
    return bytes;
  });
}
