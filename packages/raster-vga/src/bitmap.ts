/** Rows from the top, four bytes a pixel: red, green, blue, alpha. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** No pixel buffer, whether of a screenshot or of a decoded image, is larger. */
export const MAX_BITMAP_BYTES = 64 * 1024 * 1024;
export const MAX_BITMAP_PIXELS = MAX_BITMAP_BYTES / 4;

export function createBitmap(width: number, height: number): Bitmap {
  if (!(width * height <= MAX_BITMAP_PIXELS)) throw new RangeError(`${width}x${height} pixels exceed 64 MiB`);
  return { width, height, data: new Uint8Array(width * height * 4) };
}
