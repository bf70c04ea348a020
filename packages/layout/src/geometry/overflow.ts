// https://drafts.csswg.org/css-overflow/#scrollable. Rectangles are in the coordinates of the box's border box.
import type { Box } from "../box/box.js";
import { clipsOverflow, containment, isInlineBox, isScrollContainer } from "../box/traits.js";
import { shiftedPosition } from "../position/relative.js";
import type { AnyFragment, Fragment } from "../sizing/fragment.js";
import { type Rect, unionRect } from "../sizing/units.js";
import { Containment } from "../style/values.js";
import { PAGE, startsFar } from "../writing-mode/axes.js";
import { borderArea, marginArea, moveRect, paddingArea } from "./areas.js";
import { mapRect } from "./matrix.js";
import { transformOf } from "./transform.js";

const NOTHING: Rect = { x: 0, y: 0, width: 0, height: 0 };

function isEmpty({ width, height }: Rect): boolean {
  return width <= 0 || height <= 0;
}

function unite(a: Rect, b: Rect): Rect {
  if (isEmpty(b)) return a;
  return isEmpty(a) ? b : unionRect(a, b);
}

/** An outside marker gets its number only when it is painted, and a screenshot must not change what scrolls. */
function isNumberedLate({ role, isInlineLevel, children }: Box): boolean {
  return role === "marker" && !isInlineLevel && children.some((child) => child.isText && child.template !== null);
}

/** The extent of all that is in flow inside a box. */
function contentExtent(fragment: Fragment): Rect {
  const { box } = fragment;
  if (box.scrollableOverflow !== null) return box.scrollableOverflow;
  let extent = isScrollContainer(box) || box.role === "viewport" ? paddedFlowBounds(fragment) : NOTHING;
  for (const child of fragment.children) {
    if (!child.isText && (child.placeholder !== null || isNumberedLate(child.box))) continue;
    extent = unite(extent, inContainer(child, extentOf(child)));
  }
  const lines = fragment.flow?.lines ?? [];
  if (lines.length > 0) {
    const top = lines[0];
    extent = unite(extent, {
      x: fragment.border.left + fragment.padding.left,
      y: top,
      width: 1 / 64,
      height: lines[lines.length - 1] - top,
    });
  }
  box.scrollableOverflow = extent;
  return extent;
}

/** A scroll container keeps its padding after the margins of its children. */
function paddedFlowBounds(fragment: Fragment): Rect {
  const bounds = flowBounds(fragment);
  if (bounds === null) return NOTHING;
  const { top, right, bottom, left } = fragment.padding;
  return {
    x: bounds.x - left,
    y: bounds.y - top,
    width: bounds.width + left + right,
    height: bounds.height + top + bottom,
  };
}

function flowBounds({ children, flow, border, padding }: Fragment): Rect | null {
  const lastLine = flow?.lines.at(-1);
  let bounds: Rect | null =
    lastLine === undefined ? null : { x: border.left + padding.left, y: lastLine, width: 0, height: 0 };
  for (const child of children) {
    if (!child.isText && (child.placeholder !== null || child.box.role === "marker")) continue;
    const area = flowArea(child);
    if (area === null) continue;
    const moved = moveRect(area, child.x, child.y);
    bounds = bounds === null ? moved : unionRect(bounds, moved);
  }
  return bounds;
}

function flowArea(child: AnyFragment): Rect | null {
  if (child.isText || isInlineBox(child.box))
    return { x: 0, y: 0, width: child.width, height: child.box.style.writingMode === PAGE ? 0 : child.height };
  if (child.box.role === "group") return flowBounds(child);
  const area = marginArea(child);
  const escaped = child.flow?.marginBottom.positive ?? 0;
  return { ...area, height: area.height + Math.max(0, escaped - child.margin.bottom) };
}

function extentOf(fragment: AnyFragment): Rect {
  const own = borderArea(fragment);
  if (fragment.isText || fragment.children.length === 0) return own;
  if (clipsOverflow(fragment.box, "x") && clipsOverflow(fragment.box, "y")) return own;
  return unite(own, escaping(fragment, contentExtent(fragment)));
}

/** The part of a rectangle inside a box that counts as overflow outside it. */
function escaping({ box, width, height }: Fragment, rect: Rect): Rect {
  const clipsX = clipsOverflow(box, "x");
  const clipsY = clipsOverflow(box, "y");
  if ((clipsX && clipsY) || containment(box) & Containment.layout) return NOTHING;
  if (clipsX) return { ...rect, x: 0, width };
  return clipsY ? { ...rect, y: 0, height } : rect;
}

function inContainer(fragment: AnyFragment, rect: Rect): Rect {
  const transform = fragment.isText ? null : transformOf(fragment.box);
  const { x, y } = shiftedPosition(fragment);
  return moveRect(transform === null ? rect : mapRect(transform, rect), x, y);
}

/** For each box, the extent of the out-of-flow boxes that it contains. They must all have been placed. */
export function outOfFlowExtents(boxes: Iterable<Box>): Map<Box, Rect> {
  const extents = new Map<Box, Rect>();
  for (const box of boxes) {
    let fragment = box.fragment;
    let rect = fragment === null ? NOTHING : extentOf(fragment);
    while (fragment?.container != null && !isEmpty(rect) && !isFixedToViewport(fragment)) {
      rect = inContainer(fragment, rect);
      if (isOutOfReach(rect, fragment.container)) break;
      extents.set(fragment.container, unite(extents.get(fragment.container) ?? NOTHING, rect));
      fragment = fragment.container.fragment;
      if (fragment !== null) rect = escaping(fragment, rect);
    }
  }
  return extents;
}

/** Whether a rectangle lies wholly before where a box starts to scroll, as what a page hides far to the left does. */
function isOutOfReach({ x, y, width, height }: Rect, box: Box): boolean {
  if (box.role !== "viewport" && !isScrollContainer(box)) return false;
  const { fromRight, fromBottom } = scrollOrigin(box);
  return (!fromRight && x + width <= 0) || (!fromBottom && y + height <= 0);
}

export function isFixedToViewport(fragment: AnyFragment): boolean {
  return !fragment.isText && fragment.box.style.position === "fixed" && fragment.container?.role === "viewport";
}

/** What scrolling can reach: the padding box, and whatever overflows it at the bottom and where lines end. */
export function scrollableArea(fragment: Fragment, outOfFlow: Rect = NOTHING): Rect {
  const port = paddingArea(fragment);
  const extent = unite(contentExtent(fragment), outOfFlow);
  if (isEmpty(extent)) return port;
  const all = unionRect(port, extent);
  const { fromRight, fromBottom } = scrollOrigin(fragment.box);
  const left = fromRight ? all.x : port.x;
  const top = fromBottom ? all.y : port.y;
  const right = fromRight ? port.x + port.width : all.x + all.width;
  const bottom = fromBottom ? port.y + port.height : all.y + all.height;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function scrollOrigin({ kind, style }: Box): { fromRight: boolean; fromBottom: boolean } {
  const isRow = style.flexDirection.startsWith("row") === (style.writingMode === PAGE);
  const mainReversed = kind === "flex" && style.flexDirection.endsWith("reverse");
  const crossReversed = kind === "flex" && style.flexWrap === "wrap-reverse";
  return {
    fromRight: startsFar(style, "x", PAGE) !== (isRow ? mainReversed : crossReversed),
    fromBottom: startsFar(style, "y", PAGE) !== (isRow ? crossReversed : mainReversed),
  };
}
