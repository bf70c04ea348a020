import { Unzlib } from "fflate/browser";

/** Deflate expands at most about a thousandfold, so a slice overshoots by at most 16 MiB. */
const INFLATE_SLICE = 16 * 1024;

/** Stops once it has `length` bytes, and throws a RangeError if there are fewer. */
export function inflateExactly(compressed: Uint8Array, length: number): Uint8Array {
  const output = new Uint8Array(length);
  let filled = 0;
  const stream = new Unzlib((part) => {
    if (filled < length) output.set(part.subarray(0, length - filled), filled);
    filled += part.length;
  });
  for (let at = 0; at < compressed.length && filled < length; at += INFLATE_SLICE) {
    stream.push(compressed.subarray(at, at + INFLATE_SLICE), at + INFLATE_SLICE >= compressed.length);
  }
  if (filled < length) throw new RangeError("the compressed data is cut short");
  return output;
}
