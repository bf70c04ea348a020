import type { Box } from "../box/box.js";
import { hasTransform } from "../box/traits.js";
import type { Size } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { resolveLength } from "../style/values.js";
import { IDENTITY, type Matrix, multiply, translation } from "./matrix.js";

/** What the `transform` property alone comes to for a border box of this size. */
export function transformProperty({ transform }: ComputedStyle, { width, height }: Size): Matrix {
  let matrix = IDENTITY;
  for (const step of transform) {
    const next =
      step.kind === "matrix" ? step.matrix : translation(resolveLength(step.x, width), resolveLength(step.y, height));
    matrix = multiply(matrix, next);
  }
  return matrix;
}

/** In the coordinates of the box's border box. https://drafts.csswg.org/css-transforms-2/#ctm */
export function transformOf(box: Box): Matrix | null {
  const { fragment, style } = box;
  if (!hasTransform(box) || fragment === null) return null;
  const { width, height } = fragment;
  const { translate, rotate, scale, transformOrigin } = style;
  const originX = resolveLength(transformOrigin[0], width);
  const originY = resolveLength(transformOrigin[1], height);
  let matrix = translation(originX, originY);
  if (translate !== null) {
    matrix = multiply(matrix, translation(resolveLength(translate[0], width), resolveLength(translate[1], height)));
  }
  if (rotate !== null) matrix = multiply(matrix, rotation(rotate));
  if (scale !== null) matrix = multiply(matrix, [scale[0], 0, 0, scale[1], 0, 0]);
  return multiply(multiply(matrix, transformProperty(style, fragment)), translation(-originX, -originY));
}

/** https://drafts.csswg.org/css-transforms-2/#grouping-property-values */
function preserves3d({ style }: Box): boolean {
  const isGrouped = style.opacity < 1 || style.overflowX !== "visible" || style.clipPath !== null;
  return style.transformStyle === "preserve-3d" && !isGrouped;
}

/** Whether a box that hides its back shows it. https://drafts.csswg.org/css-transforms-2/#backface-visibility-property */
export function isTurnedAway(box: Box): boolean {
  if (box.style.backfaceVisibility === "visible") return false;
  let turns = 0;
  for (let each: Box | null = box; each !== null && (each === box || preserves3d(each)); each = each.parent) {
    turns += each.style.transform.filter((step) => step.kind === "matrix" && step.turnsOver).length;
  }
  return turns % 2 === 1;
}

function rotation(degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180;
  const exact = degrees % 90 === 0 ? Math.round : (value: number): number => value;
  const [sin, cos] = [exact(Math.sin(radians)), exact(Math.cos(radians))];
  return [cos, sin, -sin, cos, 0, 0];
}
