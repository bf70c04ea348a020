// Where a pointer must go to reach an element, and what it reaches at a point.
import {
  type AreaShape,
  describeElement,
  type Hit,
  imageOfArea,
  isInert,
  isInteractive,
  labeledControl,
  shapeOf,
} from "@stillpage/dom-events";
import { type Element, flatChildren, flatParentElement, type Node } from "@stillpage/html-parser";
import { elementsAt, hitTest, isRendered, type Quad, type Rect } from "@stillpage/layout";
import { type Frame, frameOf, type Window } from "@stillpage/web-platform";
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

/** Shares of a label's width. */
const LABEL_SPOTS = [0.25, 0.75, 0.1, 0.9, 0.02, 0.98];

/** An area of an image map is tried at this many points across, and as many down. */
const AREA_SPOTS = 15;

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
    text: hit.text,
    x,
    y,
    offset,
    width: box?.width,
    isBackdrop: !isInside && element.htmlTag === "dialog",
  };
}

/** A click on a descendant of the target, is a click on the target. So is one on its label, but for a link or control in that. */
export function reaches(hit: Hit | null, target: Element): boolean {
  let isTaken = false;
  for (let element = hit?.element ?? null; element !== null; element = flatParentElement(element)) {
    if (element === target || (!isTaken && element.htmlTag === "label" && labeledControl(element) === target))
      return true;
    isTaken ||= isInteractive(element);
  }
  return false;
}

/** A box may be scaled or turned, so a point in it is measured along its edges. */
function pointInQuad([corner, right, , below]: Quad, size: Pick<Rect, "width" | "height">, point: Point): Point {
  const along = (axis: "x" | "y"): number =>
    corner[axis] +
    point.x * ((right[axis] - corner[axis]) / (size.width || 1)) +
    point.y * ((below[axis] - corner[axis]) / (size.height || 1));
  return { x: along("x"), y: along("y") };
}

export function toTopViewport({ frame }: Window, point: Point): Point {
  if (frame.parent === null || frame.owner === null) return point;
  const outer = frame.parent.window;
  const quad = outer.layout.boxModel(frame.owner)?.content;
  const size = outer.layout.untransformedBox(frame.owner)?.content;
  if (quad === undefined || size === undefined) return { x: Number.NaN, y: Number.NaN };
  return toTopViewport(outer, pointInQuad(quad, size, point));
}

export function quadInTopViewport(window: Window, [a, b, c, d]: Quad): Quad {
  return [toTopViewport(window, a), toTopViewport(window, b), toTopViewport(window, c), toTopViewport(window, d)];
}

function hasArea({ width, height }: Rect): boolean {
  return width > 0 && height > 0;
}

/**
 * The element if it has a size, or else the first thing in it that has, since a link may hold only a float or have no
 * box. A control or link inside it would take the click for itself, and is passed over.
 */
function sizedPart({ window: { layout }, element }: Target): Node | null {
  const pending: Node[] = [element];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node !== element && node.isElement() && isInteractive(node)) continue;
    if (layout.clientRects(node).some(hasArea)) return node;
    if (node.isElement()) for (const child of [...flatChildren(node)].reverse()) pending.push(child);
  }
  return null;
}

/** The middle of each part of the node that is in its viewport, in that viewport. */
function candidatePoints(window: Window, node: Node): Point[] {
  const { width, height } = window.styles.viewport;
  return window.layout.clientRects(node).flatMap((rect) => {
    const [left, right] = [Math.max(rect.x, 0), Math.min(rect.x + rect.width, width)];
    const [top, bottom] = [Math.max(rect.y, 0), Math.min(rect.y + rect.height, height)];
    return right > left && bottom > top ? [{ x: (left + right) / 2, y: (top + bottom) / 2 }] : [];
  });
}

export function scrollIntoView(window: Window, node: Node, alignment: (typeof ALIGNMENTS)[number], part?: Rect): void {
  window.layout.scrollIntoView(node, { block: alignment, inline: alignment, part });
  const { parent, owner } = window.frame;
  if (parent !== null && owner !== null) scrollIntoView(parent.window, owner, alignment);
}

export function refuseClick(element: Element, reason: string): never {
  throw new ActionError("not_interactable", `Cannot click ${describeElement(element)}: ${reason}`);
}

function whySizeless({ window: { layout, styles }, element }: Target): string {
  if (layout.hasBox(element)) return "it has no size";
  if (element.htmlTag === "option") return "an option is chosen with select, on its <select>";
  if (!isRendered(styles, element)) return "it is hidden";
  for (let outer = flatParentElement(element); outer !== null; outer = flatParentElement(outer)) {
    if (outer.localName === "foreignObject") return "Stillpage does not lay out HTML inside an SVG foreignObject";
  }
  if (layout.boxLimitHit) return "the page has more boxes before it than max_boxes allows";
  return layout.depthLimitHit ? "it is nested deeper than Stillpage lays out" : "it has no size";
}

