import { invert, mapPoint } from "../geometry/matrix.js";
import type { RoundedRect } from "../paint/display-list.js";
import { chainOf, type Effect } from "../paint/effects.js";
import type { Point } from "../sizing/units.js";
import type { SvgShape } from "../svg/scene.js";
import { strokeContours, windingAt } from "../svg/shapes.js";

/** As in Chromium, a point stands for the square pixel of which it is the top left corner. */
export const POINT_SIZE = 1;

export function containsPoint({ rect, radii }: RoundedRect, { x, y }: Point): boolean {
  const [left, top] = [x + POINT_SIZE - rect.x, y + POINT_SIZE - rect.y];
  const [right, bottom] = [rect.x + rect.width - x, rect.y + rect.height - y];
  if (!(Math.min(left, top, right, bottom, rect.width, rect.height) > 0)) return false;
  const corners = [left, top, right, top, right, bottom, left, bottom];
  for (let at = 0; radii && at < corners.length; at += 2) {
    const u = 1 - corners[at] / radii[at];
    const v = 1 - corners[at + 1] / radii[at + 1];
    if (u > 0 && v > 0 && u * u + v * v > 1) return false;
  }
  return true;
}

/** Takes a point of the document through a chain's transforms. Null when one of its clips cuts the point off. */
export function pointUnder(effect: Effect | null, documentPoint: Point): Point | null {
  let point = documentPoint;
  for (const { item, polygon } of chainOf(effect)) {
    if (item.kind === "transform") {
      const inverse = invert(item.matrix);
      if (inverse === null) return null;
      point = mapPoint(inverse, point.x, point.y);
    } else if (item.kind === "clip") {
      if (polygon ? windingAt([polygon], point.x, point.y) === 0 : !containsPoint(item, point)) return null;
    }
  }
  return point;
}

/** `point` is in the SVG's content box. https://svgwg.org/svg2-draft/interact.html#PointerEventsProp */
export function hitsSvgShape(shape: SvgShape, point: Point): boolean {
  const { pointerEvents } = shape;
  const { visibility, fillRule } = shape.style;
  const mode = pointerEvents === "auto" ? "visiblepainted" : pointerEvents.toLowerCase();
  const inverse = invert(shape.matrix);
  if (inverse === null || mode === "none" || (mode.startsWith("visible") && visibility !== "visible")) return false;
  const takes = (part: "fill" | "stroke"): boolean =>
    mode.endsWith("painted") ? shape[part] !== null : !mode.endsWith(part === "fill" ? "stroke" : "fill");

  const { x, y } = mapPoint(inverse, point.x, point.y);
  const winding = takes("fill")
    ? windingAt(
        shape.outline.map(({ points }) => points),
        x,
        y,
      )
    : 0;
  if ((fillRule === "evenodd" ? winding % 2 : winding) !== 0) return true;
  return takes("stroke") && windingAt(strokeContours(shape.outline, shape.strokeWidth), x, y) !== 0;
}
