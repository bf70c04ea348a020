import { type Bitmap, MAX_BITMAP_PIXELS } from "../bitmap.js";
import { decodeGif } from "./gif.js";
import { imageSize } from "./image-size.js";
import { decodeJpeg } from "./jpeg.js";
import { decodePng } from "./png.js";

/**
 * Decodes a PNG, a JPEG or the first frame of a GIF. Null for another format, a damaged file, or one whose header
 * claims more than 64 MiB of pixels.
 */
export function decodeImage(bytes: Uint8Array): Bitmap | null {
  const size = imageSize(bytes);
  if (!size?.width || !size.height || size.width * size.height > MAX_BITMAP_PIXELS) return null;
  try {
    if (size.format === "png") return decodePng(bytes, size.width, size.height);
    if (size.format === "gif") return decodeGif(bytes, size.width, size.height);
    return size.format === "jpeg" ? decodeJpeg(bytes, size.width * size.height) : null;
  } catch {
    // The libraries throw plain errors for damage, and a damaged image must not cost the screenshot.
    return null;
  }
}
