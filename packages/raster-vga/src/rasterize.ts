import type { DisplayItem, DisplayList, DisplayMatrix, DisplayRect } from "@stillpage/layout";
import { type Bitmap, createBitmap, MAX_BITMAP_PIXELS } from "./bitmap.js";
import type { FallbackFace } from "./font/faces.js";
import { paintBorder, paintFill, paintGradient, paintShadow } from "./items/boxes.js";
import { paintControl } from "./items/controls.js";
import { ImagePainter } from "./items/image.js";
import { paintPath } from "./items/path.js";
import { TextPainter } from "./items/text.js";
import { Surface } from "./surface/surface.js";
import { WorkBudget } from "./surface/work-budget.js";

export interface RasterOptions {
  /** Device pixels for each CSS pixel. The default is 1. */
  readonly scale?: number;
  readonly fallbackFace?: FallbackFace;
}

/** How much of an area fits in the pixel buffer. */
export interface FittedArea {
  /** The part that fits, in CSS pixels. It keeps the top left corner. */
  readonly area: DisplayRect;
  /** The size of that part in device pixels. */
  readonly width: number;
  readonly height: number;
  /** Whether any of the area was left out. */
  readonly truncated: boolean;
}

export interface Raster extends Bitmap, FittedArea {
  /** Image files in view that were not drawn: damaged, over the size caps, or of a format that is not decoded. */
  readonly undecodedImages: number;
}

/** JPEG's limit. PNG keeps to it too, so that the format does not change what is shown. */
const MAX_SIDE = 65_535;
/** An area that is both too wide and too tall keeps this width, and loses height. */
const KEPT_WIDTH = 4096;
/** Painting a band at a time bounds the memory that translucent groups take. */
const BAND_PIXELS = 1 << 20;

/** Cuts an area to what 64 MiB can hold. Ask before building a display list, to build no more than will be shown. */
export function fitArea(area: DisplayRect, scale = 1): FittedArea {
  if (!(scale > 0 && Number.isFinite(scale))) throw new RangeError(`scale must be a positive number, not ${scale}`);
  if (!(area.width > 0 && area.height > 0 && Number.isFinite(area.x + area.y))) {
    throw new RangeError(`cannot paint an area of ${area.width}x${area.height} at ${area.x},${area.y}`);
  }
  const fullWidth = Math.max(1, Math.round(area.width * scale));
  const fullHeight = Math.max(1, Math.round(area.height * scale));
  const width = Math.min(fullWidth, MAX_SIDE, Math.max(KEPT_WIDTH, Math.floor(MAX_BITMAP_PIXELS / fullHeight)));
  const height = Math.min(fullHeight, MAX_SIDE, Math.floor(MAX_BITMAP_PIXELS / width));
  const truncated = width < fullWidth || height < fullHeight;
  return {
    area: truncated ? { ...area, width: width / scale, height: height / scale } : area,
    width,
    height,
    truncated,
  };
}

function paintItem(surface: Surface, item: DisplayItem, text: TextPainter, images: ImagePainter): void {
  switch (item.kind) {
    case "fill":
      paintFill(surface, item, item.color);
      break;
    case "gradient":
      paintGradient(surface, item);
      break;
    case "border":
      paintBorder(surface, item);
      break;
    case "shadow":
      paintShadow(surface, item);
      break;
    case "text":
      text.paint(surface, item);
      break;
    case "image":
      images.paint(surface, item);
      break;
    case "path":
      paintPath(surface, item);
      break;
    case "control":
      paintControl(surface, item);
      break;
    case "clip":
      surface.pushClip(item);
      break;
    case "opacity":
      surface.pushOpacity(item.opacity);
      break;
    case "transform":
      surface.pushTransform(item.matrix);
      break;
    case "restore":
      surface.restore();
      break;
    default:
      throw new TypeError(`unknown display item: ${(item satisfies never as DisplayItem).kind}`);
  }
}

/** Paints the list's area, or as much of it as fits, over white. */
export function rasterize(list: DisplayList, { scale = 1, fallbackFace }: RasterOptions = {}): Raster {
  const fitted = fitArea(list.area, scale);
  const { width, height } = fitted;
  const bitmap = createBitmap(width, height);
  bitmap.data.fill(0xff);

  const text = new TextPainter(fallbackFace);
  const images = new ImagePainter(text);
  const matrix: DisplayMatrix = [scale, 0, 0, scale, -list.area.x * scale, -list.area.y * scale];
  const budget = new WorkBudget();
  const bandHeight = Math.floor(BAND_PIXELS / width);
  for (let top = 0; top < height; top += bandHeight) {
    const band = { left: 0, top, right: width, bottom: Math.min(height, top + bandHeight) };
    const surface = new Surface(bitmap, matrix, band, budget);
    for (const item of list.items) paintItem(surface, item, text, images);
  }
  return { ...fitted, data: bitmap.data, undecodedImages: images.undecodedCount };
}
