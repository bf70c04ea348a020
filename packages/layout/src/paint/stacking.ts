import type { Box } from "../box/box.js";
import { containsFixed, isFlexOrGrid } from "../box/traits.js";

const STACKING_PROPERTIES = ["opacity", "isolation", "mix-blend-mode", "clip-path", "mask", "mask-image", "position"];

function isFlexOrGridItem({ parent }: Box): boolean {
  return parent !== null && isFlexOrGrid(parent);
}

export function zIndexOf(box: Box): number | "auto" {
  return box.style.position !== "static" || isFlexOrGridItem(box) ? box.style.zIndex : "auto";
}

/** https://drafts.csswg.org/css-position-4/#painting-order */
export function isStackingContext(box: Box): boolean {
  const { style } = box;
  if (box.role === "group" || box.role === "anonymous") return false;
  if (zIndexOf(box) !== "auto" || style.position === "fixed" || style.position === "sticky") return true;
  if (style.opacity < 1 || style.isolation === "isolate" || style.mixBlendMode !== "normal") return true;
  if (style.clipPath !== null || style.maskImage.some((image) => image !== null)) return true;
  return containsFixed(box) || style.willChange.some((name) => STACKING_PROPERTIES.includes(name));
}

/** Whether the box is drawn all at once among its parent's text, as an inline block is. */
export function isAtomic(box: Box): boolean {
  return box.isInlineLevel || isFlexOrGridItem(box);
}
