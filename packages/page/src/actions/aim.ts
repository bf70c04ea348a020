// Where a pointer must go to reach an element, and what it reaches at a point.
import { describeElement, type Hit, isInert, labeledControl } from "@stillpage/dom-events";
import { type Element, flatParentElement, type Node } from "@stillpage/html-parser";
import { hitTest, isRendered } from "@stillpage/layout";
import { frameOf, type Window } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";
import type { Target } from "./locate.js";

/** In the top frame's viewport, unless said otherwise. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface WindowHit extends Hit {
  readonly window: Window;
}

/** A sticky header may cover an element that is only just in view, so other scroll positions are tried too. */
const ALIGNMENTS = ["if-needed", "center", "end", "start"] as const;

/** What is under a point of `window`'s viewport, inside frames too. */
export function hitAt(window: Window, { x, y }: Point): WindowHit | null {
  const hit = hitTest(window.layout, x, y);
  if (hit === null) return null;
  const { element, contentPoint } = hit;
  const inner = contentPoint === null ? undefined : frameOf(element);
  if (inner !== undefined && contentPoint !== null) return hitAt(inner.window, contentPoint);

  const box = window.layout.boundingRect(element);
  const offset = { x: x - (box?.x ?? 0), y: y - (box?.y ?? 0) };
  const isInside = box !== null && offset.x >= 0 && offset.y >= 0 && offset.x <= box.width && offset.y <= box.height;
  return {
    window,
    element,
    x,
    y,
    offset,
    fraction: box?.width ? offset.x / box.width : 0,
    isBackdrop: !isInside && element.htmlTag === "dialog",
  };
}

/** A click on a descendant of the target, or on its label, is a click on the target. */
export function reaches(hit: Hit | null, target: Element): boolean {
  for (let element = hit?.element ?? null; element !== null; element = flatParentElement(element)) {
    if (element === target || (element.htmlTag === "label" && labeledControl(element) === target)) return true;
  }
  return false;
}

export function toTopViewport({ frame }: Window, point: Point): Point {
  if (frame.parent === null || frame.owner === null) return point;
  const outer = frame.parent.window;
  const corner = outer.layout.boxModel(frame.owner)?.content[0] ?? { x: Number.NaN, y: Number.NaN };
  return toTopViewport(outer, { x: corner.x + point.x, y: corner.y + point.y });
}

/** The middle of each part of the element that is in its viewport. */
function candidatePoints({ window, element }: Target): Point[] {
  const { width, height } = window.styles.viewport;
  return window.layout.clientRects(element).flatMap((rect) => {
    const [left, right] = [Math.max(rect.x, 0), Math.min(rect.x + rect.width, width)];
    const [top, bottom] = [Math.max(rect.y, 0), Math.min(rect.y + rect.height, height)];
    return right > left && bottom > top
      ? [toTopViewport(window, { x: (left + right) / 2, y: (top + bottom) / 2 })]
      : [];
  });
}

export function scrollIntoView(window: Window, node: Node, alignment: (typeof ALIGNMENTS)[number]): void {
  window.layout.scrollIntoView(node, { block: alignment, inline: alignment });
  const { parent, owner } = window.frame;
  if (parent !== null && owner !== null) scrollIntoView(parent.window, owner, alignment);
}

export function refuseClick(element: Element, reason: string): never {
  throw new ActionError("not_interactable", `Cannot click ${describeElement(element)}: ${reason}`);
}

/** Scrolls the target into view and finds a point at which it is on top. Refuses, with the reason, when there is none. */
export function aimAt(target: Target): Point {
  const { window, element } = target;
  const style = window.styles.styleOf(element);
  if (element.htmlTag === "option" && !window.layout.hasBox(element))
    refuseClick(element, "an option is chosen with select, on its <select>");
  if (element.htmlTag === "area") refuseClick(element, "Stillpage does not lay out the areas of an image map");
  if (!window.layout.hasBox(element) && window.layout.depthLimitHit && isRendered(window.styles, element)) {
    refuseClick(element, "it is nested deeper than Stillpage lays out");
  }
  if (!window.layout.hasBox(element) || style.visibility !== "visible") refuseClick(element, "it is hidden");
  if (!window.layout.clientRects(element).some((rect) => rect.width > 0 && rect.height > 0))
    refuseClick(element, "it has no size");

  let cover: Element | undefined;
  for (const alignment of ALIGNMENTS) {
    scrollIntoView(window, element, alignment);
    for (const point of candidatePoints(target)) {
      const hit = hitAt(window.frame.top.window, point);
      if (reaches(hit, element)) return point;
      cover ??= hit?.element;
    }
  }
  if (cover === undefined) refuseClick(element, "it is outside the viewport, and scrolling does not bring it in");
  if (style.pointerEvents === "none")
    refuseClick(element, `it has pointer-events: none, so ${describeElement(cover)} would get the click`);
  return refuseClick(element, `it is ${isInert(element) ? "inert, and " : ""}covered by ${describeElement(cover)}`);
}
