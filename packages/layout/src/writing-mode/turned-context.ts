// https://drafts.csswg.org/css-writing-modes-4/#orthogonal-flows, and flows that are parallel but opposite.
import { Box } from "../box/box.js";
import { bordersOf, paddingsOf } from "../sizing/box-model.js";
import { BoxSizes } from "../sizing/box-sizes.js";
import { contentWidths } from "../sizing/content-widths.js";
import { contextOf } from "../sizing/contexts.js";
import { fixedRoom } from "../sizing/fixed-room.js";
import type { BoxEdges, Content, FormattingContext, Frame } from "../sizing/formatting-context.js";
import { type Fragment, NO_CHILDREN } from "../sizing/fragment.js";
import { layoutBox } from "../sizing/layout-box.js";
import { addEdges, clamp, horizontal, type MinMax, vertical } from "../sizing/units.js";
import { PAGE, turnEdges, turnSide, turnSize } from "./axes.js";
import { isOrthogonal, styleIn, turnNatural } from "./turn-box.js";
import { turnFragments } from "./turn-fragments.js";

/** The box as its children see it: the same in all but its axes, and with caches of its own. */
function insideOf(box: Box): Box {
  if (box.derived !== null) return box.derived as Box;
  const { writingMode } = box.style;
  const inside = new Box(box.kind, box.role, box.element, styleIn(box, writingMode), box.tree);
  inside.axes = writingMode;
  inside.isInside = true;
  inside.parent = box.parent;
  inside.children = box.children;
  inside.control = box.control;
  inside.natural = turnNatural(box.natural, box.axes, writingMode);
  box.derived = inside;
  return inside;
}

/** The min-content and max-content heights of an orthogonal box's content box, which are the lengths of its lines. */
export function contentHeights(box: Box, width: number | null): MinMax {
  return contentWidths(insideOf(box), width);
}

/** The room for an orthogonal box's lines in a containing block with no definite height. */
export function fallbackHeight(box: Box): number {
  const { height } = turnSize(box.tree.viewportForLines(), PAGE, box.axes);
  let block = box.parent;
  while (block !== null && (block.kind === "inline" || block.role === "group")) block = block.parent;
  if (block === null || block.kind !== "block") return height;
  const { size, min, max } = fixedRoom(block.axes === box.axes ? block : insideOf(block), "height");
  return Math.min(height, size ?? (max === Infinity ? Infinity : Math.max(min, max)));
}

/** A null size is left to the content. Sizes are of the border box, and all are in the axes in which `box` is placed. */
function layOutInside(
  box: Box,
  [width, height]: readonly [number | null, number | null],
  { border, padding }: BoxEdges,
  measuring: boolean,
  indefiniteHeight = false,
): Fragment {
  const inside = insideOf(box);
  const [along, across] = isOrthogonal(box) ? [height, width] : [width, height];
  const sizes = new BoxSizes(inside, 0, null, 0, {
    border: turnEdges(border, box.axes, inside.axes),
    padding: turnEdges(padding, box.axes, inside.axes),
  });
  return layoutBox(
    inside,
    {
      containingWidth: 0,
      containingHeight: null,
      width: along ?? 0,
      height: across ?? undefined,
      ignoreHeight: true,
      indefiniteHeight,
      measuring,
    },
    sizes,
  );
}

/** From the left border edge of an orthogonal box, whose lines run down. */
export function baselineAcross(fragment: Fragment, which: "first" | "last"): number | null {
  const { box, width, height } = fragment;
  const inside = layOutInside(box, [width, height], fragment, true);
  const baseline = which === "first" ? inside.firstBaseline : inside.lastBaseline;
  return baseline === null || turnSide("top", inside.box.axes, box.axes) === "left" ? baseline : width - baseline;
}

function layout(box: Box, frame: Frame): Content {
  const { inset, measuring } = frame;
  const isAcross = isOrthogonal(box);
  const width = frame.width + horizontal(inset);
  const natural = (): number =>
    isAcross
      ? contentHeights(box, frame.widthIsIndefinite ? null : frame.width).max
      : layOutInside(box, [width, null], frame, true).height - vertical(inset);
  const content = frame.minHeight === frame.maxHeight ? frame.minHeight : natural();
  const height = clamp(content, frame.minHeight, frame.maxHeight) + vertical(inset);
  const isIndefinite = isAcross ? frame.widthIsIndefinite : frame.percentHeight === null;
  if (isAcross && measuring) return { height: content, children: NO_CHILDREN, firstBaseline: null, lastBaseline: null };

  const inside = layOutInside(box, [width, height], frame, measuring, isIndefinite);
  const isFlipped = turnSide("top", inside.box.axes, box.axes) === "bottom";
  const baseline = (own: number | null): number | null =>
    own === null || isAcross ? null : isFlipped ? height - own : own;
  return {
    height: content,
    children: turnFragments(box, inside.children, inside, inside.box.axes, box.axes),
    firstBaseline: baseline(inside.firstBaseline),
    lastBaseline: baseline(inside.lastBaseline),
    details: inside.details,
    partial: inside.partial,
  };
}

function edgesOf(box: Box, containingWidth: number): BoxEdges | null {
  const inside = insideOf(box);
  const own = contextOf(inside).edges?.(inside, containingWidth);
  if (!own) return null;
  return {
    border: turnEdges(own.border, inside.axes, box.axes),
    padding: turnEdges(own.padding, inside.axes, box.axes),
  };
}

/** Lays out the inside of a box in its own axes, and turns the result into those in which the box is placed. */
export const turnedContext: FormattingContext = {
  layout,

  contentWidths(box) {
    if (!isOrthogonal(box)) return contentWidths(insideOf(box));
    const edges = edgesOf(box, 0) ?? { border: bordersOf(box.style), padding: paddingsOf(box.style, 0) };
    const inset = addEdges(edges.border, edges.padding);
    const height =
      box.heightBasis === null ? new BoxSizes(box, null, null).orthogonalHeight() : box.heightBasis + vertical(inset);
    const width = layOutInside(box, [null, height], edges, true).height - horizontal(inset);
    return { min: width, max: width };
  },

  edges: edgesOf,
};
