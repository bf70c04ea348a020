import type { Box } from "../box/box.js";
import { lengthOf, lengthOrZero } from "../sizing/box-model.js";

/** An inline box's margin, border and padding where it opens or where it closes. */
export function edgeWidth({ style }: Box, edge: "open" | "close", containingWidth: number): number {
  if ((edge === "open") === (style.direction === "ltr")) {
    const margin = lengthOrZero(style.marginLeft, containingWidth);
    return margin + style.borderLeftWidth + lengthOf(style.paddingLeft, containingWidth);
  }
  const margin = lengthOrZero(style.marginRight, containingWidth);
  return margin + style.borderRightWidth + lengthOf(style.paddingRight, containingWidth);
}
