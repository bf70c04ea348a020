// https://drafts.csswg.org/cssom-view/#scroll-a-target-into-view
import type { Box, BoxChild } from "../box/box.js";
import { isScrollContainer } from "../box/traits.js";
import { lengthOrZero } from "../sizing/box-model.js";
import type { AnyFragment, Fragment } from "../sizing/fragment.js";
import { insetRect, type Point, type Rect } from "../sizing/units.js";
import { PAGE, startsFar } from "../writing-mode/axes.js";
import { borderArea, moveRect, paddingArea } from "./areas.js";
import type { Coordinates } from "./coordinates.js";
import { boundsOf } from "./element-metrics.js";
import { IDENTITY, invert, mapRect } from "./matrix.js";
import { isFixedToViewport } from "./overflow.js";

/** `if-needed` centres the target unless all of it shows already. */
export type ScrollAlignment = "start" | "center" | "end" | "nearest" | "if-needed";

export interface ScrollIntoViewOptions {
  readonly block?: ScrollAlignment;
  readonly inline?: ScrollAlignment;
  /** What to show in place of the whole target, from the top left corner of its border box. */
  readonly part?: Rect;
}

/** The fragments of the scroll containers that move a fragment, innermost first. The viewport's is the last. */
export function scrollersAround(fragment: AnyFragment): Fragment[] {
  const scrollers: Fragment[] = [];
  for (let piece = fragment; piece.container?.fragment && !isFixedToViewport(piece); piece = piece.container.fragment) {
    const { container } = piece;
    if (container.role === "viewport" || isScrollContainer(container)) scrollers.push(piece.container.fragment);
  }
  return scrollers;
}

/** How far to scroll along one axis. `start` is measured from the start of the port. */
function distance(start: number, size: number, port: number, alignment: ScrollAlignment): number {
  const end = start + size - port;
  const shows = (start >= 0 && end <= 0) || (start <= 0 && end >= 0);
  switch (alignment) {
    case "start":
      return start;
    case "end":
      return end;
    case "center":
      return (start + end) / 2;
    case "if-needed":
      return shows ? 0 : (start + end) / 2;
    case "nearest":
      return shows ? 0 : Math.abs(start) < Math.abs(end) ? start : end;
  }
}

/** https://drafts.csswg.org/css-scroll-snap/#optimal-viewing-region */
function viewingRegion(scroller: Fragment): Rect {
  const port = paddingArea(scroller);
  const { box } = scroller;
  const { style } = (box.role === "viewport" ? box.children[0] : undefined) ?? box;
  return insetRect(port, {
    top: lengthOrZero(style.scrollPaddingTop, port.height),
    right: lengthOrZero(style.scrollPaddingRight, port.width),
    bottom: lengthOrZero(style.scrollPaddingBottom, port.height),
    left: lengthOrZero(style.scrollPaddingLeft, port.width),
  });
}

function mirrored(alignment: ScrollAlignment): ScrollAlignment {
  return alignment === "start" ? "end" : alignment === "end" ? "start" : alignment;
}

/** Calls `scrollTo` for each scroll container around the target, from the inside out. */
export function scrollIntoView(
  target: BoxChild,
  { block = "start", inline = "nearest", part }: ScrollIntoViewOptions,
  coordinates: Coordinates,
  scrollTo: (box: Box, offset: Point) => void,
): void {
  const fragments: readonly AnyFragment[] = target.fragments;
  if (fragments.length === 0) return;
  const { scrollMarginTop, scrollMarginRight, scrollMarginBottom, scrollMarginLeft, writingMode } = target.style;
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const alignment = (axis === "x") === (writingMode === PAGE) ? inline : block;
    return startsFar(target.style, axis, PAGE) ? mirrored(alignment) : alignment;
  });
  const outset = {
    top: -scrollMarginTop,
    right: -scrollMarginRight,
    bottom: -scrollMarginBottom,
    left: -scrollMarginLeft,
  };
  for (const scroller of scrollersAround(fragments[0])) {
    const toScroller = scroller.container === null ? IDENTITY : invert(coordinates.clientMatrixOf(scroller));
    const bounds = boundsOf(fragments.map((piece) => mapRect(coordinates.clientMatrixOf(piece), borderArea(piece))));
    if (toScroller === null || bounds === null) return;
    const rect = insetRect(mapRect(toScroller, part ? moveRect(part, bounds.x, bounds.y) : bounds), outset);
    const port = viewingRegion(scroller);
    const { x, y } = coordinates.scrollOffset(scroller.box);
    scrollTo(scroller.box, {
      x: x + distance(rect.x - port.x, rect.width, port.width, across),
      y: y + distance(rect.y - port.y, rect.height, port.height, down),
    });
  }
}
