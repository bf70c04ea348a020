import type { FormattingContext } from "../sizing/formatting-context.js";
import { NO_CHILDREN } from "../sizing/fragment.js";
import { snap } from "../sizing/units.js";
import { DEFAULT_OBJECT_SIZE } from "./replaced-size.js";

/** A replaced box has no children to lay out: its size comes from `Box.natural`. */
export const replacedContext: FormattingContext = {
  layout(box) {
    const height = box.natural?.height ?? DEFAULT_OBJECT_SIZE.height;
    return { height, children: NO_CHILDREN, firstBaseline: null, lastBaseline: null, partial: false };
  },

  contentWidths({ natural }) {
    const ratio = natural?.ratio ?? null;
    const width = ratio === null ? DEFAULT_OBJECT_SIZE.width : snap((natural?.height ?? 0) * ratio);
    return { min: width, max: width };
  },
};
