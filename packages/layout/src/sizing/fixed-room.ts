import type { Box } from "../box/box.js";
import { bordersOf, definiteLength, paddingsOf } from "./box-model.js";
import { addEdges, clamp, horizontal, vertical } from "./units.js";

/** A container's content size along an axis, as far as it is known. */
export interface AxisRoom {
  readonly size: number | null;
  readonly min: number;
  readonly max: number;
}

/** What a box's own style says of its content size before any layout: percentages and keywords say nothing. */
export function fixedRoom({ style }: Box, axis: "width" | "height"): AxisRoom {
  const sum = axis === "width" ? horizontal : vertical;
  const inset = style.boxSizing === "border-box" ? sum(addEdges(bordersOf(style), paddingsOf(style, 0))) : 0;
  const written =
    axis === "width" ? [style.width, style.minWidth, style.maxWidth] : [style.height, style.minHeight, style.maxHeight];
  const [size, least, most] = written
    .map((each) => definiteLength(each, null))
    .map((each) => (each === null ? null : Math.max(0, each - inset)));
  const [min, max] = [least ?? 0, most ?? Number.POSITIVE_INFINITY];
  return { size: size === null ? null : clamp(size, min, max), min, max };
}
