import { snap, snapNearest } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";

/** Every font is the 8×16 face scaled to its size, rounded as Chromium rounds a font of those metrics. */
export interface FontMetrics {
  /** The advance of one cell. Wide characters take two. */
  readonly advance: number;
  readonly ascent: number;
  readonly descent: number;
  readonly xHeight: number;
}

export function fontMetrics(fontSize: number): FontMetrics {
  const size = Math.floor(Math.fround(Math.fround(fontSize) * 100)) / 100;
  return {
    advance: Math.floor(size * 64) / 128,
    ascent: Math.round((size * 7) / 8),
    descent: Math.round(size / 8),
    xHeight: size / 2,
  };
}

/** The used `line-height`, in layout units. */
export function lineHeightOf({ lineHeight, fontSize }: ComputedStyle): number {
  if (lineHeight === "normal") {
    const { ascent, descent } = fontMetrics(fontSize);
    return ascent + descent;
  }
  return typeof lineHeight === "number" ? snapNearest(lineHeight) : snap(snapNearest(fontSize) * lineHeight.factor);
}

/** How far a line of this style reaches above its baseline: the ascent plus half the leading, in whole pixels. */
export function lineAscentOf(style: ComputedStyle): number {
  const { ascent, descent } = fontMetrics(style.fontSize);
  return ascent + Math.floor(snap((lineHeightOf(style) - ascent - descent) / 2));
}
