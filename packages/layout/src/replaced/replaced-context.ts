import type { Box } from "../box/box.js";
import type { FormattingContext, Frame } from "../sizing/formatting-context.js";
import { NO_CHILDREN } from "../sizing/fragment.js";
import { snap } from "../sizing/units.js";
import { hasCentralBaseline } from "../writing-mode/axes.js";
import { defaultObjectSize } from "./replaced-size.js";

/** The gap between a colour input's swatch and its content edge. */
const SWATCH_PADDING = 4;

/** Unlike an image, a control stands on the line with its border edge and lets its margin hang below. */
function controlBaseline({ control, style }: Box, { inset, height }: Frame): number | null {
  if (control === null || control === "progress" || style.appearance === "none" || hasCentralBaseline(style))
    return null;
  return inset.top + (height ?? 0) + (control === "color" ? -SWATCH_PADDING : inset.bottom);
}

/** A replaced box has no children to lay out: its size comes from `Box.natural`. */
export const replacedContext: FormattingContext = {
  layout(box, frame) {
    const height = box.natural?.height ?? defaultObjectSize(box).height;
    const baseline = controlBaseline(box, frame);
    return { height, children: NO_CHILDREN, firstBaseline: baseline, lastBaseline: baseline, partial: false };
  },

  contentWidths(box) {
    const { natural } = box;
    const ratio = natural?.ratio ?? null;
    const width = ratio === null ? defaultObjectSize(box).width : snap((natural?.height ?? 0) * ratio);
    return { min: width, max: width };
  },
};
