// What events and focus add to windows, documents, shadow roots and elements.
import {
  activeElement,
  type Event,
  type EventTarget,
  hasPointerCapture,
  releasePointerCapture,
  setPointerCapture,
} from "@stillpage/dom-events";
import { asciiLowercase, type Document, DomError, type Element, type TreeScope } from "@stillpage/html-parser";
import { windowOf } from "../dom/node-data.js";
import { definePartial, idl, operation, replaceable } from "../idl/index.js";
import type { Window } from "../window/window.js";
import type { EventInterface } from "./define-event.js";
import { customEventInterface, eventInterface } from "./event.js";
import { BODY_HANDLERS, DOCUMENT_HANDLERS, GLOBAL_HANDLERS, WINDOW_HANDLERS } from "./handler-names.js";
import { eventHandlers } from "./handlers.js";
import { CurrentEvent } from "./listeners.js";
import { platformEventInterfaces } from "./platform-events.js";
import { uiEventInterfaces } from "./ui-events.js";

const CREATABLE = `beforeunloadevent compositionevent customevent dragevent event focusevent hashchangeevent
  keyboardevent messageevent mouseevent storageevent textevent uievent`;
const LEGACY_NAMES = new Map(
  Object.entries({
    events: "event",
    htmlevents: "event",
    svgevents: "event",
    mouseevents: "mouseevent",
    uievents: "uievent",
  }),
);

export const eventInterfaces: readonly EventInterface[] = [
  eventInterface,
  customEventInterface,
  ...uiEventInterfaces,
  ...platformEventInterfaces,
];

/** https://dom.spec.whatwg.org/#dom-document-createevent */
function createEvent(given: string): Event {
  const name = LEGACY_NAMES.get(asciiLowercase(given)) ?? asciiLowercase(given);
  const found = eventInterfaces.find((each) => asciiLowercase(each.name) === name);
  if (found === undefined || !CREATABLE.split(/\s+/).includes(name)) {
    throw new DomError("NotSupportedError", `The provided event type ('${given}') is invalid.`);
  }
  const event = found.create("");
  event.initialized = false;
  return event;
}

/** The tab always has the focus; a frame has it while its element does. */
function documentHasFocus(document: Document): boolean {
  const window = windowOf(document);
  if (!window?.isActive) return false;
  const { owner } = window.frame;
  return owner === null || (owner.scope !== null && activeElement(owner.scope) === owner);
}

export const eventPartials = [
  definePartial<EventTarget>(["Window", "Document", "HTMLElement", "SVGElement", "MathMLElement"], () => ({
    attributes: eventHandlers(GLOBAL_HANDLERS),
  })),
  definePartial<Element>(["HTMLBodyElement", "HTMLFrameSetElement"], () => ({
    attributes: eventHandlers(BODY_HANDLERS),
  })),
  definePartial<Window>(["Window"], () => ({
    attributes: { ...eventHandlers(WINDOW_HANDLERS), event: replaceable(() => CurrentEvent.of().event) },
  })),
  definePartial<Document>(["Document"], () => ({
    attributes: eventHandlers(DOCUMENT_HANDLERS),
    operations: {
      createEvent: operation([idl.DOMString], (_, name) => createEvent(name)),
      hasFocus: operation([], documentHasFocus),
    },
  })),
  definePartial<TreeScope>(["Document", "ShadowRoot"], () => ({ attributes: { activeElement } })),
  definePartial<Element>(["Element"], () => ({
    operations: {
      setPointerCapture: operation([idl.long], setPointerCapture),
      releasePointerCapture: operation([idl.long], releasePointerCapture),
      hasPointerCapture: operation([idl.long], hasPointerCapture),
    },
  })),
];
