// Nothing zooms here, so the visual viewport is the layout viewport.
import { PlainEventTarget } from "@stillpage/dom-events";
import type { Document } from "@stillpage/html-parser";
import type { Tracer } from "@stillpage/js-interpreter";
import { eventHandlers, traceListeners } from "../events/index.js";
import { defineInterface, definePartial, sameObject } from "../idl/index.js";
import type { Window } from "../window/window.js";
import { layoutFor } from "./measure.js";

abstract class DocumentFeature extends PlainEventTarget {
  declare readonly document: Document;

  trace(tracer: Tracer): void {
    traceListeners(this, tracer);
  }
}

/** https://drafts.csswg.org/cssom-view/#the-visualviewport-interface */
class VisualViewport extends DocumentFeature {}

export const stillnessBindings = [
  defineInterface({ name: "VisualViewport", inherits: "EventTarget", impl: VisualViewport }, () => ({
    attributes: {
      offsetLeft: () => 0,
      offsetTop: () => 0,
      scale: () => 1,
      pageLeft: ({ document }) => layoutFor(document)?.scrollPosition(document).x ?? 0,
      pageTop: ({ document }) => layoutFor(document)?.scrollPosition(document).y ?? 0,
      width: ({ document }) => layoutFor(document)?.styles.viewport.width ?? 0,
      height: ({ document }) => layoutFor(document)?.styles.viewport.height ?? 0,
      ...eventHandlers("resize scroll"),
    },
  })),
  definePartial<Window>(["Window"], () => ({
    attributes: {
      visualViewport: { ...sameObject(({ document }) => new VisualViewport(document)), replaceable: true },
    },
  })),
];
