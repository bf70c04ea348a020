// https://w3c.github.io/IntersectionObserver/
import { type Document, DomError, type Element, splitOnWhitespace } from "@stillpage/html-parser";
import { isObject, type JSObject, rangeError, type Tracer } from "@stillpage/js-interpreter";
import type { Rect } from "@stillpage/layout";
import { traceNode } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import { DomRectReadOnly } from "../geometry/dom-rect.js";
import { layoutFor } from "../geometry/measure.js";
import { defineInterface, idl, operation, sameObject, staticOperation, unwrap } from "../idl/index.js";
import { BoxObserver } from "./box-observer.js";

const EMPTY: Rect = { x: 0, y: 0, width: 0, height: 0 };
const NOT_YET_SEEN = -1;

type Margin = readonly [amount: number, unit: string];

/** Null if they do not meet. Edges that touch do. */
function intersect(a: Rect | null, b: Rect): Rect | null {
  if (a === null) return null;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return right < x || bottom < y ? null : { x, y, width: right - x, height: bottom - y };
}

/** https://w3c.github.io/IntersectionObserver/#parse-a-margin: top, right, bottom and left. */
function parseMargin(text: string): Margin[] {
  const parts = splitOnWhitespace(text.toLowerCase()).map((part) =>
    /^([+-]?(?:\d+|\d*\.\d+)(?:e[+-]?\d+)?)(px|%)$/.exec(part),
  );
  if (parts.length > 4 || parts.includes(null))
    throw new DomError("SyntaxError", "rootMargin must be in pixels or percent.");
  const margins = parts.map((part): Margin => [Number(part?.[1]), part?.[2] ?? "px"]);
  const [top = [0, "px"] as Margin, right = top, bottom = top, left = right] = margins;
  return [top, right, bottom, left];
}

function withMargin(rect: Rect, margins: readonly Margin[]): Rect {
  const [top, right, bottom, left] = margins.map(([amount, unit], side) =>
    unit === "px" ? amount : (amount / 100) * (side % 2 === 0 ? rect.height : rect.width),
  );
  return { x: rect.x - left, y: rect.y - top, width: rect.width + left + right, height: rect.height + top + bottom };
}

/** The viewport of a document, or the part of an element in which its content shows. */
function rootRect(root: Element | Document): Rect | null {
  const layout = layoutFor(root);
  if (layout === null) return null;
  if (root.isDocument()) return { ...EMPTY, ...layout.styles.viewport };
  const rect = layout.boundingRect(root);
  if (rect === null || layout.styles.styleOf(root).overflowY === "visible") return rect;
  const { left, top, width, height } = layout.clientMetrics(root);
  return { x: rect.x + left, y: rect.y + top, width, height };
}

/** The part of `rect`, which `element` shows in its document, that lies within `bounds` of `root`. */
function visiblePart(element: Element, rect: Rect | null, root: Element | Document, bounds: Rect): Rect | null {
  const isHere = element.document === root.document;
  const clips = layoutFor(element)?.clipsAround(element, isHere && root.isElement() ? root : null);
  const clipped = clips?.reduce(intersect, rect) ?? null;
  if (isHere || clipped === null) return intersect(clipped, bounds);

  // Through the frame's element into the document around it, and back. Frames nest only as deep as their limit.
  const owner = windowOf(element)?.frame.owner;
  const corner = owner ? layoutFor(owner)?.boxModel(owner)?.content[0] : undefined;
  const inFrame = intersect(clipped, rootRect(element.document) ?? EMPTY);
  if (!owner || corner === undefined || inFrame === null) return null;
  const outer = visiblePart(owner, { ...inFrame, x: inFrame.x + corner.x, y: inFrame.y + corner.y }, root, bounds);
  return outer && { ...outer, x: outer.x - corner.x, y: outer.y - corner.y };
}

class Entry {
  constructor(
    readonly target: Element,
    readonly time: number,
    readonly rootBounds: Rect | null,
    readonly rect: Rect,
    readonly visible: Rect | null,
    readonly ratio: number,
    readonly isIntersecting: boolean,
  ) {}

  trace(tracer: Tracer): void {
    traceNode(this.target, tracer);
  }
}

/** It remembers how many thresholds each target had passed. */
export class IntersectionObserver extends BoxObserver<number> {
  queued: Entry[] = [];

  constructor(
    callback: JSObject,
    readonly root: Element | Document | null,
    readonly margins: readonly Margin[],
    readonly thresholds: readonly number[],
  ) {
    super(callback);
  }

