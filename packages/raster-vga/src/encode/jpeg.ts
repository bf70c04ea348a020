// Baseline JPEG without chroma subsampling, which would smear coloured text.
// https://www.w3.org/Graphics/JPEG/itu-t81.pdf
import type { Bitmap } from "../bitmap.js";
import { asciiBytes, concatenate } from "../bytes.js";
import { type HuffmanTable, huffmanTable } from "./huffman.js";

const DEFAULT_QUALITY = 80;
const SIDE = 8;
const BLOCK = SIDE * SIDE;
const END_OF_BLOCK = 0x00;
const SIXTEEN_ZEROS = 0xf0;
const MARKER = { start: 0xd8, end: 0xd9, jfif: 0xe0, quantization: 0xdb, frame: 0xc0, huffman: 0xc4, scan: 0xda };
const [DC_TABLE, AC_TABLE] = [0, 1];

/** Weights of red, green and blue, and the offset that centres the result on zero: Y, Cb, Cr. */
const COMPONENTS = [
  [0.299, 0.587, 0.114, -128],
  [-0.168736, -0.331264, 0.5, 0],
  [0.5, -0.418688, -0.081312, 0],
];

function zigzagOrder(): number[] {
  const diagonal = (index: number): number => (index >> 3) + (index & 7);
  const order = Array.from({ length: BLOCK }, (_, index) => index);
  return order.sort((a, b) => diagonal(a) - diagonal(b) || (diagonal(a) % 2 ? a - b : b - a));
}

/** Steps in zigzag order. They grow more gently with frequency than the usual table, for the sake of text. */
function quantizationSteps(order: readonly number[], quality: number): number[] {
  const scale = quality < 50 ? 50 / Math.max(1, quality) : 2 - quality / 50;
  return order.map((index) => Math.max(1, Math.min(255, Math.round((12 + 7 * ((index >> 3) + (index & 7))) * scale))));
}

function cosineBasis(): Float32Array {
  return new Float32Array(BLOCK).map((_, index) => {
    const frequency = index >> 3;
    return (Math.cos(((2 * (index & 7) + 1) * frequency * Math.PI) / 16) / 2) * (frequency ? 1 : Math.SQRT1_2);
  });
}

/** Transforms each row and writes it as a column, so that two calls make the two-dimensional DCT. */
function transformRows(input: Float32Array, output: Float32Array, basis: Float32Array): void {
  for (let row = 0; row < SIDE; row++) {
    for (let frequency = 0; frequency < SIDE; frequency++) {
      const mirror = frequency & 1 ? -1 : 1;
      let sum = 0;
      for (let x = 0; x < SIDE / 2; x++) {
        sum += (input[row * SIDE + x] + mirror * input[row * SIDE + 7 - x]) * basis[frequency * SIDE + x];
      }
      output[frequency * SIDE + row] = sum;
    }
  }
}

/** Returns whether all the samples are equal, as most of a page's are. */
function readBlock(
  { width, height, data }: Bitmap,
  left: number,
  top: number,
  component: number,
  block: Float32Array,
): boolean {
  const [red, green, blue, offset] = COMPONENTS[component];
  let isFlat = true;
  for (let index = 0; index < BLOCK; index++) {
    const at = (Math.min(height - 1, top + (index >> 3)) * width + Math.min(width - 1, left + (index & 7))) * 4;
    block[index] = data[at] * red + data[at + 1] * green + data[at + 2] * blue + offset;
    if (Math.abs(block[index] - block[0]) > 0.01) isFlat = false;
  }
  return isFlat;
}

/** The scan's symbols, held until their counts have decided the Huffman codes. */
class SymbolStream {
  private readonly counts = [new Uint32Array(256), new Uint32Array(256)];
  /** Each is a table (1 bit), a symbol (8 bits) and the bits that follow the symbol (16). */
  private entries = new Uint32Array(1 << 14);
  private length = 0;

  /** A coefficient after a run of zeros. With `value` 0 the run alone is the symbol. */
  add(table: number, runBits: number, value: number): void {
    const size = 32 - Math.clz32(Math.abs(value));
    if (this.length === this.entries.length) {
      const grown = new Uint32Array(this.length * 2);
      grown.set(this.entries);
      this.entries = grown;
    }
    this.counts[table][runBits | size]++;
    this.entries[this.length++] =
      (table << 24) | ((runBits | size) << 16) | ((value < 0 ? value - 1 : value) & ((1 << size) - 1));
  }

