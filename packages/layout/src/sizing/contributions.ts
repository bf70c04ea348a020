import type { Box } from "../box/box.js";
import { replacedSize } from "../replaced/replaced-size.js";
import { BoxSizes } from "./box-sizes.js";
import { horizontal, type MinMax } from "./units.js";

/**
 * What a box adds to its parent's min-content and max-content widths, margins included.
 * https://drafts.csswg.org/css-sizing/#contributions
 */
export function widthContributions(box: Box, containingHeight = heightBasisOf(box), stretchedHeight?: number): MinMax {
  const sizes = new BoxSizes(box, null, containingHeight);
  const { min, max } = preferredWidths(sizes, stretchedHeight);
  const margins = horizontal(sizes.margin);
  return { min: (isCompressible(box) ? sizes.minWidth : min) + margins, max: max + margins };
}

function preferredWidths(sizes: BoxSizes, height: number | undefined): MinMax {
  const { box } = sizes;
  const width = box.kind === "replaced" ? replacedSize(sizes, undefined, height).width : sizes.width;
  const { min, max } = width === null ? sizes.intrinsicWidths(height) : { min: width, max: width };
  const floor = box.kind === "table" ? sizes.intrinsicWidths().min : 0;
  return { min: Math.max(floor, sizes.clampWidth(min)), max: Math.max(floor, sizes.clampWidth(max)) };
}

/** https://drafts.csswg.org/css-sizing/#min-content-zero */
export function isCompressible(box: Box): boolean {
  if (box.natural === null) return false;
  const { width, maxWidth } = box.style;
  return typeof width === "object" || (typeof maxWidth === "object" && box.control === null);
}

function heightBasisOf({ parent }: Box): number | null {
  let block = parent;
  while (block?.kind === "inline") block = block.parent;
  return block?.heightBasis ?? null;
}
