// Text is measured and drawn along a horizontal line, and then turned onto its place on the page.

import { glyphMetrics } from "../font/metrics.js";
import type { Matrix } from "../geometry/matrix.js";
import type { TextFragment } from "../sizing/fragment.js";
import { PAGE } from "./axes.js";

export interface TurnedText {
  /** As it would be on a horizontal line. */
  readonly flat: TextFragment;
  /** From the coordinates of `flat` to those of the placed fragment. */
  readonly matrix: Matrix;
}

/** Null for a placed fragment that is horizontal. */
export function turnedText(fragment: TextFragment): TurnedText | null {
  const { box, width, height } = fragment;
  const mode = box.parent?.style.writingMode ?? PAGE;
  if (mode === PAGE) return null;
  const flat = Object.assign(fragment.copy(), {
    width: height,
    height: width,
    baseline: glyphMetrics(box.style).ascent,
  });
  return { flat, matrix: mode === "sideways-lr" ? [0, -1, 1, 0, 0, height] : [0, 1, -1, 0, width, 0] };
}