/** What was hit, or the frame that holds it when the target is outside that frame. */
function coverOf(hit: WindowHit, target: Window): Element {
  const around = new Set<Frame>();
  for (let frame: Frame | null = target.frame; frame !== null; frame = frame.parent) around.add(frame);
  let cover = hit.element;
  for (let { frame } = hit.window; !around.has(frame) && frame.parent && frame.owner; frame = frame.parent)
    cover = frame.owner;
  return cover;
}

/** `point` is in the target's own viewport. */
function whyMissed({ window, element }: Target, point: Point, hit: WindowHit): string {
  const cover = describeElement(coverOf(hit, window));
  if (window.styles.styleOf(element).pointerEvents === "none")
    return `it has pointer-events: none, so ${cover} would get the click`;
  if (isInert(element)) return `it is inert, and covered by ${cover}`;
  const isThere = elementsAt(window.layout, point.x, point.y).some((each) =>
    reaches({ ...hit, element: each }, element),
  );
  return isThere
    ? `it is covered by ${cover}`
    : `it is clipped or turned out of sight, so ${cover} would get the click`;
}

/** A link in a label takes the click for itself, so a person aims beside it. */
function pointOnLabel({ window, element: label }: Target, middle: Point): Point {
  const control = labeledControl(label);
  if (control === null) return middle;
  const aside = window.layout
    .clientRects(label)
    .flatMap(({ x, y, width, height }) => LABEL_SPOTS.map((share) => ({ x: x + width * share, y: y + height / 2 })));
  const activates = (point: Point): boolean => reaches(hitAt(window.frame.top.window, point), control);
  return [middle, ...aside.map((point) => toTopViewport(window, point))].find(activates) ?? middle;
}

/** The part of its image that an area's shape lies in. */
function areaBounds(shape: AreaShape, image: Pick<Rect, "width" | "height">): Rect {
  const [x, y] = [Math.max(shape.left, 0), Math.max(shape.top, 0)];
  return { x, y, width: Math.min(shape.right, image.width) - x, height: Math.min(shape.bottom, image.height) - y };
}

/** Points of a shape, from the middle of its bounds outwards. */
function areaPoints(shape: AreaShape, bounds: Rect): Point[] {
  const steps = Array.from({ length: AREA_SPOTS }, (_, index) => Math.ceil(index / 2) * (-1) ** index);
  const spread = (start: number, size: number): number[] =>
    steps.map((step) => start + size * (0.5 + step / AREA_SPOTS));
  return spread(bounds.y, bounds.height).flatMap((y) =>
    spread(bounds.x, bounds.width).flatMap((x) => (shape.contains(x, y) ? [{ x, y }] : [])),
  );
}

function aimAtArea({ window, element }: Target): Point {
  const image = imageOfArea(element) ?? refuseClick(element, "no image uses its map");
  const imageBox = () => window.layout.boxModel(image) ?? refuseClick(element, "its image is hidden");
  const shape = shapeOf(element) ?? refuseClick(element, "its coords give it no shape");
  const bounds = areaBounds(shape, imageBox());
  for (const alignment of ALIGNMENTS) {
    scrollIntoView(window, image, alignment, bounds);
    const box = imageBox();
    const points = areaPoints(shape, bounds).map((point) => toTopViewport(window, pointInQuad(box.border, box, point)));
    const point = points.find((each) => reaches(hitAt(window.frame.top.window, each), element));
    if (point !== undefined) return point;
  }
  return refuseClick(element, "no part of its shape is on top of its image");
}

/** Scrolls the target into view and finds a point at which it is on top. Refuses, with the reason, when there is none. */
export function aimAt(target: Target): Point {
  const { window, element } = target;
  if (element.htmlTag === "area") return aimAtArea(target);
  const part = sizedPart(target) ?? refuseClick(element, whySizeless(target));
  if (window.styles.styleOf(element).visibility !== "visible") refuseClick(element, "it is hidden");

  let reason: string | undefined;
  for (const alignment of ALIGNMENTS) {
    scrollIntoView(window, part, alignment);
    for (const local of candidatePoints(window, part)) {
      const point = toTopViewport(window, local);
      const hit = hitAt(window.frame.top.window, point);
      if (reaches(hit, element)) return element.htmlTag === "label" ? pointOnLabel(target, point) : point;
      if (hit !== null) reason ??= whyMissed(target, local, hit);
    }
  }
  return refuseClick(element, reason ?? "it is outside the viewport, and scrolling does not bring it in");
}
