import type { DisplayRect, ImageItem } from "@stillpage/layout";
import { type Bitmap, MAX_BITMAP_PIXELS } from "../bitmap.js";
import { decodeImage } from "../images/decode.js";
import { imageSize } from "../images/image-size.js";
import { packColor } from "../surface/color.js";
import { clamp, inset, wrap } from "../surface/geometry.js";
import type { Shader, Surface } from "../surface/surface.js";
import { paintOutline } from "./boxes.js";
import type { TextPainter } from "./text.js";

/** All that one screenshot decodes, so that a page of huge images bounds neither time nor memory by their number. */
const DECODED_PIXEL_BUDGET = 2 * MAX_BITMAP_PIXELS;
const MAX_SAMPLES = 3;

/** Both white and black text can be read over this grey, whichever the image was meant to carry. */
const PLACEHOLDER = { fill: 0x80808060, edge: 0x808080ff, tag: 0xffffffd0, text: 0x303030ff, textSize: 12, padding: 3 };

/** Averages a small grid of samples for each device pixel, so that a reduced image does not sparkle. */
function imageShader({ width, height, data }: Bitmap, rect: DisplayRect, pixel: number, repeats: boolean): Shader {
  const scaleX = width / rect.width;
  const scaleY = height / rect.height;
  const samples = clamp(Math.round(Math.max(scaleX, scaleY) * pixel), 1, MAX_SAMPLES);
  const step = pixel / samples;
  const first = (step - pixel) / 2;
  const source = repeats
    ? (position: number, size: number): number => wrap(position, size) | 0
    : (position: number, size: number): number => clamp(position, 0, size - 1) | 0;
  return (x, y) => {
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let row = 0; row < samples; row++) {
      const start = source((y + first + row * step - rect.y) * scaleY, height) * width;
      for (let column = 0; column < samples; column++) {
        const at = (start + source((x + first + column * step - rect.x) * scaleX, width)) * 4;
        const weight = data[at + 3];
        red += data[at] * weight;
        green += data[at + 1] * weight;
        blue += data[at + 2] * weight;
        alpha += weight;
      }
    }
    return packColor(red / alpha, green / alpha, blue / alpha, alpha / (samples * samples));
  };
}

/** Draws images, decoding each file once for the length of one screenshot. */
export class ImagePainter {
  private readonly decoded = new Map<Uint8Array, Bitmap | null>();
  private budget = DECODED_PIXEL_BUDGET;

  constructor(private readonly text: TextPainter) {}

  /** How many of the files in view could not be shown. */
  get undecodedCount(): number {
    return [...this.decoded.values()].filter((bitmap) => bitmap === null).length;
  }

  paint(surface: Surface, { rect, tile, bytes, label }: ImageItem): void {
    if (!(rect.width > 0 && rect.height > 0 && surface.isVisible(tile ?? rect))) return;
    const bitmap = bytes && this.decode(bytes);
    if (bitmap && tile) surface.shade(tile, imageShader(bitmap, rect, surface.pixel, true));
    else if (bitmap) surface.shade(rect, imageShader(bitmap, surface.snap({ rect }).rect, surface.pixel, false));
    else if (label !== null) this.paintPlaceholder(surface, rect, label || (bytes && imageSize(bytes)?.format) || "");
    else surface.fill(tile ?? rect, PLACEHOLDER.fill);
  }

  private decode(bytes: Uint8Array): Bitmap | null {
    let bitmap = this.decoded.get(bytes);
    if (bitmap === undefined) {
      // Charged by the header, so that files which fail late are paid for too.
      const size = imageSize(bytes);
      const pixels = (size?.width ?? 0) * (size?.height ?? 0);
      const fits = pixels <= Math.min(this.budget, MAX_BITMAP_PIXELS);
      if (fits) this.budget -= pixels;
      bitmap = fits ? decodeImage(bytes) : null;
      this.decoded.set(bytes, bitmap);
    }
    return bitmap;
  }

  private paintPlaceholder(surface: Surface, rect: DisplayRect, label: string): void {
    const { textSize: size, padding } = PLACEHOLDER;
    surface.fill(rect, PLACEHOLDER.fill);
    paintOutline(surface, { rect }, PLACEHOLDER.edge);
    const baseline = rect.y + Math.min(size + padding, (rect.height + size) / 2 - 1);
    surface.pushClip(inset({ rect }, 1));
    const tag = { x: rect.x, y: rect.y, width: (label.length * size) / 2 + 2 * padding, height: size + 2 * padding };
    if (label !== "") surface.fill(tag, PLACEHOLDER.tag);
    this.text.paint(surface, { text: label, x: rect.x + padding, baseline, size, color: PLACEHOLDER.text });
    surface.restore();
  }
}
