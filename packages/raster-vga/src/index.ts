export { type Bitmap, MAX_BITMAP_BYTES } from "./bitmap.js";
export { encodeJpeg } from "./encode/jpeg.js";
export { type Deflate, encodePng } from "./encode/png.js";
export type { FallbackFace } from "./font/faces.js";
export { readFontFile } from "./font/font-file.js";
export { decodeImage } from "./images/decode.js";
export { type ImageFormat, type ImageSize, imageSize } from "./images/image-size.js";
export { type FittedArea, fitArea, type Raster, type RasterOptions, rasterize } from "./rasterize.js";
export { type Screenshot, type ScreenshotOptions, screenshot } from "./screenshot.js";
