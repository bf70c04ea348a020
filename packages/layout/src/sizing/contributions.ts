import type { Box } from "../box/box.js";
import { replacedSize } from "../replaced/replaced-size.js";
import { bordersOf, paddingsOf } from "./box-model.js";
import { BoxSizes } from "./box-sizes.js";
import { addEdges, horizontal, type MinMax, snap, vertical } from "./units.js";

/**
 * What a box adds to its parent's min-content and max-content widths, margins included.
 * https://drafts.csswg.org/css-sizing/#contributions
 */
export function widthContributions(box: Box, containingHeight: number | null = fixedHeightOf(box.parent)): MinMax {
  const sizes = new BoxSizes(box, null, containingHeight);
  const { min, max } = preferredWidths(sizes);
  const margins = horizontal(sizes.margin);
  return { min: (isCompressible(box) ? sizes.minWidth : min) + margins, max: max + margins };
}

function preferredWidths(sizes: BoxSizes): MinMax {
  const { box } = sizes;
  const width = box.kind === "replaced" ? replacedSize(sizes).width : sizes.width;
  const { min, max } = width === null ? sizes.intrinsicWidths() : { min: width, max: width };
  const floor = box.kind === "table" ? sizes.intrinsicWidths().min : 0;
  return { min: Math.max(floor, sizes.clampWidth(min)), max: Math.max(floor, sizes.clampWidth(max)) };
}

/** https://drafts.csswg.org/css-sizing/#min-content-zero */
export function isCompressible(box: Box): boolean {
  if (box.natural === null) return false;
  const { width, maxWidth } = box.style;
  return typeof width === "object" || (typeof maxWidth === "object" && box.control === null);
}

/** The content height that percentages can resolve against before any layout. */
function fixedHeightOf(box: Box | null): number | null {
  if (box === null || typeof box.style.height !== "number") return null;
  const { style } = box;
  const inset = style.boxSizing === "border-box" ? vertical(addEdges(bordersOf(style), paddingsOf(style, 0))) : 0;
  return Math.max(0, snap(box.style.height) - inset);
}
