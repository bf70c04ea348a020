import { zlibSync } from "fflate/browser";
import type { Bitmap } from "../bitmap.js";
import { asciiBytes, concatenate, viewOf } from "../bytes.js";

/** Compresses to the zlib format (RFC 1950), as `deflateSync` of `node:zlib` does. */
export type Deflate = (data: Uint8Array) => Uint8Array;

const SIGNATURE = "\x89PNG\r\n\x1a\n";
const BIT_DEPTH = 8;
const TRUECOLOR = 2;

function uint32(value: number): number[] {
  return [value >>> 24, (value >>> 16) & 0xff, (value >>> 8) & 0xff, value & 0xff];
}

/** https://www.w3.org/TR/png-3/#5CRC-algorithm */
function crc32(bytes: Uint8Array): number {
  const table = new Int32Array(256).map((_, byte) => {
    let remainder = byte;
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
    return remainder;
  });
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = concatenate([uint32(data.length), asciiBytes(type), data, uint32(0)]);
  viewOf(bytes).setInt32(bytes.length - 4, crc32(bytes.subarray(4, -4)));
  return bytes;
}

/** Drops the alpha of `count` pixels, four at a time. */
function packRow(pixels: DataView, from: number, lines: DataView, to: number, count: number): void {
  const end = from + count * 4;
  let source = from;
  let target = to;
  for (; source + 16 <= end; source += 16, target += 12) {
    const second = pixels.getInt32(source + 4, true);
    const third = pixels.getInt32(source + 8, true);
    lines.setInt32(target, (pixels.getInt32(source, true) & 0xffffff) | (second << 24), true);
    lines.setInt32(target + 4, ((second >> 8) & 0xffff) | (third << 16), true);
    lines.setInt32(target + 8, ((third >> 16) & 0xff) | (pixels.getInt32(source + 12, true) << 8), true);
  }
  for (; source < end; source += 4, target += 3) {
    lines.setUint16(target, pixels.getUint16(source));
    lines.setUint8(target + 2, pixels.getUint8(source + 2));
  }
}

/** Rows go unfiltered: repeated glyphs then compress better than under any predictor. */
function scanlines({ width, height, data }: Bitmap): Uint8Array {
  const stride = width * 3 + 1;
  const lines = new Uint8Array(stride * height);
  const [source, target] = [viewOf(data), viewOf(lines)];
  for (let y = 0; y < height; y++) packRow(source, y * width * 4, target, y * stride + 1, width);
  return lines;
}

/** Encodes 8-bit RGB; alpha is dropped. https://www.w3.org/TR/png-3/#5DataRep */
export function encodePng(bitmap: Bitmap, deflate: Deflate = (data) => zlibSync(data, { level: 1 })): Uint8Array {
  return concatenate([
    asciiBytes(SIGNATURE),
    chunk("IHDR", [...uint32(bitmap.width), ...uint32(bitmap.height), BIT_DEPTH, TRUECOLOR, 0, 0, 0]),
    chunk("IDAT", deflate(scanlines(bitmap))),
    chunk("IEND", []),
  ]);
}
