import { asciiAt, viewOf } from "../bytes.js";
import { readJpegHeader } from "./jpeg-header.js";
import { svgSize } from "./svg-size.js";

export type ImageFormat = "png" | "jpeg" | "gif" | "webp" | "avif" | "bmp" | "ico" | "svg";

/** An image's natural dimensions. Only an SVG can lack any of them. */
export interface ImageSize {
  readonly format: ImageFormat;
  readonly width: number | null;
  readonly height: number | null;
  /** Width over height. */
  readonly ratio: number | null;
}

type Dimensions = readonly [width: number, height: number] | null;

const AVIF_HEADER_BYTES = 4096;
const ICO_ENTRY_BYTES = 16;

/** https://developers.google.com/speed/webp/docs/riff_container */
function webpDimensions(bytes: Uint8Array, view: DataView): Dimensions {
  switch (asciiAt(bytes, 12, 4)) {
    case "VP8 ":
      return [view.getUint16(26, true) & 0x3fff, view.getUint16(28, true) & 0x3fff];
    case "VP8L":
      return [(view.getUint32(21, true) & 0x3fff) + 1, ((view.getUint32(21, true) >>> 14) & 0x3fff) + 1];
    case "VP8X":
      return [(view.getUint32(23, true) >>> 8) + 1, (view.getUint32(26, true) >>> 8) + 1];
    default:
      return null;
  }
}

/** The largest `ispe` property: smaller ones belong to tiles and thumbnails. https://aomediacodec.github.io/av1-avif/ */
function avifDimensions(bytes: Uint8Array, view: DataView): Dimensions {
  const header = asciiAt(bytes, 0, AVIF_HEADER_BYTES);
  const sizes = [...header.matchAll(/ispe/g)].map(({ index = 0 }) => [
    view.getUint32(index + 8),
    view.getUint32(index + 12),
  ]);
  const [largest] = sizes.sort((a, b) => b[0] * b[1] - a[0] * a[1]);
  if (!largest) return null;
  const rotation = header.indexOf("irot");
  return rotation >= 0 && bytes[rotation + 4] & 1 ? [largest[1], largest[0]] : [largest[0], largest[1]];
}

function bmpDimensions(view: DataView): Dimensions {
  const isOs2 = view.getUint32(14, true) === 12;
  if (isOs2) return [view.getUint16(18, true), view.getUint16(20, true)];
  return [view.getInt32(18, true), Math.abs(view.getInt32(22, true))];
}

/** Browsers show an icon's largest entry. */
function icoDimensions(view: DataView): Dimensions {
  let largest: Dimensions = null;
  for (let entry = 0; entry < view.getUint16(4, true); entry++) {
    const width = view.getUint8(6 + entry * ICO_ENTRY_BYTES) || 256;
    const height = view.getUint8(7 + entry * ICO_ENTRY_BYTES) || 256;
    if (!largest || width * height > largest[0] * largest[1]) largest = [width, height];
  }
  return largest;
}

function jpegDimensions(bytes: Uint8Array): Dimensions {
  const header = readJpegHeader(bytes);
  return header && (header.orientation > 4 ? [header.height, header.width] : [header.width, header.height]);
}

/** https://mimesniff.spec.whatwg.org/#matching-an-image-type-pattern */
function sniff(bytes: Uint8Array): [ImageFormat, Dimensions] | null {
  const view = viewOf(bytes);
  const start = asciiAt(bytes, 0, 32);
  if (start.startsWith("\x89PNG\r\n\x1a\n")) return ["png", [view.getUint32(16), view.getUint32(20)]];
  if (start.startsWith("\xff\xd8\xff")) return ["jpeg", jpegDimensions(bytes)];
  if (/^GIF8[79]a/.test(start)) return ["gif", [view.getUint16(6, true), view.getUint16(8, true)]];
  if (/^RIFF.{4}WEBP/s.test(start)) return ["webp", webpDimensions(bytes, view)];
  if (/^.{4}ftyp.*avi[fs]/s.test(start)) return ["avif", avifDimensions(bytes, view)];
  if (start.startsWith("BM")) return ["bmp", bmpDimensions(view)];
  if (start.startsWith("\0\0\x01\0") || start.startsWith("\0\0\x02\0")) return ["ico", icoDimensions(view)];
  return null;
}

/** Reads only the header. Null means that the bytes are not an image, which a page sees as a failed load. */
export function imageSize(bytes: Uint8Array): ImageSize | null {
  try {
    const sniffed = sniff(bytes);
    if (!sniffed) return svgSize(bytes);
    const [width, height] = sniffed[1] ?? [0, 0];
    return width > 0 && height > 0 ? { format: sniffed[0], width, height, ratio: width / height } : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
