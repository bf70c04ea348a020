import type { Box } from "../box/box.js";
import { contentArea } from "../geometry/areas.js";
import { gridGeometryOf } from "../grid/geometry.js";
import { definiteLength } from "../sizing/box-model.js";
import type { AnyFragment } from "../sizing/fragment.js";
import { ORIGIN, type Point } from "../sizing/units.js";
import { PAGE, startsFar, turnSize } from "../writing-mode/axes.js";

/** The box that a fragment's percentages and sticky limits refer to. */
export function containingBoxOf({ container }: AnyFragment): Box | null {
  return container?.role === "group" ? container.parent : container;
}

/** https://drafts.csswg.org/css-position/#relpos-insets */
export function relativeOffset(box: Box): Point {
  const { position, top, right, bottom, left } = box.style;
  if (position !== "relative" || box.isOutOfFlow || box.fragment === null) return ORIGIN;
  if (top === "auto" && right === "auto" && bottom === "auto" && left === "auto") return ORIGIN;
  const containing = containingBoxOf(box.fragment)?.fragment ?? null;
  if (containing === null) return ORIGIN;
  const { style } = containing.box;
  const area = gridGeometryOf(containing)?.areaSizeOf(box);
  const along = (area ?? turnSize(contentArea(containing), PAGE, style.writingMode)).width;
  const across = area?.height ?? containing.percentHeight;
  const [width, height] = style.writingMode === PAGE ? [along, across] : [across, along];
  return {
    x: offsetBetween(definiteLength(left, width), definiteLength(right, width), startsFar(style, "x", PAGE)),
    y: offsetBetween(definiteLength(top, height), definiteLength(bottom, height), startsFar(style, "y", PAGE)),
  };
}

function offsetBetween(near: number | null, far: number | null, farWins: boolean): number {
  return near === null || (far !== null && farWins) ? 0 - (far ?? 0) : near;
}

/** A fragment's position in its container, with `offsetOf` added for its own box and the inline boxes around it. */
export function shiftedPosition(fragment: AnyFragment, offsetOf: (box: Box) => Point = relativeOffset): Point {
  const { box } = fragment;
  if (!box.isText && box.isOutOfFlow && box.staticPosition !== fragment) return fragment;
  let { x, y } = fragment;
  let shifted = box.isText ? box.parent : box;
  while (shifted !== null && (shifted === box || shifted.kind === "inline")) {
    const offset = offsetOf(shifted);
    x += offset.x;
    y += offset.y;
    shifted = shifted.parent;
  }
  return { x, y };
}
