import { symbolRows } from "./symbols.js";
import { VGA_GLYPHS } from "./vga.generated.js";

export const GLYPH_ROWS = 16;

/** Supplies the glyphs that the VGA face lacks. */
export interface FallbackFace {
  /**
   * 16 rows from the top, leftmost pixel in the highest bit, with the baseline under row 14: 16 bytes for a glyph
   * 8 pixels wide and 32 for one 16 pixels wide. This is the layout of GNU Unifont's `.hex` files.
   */
  glyph(codePoint: number): Uint8Array | null | undefined;
}

export interface Glyph {
  readonly columns: 8 | 16;
  readonly rows: readonly number[];
}

const CODE_DIGITS = 4;
const RECORD_DIGITS = CODE_DIGITS + 2 * GLYPH_ROWS;
const FIRST_BOX_DRAWING = 0x2500;
const LAST_BLOCK_ELEMENT = 0x259f;

function hexAt(start: number, digits: number): number {
  return Number.parseInt(VGA_GLYPHS.slice(start, start + digits), 16);
}

function findRecord(codePoint: number): number {
  let low = 0;
  let high = VGA_GLYPHS.length / RECORD_DIGITS - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = hexAt(middle * RECORD_DIGITS, CODE_DIGITS);
    if (found === codePoint) return middle * RECORD_DIGITS;
    if (found < codePoint) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

function vgaGlyph(codePoint: number): Glyph | null {
  const record = findRecord(codePoint);
  if (record < 0) return null;
  const rows = Array.from({ length: GLYPH_ROWS }, (_, row) => hexAt(record + CODE_DIGITS + 2 * row, 2));

  // Layout puts the baseline two rows below the VGA face's. One row is as far as descenders can drop in the cell.
  const fillsCell = codePoint >= FIRST_BOX_DRAWING && codePoint <= LAST_BLOCK_ELEMENT;
  const canDrop = !fillsCell && rows[GLYPH_ROWS - 1] === 0;
  return { columns: 8, rows: canDrop ? [0, ...rows.slice(0, -1)] : rows };
}

function symbolGlyph(codePoint: number): Glyph | null {
  const rows = symbolRows(codePoint)?.match(/../g);
  return rows ? { columns: 8, rows: rows.map((row) => Number.parseInt(row, 16)) } : null;
}

function fallbackGlyph(face: FallbackFace | undefined, codePoint: number): Glyph | null {
  const bytes = face?.glyph(codePoint);
  if (bytes?.length === GLYPH_ROWS) return { columns: 8, rows: [...bytes] };
  if (bytes?.length !== 2 * GLYPH_ROWS) return null;
  const rows = Array.from({ length: GLYPH_ROWS }, (_, row) => (bytes[2 * row] << 8) | bytes[2 * row + 1]);
  return { columns: 16, rows };
}

function missingGlyphBox(columns: 8 | 16): Glyph {
  const [edge, sides] = columns === 8 ? [0x7e, 0x42] : [0x3ffc, 0x2004];
  return { columns, rows: [0, 0, edge, ...Array<number>(10).fill(sides), edge, 0, 0] };
}

export function findGlyph(codePoint: number, wide: boolean, fallback: FallbackFace | undefined): Glyph {
  return (
    symbolGlyph(codePoint) ??
    vgaGlyph(codePoint) ??
    fallbackGlyph(fallback, codePoint) ??
    missingGlyphBox(wide ? 16 : 8)
  );
}
