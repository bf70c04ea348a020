import { snap, snapNearest } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { hasCentralBaseline, PAGE } from "../writing-mode/axes.js";

/** Of the 8×16 face scaled to its size, or of a loaded web font, rounded as Chromium rounds them. */
export interface FontMetrics {
  /** The advance of one cell, or of a web font's zero. */
  readonly advance: number;
  readonly ascent: number;
  readonly descent: number;
  readonly xHeight: number;
}

const DIGIT_ZERO = 0x30;

/** The size at which Chromium has glyphs measured. */
export function glyphSize(fontSize: number): number {
  return Math.floor(Math.fround(Math.fround(fontSize) * 100)) / 100;
}

export function cellWidth(fontSize: number): number {
  return Math.floor(glyphSize(fontSize) * 64) / 128;
}

/** As for horizontal text, which is how glyphs are drawn before they are turned. */
export function glyphMetrics({ fontSize, webFonts }: ComputedStyle): FontMetrics {
  const size = glyphSize(fontSize);
  const font = webFonts?.primary ?? null;
  const zero = font?.advanceOf(DIGIT_ZERO) ?? null;
  return {
    advance: zero === null ? cellWidth(fontSize) : zero * size,
    ascent: Math.round(size * (font?.ascent ?? 7 / 8)),
    descent: Math.round(size * (font?.descent ?? 1 / 8)),
    xHeight: size * (font?.xHeight ?? 1 / 2),
  };
}

/** The ascent is towards the top of the style's own axes, from the baseline that its lines use. */
export function fontMetrics(style: ComputedStyle): FontMetrics {
  const metrics = glyphMetrics(style);
  if (style.writingMode === PAGE) return metrics;
  const height = metrics.ascent + metrics.descent;
  const over = hasCentralBaseline(style) ? height - Math.floor(height / 2) : metrics.ascent;
  const ascent = style.writingMode === "vertical-lr" ? height - over : over;
  return { ...metrics, ascent, descent: height - ascent };
}

/** The used `line-height`, in layout units. */
export function lineHeightOf(style: ComputedStyle): number {
  const { lineHeight, fontSize } = style;
  if (lineHeight === "normal") {
    const { ascent, descent } = glyphMetrics(style);
    return ascent + descent + Math.round(fontSize * (style.webFonts?.primary?.lineGap ?? 0));
  }
  return typeof lineHeight === "number" ? snapNearest(lineHeight) : snap(snapNearest(fontSize) * lineHeight.factor);
}

/** How far a line of this style reaches above its baseline: the ascent plus half the leading, in whole pixels. */
export function lineAscentOf(style: ComputedStyle): number {
  const { ascent, descent } = fontMetrics(style);
  const leading = lineHeightOf(style) - ascent - descent;
  const over = Math.floor(snap(leading / 2));
  return ascent + (style.writingMode === "vertical-lr" ? leading - over : over);
}
