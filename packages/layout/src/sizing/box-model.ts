import type { Box } from "../box/box.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { type AutoLength, type Length, type MaxSize, resolveLength, type Size } from "../style/values.js";
import { type Edges, edges, NO_EDGES, snap } from "./units.js";

/** A length in layout units. */
export function lengthOf(length: Length, basis: number): number {
  return length === 0 ? 0 : snap(resolveLength(length, basis));
}

export function lengthOrZero(length: AutoLength, basis: number): number {
  return length === "auto" ? 0 : lengthOf(length, basis);
}

/** Null for a keyword, and for a percentage of an indefinite size. */
export function definiteLength(size: Size | MaxSize, basis: number | null): number | null {
  if (typeof size === "string") return null;
  if (basis === null) return typeof size === "number" ? snap(size) : null;
  return lengthOf(size, basis);
}

/** `auto` counts as 0. */
export function marginsOf(style: ComputedStyle, containingWidth: number): Edges {
  return edges(
    lengthOrZero(style.marginTop, containingWidth),
    lengthOrZero(style.marginRight, containingWidth),
    lengthOrZero(style.marginBottom, containingWidth),
    lengthOrZero(style.marginLeft, containingWidth),
  );
}

export function paddingsOf(style: ComputedStyle, containingWidth: number): Edges {
  return edges(
    Math.max(0, lengthOf(style.paddingTop, containingWidth)),
    Math.max(0, lengthOf(style.paddingRight, containingWidth)),
    Math.max(0, lengthOf(style.paddingBottom, containingWidth)),
    Math.max(0, lengthOf(style.paddingLeft, containingWidth)),
  );
}

export function bordersOf(style: ComputedStyle): Edges {
  return edges(style.borderTopWidth, style.borderRightWidth, style.borderBottomWidth, style.borderLeftWidth);
}

export interface AspectRatio {
  /** Width over height. */
  readonly ratio: number;
  /** What lies between the border box and the box that has this ratio. */
  readonly inset: Edges;
}

/** https://drafts.csswg.org/css-sizing-4/#preferred-aspect-ratio */
export function aspectRatioOf(box: Box, inset: Edges): AspectRatio | null {
  const { auto, ratio } = box.style.aspectRatio;
  const natural = box.natural?.ratio ?? null;
  const specified = ratio !== null && ratio[0] > 0 && ratio[1] > 0 ? ratio[0] / ratio[1] : null;
  if (natural !== null && (auto || specified === null)) return { ratio: natural, inset };
  if (specified === null || box.kind === "cell") return null;
  return { ratio: specified, inset: !auto && box.style.boxSizing === "border-box" ? NO_EDGES : inset };
}

/** Border box to border box. */
export function widthFromHeight(height: number, { ratio, inset }: AspectRatio): number {
  return snap(Math.max(0, height - inset.top - inset.bottom) * ratio) + inset.left + inset.right;
}

export function heightFromWidth(width: number, { ratio, inset }: AspectRatio): number {
  return snap(Math.max(0, width - inset.left - inset.right) / ratio) + inset.top + inset.bottom;
}

export function isContentKeyword(size: unknown): boolean {
  return size === "min-content" || size === "max-content" || size === "fit-content";
}
