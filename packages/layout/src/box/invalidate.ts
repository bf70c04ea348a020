import type { Box } from "./box.js";

export function forgetLayout(box: Box): void {
  box.revision++;
  box.contents = null;
  box.contentWidths = null;
  box.widthsReadHeight = null;
  box.derived = null;
  box.scrollableOverflow = null;
}

/** Forgets the layout of a box and of all whose size can depend on it. Nothing depends on an out-of-flow box. */
export function invalidateLayout(changed: Box): void {
  for (let box: Box | null = changed; box !== null; box = box.isOutOfFlow ? null : box.parent) forgetLayout(box);
}

/** For a box that moved without a layout, as by a new transform. */
export function invalidateOverflow(moved: Box): void {
  for (let box = moved.parent; box !== null; box = box.parent) box.scrollableOverflow = null;
}
