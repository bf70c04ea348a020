import type { Element } from "@stillpage/html-parser";
import { fixedUnit } from "../css/units.js";
import type { Size } from "../sizing/units.js";
import { numbersIn, parsePathData, type Subpath } from "./path-data.js";

/** A length in user units; of a list, the first. `basis` is what a percentage refers to. */
export function userLength(text: string, basis: number, fontSize = 16): number | null {
  const value = Number.parseFloat(text);
  if (!Number.isFinite(value)) return null;
  const unit = /^[\s\d.+-]*(?:[eE][+-]?\d+)?(%|[a-z]*)/.exec(text)?.[1] ?? "";
  if (unit === "%") return (value * basis) / 100;
  return value * (unit === "em" ? fontSize : unit === "ex" ? fontSize / 2 : (fixedUnit(unit)?.[2] ?? 1));
}

export function lengthAttribute(element: Element, name: string, basis: number, fontSize?: number): number | null {
  return userLength(element.attribute(name) ?? "", basis, fontSize);
}

export function roundedRectangle(x: number, y: number, width: number, height: number, rx = 0, ry = 0): Subpath[] {
  if (width < 0 || height < 0) return [];
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  const corner = (dx: number, dy: number): string =>
    rx > 0 && ry > 0 ? `a${rx} ${ry} 0 0 1 ${dx} ${dy}` : `l${dx} ${dy}`;
  return parsePathData(
    `M${x + rx} ${y}h${across}${corner(rx, ry)}v${down}${corner(-rx, ry)}h${-across}${corner(-rx, -ry)}v${-down}${corner(rx, -ry)}z`,
  );
}

/** Null for an element that is not a shape. https://svgwg.org/svg2-draft/shapes.html */
export function outlineOf(element: Element, viewport: Size): Subpath[] | null {
  const across = (name: string): number => lengthAttribute(element, name, viewport.width) ?? 0;
  const down = (name: string): number => lengthAttribute(element, name, viewport.height) ?? 0;
  const radius = lengthAttribute(element, "r", Math.hypot(viewport.width, viewport.height) / Math.SQRT2) ?? 0;
  const rx = element.localName === "circle" ? radius : across("rx") || down("ry");
  const ry = element.localName === "circle" ? radius : down("ry") || across("rx");
  switch (element.localName) {
    case "path":
      return parsePathData(element.attribute("d") ?? "");
    case "rect":
    case "image":
    case "foreignObject": {
      const [width, height] = [across("width"), down("height")];
      return roundedRectangle(across("x"), down("y"), width, height, Math.min(rx, width / 2), Math.min(ry, height / 2));
    }
    case "circle":
    case "ellipse":
      return roundedRectangle(across("cx") - rx, down("cy") - ry, 2 * rx, 2 * ry, rx, ry);
    case "line":
      return [{ points: [across("x1"), down("y1"), across("x2"), down("y2")], closed: false }];
    case "polygon":
    case "polyline": {
      const points = numbersIn(element.attribute("points"));
      return [{ points: points.slice(0, points.length & ~1), closed: element.localName === "polygon" }];
    }
    default:
      return null;
  }
}

/** Polygons, all wound the same way, whose union is the stroke. Pointed ends stand in for every join and cap. */
export function strokeContours(outline: readonly Subpath[], width: number): number[][] {
  const contours: number[][] = [];
  for (const { points, closed } of outline) {
    const segments = points.length / 2 - (closed ? 0 : 1);
    for (let segment = 0; segment < segments; segment++) {
      const [x0, y0] = [points[2 * segment], points[2 * segment + 1]];
      const [x1, y1] = [points[(2 * segment + 2) % points.length], points[(2 * segment + 3) % points.length]];
      const scale = width / 2 / Math.hypot(x1 - x0, y1 - y0);
      if (!Number.isFinite(scale)) continue;
      const [dx, dy] = [(x1 - x0) * scale, (y1 - y0) * scale];
      contours.push([
        x0 - dx,
        y0 - dy,
        x0 + dy,
        y0 - dx,
        x1 + dy,
        y1 - dx,
        x1 + dx,
        y1 + dy,
        x1 - dy,
        y1 + dx,
        x0 - dy,
        y0 + dx,
      ]);
    }
  }
  return contours;
}

/** The winding number of closed polygons around a point. */
export function windingAt(contours: readonly (readonly number[])[], x: number, y: number): number {
  let winding = 0;
  for (const points of contours) {
    for (let at = 0; at < points.length; at += 2) {
      const [x0, y0] = [points[at], points[at + 1]];
      const [x1, y1] = [points[(at + 2) % points.length], points[(at + 3) % points.length]];
      if (y0 <= y !== y1 <= y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) winding += y1 > y0 ? 1 : -1;
    }
  }
  return winding;
}
