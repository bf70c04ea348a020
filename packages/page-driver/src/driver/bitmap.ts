import type { Box } from "../interface/adapter.js";
import type { Bitmap } from "../interface/host.js";

const BLACK = [0, 0, 0, 255];
/** Few enough to pass as arguments. */
const CHUNK_BYTES = 0x6000;

/** `area` is in the CSS pixels of a viewport that the bitmap shows whole. */
export function paintBlack({ width, height, data }: Bitmap, area: Box, viewport: Box): void {
  const [across, down] = [width / viewport.width, height / viewport.height];
  const right = Math.min(Math.ceil((area.x + area.width) * across), width);
  const bottom = Math.min(Math.ceil((area.y + area.height) * down), height);
  for (let y = Math.max(Math.floor(area.y * down), 0); y < bottom; y++)
    for (let x = Math.max(Math.floor(area.x * across), 0); x < right; x++) data.set(BLACK, (y * width + x) * 4);
}

/** Each new pixel is the mean of those that it covers. */
export function scaled(source: Bitmap, scale: number): Bitmap {
  if (scale === 1) return source;
  const [width, height] = [source.width, source.height].map((side) => Math.max(Math.floor(side * scale), 1));
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [Math.floor(y / scale), Math.min(Math.ceil((y + 1) / scale), source.height)];
    for (let x = 0; x < width; x++) {
      const [left, right] = [Math.floor(x / scale), Math.min(Math.ceil((x + 1) / scale), source.width)];
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let row = top; row < bottom; row++)
          for (let column = left; column < right; column++)
            sum += source.data[(row * source.width + column) * 4 + channel];
        data[(y * width + x) * 4 + channel] = sum / ((bottom - top) * (right - left));
      }
    }
  }
  return { width, height, data };
}

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK_BYTES));
  return btoa(binary);
}
