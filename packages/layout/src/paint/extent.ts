import type { Box } from "../box/box.js";
import { clipsOverflow, hasTransform } from "../box/traits.js";
import type { AnyFragment, Fragment } from "../sizing/fragment.js";
import { type Rect, unionRect } from "../sizing/units.js";

/** The bounds of some child fragments, kept for as long as layout keeps that list. */
export interface CachedExtent {
  readonly children: readonly AnyFragment[];
  readonly bounds: Rect | null;
}

const AT_ORIGIN: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Whether the box may be drawn away from where its fragment says, and move without a new layout. */
function canStray(box: Box): boolean {
  const { position, top, right, bottom, left } = box.style;
  const isOffset =
    position !== "static" && (top !== "auto" || right !== "auto" || bottom !== "auto" || left !== "auto");
  return isOffset || box.isOutOfFlow || hasTransform(box);
}

function boundsOf(children: readonly AnyFragment[]): Rect | null {
  let bounds = AT_ORIGIN;
  for (const child of children) {
    if (child.isText) {
      bounds = unionRect(bounds, child);
      continue;
    }
    const extent = canStray(child.box) ? null : extentOf(child);
    if (extent === null) return null;
    bounds = unionRect(bounds, { ...extent, x: child.x + extent.x, y: child.y + extent.y });
  }
  return bounds;
}

/** Holds a fragment and all inside it, from its own corner. Null when a descendant could be anywhere. */
export function extentOf({ box, children, width, height }: Fragment): Rect | null {
  const own = { x: 0, y: 0, width, height };
  if (children.length === 0) return own;
  if (box.paintExtent?.children !== children) box.paintExtent = { children, bounds: boundsOf(children) };
  const { bounds } = box.paintExtent;
  return bounds && (clipsOverflow(box, "x") && clipsOverflow(box, "y") ? own : unionRect(own, bounds));
}

/** Touching counts, so that a point or an empty box can overlap. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}
