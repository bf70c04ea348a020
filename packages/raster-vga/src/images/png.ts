// Our own decoder, because a library's inflates all of the data before it looks at the size.
// https://www.w3.org/TR/png-3/
import { type Bitmap, createBitmap } from "../bitmap.js";
import { asciiAt, concatenate, viewOf } from "../bytes.js";
import { inflateExactly } from "../inflate.js";

const CHANNELS: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;

/** The first pixel of a pass, and the steps between its pixels. */
type Pass = readonly [x: number, y: number, stepX: number, stepY: number];
const WHOLE: readonly Pass[] = [[0, 0, 1, 1]];
const ADAM7: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface PngFile {
  readonly depth: number;
  readonly channels: number;
  readonly passes: readonly Pass[];
  readonly palette: Uint8Array | null;
  readonly transparency: Uint8Array | null;
  readonly compressed: Uint8Array;
}

function readChunks(bytes: Uint8Array): PngFile {
  const view = viewOf(bytes);
  const [depth, colorType, , , interlace] = bytes.subarray(24, 29);
  const channels = CHANNELS[colorType];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) throw new RangeError("unknown PNG colour type or depth");
  const data: Uint8Array[] = [];
  let palette: Uint8Array | null = null;
  let transparency: Uint8Array | null = null;
  for (let at = 8; at + 8 <= bytes.length; at += view.getUint32(at) + 12) {
    const type = asciiAt(bytes, at + 4, 4);
    const body = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (type === "IDAT") data.push(body);
    else if (type === "PLTE" && colorType === INDEXED) palette = body;
    else if (type === "tRNS") transparency = body;
  }
  return { depth, channels, passes: interlace ? ADAM7 : WHOLE, palette, transparency, compressed: concatenate(data) };
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  if (toLeft <= toUp && toLeft <= toCorner) return left;
  return toUp <= toCorner ? up : corner;
}

/** https://www.w3.org/TR/png-3/#9Filter-types */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  for (let at = 0; filter !== 0 && at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += above[at];
    else if (filter === 3) row[at] += (left + above[at]) >> 1;
    else row[at] += paeth(left, above[at], at < pixelBytes ? 0 : above[at - pixelBytes]);
  }
}

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return row[index];
  if (depth === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  return (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);
}

function writePixel(file: PngFile, row: Uint8Array, column: number, output: Uint8Array, at: number): void {
  const { depth, channels, palette, transparency } = file;
  const first = column * channels;
  if (palette) {
    const index = sampleAt(row, first, depth);
    for (let channel = 0; channel < 3; channel++) output[at + channel] = palette[3 * index + channel];
    output[at + 3] = transparency?.[index] ?? 255;
    return;
  }
  const scale = 255 / ((1 << depth) - 1);
  let isKeyed = transparency !== null;
  for (let channel = 0; channel < 3; channel++) {
    const source = channels < 3 ? 0 : channel;
    const sample = sampleAt(row, first + source, depth);
    output[at + channel] = sample * scale + 0.5;
    if (transparency && sample !== sampleAt(transparency, source, 16)) isKeyed = false;
  }
  const hasAlpha = channels % 2 === 0;
  output[at + 3] = hasAlpha ? sampleAt(row, first + channels - 1, depth) * scale + 0.5 : isKeyed ? 0 : 255;
}

export function decodePng(bytes: Uint8Array, width: number, height: number): Bitmap {
  const file = readChunks(bytes);
  const pixelBits = file.depth * file.channels;
  const passes = file.passes.map(([x, y, stepX, stepY]) => {
    const columns = Math.ceil((width - x) / stepX);
    const rows = columns > 0 ? Math.ceil((height - y) / stepY) : 0;
    return { x, y, stepX, stepY, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
  });
  const data = inflateExactly(
    file.compressed,
    passes.reduce((sum, pass) => sum + pass.rows * (pass.rowBytes + 1), 0),
  );

  const bitmap = createBitmap(width, height);
  let at = 0;
  for (const { x, y, stepX, stepY, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let line = 0; line < rows; line++, at += rowBytes + 1) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil(pixelBits / 8));
      const start = (y + line * stepY) * width + x;
      for (let column = 0; column < columns; column++)
        writePixel(file, row, column, bitmap.data, (start + column * stepX) * 4);
      above = row;
    }
  }
  return bitmap;
}
