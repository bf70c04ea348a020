import type { Mask } from "../surface/surface.js";
import { GLYPH_ROWS, type Glyph } from "./faces.js";

/** Columns that the top row of an italic glyph leans past the bottom one. */
const ITALIC_LEAN = 2.5;
/** How far a bold stroke spreads. A whole column would close the gaps in `m` and `w`. */
const BOLD_SPREAD = 0.6;
/** Strokes thinner than a pixel fade under plain area coverage; this darkens them again. */
const SMALL_TEXT_GAMMA = 0.85;

export interface GlyphStyle {
  readonly bold: boolean;
  readonly italic: boolean;
}

/** Columns to the right of its cell that a styled glyph may reach. */
export const OVERHANG_COLUMNS = 3;

/** Calls `visit` with each horizontal stroke of a glyph, in columns and rows. */
export function forEachStroke(
  glyph: Glyph,
  style: GlyphStyle,
  visit: (left: number, right: number, row: number) => void,
): void {
  glyph.rows.forEach((bits, row) => {
    if (bits === 0) return;
    const lean = style.italic ? ITALIC_LEAN * (1 - row / (GLYPH_ROWS - 1)) : 0;
    let start = -1;
    for (let column = 0; column <= glyph.columns; column++) {
      const isInk = column < glyph.columns && (bits >> (glyph.columns - 1 - column)) & 1;
      if (isInk && start < 0) start = column;
      if (isInk || start < 0) continue;
      visit(start + lean, column + lean + (style.bold ? BOLD_SPREAD : 0), row);
      start = -1;
    }
  });
}

/** The share of each device pixel that the glyph covers, when a font pixel is `scaleX` by `scaleY`. */
export function glyphMask(glyph: Glyph, style: GlyphStyle, scaleX: number, scaleY: number): Mask {
  const width = Math.ceil((glyph.columns + OVERHANG_COLUMNS + 1) * scaleX);
  const height = Math.ceil(GLYPH_ROWS * scaleY);
  const area = new Float32Array(width * height);
  forEachStroke(glyph, style, (left, right, row) => {
    const x0 = left * scaleX;
    const x1 = right * scaleX;
    const y0 = row * scaleY;
    const y1 = (row + 1) * scaleY;
    for (let y = Math.floor(y0); y < y1; y++) {
      const tall = Math.min(y + 1, y1) - Math.max(y, y0);
      for (let x = Math.floor(x0); x < x1; x++) area[y * width + x] += tall * (Math.min(x + 1, x1) - Math.max(x, x0));
    }
  });
  const gamma = scaleY < 1 ? SMALL_TEXT_GAMMA : 1;
  const coverage = new Uint8Array(area.length);
  for (let at = 0; at < area.length; at++) {
    if (area[at] > 0) coverage[at] = Math.round(255 * Math.min(1, area[at]) ** gamma);
  }
  return { width, height, coverage };
}
