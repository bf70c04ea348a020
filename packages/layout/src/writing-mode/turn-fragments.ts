import type { Box } from "../box/box.js";
import type { AnyFragment, Fragment, Placeholder, StaticAlignment } from "../sizing/fragment.js";
import type { Rect, Size } from "../sizing/units.js";
import { PAGE, type Side, turnEdges, turnRect, turnSide, turnSize, type WritingMode } from "./axes.js";

/** By the list that they were made from, so that what a change leaves alone is not turned again. */
export type TurnedFragments = WeakMap<readonly AnyFragment[], { key: string; children: readonly AnyFragment[] }>;

const OPPOSITE = { start: "end", center: "center", end: "start" } as const;

function turnPlaceholder({ alignX, alignY }: Placeholder, from: WritingMode, to: WritingMode): Placeholder {
  const sides: Record<Side, StaticAlignment> = {
    top: alignY,
    right: OPPOSITE[alignX],
    bottom: OPPOSITE[alignY],
    left: alignX,
  };
  return { alignX: sides[turnSide("left", to, from)], alignY: sides[turnSide("top", to, from)] };
}

/** Copies of a box's child fragments, and of all below them, in other axes. `size` is the box's, in those of `from`. */
export function turnFragments(
  box: Box,
  children: readonly AnyFragment[],
  size: Size,
  from: WritingMode,
  to: WritingMode,
): readonly AnyFragment[] {
  if (children.length === 0) return children;
  const key = `${size.width} ${size.height} ${from} ${to}`;
  const known = box.tree.turnedFragments.get(children);
  if (known?.key === key) return known.children;
  const turned = children.map((child) => {
    const copy = Object.assign(child.copy(), turnRect(child, size, from, to));
    if (copy.isText) return copy;
    copy.margin = turnEdges(copy.margin, from, to);
    copy.border = turnEdges(copy.border, from, to);
    copy.padding = turnEdges(copy.padding, from, to);
    copy.children = turnFragments(copy.box, copy.children, child, from, to);
    copy.placeholder &&= turnPlaceholder(copy.placeholder, from, to);
    copy.flow = null;
    return copy;
  });
  box.tree.turnedFragments.set(children, { key, children: turned });
  return turned;
}

/** A placed fragment's size in the axes of its own content. */
export function ownSize(fragment: Fragment): Size {
  return turnSize(fragment, PAGE, fragment.box.style.writingMode);
}

/** Brings a rectangle of a placed fragment's `details`, which stay in its own axes, into those of the page. */
export function onPage(rect: Rect, fragment: Fragment): Rect {
  return turnRect(rect, ownSize(fragment), fragment.box.style.writingMode, PAGE);
}
