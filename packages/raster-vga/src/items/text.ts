import type { TextDecorationLine, TextItem } from "@stillpage/layout";
import { type FallbackFace, findGlyph, GLYPH_ROWS, type Glyph } from "../font/faces.js";
import { forEachStroke, type GlyphStyle, glyphMask } from "../font/glyph-mask.js";
import type { Mask, Surface } from "../surface/surface.js";
import { paintPath } from "./path.js";

const ASCENT = 7 / 8;
/** Larger glyphs are filled as shapes, so that no mask is big. */
const MAX_MASK_SIZE = 96;
const MAX_CACHED_MASKS = 4096;
/** Distance below the baseline, in ems. */
const DECORATION_OFFSETS: Record<TextDecorationLine["line"], number> = {
  underline: 0,
  "line-through": -6 / 16,
  overline: -ASCENT,
};
const BLANK = /[\s\p{Cc}\p{Cf}\p{Variation_Selector}]/u;

/** Draws text, keeping the scaled glyphs for the length of one screenshot. */
export class TextPainter {
  private readonly masks = new Map<string, Map<number, Mask>>();
  private maskCount = 0;

  constructor(private readonly fallback: FallbackFace | undefined) {}

  paint(surface: Surface, item: Omit<TextItem, "kind">): void {
    const { size, advances } = item;
    const top = item.baseline - size * ASCENT;
    const span = advances?.reduce((sum, advance) => sum + Math.abs(advance), 0) ?? (item.text.length * size) / 2;
    if (!surface.isVisible({ x: item.x - size, y: top - size, width: span + 3 * size, height: 3 * size })) return;

    const draw = this.glyphDrawer(surface, item, top);
    let x = item.x;
    let index = 0;
    for (const character of item.text) {
      const advance = advances?.[index++] ?? size / 2;
      const codePoint = character.codePointAt(0) ?? 0;
      const isPlain = codePoint > 0x20 && codePoint < 0x7f;
      // A character without width is a combining mark, and a box for it would hide the letter.
      if (isPlain || (advance !== 0 && !BLANK.test(character))) draw(codePoint, x, advance >= size * 0.9);
      x += advance;
    }

    const height = Math.max(surface.pixel, Math.floor(size / GLYPH_ROWS));
    for (const { line, color } of item.decorations ?? []) {
      surface.fill({ x: item.x, y: item.baseline + size * DECORATION_OFFSETS[line], width: x - item.x, height }, color);
    }
  }

  private glyphDrawer(
    surface: Surface,
    item: Omit<TextItem, "kind">,
    top: number,
  ): (codePoint: number, x: number, wide: boolean) => void {
    const style = { bold: item.bold === true, italic: item.italic === true };
    const [a, , , d, e, f] = surface.matrix;
    const unit = item.size / GLYPH_ROWS;
    if (!surface.isUpright || item.size * Math.max(a, d) > MAX_MASK_SIZE) {
      return (codePoint, x, wide) => {
        if (!surface.isVisible({ x, y: top, width: 2 * item.size, height: item.size })) return;
        const contours = glyphContours(findGlyph(codePoint, wide, this.fallback), style, x, top, unit);
        paintPath(surface, { contours, color: item.color });
      };
    }

    const masks = this.masksFor(`${unit * a} ${unit * d} ${style.bold} ${style.italic}`);
    const deviceTop = Math.round(top * d + f);
    return (codePoint, x, wide) => {
      const key = wide ? -codePoint : codePoint;
      let mask = masks.get(key);
      if (!mask) {
        mask = glyphMask(findGlyph(codePoint, wide, this.fallback), style, unit * a, unit * d);
        if (this.maskCount++ < MAX_CACHED_MASKS) masks.set(key, mask);
      }
      surface.stamp(mask, Math.round(x * a + e), deviceTop, item.color);
    };
  }

  private masksFor(font: string): Map<number, Mask> {
    if (this.maskCount >= MAX_CACHED_MASKS) {
      this.masks.clear();
      this.maskCount = 0;
    }
    const masks = this.masks.get(font) ?? new Map<number, Mask>();
    this.masks.set(font, masks);
    return masks;
  }
}

function glyphContours(glyph: Glyph, style: GlyphStyle, x: number, y: number, unit: number): number[][] {
  const contours: number[][] = [];
  forEachStroke(glyph, style, (left, right, row) => {
    const [x0, x1, y0, y1] = [x + left * unit, x + right * unit, y + row * unit, y + (row + 1) * unit];
    contours.push([x0, y0, x1, y0, x1, y1, x0, y1]);
  });
  return contours;
}
