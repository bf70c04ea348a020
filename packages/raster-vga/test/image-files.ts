import { deflateSync } from "node:zlib";

export const bytesOf = (...parts) =>
  new Uint8Array(
    Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part, "latin1") : Buffer.from(part)))),
  );
export const big32 = (value) => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];
export const little16 = (value) => [value & 255, value >> 8];

/** `lines` are the scanlines with their filter bytes. Checksums are left at 0, as the decoder ignores them. */
export function png({ width, height, depth = 8, type = 2, interlace = 0, chunks = {} }, lines) {
  const chunk = ([name, body]) => bytesOf(big32(body.length), name, body, big32(0));
  const header = [...big32(width), ...big32(height), depth, type, 0, 0, interlace];
  const all = { IHDR: header, ...chunks, IDAT: deflateSync(Buffer.from(lines)), IEND: [] };
  return bytesOf("\x89PNG\r\n\x1a\n", ...Object.entries(all).map(chunk));
}

function compress(indices) {
  const table = new Map([0, 1, 2, 3].map((index) => [`${index}`, index]));
  const bits = [];
  let size = 3;
  const emit = (code) => bits.push(...Array.from({ length: size }, (_, bit) => (code >> bit) & 1));
  emit(4);
  let run = "";
  for (const index of indices) {
    if (table.has(run + index)) {
      run += index;
      continue;
    }
    emit(table.get(run));
    if (table.size + 2 < 4096) {
      if (table.size + 2 === 1 << size) size++;
      table.set(run + index, table.size + 2);
    }
    run = `${index}`;
  }
  emit(table.get(run));
  return Array.from({ length: Math.ceil(bits.length / 8) }, (_, at) =>
    bits.slice(at * 8, at * 8 + 8).reduce((byte, bit, shift) => byte | (bit << shift), 0),
  );
}

/** Four colours: black, red, green, and a transparent one. */
export function gif(width, height, indices, { interlaced = false } = {}) {
  const size = [...little16(width), ...little16(height)];
  const data = compress(indices);
  const blocks = Array.from({ length: Math.ceil(data.length / 255) }, (_, at) => data.slice(at * 255, at * 255 + 255));
  return bytesOf(
    "GIF89a",
    [...size, 0x81, 0, 0, 0, 0, 0, 255, 0, 0, 0, 255, 0, 9, 9, 9],
    [0x21, 0xf9, 4, 1, 0, 0, 3, 0],
    [0x2c, 0, 0, 0, 0, ...size, interlaced ? 0x40 : 0, 2],
    ...blocks.map((block) => [block.length, ...block]),
    [0, 0x3b],
  );
}

export function withOrientation(jpeg, orientation) {
  const exif = bytesOf("Exif\0\0MM\0*", big32(8), [0, 1, 1, 0x12, 0, 3], big32(1), [0, orientation, 0, 0], big32(0));
  return bytesOf(jpeg.subarray(0, 2), [0xff, 0xe1, 0, exif.length + 2], exif, jpeg.subarray(2));
}
