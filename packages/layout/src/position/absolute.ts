// https://drafts.csswg.org/css-position/#abspos-layout
import type { Box } from "../box/box.js";
import { containsFixed } from "../box/traits.js";
import { moveRect, paddingArea } from "../geometry/areas.js";
import { gridGeometryOf } from "../grid/geometry.js";
import { definiteLength } from "../sizing/box-model.js";
import type { Constraints } from "../sizing/formatting-context.js";
import type { Fragment, StaticAlignment } from "../sizing/fragment.js";
import { layoutBox, sizesUnder } from "../sizing/layout-box.js";
import { horizontal, type Rect, snap, vertical } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { Alignment, AutoLength } from "../style/values.js";
import { PAGE, startsFar, turnSize } from "../writing-mode/axes.js";
import { onPage } from "../writing-mode/turn-fragments.js";
import { shiftedPosition } from "./relative.js";

/** https://drafts.csswg.org/css-position/#def-cb */
export function containingBlockOf(box: Box): Box {
  const isFixed = box.style.position === "fixed";
  let ancestor = box.parent ?? box;
  while (ancestor.parent !== null && !containsFixed(ancestor) && (isFixed || ancestor.style.position === "static")) {
    ancestor = ancestor.parent;
  }
  return ancestor;
}

export interface ContainingBlock {
  /** The box whose coordinates `rect` is in. */
  readonly container: Box;
  readonly rect: Rect;
  /** For its writing mode and direction. */
  readonly style: ComputedStyle;
}

/** Null when the ancestors have no place. */
export function containingRectOf(box: Box): ContainingBlock | null {
  const block = containingBlockOf(box);
  const { fragment, fragments, style } = block;
  if (fragment === null) return null;
  if (block.kind !== "inline") {
    const area = gridGeometryOf(fragment)?.areaFor(box);
    return { container: block, rect: area ? onPage(area, fragment) : paddingArea(fragment), style };
  }
  const [first, last] = [fragment, fragments[fragments.length - 1]].map((piece) => {
    const { x, y } = shiftedPosition(piece);
    return moveRect(paddingArea(piece), x, y);
  });
  // From the first piece's start to the last one's end.
  const [[x, width], [y, height]] = (["x", "y"] as const).map((axis) => {
    const endOf = (rect: Rect): number => rect[axis] + (axis === "x" ? rect.width : rect.height);
    if (!startsFar(style, axis, PAGE)) return [first[axis], Math.max(0, endOf(last) - first[axis])];
    const start = Math.min(last[axis], endOf(first));
    return [start, endOf(first) - start];
  });
  return { container: fragment.container ?? block, rect: { x, y, width, height }, style };
}

/** The room along one axis once the insets are taken off, from the start of the containing block. */
interface Axis {
  readonly start: number;
  readonly size: number;
  /** Both insets are set. */
  readonly pinned: boolean;
  readonly align: StaticAlignment;
  readonly stretches: boolean;
  /** Set when `align` comes from self-alignment, which keeps the box inside a containing block of this size. */
  readonly keepWithin: number | null;
}

interface StaticPlace {
  readonly start: number;
  readonly size: number;
  readonly align: StaticAlignment;
}

function selfAlignment({ keyword }: Alignment, reversed: boolean, selfReversed: boolean): StaticAlignment | null {
  switch (keyword) {
    case "center":
      return "center";
    case "left":
      return "start";
    case "right":
      return "end";
    case "self-start":
    case "self-end":
      return (keyword === "self-start") === selfReversed ? "end" : "start";
    case "start":
    case "flex-start":
      return reversed ? "end" : "start";
    case "end":
    case "flex-end":
      return reversed ? "start" : "end";
    default:
      return null;
  }
}

/** https://drafts.csswg.org/css-position/#resolving-insets */
function axisOf(
  insets: readonly [AutoLength, AutoLength],
  total: number,
  place: StaticPlace,
  self: Alignment,
  reversed: boolean,
  selfReversed: boolean,
): Axis {
  const before = definiteLength(insets[0], total);
  const after = definiteLength(insets[1], total);
  if (before !== null && after !== null) {
    const aligned = selfAlignment(self, reversed, selfReversed);
    const size = Math.max(0, total - before - after);
    const start = reversed ? total - after - size : before;
    const keepWithin = aligned === null || self.modifier === "unsafe" ? null : total;
    return {
      start,
      size,
      pinned: true,
      align: aligned ?? (reversed ? "end" : "start"),
      stretches: aligned === null,
      keepWithin,
    };
  }
  const loose = (start: number, end: number, align: StaticAlignment): Axis => {
    return { start, size: end - start, pinned: false, align, stretches: false, keepWithin: null };
  };
  if (before !== null) return loose(before, total, "start");
  if (after !== null) return loose(0, total - after, "end");
  if (place.align === "start") return loose(place.start, total, "start");
  if (place.align === "end") return loose(0, place.start + place.size, "end");
  const middle = place.start + snap(place.size / 2);
  const half = Math.min(middle, total - middle);
  return loose(middle - half, middle + half, "center");
}