  encode(): { tables: HuffmanTable[]; scan: Uint8Array } {
    const tables = this.counts.map(huffmanTable);
    let scan = new Uint8Array(this.length + 16);
    let size = 0;
    let pending = 0;
    let pendingBits = 0;
    const write = (bits: number, count: number): void => {
      if (size + 4 > scan.length) scan = concatenate([scan, scan]) as typeof scan;
      pending = (pending << count) | bits;
      for (pendingBits += count; pendingBits >= 8; pendingBits -= 8) {
        scan[size++] = pending >>> (pendingBits - 8);
        if (scan[size - 1] === 0xff) scan[size++] = 0;
      }
    };
    for (let at = 0; at < this.length; at++) {
      const entry = this.entries[at];
      const symbol = (entry >> 16) & 0xff;
      write(tables[entry >> 24].codes[symbol], tables[entry >> 24].lengths[symbol]);
      write(entry & 0xffff, symbol & 0xf);
    }
    write(0x7f, 7);
    return { tables, scan: scan.subarray(0, size) };
  }
}

function addAcCoefficients(stream: SymbolStream, block: Float32Array, order: number[], steps: number[]): void {
  let zeros = 0;
  for (let index = 1; index < BLOCK; index++) {
    const value = Math.round(block[order[index]] / steps[index]) | 0;
    if (value === 0) {
      zeros++;
      continue;
    }
    for (; zeros >= 16; zeros -= 16) stream.add(AC_TABLE, SIXTEEN_ZEROS, 0);
    stream.add(AC_TABLE, zeros << 4, value);
    zeros = 0;
  }
  if (zeros > 0) stream.add(AC_TABLE, END_OF_BLOCK, 0);
}

function transformImage(bitmap: Bitmap, order: number[], steps: number[]): SymbolStream {
  const stream = new SymbolStream();
  const basis = cosineBasis();
  const block = new Float32Array(BLOCK);
  const scratch = new Float32Array(BLOCK);
  const previous = [0, 0, 0];
  for (let top = 0; top < bitmap.height; top += SIDE) {
    for (let left = 0; left < bitmap.width; left += SIDE) {
      for (let component = 0; component < COMPONENTS.length; component++) {
        const isFlat = readBlock(bitmap, left, top, component, block);
        if (!isFlat) {
          transformRows(block, scratch, basis);
          transformRows(scratch, block, basis);
        }
        const average = Math.round((isFlat ? block[0] * SIDE : block[0]) / steps[0]) | 0;
        stream.add(DC_TABLE, 0, average - previous[component]);
        previous[component] = average;
        if (isFlat) stream.add(AC_TABLE, END_OF_BLOCK, 0);
        else addAcCoefficients(stream, block, order, steps);
      }
    }
  }
  return stream;
}

function uint16(value: number): number[] {
  return [value >> 8, value & 0xff];
}

function segment(marker: number, body: readonly number[]): number[] {
  return [0xff, marker, ...uint16(body.length + 2), ...body];
}

/** `quality` runs from 0 to 100. Alpha is dropped. */
export function encodeJpeg(bitmap: Bitmap, quality = DEFAULT_QUALITY): Uint8Array {
  if (!(quality >= 0 && quality <= 100)) throw new RangeError(`quality must be from 0 to 100, not ${quality}`);
  if (Math.max(bitmap.width, bitmap.height) > 0xffff) throw new RangeError("a JPEG's sides are at most 65,535 pixels");
  const order = zigzagOrder();
  const steps = quantizationSteps(order, quality);
  const { tables, scan } = transformImage(bitmap, order, steps).encode();
  const ids = [1, 2, 3];
  return concatenate([
    [0xff, MARKER.start],
    segment(MARKER.jfif, [...asciiBytes("JFIF\0"), 1, 1, 0, ...uint16(1), ...uint16(1), 0, 0]),
    segment(MARKER.quantization, [0, ...steps]),
    segment(MARKER.frame, [
      8,
      ...uint16(bitmap.height),
      ...uint16(bitmap.width),
      3,
      ...ids.flatMap((id) => [id, 0x11, 0]),
    ]),
    segment(MARKER.huffman, [0x00, ...tables[DC_TABLE].definition, 0x10, ...tables[AC_TABLE].definition]),
    segment(MARKER.scan, [3, ...ids.flatMap((id) => [id, 0]), 0, BLOCK - 1, 0]),
    scan,
    [0xff, MARKER.end],
  ]);
}
