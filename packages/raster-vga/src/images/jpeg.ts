/// <reference path="./jpeg-js.d.ts" />
import decode from "jpeg-js/lib/decoder.js";
import { type Bitmap, createBitmap } from "../bitmap.js";
import { readJpegHeader } from "./jpeg-header.js";

/** The decoder keeps every coefficient, several times the size of the pixels. */
const MAX_WORKING_MEMORY_MB = 256;

function upright(stored: Bitmap, orientation: number): Bitmap {
  if (orientation === 1) return stored;
  const transposes = orientation > 4;
  const flipsX = [2, 3, 7, 8].includes(orientation);
  const flipsY = [3, 4, 6, 7].includes(orientation);
  const turned = transposes ? createBitmap(stored.height, stored.width) : createBitmap(stored.width, stored.height);
  const from = new Uint32Array(stored.data.buffer);
  const to = new Uint32Array(turned.data.buffer);
  for (let y = 0; y < stored.height; y++) {
    const row = flipsY ? stored.height - 1 - y : y;
    for (let x = 0; x < stored.width; x++) {
      const column = flipsX ? stored.width - 1 - x : x;
      to[transposes ? column * turned.width + row : row * turned.width + column] = from[y * stored.width + x];
    }
  }
  return turned;
}

export function decodeJpeg(bytes: Uint8Array, pixels: number): Bitmap {
  // A later frame header may not claim more than the first one, which was checked.
  const limits = { maxResolutionInMP: (pixels + 1) / 1e6, maxMemoryUsageInMB: MAX_WORKING_MEMORY_MB };
  const { width, height, data } = decode(bytes, { useTArray: true, ...limits });
  return upright({ width, height, data }, readJpegHeader(bytes)?.orientation ?? 1);
}
