import { areaAt, isInert } from "@stillpage/dom-events";
import { type Element, flatParentElement, type Text } from "@stillpage/html-parser";
import type { Box } from "../box/box.js";
import { isTableTrack } from "../box/traits.js";
import type { Layout } from "../layout.js";
import { borderShape, contentRect } from "../paint/box-shape.js";
import { type BoxStep, type PaintStep, paintOrder } from "../paint/paint-order.js";
import type { Point } from "../sizing/units.js";
import { svgScene } from "../svg/scene.js";
import { containsPoint, hitsSvgShape, POINT_SIZE, pointUnder } from "./shapes.js";

export interface Hit {
  /** May be in a shadow tree. A pseudo-element's or a backdrop's hit goes to the element that it belongs to. */
  readonly element: Element;
  /** The text that is under the point, if any. */
  readonly text: Text | null;
  /** The point within a replaced element's content box, such as a frame's viewport. Otherwise null. */
  readonly contentPoint: Point | null;
}

function ownerOf(start: Box | null): Element | null {
  let box = start;
  while (box !== null && box.element === null) box = box.parent;
  return box?.element ?? null;
}

function* contentHits(layout: Layout, { fragment, rect }: BoxStep, point: Point): Generator<Hit> {
  const { element, replaced, style } = fragment.box;
  const content = contentRect(rect, fragment);
  if (element === null || replaced === null || !containsPoint(borderShape(style, rect), point)) return;
  const inside = { x: point.x - content.x, y: point.y - content.y };
  if (replaced.kind === "svg") {
    for (const shape of svgScene(element, content, layout.styles).shapes.toReversed()) {
      if (hitsSvgShape(shape, inside)) yield { element: shape.target, text: null, contentPoint: null };
    }
  }
  const isInside = inside.x >= 0 && inside.y >= 0 && inside.x < content.width && inside.y < content.height;
  const contentPoint = isInside ? inside : null;
  if (style.pointerEvents === "none") return;
  const area = areaAt(element, point.x - rect.x, point.y - rect.y);
  if (area !== null) yield { element: area, text: null, contentPoint: null };
  yield { element, text: null, contentPoint };
}

function* stepHits(layout: Layout, step: PaintStep, documentPoint: Point): Generator<Hit> {
  const point = pointUnder(step.effect, documentPoint);
  if (point === null) return;
  if (step.part === "content") yield* contentHits(layout, step, point);
  const { style } = step.fragment.box;
  if (style.pointerEvents === "none") return;
  if (step.part === "text") {
    const { node, parent } = step.fragment.box;
    const element = node === null ? ownerOf(parent) : flatParentElement(node);
    if (element !== null && containsPoint(step, point)) yield { element, text: node, contentPoint: null };
  } else if (step.part === "box" && !isTableTrack(step.fragment.box)) {
    const element = ownerOf(step.fragment.box);
    if (element !== null && containsPoint(borderShape(style, step.rect), point))
      yield { element, text: null, contentPoint: null };
  }
}

/** All that is under a point of the viewport, topmost first. An element may come more than once. */
function* hitsAt(layout: Layout, x: number, y: number): Generator<Hit> {
  const { document, viewport } = layout.styles;
  if (!(x >= 0 && y >= 0 && x < viewport.width && y < viewport.height)) return;
  const scroll = layout.scrollPosition(document);
  const point = { x: x + scroll.x, y: y + scroll.y };
  for (const step of paintOrder(layout, { ...point, width: POINT_SIZE, height: POINT_SIZE }).reverse()) {
    for (const hit of stepHits(layout, step, point)) if (!isInert(hit.element)) yield hit;
  }
  if (document.documentElement !== null) yield { element: document.documentElement, text: null, contentPoint: null };
}

/** What a pointer at a point of the viewport would reach. Null outside the viewport. */
export function hitTest(layout: Layout, x: number, y: number): Hit | null {
  return hitsAt(layout, x, y).next().value ?? null;
}

/** Topmost first. https://drafts.csswg.org/cssom-view/#dom-document-elementsfrompoint */
export function elementsAt(layout: Layout, x: number, y: number): Element[] {
  return [...new Set(Array.from(hitsAt(layout, x, y), ({ element }) => element))];
}
