// https://www.w3.org/Graphics/GIF/spec-gif89a.txt
import { type Bitmap, createBitmap } from "../bitmap.js";
import { concatenate, viewOf } from "../bytes.js";

const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const IMAGE_DESCRIPTOR = 0x2c;
const INTERLACED = 0x40;
const MAX_CODE_BITS = 12;

function paletteBytes(flags: number): number {
  return flags & 0x80 ? 3 << ((flags & 7) + 1) : 0;
}

/** Joins a run of sub-blocks, and says where it ends. */
function readBlocks(bytes: Uint8Array, start: number): [data: Uint8Array, end: number] {
  const parts: Uint8Array[] = [];
  let at = start;
  for (; bytes[at] > 0; at += bytes[at] + 1) parts.push(bytes.subarray(at + 1, at + 1 + bytes[at]));
  return [concatenate(parts), at + 1];
}

/** Every LZW entry is a stretch of the output so far, so the table holds only positions. */
function decompress(data: Uint8Array, literalBits: number, length: number): Uint8Array {
  const output = new Uint8Array(length);
  const starts = new Uint32Array(1 << MAX_CODE_BITS);
  const lengths = new Uint16Array(1 << MAX_CODE_BITS);
  const clear = 1 << literalBits;
  let next = clear + 2;
  let codeBits = literalBits + 1;
  let filled = 0;
  for (let bit = 0; filled < length && bit + codeBits <= data.length * 8; ) {
    const byte = Math.floor(bit / 8);
    const code = ((data[byte] | (data[byte + 1] << 8) | (data[byte + 2] << 16)) >> (bit & 7)) & ((1 << codeBits) - 1);
    bit += codeBits;
    if (code === clear + 1 || code >= next) break;
    if (code === clear) {
      next = clear + 2;
      codeBits = literalBits + 1;
      continue;
    }
    const count = code < clear ? 1 : lengths[code];
    for (let at = 0; at < count; at++) output[filled + at] = code < clear ? code : output[starts[code] + at];
    if (next < starts.length) {
      if (next === 1 << codeBits) codeBits++;
      starts[next] = filled;
      lengths[next++] = count + 1;
    }
    filled += count;
  }
  return output.subarray(0, filled);
}

function rowOrder(height: number, isInterlaced: boolean): number[] {
  const rows = Array.from({ length: height }, (_, row) => row);
  const pass = (row: number): number => (row % 8 === 0 ? 0 : row % 4 === 0 ? 1 : 2 + (row % 2));
  return isInterlaced ? rows.sort((a, b) => pass(a) - pass(b)) : rows;
}

/** Decodes the first frame. */
export function decodeGif(bytes: Uint8Array, width: number, height: number): Bitmap {
  let at = 13 + paletteBytes(bytes[10]);
  let transparent = -1;
  while (bytes[at] === EXTENSION) {
    const [body, end] = readBlocks(bytes, at + 2);
    if (bytes[at + 1] === GRAPHIC_CONTROL && body[0] & 1) transparent = body[3];
    at = end;
  }
  if (bytes[at] !== IMAGE_DESCRIPTOR) throw new RangeError("the GIF has no frame");
  const [left, top, columns, rows] = [1, 3, 5, 7].map((offset) => viewOf(bytes).getUint16(at + offset, true));
  const flags = bytes[at + 9];
  const palette = bytes.subarray(paletteBytes(flags) ? at + 10 : 13);
  at += 10 + paletteBytes(flags);
  if (left + columns > width || top + rows > height || !(bytes[at] <= 8))
    throw new RangeError("the GIF's frame is invalid");

  const indices = decompress(readBlocks(bytes, at + 1)[0], bytes[at], columns * rows);
  const order = rowOrder(rows, (flags & INTERLACED) !== 0);
  const bitmap = createBitmap(width, height);
  indices.forEach((index, pixel) => {
    if (index === transparent) return;
    const to = ((top + order[Math.floor(pixel / columns)]) * width + left + (pixel % columns)) * 4;
    for (let channel = 0; channel < 3; channel++) bitmap.data[to + channel] = palette[3 * index + channel];
    bitmap.data[to + 3] = 255;
  });
  return bitmap;
}
