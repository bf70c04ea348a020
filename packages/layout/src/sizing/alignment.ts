// https://drafts.csswg.org/css-align/, for flex and grid containers. Offsets count from the start of the axis.
import type { Box } from "../box/box.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { Alignment, Length } from "../style/values.js";
import { PAGE, startsFar, turnSide, type WritingMode } from "../writing-mode/axes.js";
import { lengthOf } from "./box-model.js";
import type { StaticAlignment } from "./fragment.js";
import { snap } from "./units.js";

/** How an axis lies in its container's own axes, which is what the alignment keywords need to know. */
export interface AlignmentAxis {
  readonly writingMode: WritingMode;
  readonly isHorizontal: boolean;
  /** The container's `direction` is `rtl`. */
  readonly isRightToLeft: boolean;
  /** The axis runs against the writing direction, as with `row-reverse` and `wrap-reverse`. */
  readonly isReversed: boolean;
}

/** Whether the axis starts at the right or at the bottom. */
export function startsAtFarSide({ isHorizontal, isRightToLeft, isReversed }: AlignmentAxis): boolean {
  return (isHorizontal && isRightToLeft) !== isReversed;
}

/** Where a keyword puts its subject: 0 at the start of the axis, 1 at its end. */
export function alignmentShare({ keyword }: Alignment, axis: AlignmentAxis, subject?: ComputedStyle): number {
  const start = axis.isReversed ? 1 : 0;
  switch (keyword) {
    case "center":
    case "space-around":
    case "space-evenly":
      return 0.5;
    case "flex-end":
      return 1;
    case "start":
    case "baseline":
      return start;
    case "end":
    case "last baseline":
      return 1 - start;
    case "self-start":
    case "self-end": {
      const isFar = subject !== undefined && startsFar(subject, axis.isHorizontal ? "x" : "y", axis.writingMode);
      return ((keyword === "self-start") === isFar) === startsAtFarSide(axis) ? 0 : 1;
    }
    case "left":
    case "right":
      if (!axis.isHorizontal && axis.writingMode !== PAGE)
        return turnSide("top", axis.writingMode, PAGE) === keyword ? start : 1 - start;
      return axis.isHorizontal && (keyword === "left") === axis.isRightToLeft ? 1 - start : start;
    default:
      return 0;
  }
}

/** The offset of one subject with `free` space around it. Overflow goes to the end if the alignment is `safe`. */
export function alignmentOffset(
  alignment: Alignment,
  free: number,
  axis: AlignmentAxis,
  subject?: ComputedStyle,
): number {
  const isSafe =
    alignment.modifier === "safe" || alignment.keyword === "space-around" || alignment.keyword === "space-evenly";
  if (free < 0 && isSafe) return axis.isReversed ? free : 0;
  return snap(free * alignmentShare(alignment, axis, subject));
}

/** https://drafts.csswg.org/css-align/#content-distribution */
export function distribute(
  alignment: Alignment,
  free: number,
  count: number,
  axis: AlignmentAxis,
): { offset: number; between: number } {
  if (free > 0 && count > 0) {
    if (alignment.keyword === "space-between" && count > 1) return { offset: 0, between: free / (count - 1) };
    if (alignment.keyword === "space-around") return { offset: snap(free / count / 2), between: free / count };
    if (alignment.keyword === "space-evenly") return { offset: snap(free / (count + 1)), between: free / (count + 1) };
  }
  return { offset: alignmentOffset(alignment, free, axis), between: 0 };
}

export function staticAlignment(alignment: Alignment, axis: AlignmentAxis, subject?: ComputedStyle): StaticAlignment {
  const share = alignmentShare(alignment, axis, subject);
  return share === 0.5 ? "center" : (share === 1) === startsAtFarSide(axis) ? "start" : "end";
}

export function selfAlignment(own: Alignment, containerDefault: Alignment): Alignment {
  return own.keyword === "auto" ? containerDefault : own;
}

export function stretches({ keyword }: Alignment): boolean {
  return keyword === "normal" || keyword === "stretch";
}

export function gapSize(gap: Length | "normal", basis: number | null): number {
  return gap === "normal" ? 0 : Math.max(0, lengthOf(gap, basis ?? 0));
}

/** An item that can scroll has no minimum size from its content. */
export function hasAutomaticMinimum({ style, kind }: Box): boolean {
  return style.overflowX === "visible" || style.overflowX === "clip" || kind === "table";
}

/** Shares out free space between two margins. Gives what each gains. */
export function autoMarginShares(free: number, startIsAuto: boolean, endIsAuto: boolean): [start: number, end: number] {
  const space = Math.max(0, free);
  const start = !startIsAuto ? 0 : endIsAuto ? snap(space / 2) : space;
  return [start, endIsAuto ? space - start : 0];
}
