import type { Box } from "../box/box.js";
import type { FormattingContext, Frame } from "../sizing/formatting-context.js";
import { NO_CHILDREN } from "../sizing/fragment.js";
import { snap } from "../sizing/units.js";
import { DEFAULT_OBJECT_SIZE } from "./replaced-size.js";

/** The gap between a colour input's swatch and its content edge. */
const SWATCH_PADDING = 4;

/** Unlike an image, a control stands on the line with its border edge and lets its margin hang below. */
function controlBaseline({ control, style }: Box, { inset, height }: Frame): number | null {
  if (control === null || control === "progress" || style.appearance === "none") return null;
  return inset.top + (height ?? 0) + (control === "color" ? -SWATCH_PADDING : inset.bottom);
}

/** A replaced box has no children to lay out: its size comes from `Box.natural`. */
export const replacedContext: FormattingContext = {
  layout(box, frame) {
    const height = box.natural?.height ?? DEFAULT_OBJECT_SIZE.height;
    const baseline = controlBaseline(box, frame);
    return { height, children: NO_CHILDREN, firstBaseline: baseline, lastBaseline: baseline, partial: false };
  },

  contentWidths({ natural }) {
    const ratio = natural?.ratio ?? null;
    const width = ratio === null ? DEFAULT_OBJECT_SIZE.width : snap((natural?.height ?? 0) * ratio);
    return { min: width, max: width };
  },
};
