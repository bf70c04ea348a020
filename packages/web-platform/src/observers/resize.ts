// https://drafts.csswg.org/resize-observer/
import { fire } from "@stillpage/dom-events";
import { type Element, flatParentElement } from "@stillpage/html-parser";
import type { Tracer } from "@stillpage/js-interpreter";
import type { Rect } from "@stillpage/layout";
import { chargeVisits, traceNode } from "../dom/metering.js";
import { ErrorEvent } from "../events/index.js";
import { layoutFor } from "../geometry/measure.js";
import { defineInterface, idl, operation, sameObject, staticOperation } from "../idl/index.js";
import type { Window } from "../window/window.js";
import { BoxObserver } from "./box-observer.js";
import { readOnlyRect } from "./intersection.js";

type BoxKind = "content-box" | "border-box" | "device-pixel-content-box";

class Size {
  constructor(
    readonly inlineSize: number,
    readonly blockSize: number,
  ) {}
}

class Entry {
  readonly contentRect: Rect;
  readonly sizes: Record<BoxKind, Size>;

  /** Measures `target` now. Transforms do not count. */
  constructor(readonly target: Element) {
    const { content, border } = layoutFor(target)?.untransformedBox(target) ?? NO_BOX;
    this.contentRect = content;
    this.sizes = {
      "content-box": new Size(content.width, content.height),
      "border-box": new Size(border.width, border.height),
      "device-pixel-content-box": new Size(Math.round(content.width), Math.round(content.height)),
    };
  }

  trace(tracer: Tracer): void {
    traceNode(this.target, tracer);
  }
}

const NO_BOX = { content: { x: 0, y: 0, width: 0, height: 0 }, border: { width: 0, height: 0 } };

interface Seen {
  readonly box: BoxKind;
  /** Null until the first report, which Chromium makes even of a target with no size. */
  size: Size | null;
}

function depthOf(element: Element): number {
  let depth = 0;
  for (let each: Element | null = element; each !== null; each = flatParentElement(each)) depth++;
  chargeVisits(depth);
  return depth;
}

export class ResizeObserver extends BoxObserver<Seen> {
  observe(target: Element, box: BoxKind): void {
    if (this.targets.get(target)?.box !== box) this.watch(target, { box, size: null });
    this.window.group.observations.add(this);
  }

  /** The targets whose size is not the one last reported. */
  changed(): Entry[] {
    return [...this.targets].flatMap(([target, { box, size }]) => {
      const entry = new Entry(target);
      const { inlineSize, blockSize } = entry.sizes[box];
      return inlineSize === size?.inlineSize && blockSize === size.blockSize ? [] : [entry];
    });
  }

  report(targets: readonly Element[]): void {
    const entries = targets.flatMap((target) => {
      const seen = this.targets.get(target);
      if (seen === undefined) return [];
      const entry = new Entry(target);
      seen.size = entry.sizes[seen.box];
      return [entry];
    });
    if (entries.length > 0) this.window.invoke(this.callback, this, [entries, this]);
  }
}

/** Each round reports only targets deeper than the last round's, so that it ends. True if any script ran. */
export function deliverResizes(window: Window, observers: () => readonly ResizeObserver[]): boolean {
  for (let depth = 0; ; ) {
    const changes = observers().map((observer) => ({
      observer,
      targets: observer.changed().map(({ target }) => target),
    }));
    const deeper = changes.map(({ observer, targets }) => ({
      observer,
      targets: targets.filter((each) => depthOf(each) > depth),
    }));
    const depths = deeper.flatMap(({ targets }) => targets.map(depthOf));
    if (depths.length === 0) {
      const message = "ResizeObserver loop completed with undelivered notifications.";
      if (changes.some(({ targets }) => targets.length > 0))
        fire(window, new ErrorEvent("error", { cancelable: true, message, error: null }));
      return depth > 0;
    }
    depth = depths.reduce((a, b) => Math.min(a, b));
    for (const { observer, targets } of deeper) observer.report(targets);
  }
}

export const resizeBindings = [
  defineInterface({ name: "ResizeObserver", impl: ResizeObserver }, () => {
    const box = idl.optional(idl.enumeration("content-box", "border-box", "device-pixel-content-box"), "content-box");
    return {
      construct: staticOperation([idl.callback], (callback) => new ResizeObserver(callback)),
      operations: {
        observe: operation([idl.element, idl.dictionary({ box })], (observer, target, options) =>
          observer.observe(target, options.box),
        ),
        unobserve: operation([idl.element], (observer, target) => {
          observer.targets.delete(target);
        }),
        disconnect: operation([], (observer) => observer.targets.clear()),
      },
    };
  }),
  defineInterface({ name: "ResizeObserverEntry", impl: Entry }, () => ({
    attributes: {
      target: (entry) => entry.target,
      contentRect: sameObject((entry) => readOnlyRect(entry.contentRect)),
      contentBoxSize: sameObject((entry) => [entry.sizes["content-box"]]),
      borderBoxSize: sameObject((entry) => [entry.sizes["border-box"]]),
      devicePixelContentBoxSize: sameObject((entry) => [entry.sizes["device-pixel-content-box"]]),
    },
  })),
  defineInterface({ name: "ResizeObserverSize", impl: Size }, () => ({
    attributes: { inlineSize: (size) => size.inlineSize, blockSize: (size) => size.blockSize },
  })),
];
