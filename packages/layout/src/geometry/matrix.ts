import type { Point, Rect } from "../sizing/units.js";

/** `[a, b, c, d, e, f]`, as in CSS's `matrix()`. */
export type Matrix = readonly [number, number, number, number, number, number];

/** The corners of a rectangle after transforms, clockwise from what was its top left. */
export type Quad = readonly [Point, Point, Point, Point];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

/** Applies `inner` first. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = outer;
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    a * inner[4] + c * inner[5] + e,
    b * inner[4] + d * inner[5] + f,
  ];
}

/** Null when the matrix flattens the plane. */
export function invert([a, b, c, d, e, f]: Matrix): Matrix | null {
  const det = a * d - b * c;
  if (det === 0 || !Number.isFinite(det)) return null;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

export function mapPoint(matrix: Matrix, x: number, y: number): Point {
  return { x: matrix[0] * x + matrix[2] * y + matrix[4], y: matrix[1] * x + matrix[3] * y + matrix[5] };
}

export function mapQuad(matrix: Matrix, { x, y, width, height }: Rect): Quad {
  return [
    mapPoint(matrix, x, y),
    mapPoint(matrix, x + width, y),
    mapPoint(matrix, x + width, y + height),
    mapPoint(matrix, x, y + height),
  ];
}

export function quadBounds([a, b, c, d]: Quad): Rect {
  const x = Math.min(a.x, b.x, c.x, d.x);
  const y = Math.min(a.y, b.y, c.y, d.y);
  return { x, y, width: Math.max(a.x, b.x, c.x, d.x) - x, height: Math.max(a.y, b.y, c.y, d.y) - y };
}

export function mapRect(matrix: Matrix, rect: Rect): Rect {
  return quadBounds(mapQuad(matrix, rect));
}
