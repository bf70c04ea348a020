import type { Fragment } from "../sizing/fragment.js";
import { addEdges, type Edges, insetRect, type Rect } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { type BackgroundBox, resolveLength } from "../style/values.js";
import type { CornerRadii, RoundedRect } from "./display-list.js";

/** https://drafts.csswg.org/css-backgrounds/#corner-overlap */
function cornerRadii(style: ComputedStyle, { width, height }: Rect): CornerRadii | null {
  const corners = [
    style.borderTopLeftRadius,
    style.borderTopRightRadius,
    style.borderBottomRightRadius,
    style.borderBottomLeftRadius,
  ];
  if (corners.every(([x]) => x === 0)) return null;
  const radii = corners
    .flatMap(([x, y]) => [resolveLength(x, width), resolveLength(y, height)])
    .map((radius) => Math.max(0, radius));
  const fit = (length: number, first: number, second: number): number =>
    Math.min(1, length / (radii[first] + radii[second] || 1));
  const scale = Math.min(fit(width, 0, 2), fit(width, 4, 6), fit(height, 1, 7), fit(height, 3, 5));
  return radii.map((radius) => radius * scale);
}

/** The outer edge of a box that covers `rect`. */
export function borderShape(style: ComputedStyle, rect: Rect): RoundedRect {
  const radii = cornerRadii(style, rect);
  return radii === null ? { rect } : { rect, radii };
}

export function insetShape({ rect, radii }: RoundedRect, by: Edges): RoundedRect {
  if (!radii) return { rect: insetRect(rect, by) };
  const insets = [by.left, by.top, by.right, by.top, by.right, by.bottom, by.left, by.bottom];
  return { rect: insetRect(rect, by), radii: radii.map((radius, at) => radius && Math.max(0, radius - insets[at])) };
}

export function innerShape(outer: RoundedRect, { border, padding }: Fragment, edge: BackgroundBox): RoundedRect {
  if (edge === "padding-box") return insetShape(outer, border);
  return edge === "content-box" ? insetShape(outer, addEdges(border, padding)) : outer;
}

export function contentRect(rect: Rect, fragment: Fragment): Rect {
  return innerShape({ rect }, fragment, "content-box").rect;
}

export function uniformEdges(width: number): Edges {
  return { top: width, right: width, bottom: width, left: width };
}
