// https://drafts.csswg.org/css-align/#baseline-rules, for the items of flex and grid containers.
import type { Box } from "../box/box.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { Alignment } from "../style/values.js";
import { areOrthogonal, hasCentralBaseline, PAGE, turnSide, type WritingMode } from "../writing-mode/axes.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";
import { baselineAcross } from "../writing-mode/turned-context.js";
import { hasAutomaticMinimum } from "./alignment.js";
import type { Fragment } from "./fragment.js";
import { clamp, snap } from "./units.js";

export type Baseline = "first" | "last";

/** How an item takes part in baseline alignment along one of its container's axes. */
export interface BaselineShare {
  readonly which: Baseline;
  readonly axis: "x" | "y";
  /** Whether its group gathers at the end of the writing direction, rather than at the start. */
  readonly isAtEnd: boolean;
  /** Whether that is at the right or at the bottom. */
  readonly isFar: boolean;
}

/** The writing mode whose lines lie across the axis: the item's own, if they do. */
function baselineMode({ style }: Box, container: ComputedStyle, axis: "x" | "y"): WritingMode {
  if (areOrthogonal(style.writingMode, container.writingMode) === (axis === "x")) return style.writingMode;
  if (axis === "y") return container.writingMode;
  return container.writingMode !== PAGE ? PAGE : container.direction === "ltr" ? "vertical-lr" : "vertical-rl";
}

/** Null unless the item asks for baseline alignment and has no `auto` margin on the axis. */
export function baselineShare(
  box: Box,
  { keyword }: Alignment,
  container: ComputedStyle,
  axis: "x" | "y",
): BaselineShare | null {
  if (keyword !== "baseline" && keyword !== "last baseline") return null;
  const { marginTop, marginRight, marginBottom, marginLeft } = box.style;
  if ((axis === "x" ? [marginLeft, marginRight] : [marginTop, marginBottom]).includes("auto")) return null;
  const which = keyword === "baseline" ? "first" : "last";
  const side = turnSide(
    which === "first" ? "top" : "bottom",
    baselineMode(box, container, axis),
    container.writingMode,
  );
  const isFar = side === "right" || side === "bottom";
  return { which, axis, isFar, isAtEnd: isFar !== (axis === "x" && container.direction === "rtl") };
}

export function ownBaseline(fragment: Fragment, which: Baseline, axis: "x" | "y"): number | null {
  if (axis === "x") return isOrthogonal(fragment.box) ? baselineAcross(fragment, which) : null;
  return which === "first" ? fragment.firstBaseline : fragment.lastBaseline;
}

/** From the top or the left border edge. A box without one gets its middle, or the edge that lines stand on. */
export function baselineOf(
  fragment: Fragment,
  which: Baseline,
  container: ComputedStyle,
  axis: "x" | "y" = "y",
): number {
  const size = axis === "x" ? fragment.width : fragment.height;
  const own = ownBaseline(fragment, which, axis);
  if (own !== null) return hasAutomaticMinimum(fragment.box) ? own : clamp(own, 0, size);
  if (hasCentralBaseline(container)) return snap(size / 2);
  const mode = baselineMode(fragment.box, container, axis);
  const under = turnSide(mode === "vertical-lr" ? "top" : "bottom", mode, container.writingMode);
  return under === "right" || under === "bottom" ? size : 0;
}

/** To the baseline from the margin edge that is on the side where the item's group gathers. */
export function baselineDistance(
  fragment: Fragment,
  { which, axis, isFar }: BaselineShare,
  container: ComputedStyle,
): number {
  const { margin, width, height } = fragment;
  const baseline = baselineOf(fragment, which, container, axis);
  if (axis === "x") return isFar ? margin.right + width - baseline : margin.left + baseline;
  return isFar ? margin.bottom + height - baseline : margin.top + baseline;
}
