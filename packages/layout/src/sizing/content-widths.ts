import type { Box } from "../box/box.js";
import { containment } from "../box/traits.js";
import { Containment } from "../style/values.js";
import { contextOf } from "./contexts.js";
import { type MinMax, snap } from "./units.js";

/** The min-content and max-content widths of the content box, whatever `width` says. Cached. */
export function contentWidths(box: Box): MinMax {
  box.contentWidths ??= measure(box);
  return box.contentWidths;
}

function measure(box: Box): MinMax {
  const { containIntrinsicWidth } = box.style;
  if (containment(box) & Containment.inlineSize) {
    return exactly(containIntrinsicWidth === "none" ? 0 : snap(containIntrinsicWidth));
  }
  const natural = box.natural?.width ?? null;
  return natural === null ? contextOf(box).contentWidths(box) : exactly(natural);
}

function exactly(width: number): MinMax {
  return { min: width, max: width };
}
