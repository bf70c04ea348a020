import { asciiAt, viewOf } from "../bytes.js";

export interface JpegHeader {
  /** As stored, before the orientation is applied. */
  readonly width: number;
  readonly height: number;
  /** Exif's 1 to 8. From 5 on, width and height change places. */
  readonly orientation: number;
}

const EXIF_MARKER = 0xe1;
const ORIENTATION_TAG = 0x0112;
const TIFF_ENTRY_BYTES = 12;

function isFrameMarker(marker: number): boolean {
  return marker >= 0xc0 && marker <= 0xcf && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
}

function exifOrientation(tiff: Uint8Array): number {
  if (tiff.length < 8) return 1;
  const view = viewOf(tiff);
  const isLittle = asciiAt(tiff, 0, 2) === "II";
  const directory = view.getUint32(4, isLittle);
  if (directory + 2 > tiff.length) return 1;
  const end = Math.min(tiff.length, directory + 2 + view.getUint16(directory, isLittle) * TIFF_ENTRY_BYTES);
  for (let entry = directory + 2; entry + TIFF_ENTRY_BYTES <= end; entry += TIFF_ENTRY_BYTES) {
    const value = view.getUint16(entry + 8, isLittle);
    if (view.getUint16(entry, isLittle) === ORIENTATION_TAG && value >= 1 && value <= 8) return value;
  }
  return 1;
}

/** https://www.w3.org/Graphics/JPEG/itu-t81.pdf, annex B */
export function readJpegHeader(bytes: Uint8Array): JpegHeader | null {
  const view = viewOf(bytes);
  let orientation = 1;
  for (let at = 2; at + 9 <= bytes.length; ) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    if (isFrameMarker(marker)) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5), orientation };
    const end = at + 2 + view.getUint16(at + 2);
    if (marker === EXIF_MARKER && asciiAt(bytes, at + 4, 4) === "Exif") {
      orientation = exifOrientation(bytes.subarray(at + 10, end));
    }
    at = end;
  }
  return null;
}