/** Returns the border box's offset and the two used margins. */
function placeOnAxis(
  axis: Axis,
  size: number,
  margins: readonly [number, number],
  auto: readonly [boolean, boolean],
  isInline: boolean,
): [number, number, number] {
  let [before, after] = margins;
  const free = axis.size - size - before - after;
  if (axis.pinned && (auto[0] || auto[1])) {
    const centred = free < 0 && isInline ? (axis.align === "end" ? free : 0) : snap(free / 2);
    const toBefore = auto[0] && auto[1] ? centred : auto[0] ? free : 0;
    before += toBefore;
    after += free - toBefore;
    return [axis.start + before, before, after];
  }
  let start = axis.start + (axis.align === "start" ? 0 : axis.align === "end" ? free : snap(free / 2));
  if (axis.keepWithin !== null && free < 0) {
    const end = Math.max(axis.keepWithin, axis.start + axis.size);
    start = Math.max(Math.min(0, axis.start), Math.min(start, end - size - before - after));
  }
  return [start + before, before, after];
}

/** Where the placeholder is, from the corner of the containing block. */
function staticRect(box: Box, { container, rect }: ContainingBlock): Rect {
  if (box.staticPosition === null || box.parent?.role === "viewport") return { ...rect, x: 0, y: 0, height: 0 };
  let x = -rect.x;
  let y = -rect.y;
  for (let piece: Fragment | null = box.staticPosition; piece !== null; ) {
    const offset = shiftedPosition(piece);
    x += offset.x;
    y += offset.y;
    piece = piece.container === container ? null : (piece.container?.fragment ?? null);
  }
  return { x, y, width: box.staticPosition.width, height: box.staticPosition.height };
}

/** Lays out an absolutely positioned or fixed box, in the coordinates of `block.container`. */
export function layoutOutOfFlow(box: Box, block: ContainingBlock): Fragment {
  const { style } = box;
  const { rect } = block;
  const isHorizontal = block.style.writingMode === PAGE;
  const place = staticRect(box, block);
  const { alignX = "start", alignY = "start" } = box.staticPosition?.placeholder ?? {};
  const across = axisOf(
    [style.left, style.right],
    rect.width,
    { start: place.x, size: place.width, align: alignX },
    isHorizontal ? style.justifySelf : style.alignSelf,
    startsFar(block.style, "x", PAGE),
    startsFar(style, "x", PAGE),
  );
  const down = axisOf(
    [style.top, style.bottom],
    rect.height,
    { start: place.y, size: place.height, align: alignY },
    isHorizontal ? style.alignSelf : style.justifySelf,
    startsFar(block.style, "y", PAGE),
    startsFar(style, "y", PAGE),
  );

  const fragment = layoutBox(box, constraintsFor(box, block, across, down));
  const { margin } = fragment;
  const [x, left, right] = placeOnAxis(
    across,
    fragment.width,
    [margin.left, margin.right],
    [style.marginLeft === "auto", style.marginRight === "auto"],
    isHorizontal,
  );
  const [y, top, bottom] = placeOnAxis(
    down,
    fragment.height,
    [margin.top, margin.bottom],
    [style.marginTop === "auto", style.marginBottom === "auto"],
    !isHorizontal,
  );
  fragment.x = rect.x + x;
  fragment.y = rect.y + y;
  fragment.margin = { top, right, bottom, left };
  return fragment;
}

function constraintsFor(box: Box, block: ContainingBlock, across: Axis, down: Axis): Constraints {
  const { style } = box;
  const { rect } = block;
  const base = {
    containingWidth: rect.width,
    containingHeight: rect.height,
    availableWidth: Math.max(0, across.size),
    availableHeight: Math.max(0, down.size),
    edgeBasis: turnSize(rect, PAGE, block.style.writingMode).width,
    fitContent: true,
  };
  if (box.kind === "replaced" || box.kind === "table") return base;
  const sizes = sizesUnder(box, base);
  const stretchesWidth = across.stretches && style.width === "auto" && (sizes.ratio === null || sizes.height === null);
  const ratioDecides = sizes.ratio !== null && (stretchesWidth || sizes.width !== null);
  const stretchesHeight = down.stretches && style.height === "auto" && !ratioDecides;
  return {
    ...base,
    width: stretchesWidth
      ? sizes.clampWidth(sizes.clampWidthByRatio(across.size - horizontal(sizes.margin)))
      : undefined,
    height: stretchesHeight ? sizes.clampHeight(down.size - vertical(sizes.margin)) : undefined,
  };
}
