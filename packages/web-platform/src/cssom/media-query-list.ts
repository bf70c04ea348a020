// https://drafts.csswg.org/cssom-view/#the-mediaquerylist-interface
import { addListener, dispatchEvent, PlainEventTarget, removeListener } from "@stillpage/dom-events";
import { chargeBytes, chargeSteps, type JSObject, type Tracer } from "@stillpage/js-interpreter";
import { normalizeMediaQueries } from "@stillpage/layout";
import { eventHandlers, MediaQueryListEvent, traceListeners } from "../events/index.js";
import { defineInterface, definePartial, idl, operation } from "../idl/index.js";
import type { Window } from "../window/window.js";
import { STEPS_PER_CSS_CHARACTER } from "./declaration.js";

const LIST_BYTES = 160;

export class MediaQueryList extends PlainEventTarget {
  readonly media: string;
  private reported: boolean;

  constructor(
    private readonly window: Window,
    query: string,
  ) {
    super(window.document);
    chargeBytes(LIST_BYTES + query.length);
    this.media = normalizeMediaQueries(query);
    this.reported = this.matches;
    window.presentation.mediaLists.push(this);
    window.presentation.sizeWatcher.start();
  }

  get matches(): boolean {
    chargeSteps(this.media.length * STEPS_PER_CSS_CHARACTER);
    return this.window.styles.matchesMedia(this.media);
  }

  /** https://drafts.csswg.org/cssom-view/#evaluate-media-queries-and-report-changes */
  reportChange(): void {
    const matches = this.window.styles.matchesMedia(this.media);
    if (matches === this.reported) return;
    this.reported = matches;
    dispatchEvent(this, new MediaQueryListEvent("change", { media: this.media, matches }));
  }

  addListener(callback: JSObject | null): void {
    if (callback === null) return;
    addListener(this, "change", (event) => this.window.invoke(callback, this, [event]), { identity: callback });
  }

  trace(tracer: Tracer): void {
    tracer.bytes(LIST_BYTES + this.media.length);
    traceListeners(this, tracer);
  }
}

export const mediaQueryBindings = [
  defineInterface({ name: "MediaQueryList", inherits: "EventTarget", impl: MediaQueryList }, () => ({
    attributes: { media: (list) => list.media, matches: (list) => list.matches, ...eventHandlers("change") },
    operations: {
      addListener: operation([idl.nullable(idl.callback)], (list, callback) => list.addListener(callback)),
      removeListener: operation([idl.nullable(idl.object)], (list, callback) =>
        removeListener(list, "change", callback),
      ),
    },
  })),
  definePartial<Window>(["Window"], () => ({
    operations: { matchMedia: operation([idl.DOMString], (window, query) => new MediaQueryList(window, query)) },
  })),
];
