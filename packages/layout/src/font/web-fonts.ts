// https://drafts.csswg.org/css-fonts-4/#font-matching-algorithm, among the fonts that a page has loaded.
import { asciiLowercase } from "@stillpage/html-parser";
import { type FontTraits, familyNames } from "../css/font-face.js";
import type { ComputedStyle } from "../style/computed-style.js";

/** What layout takes from a font file. Lengths are in ems. */
export interface FontFile {
  readonly ascent: number;
  readonly descent: number;
  readonly lineGap: number;
  readonly xHeight: number | null;
  /** What it keeps in memory. */
  readonly byteLength: number;
  /** Null for a character that the font lacks. */
  advanceOf(codePoint: number): number | null;
}

export interface WebFont extends FontTraits {
  readonly file: FontFile;
}

export type FontRequest = Pick<ComputedStyle, "fontFamily" | "fontWeight" | "fontStyle">;

const SPACE = 0x20;
/** A script can name new families without end. */
const MAX_STACKS = 1024;

export function coversCharacter({ ranges }: FontTraits, codePoint: number): boolean {
  return ranges.some(([first, last]) => codePoint >= first && codePoint <= last);
}

/** Lower is better. Light requests look downwards first, bold ones upwards, and 400 to 500 among themselves. */
function mismatch({ weights: [least, most], isItalic }: FontTraits, { fontWeight, fontStyle }: FontRequest): number {
  const nearest = Math.max(least, Math.min(fontWeight, most));
  const [isLighter, isHeavier] = [nearest < fontWeight, nearest > fontWeight];
  let detour = Number(fontWeight > 500 ? isLighter : isHeavier);
  if (fontWeight >= 400 && fontWeight <= 500) detour = isLighter ? 1 : nearest > 500 ? 2 : 0;
  return Math.abs(nearest - fontWeight) + 1000 * detour + 3000 * Number(isItalic === (fontStyle === "normal"));
}

/** The faces in which to look for a character, in order. */
export function matchingFaces<Face extends FontTraits>(faces: readonly Face[], request: FontRequest): Face[] {
  return familyNames(request.fontFamily).flatMap((name) => {
    const family = faces.filter((face) => asciiLowercase(face.family) === asciiLowercase(name));
    const best = family.reduce((least, face) => Math.min(least, mismatch(face, request)), Infinity);
    return family.filter((face) => mismatch(face, request) === best).reverse();
  });
}

/** The fonts of one style. The built-in face stands behind them. */
export class FontStack {
  /** https://drafts.csswg.org/css-fonts-4/#first-available-font */
  readonly primary: FontFile | null;

  constructor(private readonly fonts: readonly WebFont[]) {
    this.primary = fonts.find((font) => coversCharacter(font, SPACE))?.file ?? null;
  }

  advanceOf(codePoint: number): number | null {
    for (const font of this.fonts) {
      const advance = coversCharacter(font, codePoint) ? font.file.advanceOf(codePoint) : null;
      if (advance !== null) return advance;
    }
    return null;
  }
}

export class WebFonts {
  private readonly stacks = new Map<string, FontStack | null>();

  constructor(private readonly fonts: readonly WebFont[]) {}

  /** Null when the style names none of the fonts. */
  stackFor(request: FontRequest): FontStack | null {
    const key = `${request.fontWeight} ${request.fontStyle} ${request.fontFamily}`;
    let stack = this.stacks.get(key);
    if (stack === undefined) {
      const fonts = matchingFaces(this.fonts, request);
      stack = fonts.length === 0 ? null : new FontStack(fonts);
      if (this.stacks.size === MAX_STACKS) this.stacks.clear();
      this.stacks.set(key, stack);
    }
    return stack;
  }
}
