// https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-attributes
import {
  type Event,
  type EventTarget,
  eventHandler,
  formOwner,
  isListed,
  setEventHandler,
} from "@stillpage/dom-events";
import {
  type Attribute,
  asciiLowercase,
  type Element,
  Namespace,
  Node,
  type SourcePosition,
  splitOnWhitespace,
  type TreeObserver,
} from "@stillpage/html-parser";
import {
  asScriptThrow,
  compileFunction,
  currentGlobal,
  type Global,
  isCallable,
  isNullish,
  isObject,
  type JSObject,
  once,
  type Tracer,
  toStringValue,
  type Value,
} from "@stillpage/js-interpreter";
import { windowOf } from "../dom/node-data.js";
import { type AttributeSpec, toScript, wrap } from "../idl/index.js";
import { environmentOf, homeOfCallback } from "../idl/world.js";
import { sandboxStops } from "../navigation/sandbox.js";
import type { Window } from "../window/window.js";
import { BODY_HANDLERS, CONTENT_ONLY_HANDLERS, GLOBAL_HANDLERS } from "./handler-names.js";
import { runListener } from "./listeners.js";
import { BeforeUnloadEvent, ErrorEvent } from "./platform-events.js";

const ERROR_PARAMETERS = ["event", "source", "lineno", "colno", "error"];
/** By the name that follows "on". */
const elementTypes = once(() => {
  const types = splitOnWhitespace(`${GLOBAL_HANDLERS} ${CONTENT_ONLY_HANDLERS}`);
  return new Map(types.map((type) => [asciiLowercase(type), type]));
});
const bodyTypes = once(() => new Set(splitOnWhitespace(BODY_HANDLERS)));

/** Handlers run in the global that set them, and a worker can reach no global but its own. */
function isGlobal(target: EventTarget | null): boolean {
  if (target === environmentOf().scope) return true;
  return !(target instanceof Node) && target?.document != null && windowOf(target.document) === target;
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm */
function callHandler(handler: Value, event: Event): undefined {
  if (!isCallable(handler)) return;
  const thisValue = toScript(event.currentTarget);
  if (event instanceof ErrorEvent && event.type === "error" && isGlobal(event.currentTarget)) {
    const { message = "", filename = "", lineno = 0, colno = 0, error } = event.data;
    if (handler.call(thisValue, [message, filename, lineno, colno, error]) === true) event.preventDefault();
    return;
  }
  const result = handler.call(thisValue, [toScript(event)]);
  if (event instanceof BeforeUnloadEvent) {
    if (isNullish(result)) return;
    event.preventDefault();
    event.data = { returnValue: event.data.returnValue || toStringValue(result) };
  } else if (result === false && event.type !== "beforeunload") {
    event.preventDefault();
  }
}

/** A handler that is still the text of its attribute. It is compiled when first needed. */
class InlineHandler {
  private compiled: JSObject | null | undefined;

  constructor(
    private readonly element: Element,
    private readonly target: EventTarget,
    private readonly type: string,
    private readonly body: string,
    private readonly position: SourcePosition | undefined,
  ) {}

  run(event: Event): void {
    const window = windowOf(this.element);
    if (window !== null) runListener(window.global, window.global, event, () => callHandler(this.value(), event));
  }

  /** https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler */
  value(): JSObject | null {
    const window = windowOf(this.element);
    if (this.compiled !== undefined || window === null) return this.compiled ?? null;
    if (sandboxStops(window, "scripts", `An on${this.type} handler`)) return null;
    window.global.enter(() => {
      try {
        this.compiled = this.compile(window);
      } catch (caught) {
        const thrown = asScriptThrow(caught);
        this.compiled = null;
        window.reportException(thrown);
      }
    });
    return this.compiled ?? null;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.compiled);
  }

  private compile(window: Window): JSObject {
    const { element, type, body } = this;
    const isOfWindow = this.target !== element;
    const form = isListed(element) || element.htmlTag === "img" ? formOwner(element) : null;
    const scopes = isOfWindow ? [] : [element.document, form, element].filter((node) => node !== null).map(wrap);
    const eventName = element.namespace === Namespace.svg ? "evt" : "event";
    const parameters = isOfWindow && type === "error" ? ERROR_PARAMETERS : [eventName];
    return compileFunction({ name: `on${type}`, parameters, body, scopes, url: window.document.url, ...this.position });
  }
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#determining-the-target-of-an-event-handler */
function handlerTarget(target: EventTarget, type: string): EventTarget | null {
  const isBody = target instanceof Node && target.isElement() && ["body", "frameset"].includes(target.htmlTag);
  return isBody && bodyTypes().has(type) ? windowOf(target) : target;
}

function readHandler(owner: EventTarget, type: string): Value {
  const target = handlerTarget(owner, type);
  const identity = target && (eventHandler(target, type)?.identity ?? null);
  // An isolated world must not get hold of the page's functions.
  if (identity instanceof InlineHandler) return environmentOf().world.isMain ? identity.value() : null;
  return identity as JSObject | null;
}

function writeHandler(owner: EventTarget, type: string, value: Value, global: Global): void {
  const target = handlerTarget(owner, type);
  const home = homeOfCallback(value);
  const callback = (event: Event): void => runListener(global, home, event, () => callHandler(value, event));
  environmentOf().window.presentation.noticeListener(type);
  if (target !== null) setEventHandler(target, type, isObject(value) ? callback : null, value);
}

/** The `on…` attributes for the event types in `types`, which white space separates. */
export function eventHandlers(types: string): Record<string, AttributeSpec<EventTarget>> {
  const entries = splitOnWhitespace(types).map((type): [string, AttributeSpec<EventTarget>] => [
    `on${asciiLowercase(type)}`,
    {
      get: (target) => readHandler(target, type),
      set: (target, value) => writeHandler(target, type, value, currentGlobal()),
    },
  ]);
  return Object.fromEntries(entries);
}

function contentAttributeChanged(element: Element, { localName, namespace }: Attribute, body: string | null): void {
  if (!localName.startsWith("on") || namespace !== null) return;
  const name = localName.slice(2);
  const type = elementTypes().get(name) ?? name;
  const target = handlerTarget(element, type);
  if (target === null || (target === element && !elementTypes().has(name))) return;
  const handler = body === null ? null : new InlineHandler(element, target, type, body, element.rare?.sourcePosition);
  windowOf(element)?.presentation.noticeListener(type, false);
  setEventHandler(target, type, handler && ((event) => handler.run(event)), handler);
}

/** Turns `onclick="…"` and its like into handlers. */
export const inlineHandlerObserver: TreeObserver = {
  created: (element) => {
    const { attributes } = element;
    for (let at = 0; at < attributes.length; at++)
      contentAttributeChanged(element, attributes[at], attributes[at].value);
  },
  attributeChanged: (element, attribute, _oldValue, value) => contentAttributeChanged(element, attribute, value),
};
