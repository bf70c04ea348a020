import type { Box } from "../box/box.js";
import { clipsOverflow } from "../box/traits.js";
import type { Fragment } from "../sizing/fragment.js";
import { insetRect, MAX_LENGTH, type Rect, unionRect } from "../sizing/units.js";
import { type ClipPath, resolveLength, type ShapeRadius } from "../style/values.js";
import { borderShape, innerShape } from "./box-shape.js";
import type { ClipItem, OpacityItem, TransformItem } from "./display-list.js";

/** A link in the chain of clips, transforms and opacities that something is drawn under. */
export interface Effect {
  readonly parent: Effect | null;
  readonly item: ClipItem | OpacityItem | TransformItem;
  /** A clip's exact outline, when `item` is only its bounding box. */
  readonly polygon?: readonly number[];
  /** Whether it also applies to descendants whose containing block is further out. */
  readonly inescapable?: boolean;
}

/** https://drafts.fxtf.org/css-masking/#clip-property */
function withClipProperty(parent: Effect | null, box: Box, { x, y, width, height }: Rect): Effect | null {
  if (box.style.clip === null || !box.isOutOfFlow) return parent;
  const [top, right, bottom, left] = box.style.clip.map((edge, side) =>
    edge === "auto" ? [0, width, height, 0][side] : edge,
  );
  const rect = { x: x + left, y: y + top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  return { parent, item: { kind: "clip", rect }, inescapable: true };
}

function radiusOf(radius: ShapeRadius, basis: number, distancesToSides: readonly number[]): number {
  if (radius === "closest-side") return Math.min(...distancesToSides);
  return radius === "farthest-side" ? Math.max(...distancesToSides) : Math.max(0, resolveLength(radius, basis));
}

/** https://drafts.csswg.org/css-shapes/#funcdef-basic-shape-circle */
function roundClip({ kind, radii, centre }: Extract<ClipPath, { radii: unknown }>, box: Rect): ClipItem {
  const { width, height } = box;
  const [x, y] = [resolveLength(centre[0], width), resolveLength(centre[1], height)];
  const [across, down] = [[x, width - x].map(Math.abs), [y, height - y].map(Math.abs)];
  const rx =
    kind === "circle"
      ? radiusOf(radii[0], Math.hypot(width, height) / Math.SQRT2, [...across, ...down])
      : radiusOf(radii[0], width, across);
  const ry = kind === "circle" ? rx : radiusOf(radii[1], height, down);
  const rect = { x: box.x + x - rx, y: box.y + y - ry, width: 2 * rx, height: 2 * ry };
  return { kind: "clip", rect, radii: [rx, ry, rx, ry, rx, ry, rx, ry] };
}

/** https://drafts.fxtf.org/css-masking/#the-clip-path */
function withClipPath(parent: Effect | null, { style: { clipPath } }: Box, rect: Rect): Effect | null {
  if (clipPath?.kind === "circle" || clipPath?.kind === "ellipse")
    return { parent, item: roundClip(clipPath, rect), inescapable: true };
  if (clipPath?.kind === "inset") {
    const [top, right, bottom, left] = clipPath.insets.map((inset, side) =>
      resolveLength(inset, side % 2 ? rect.width : rect.height),
    );
    return { parent, item: { kind: "clip", rect: insetRect(rect, { top, right, bottom, left }) }, inescapable: true };
  }
  if (clipPath?.kind !== "polygon" || clipPath.points.length === 0) return parent;
  const points = clipPath.points.map(([x, y]) => {
    return { x: rect.x + resolveLength(x, rect.width), y: rect.y + resolveLength(y, rect.height), width: 0, height: 0 };
  });
  const polygon = points.flatMap(({ x, y }) => [x, y]);
  return { parent, item: { kind: "clip", rect: points.reduce(unionRect) }, polygon, inescapable: true };
}

export function withOpacity(parent: Effect | null, { style: { opacity } }: Box): Effect | null {
  return opacity < 1 ? { parent, item: { kind: "opacity", opacity }, inescapable: true } : parent;
}

/** The clips that cut the box itself as well as its content. */
export function withOwnClips(parent: Effect | null, box: Box, rect: Rect): Effect | null {
  return withClipPath(withClipProperty(parent, box, rect), box, rect);
}

/** https://drafts.csswg.org/css-overflow/#overflow-control */
export function withOverflowClip(parent: Effect | null, fragment: Fragment, rect: Rect): Effect | null {
  const { box } = fragment;
  const clipsX = clipsOverflow(box, "x");
  const clipsY = clipsOverflow(box, "y");
  if (!clipsX && !clipsY) return parent;
  const shape = innerShape(borderShape(box.style, rect), fragment, "padding-box");
  if (clipsX && clipsY) return { parent, item: { kind: "clip", ...shape } };
  const open = clipsX ? { y: -MAX_LENGTH, height: 2 * MAX_LENGTH } : { x: -MAX_LENGTH, width: 2 * MAX_LENGTH };
  return { parent, item: { kind: "clip", rect: { ...shape.rect, ...open } } };
}

/** What is left of `current` for a box that belongs to the containing block whose content is under `outer`. */
export function escapeTo(outer: Effect | null, current: Effect | null): Effect | null {
  const kept: Effect[] = [];
  const shared = new Set(chainOf(outer).map(({ item }) => item));
  for (const effect of chainOf(current)) if (effect.inescapable && !shared.has(effect.item)) kept.push(effect);
  return kept.reduce<Effect | null>((parent, effect) => ({ ...effect, parent }), outer);
}

/** Outermost first. */
export function chainOf(innermost: Effect | null): Effect[] {
  const chain: Effect[] = [];
  for (let effect = innermost; effect !== null; effect = effect.parent) chain.push(effect);
  return chain.reverse();
}