  observe(target: Element): void {
    if (!this.targets.has(target)) this.watch(target, NOT_YET_SEEN);
    this.window.group.observations.add(this);
  }

  /** https://w3c.github.io/IntersectionObserver/#run-the-update-intersection-observations-steps */
  update(): void {
    const { window } = this;
    let top = window;
    while (top.frame.parent !== null) top = top.frame.parent.window;
    const root = this.root ?? top.document;
    // A frame of another origin may neither learn the viewport's size nor reach beyond it.
    const isTrusted = this.root !== null || top.origin.equals(window.origin);
    const plain = rootRect(root);
    const bounds = plain && withMargin(plain, isTrusted ? this.margins : parseMargin(""));

    const wasIdle = this.queued.length === 0;
    for (const [target, seen] of this.targets) {
      const rect = layoutFor(target)?.boundingRect(target) ?? null;
      const isReachable = bounds !== null && (this.root === null || target.document === root.document);
      const visible = isReachable ? visiblePart(target, rect, root, bounds) : null;
      const area = rect === null ? 0 : rect.width * rect.height;
      const ratio = visible === null ? 0 : area === 0 ? 1 : Math.min((visible.width * visible.height) / area, 1);
      const passed =
        visible === null ? 0 : this.thresholds.filter((threshold) => threshold <= Math.fround(ratio)).length;
      if (passed === seen) continue;
      this.targets.set(target, passed);
      const rootBounds = isTrusted ? ((rect && bounds) ?? EMPTY) : null;
      this.queued.push(new Entry(target, window.now, rootBounds, rect ?? EMPTY, visible, ratio, passed > 0));
    }
    if (wasIdle && this.queued.length > 0) window.queueTask(() => this.deliver(), this);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    traceNode(this.root, tracer);
    tracer.visit(this.queued);
  }

  private deliver(): void {
    const entries = this.queued.splice(0);
    if (entries.length > 0) this.window.invoke(this.callback, this, [entries, this]);
  }
}

export function readOnlyRect({ x, y, width, height }: Rect): DomRectReadOnly {
  return new DomRectReadOnly(x, y, width, height);
}

function sortedThresholds(thresholds: readonly number[]): number[] {
  if (thresholds.some((each) => each < 0 || each > 1)) throw rangeError("Threshold values must be between 0 and 1");
  return thresholds.length === 0 ? [0] : thresholds.map(Math.fround).sort((a, b) => a - b);
}

export const intersectionBindings = [
  defineInterface({ name: "IntersectionObserver", impl: IntersectionObserver }, () => {
    const root = idl.custom((value) => unwrap<Document>(value, "Document") ?? idl.element.convert(value));
    const list = idl.sequence(idl.double);
    const options = idl.dictionary({
      root: idl.optional(idl.nullable(root), null),
      rootMargin: idl.optional(idl.DOMString, ""),
      threshold: idl.optional(
        idl.custom((value) => (isObject(value) ? list.convert(value) : [idl.double.convert(value)])),
        [],
      ),
    });
    return {
      construct: staticOperation(
        [idl.callback, options],
        (callback, init) =>
          new IntersectionObserver(callback, init.root, parseMargin(init.rootMargin), sortedThresholds(init.threshold)),
      ),
      attributes: {
        root: (observer) => observer.root,
        rootMargin: (observer) => observer.margins.map((margin) => margin.join("")).join(" "),
        thresholds: sameObject((observer) => observer.thresholds),
      },
      operations: {
        observe: operation([idl.element], (observer, target) => observer.observe(target)),
        unobserve: operation([idl.element], (observer, target) => {
          observer.targets.delete(target);
          if (observer.queued.length > 0) observer.queued = observer.queued.filter((entry) => entry.target !== target);
        }),
        disconnect: operation([], (observer) => {
          observer.targets.clear();
          observer.queued = [];
        }),
        takeRecords: operation([], (observer) => observer.queued.splice(0)),
      },
    };
  }),
  defineInterface({ name: "IntersectionObserverEntry", impl: Entry }, () => ({
    attributes: {
      target: (entry) => entry.target,
      time: (entry) => entry.time,
      rootBounds: sameObject(({ rootBounds }) => rootBounds && readOnlyRect(rootBounds)),
      boundingClientRect: sameObject((entry) => readOnlyRect(entry.rect)),
      intersectionRect: sameObject((entry) => readOnlyRect(entry.visible ?? EMPTY)),
      intersectionRatio: (entry) => entry.ratio,
      isIntersecting: (entry) => entry.isIntersecting,
    },
  })),
];
