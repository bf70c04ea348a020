import type { DisplayList } from "@stillpage/layout";
import { encodeJpeg } from "./encode/jpeg.js";
import { type Deflate, encodePng } from "./encode/png.js";
import { type Raster, type RasterOptions, rasterize } from "./rasterize.js";

export interface ScreenshotOptions extends RasterOptions {
  /** The default is "png". */
  readonly format?: "png" | "jpeg";
  /** For JPEG: 0 to 100. The default is 80. */
  readonly quality?: number;
  /** For PNG: a faster compressor than the built-in one. */
  readonly deflate?: Deflate;
}

export interface Screenshot extends Omit<Raster, "data"> {
  readonly format: "png" | "jpeg";
  /** The encoded file. */
  readonly bytes: Uint8Array;
}

/** Paints a display list and encodes it. */
export function screenshot(list: DisplayList, options: ScreenshotOptions = {}): Screenshot {
  const { format = "png" } = options;
  if (format !== "png" && format !== "jpeg") throw new RangeError(`format must be "png" or "jpeg", not "${format}"`);
  const { data, ...facts } = rasterize(list, options);
  const bitmap = { width: facts.width, height: facts.height, data };
  const bytes = format === "png" ? encodePng(bitmap, options.deflate) : encodeJpeg(bitmap, options.quality);
  return { ...facts, format, bytes };
}
