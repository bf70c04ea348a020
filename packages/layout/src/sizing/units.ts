/** Layout keeps every length a multiple of 1/64 px, as Chromium does, so sums are exact. */
const SUBPIXELS = 64;

/** The largest length that Chromium's fixed-point type holds. Larger ones saturate. */
export const MAX_LENGTH = 33_554_431;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export interface Edges {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface MinMax {
  readonly min: number;
  readonly max: number;
}

export const NO_EDGES: Edges = { top: 0, right: 0, bottom: 0, left: 0 };
export const ORIGIN: Point = { x: 0, y: 0 };

/** Rounds toward zero to a layout unit. NaN becomes 0. */
export function snap(length: number): number {
  if (length > MAX_LENGTH) return MAX_LENGTH;
  if (length < -MAX_LENGTH) return -MAX_LENGTH;
  return Math.trunc(Math.fround(length) * SUBPIXELS) / SUBPIXELS || 0;
}

export function snapUp(length: number): number {
  return Math.min(Math.ceil(length * SUBPIXELS) / SUBPIXELS, MAX_LENGTH);
}

export function snapNearest(length: number): number {
  return snap(Math.round(length * SUBPIXELS) / SUBPIXELS);
}

/** The minimum wins over the maximum, as everywhere in CSS. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

export function edges(top: number, right: number, bottom: number, left: number): Edges {
  return top === 0 && right === 0 && bottom === 0 && left === 0 ? NO_EDGES : { top, right, bottom, left };
}

export function addEdges(a: Edges, b: Edges): Edges {
  if (a === NO_EDGES) return b;
  if (b === NO_EDGES) return a;
  return { top: a.top + b.top, right: a.right + b.right, bottom: a.bottom + b.bottom, left: a.left + b.left };
}

export function sameEdges(a: Edges, b: Edges): boolean {
  return a === b || (a.top === b.top && a.right === b.right && a.bottom === b.bottom && a.left === b.left);
}

export function horizontal(sides: Edges): number {
  return sides.left + sides.right;
}

export function vertical(sides: Edges): number {
  return sides.top + sides.bottom;
}

export function insetRect(rect: Rect, by: Edges): Rect {
  return {
    x: rect.x + by.left,
    y: rect.y + by.top,
    width: Math.max(0, rect.width - horizontal(by)),
    height: Math.max(0, rect.height - vertical(by)),
  };
}

export function unionRect(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
