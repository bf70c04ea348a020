// https://drafts.csswg.org/cssom-view/#extensions-to-the-htmlelement-interface
import { type Element, type Node, shadowIncludingParent } from "@stillpage/html-parser";
import type { Box } from "../box/box.js";
import { containsFixed, isInlineBox, isRootBox } from "../box/traits.js";
import { type Rect, unionRect } from "../sizing/units.js";
import { paddingArea } from "./areas.js";
import type { Coordinates } from "./coordinates.js";

/** Whole pixels, but for scroll positions. */
export interface Metrics {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface OffsetMetrics extends Metrics {
  readonly parent: Element | null;
}

export const NO_METRICS: Metrics = { left: 0, top: 0, width: 0, height: 0 };

export function rounded({ x, y, width, height }: Rect): Metrics {
  return { left: Math.round(x) || 0, top: Math.round(y) || 0, width: Math.round(width), height: Math.round(height) };
}

/** https://drafts.csswg.org/cssom-view/#dom-element-getboundingclientrect */
export function boundsOf(rects: readonly Rect[]): Rect | null {
  const solid = rects.filter(({ width, height }) => width > 0 && height > 0);
  return solid.length > 0 ? solid.reduce(unionRect) : (rects[0] ?? null);
}

export function clientMetricsOf(box: Box): Metrics {
  if (box.fragment === null || isInlineBox(box)) return NO_METRICS;
  const { width, height } = box.fragment;
  // A table's client size is that of the wrapper around its border and captions.
  return rounded({ ...paddingArea(box.fragment), ...(box.kind === "table" && { width, height }) });
}

function isVisibleFrom(element: Element, other: Element): boolean {
  for (
    let node: Node | null = element;
    node !== null;
    node = node.scope === null ? null : shadowIncludingParent(node.scope)
  ) {
    if (node.scope === other.scope) return true;
  }
  return false;
}

/** https://drafts.csswg.org/cssom-view/#dom-htmlelement-offsetparent */
function offsetParentOf(box: Box, element: Element): Box | null {
  if (isRootBox(box) || box.tag === "body") return null;
  let isFixed = box.style.position === "fixed";
  for (let ancestor = box.parent; ancestor !== null; ancestor = ancestor.parent) {
    if (ancestor.role !== "element" || ancestor.element === null) continue;
    const { tag, style } = ancestor;
    if (!isVisibleFrom(element, ancestor.element)) {
      isFixed = style.position === "fixed" || (isFixed && !containsFixed(ancestor));
    } else if (containsFixed(ancestor)) {
      return ancestor;
    } else if (!isFixed) {
      const isTable = tag === "table" || tag === "td" || tag === "th";
      if (style.position !== "static" || tag === "body" || (isTable && box.style.position === "static"))
        return ancestor;
    }
  }
  return null;
}

/** Where a box's first fragment is in the document, without scrolling or transforms. */
function layoutPosition(box: Box, coordinates: Coordinates): { x: number; y: number } {
  const position = { x: 0, y: 0 };
  for (let piece = box.fragment; piece !== null; piece = piece.container?.fragment ?? null) {
    const offset = coordinates.unscrolledOffsetOf(piece);
    position.x += offset.x;
    position.y += offset.y;
  }
  return position;
}

export function offsetMetricsOf(box: Box, element: Element, coordinates: Coordinates): OffsetMetrics {
  const parent = offsetParentOf(box, element);
  const { width, height } = boundsOf(box.fragments) ?? NO_METRICS;
  const position = box.tag === "body" ? { x: 0, y: 0 } : layoutPosition(box, coordinates);
  if (parent?.fragment && (parent.tag !== "body" || parent.style.position !== "static")) {
    const origin = layoutPosition(parent, coordinates);
    const border = isInlineBox(parent) || parent.tag === "body" ? NO_METRICS : parent.fragment.border;
    position.x -= origin.x + border.left;
    position.y -= origin.y + border.top;
  }
  return { parent: parent?.element ?? null, ...rounded({ ...position, width, height }) };
}
