import type { Box } from "../box/box.js";
import { contentArea } from "../geometry/areas.js";
import { gridGeometryOf } from "../grid/geometry.js";
import { definiteLength } from "../sizing/box-model.js";
import type { AnyFragment } from "../sizing/fragment.js";
import { ORIGIN, type Point } from "../sizing/units.js";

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
  const area = gridGeometryOf(containing)?.areaSizeOf(box);
  const { width } = area ?? contentArea(containing);
  const height = area?.height ?? containing.percentHeight;
  const fromLeft = definiteLength(left, width);
  const fromRight = definiteLength(right, width);
  const rightWins = fromLeft === null || (fromRight !== null && containing.box.style.direction === "rtl");
  return {
    x: rightWins ? 0 - (fromRight ?? 0) : fromLeft,
    y: definiteLength(top, height) ?? 0 - (definiteLength(bottom, height) ?? 0),
  };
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
