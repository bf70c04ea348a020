// https://drafts.csswg.org/css-writing-modes-4/#logical-to-physical
// A formatting context works in the axes of its writing mode: x runs along the lines and y down the stack of blocks.
// So its "top" is the right of the page in `vertical-rl`. The axes of `horizontal-tb` are the page's own.
import type { Edges, Rect, Size } from "../sizing/units.js";
import { NO_EDGES } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";

export type WritingMode = ComputedStyle["writingMode"];
export type Side = keyof Edges;

export const PAGE: WritingMode = "horizontal-tb";
export const SIDES: readonly Side[] = ["top", "right", "bottom", "left"];

const LINES_TO_THE_LEFT: Readonly<Record<Side, Side>> = { top: "right", right: "bottom", bottom: "left", left: "top" };

/** The side of the page that each of a mode's own sides lies on. */
const PAGE_SIDES: Readonly<Record<WritingMode, Readonly<Record<Side, Side>>>> = {
  "horizontal-tb": { top: "top", right: "right", bottom: "bottom", left: "left" },
  "vertical-rl": LINES_TO_THE_LEFT,
  "sideways-rl": LINES_TO_THE_LEFT,
  "vertical-lr": { top: "left", right: "bottom", bottom: "right", left: "top" },
  "sideways-lr": { top: "left", right: "top", bottom: "right", left: "bottom" },
};

export function areOrthogonal(a: WritingMode, b: WritingMode): boolean {
  return (a === PAGE) !== (b === PAGE);
}

/** What `to` calls a side of `from`. */
export function turnSide(side: Side, from: WritingMode, to: WritingMode): Side {
  return SIDES.find((each) => PAGE_SIDES[to][each] === PAGE_SIDES[from][side]) as Side;
}

export function turnSides<T>(sides: Readonly<Record<Side, T>>, from: WritingMode, to: WritingMode): Record<Side, T> {
  const [top, right, bottom, left] = SIDES.map((side) => sides[turnSide(side, to, from)]);
  return { top, right, bottom, left };
}

export function turnEdges(edges: Edges, from: WritingMode, to: WritingMode): Edges {
  return edges === NO_EDGES || from === to ? edges : turnSides(edges, from, to);
}

export function turnSize(size: Size, from: WritingMode, to: WritingMode): Size {
  return areOrthogonal(from, to) ? { width: size.height, height: size.width } : size;
}

/** `within` is the size, in the axes of `from`, of the box from whose corner `rect` is measured. */
export function turnRect(rect: Rect, within: Size, from: WritingMode, to: WritingMode): Rect {
  if (from === to) return rect;
  const { x, y, width, height } = rect;
  const gaps = { top: y, right: within.width - x - width, bottom: within.height - y - height, left: x };
  const size = turnSize(rect, from, to);
  const [left, top] = [turnSide("left", to, from), turnSide("top", to, from)];
  return { x: gaps[left], y: gaps[top], width: size.width, height: size.height };
}

/** Whether a box's content starts at the right or at the bottom of one axis of `mode`. */
export function startsFar({ writingMode, direction }: ComputedStyle, axis: "x" | "y", mode: WritingMode): boolean {
  if (writingMode === mode) return axis === "x" && direction === "rtl";
  const isInline = (axis === "x") !== areOrthogonal(writingMode, mode);
  const side = turnSide(!isInline ? "top" : direction === "rtl" ? "right" : "left", writingMode, mode);
  return side === "right" || side === "bottom";
}

/** https://drafts.csswg.org/css-writing-modes-4/#text-baselines */
export function hasCentralBaseline({ writingMode, textOrientation }: ComputedStyle): boolean {
  return (writingMode === "vertical-rl" || writingMode === "vertical-lr") && textOrientation !== "sideways";
}
