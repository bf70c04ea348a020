import { snap, snapNearest } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { hasCentralBaseline, PAGE } from "../writing-mode/axes.js";

/** Every font is the 8×16 face scaled to its size, rounded as Chromium rounds a font of those metrics. */
export interface FontMetrics {
  /** The advance of one cell. Wide characters take two. */
  readonly advance: number;
  readonly ascent: number;
  readonly descent: number;
  readonly xHeight: number;
}

/** As for horizontal text, which is how glyphs are drawn before they are turned. */
export function glyphMetrics({ fontSize }: ComputedStyle): FontMetrics {
  const size = Math.floor(Math.fround(Math.fround(fontSize) * 100)) / 100;
  return {
    advance: Math.floor(size * 64) / 128,
    ascent: Math.round((size * 7) / 8),
    descent: Math.round(size / 8),
    xHeight: size / 2,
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
    return ascent + descent;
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
