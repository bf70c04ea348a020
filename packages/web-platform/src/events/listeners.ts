// https://dom.spec.whatwg.org/#interface-eventtarget
import {
  addListener,
  anchorsAt,
  dispatchEvent,
  type Event,
  type EventTarget,
  listenersOf,
  PlainEventTarget,
  removeListener,
} from "@stillpage/dom-events";
import { Node, shadowIncludingParent } from "@stillpage/html-parser";
import {
  call,
  chargeBytes,
  currentGlobal,
  type Global,
  Intrinsic,
  isCallable,
  isObject,
  type JSObject,
  nested,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { defineInterface, idl, operation, staticOperation, toScript } from "../idl/index.js";
import { environmentOf, homeOfCallback } from "../idl/world.js";
import type { AbortSignal } from "./abort.js";

/** A range or an iterator stays with its node for as long as the node lives. */
export const ANCHOR_BYTES = 160;
const LISTENER_BYTES = 320;
/** The host frames under a listener at their deepest: a label that activates a checkbox that fires `change`. */
const DISPATCH_STACK_BYTES = 3400;
/** Building the path and walking it twice, in visits for each ancestor. */
const VISITS_PER_ANCESTOR = 4;

/** What `window.event` gives. */
export const CurrentEvent = new Intrinsic((): { event: Event | undefined } => ({ event: undefined }));

export function traceListeners(target: EventTarget, tracer: Tracer): void {
  if (target.eventData === undefined) return;
  if (target instanceof Node) tracer.bytes(anchorsAt(target).length * ANCHOR_BYTES);
  for (const { type, identity } of listenersOf(target)) {
    tracer.bytes(LISTENER_BYTES);
    tracer.visit(type);
    tracer.visit(identity);
  }
}

/**
 * Runs a page's listener. The event is wrapped in the global that added it, which may be of an isolated world. The
 * listener's own global, `home`, is the one whose `event` it reads and that hears of its exception.
 */
export function runListener(global: Global, home: Global, event: Event, body: () => Value): void {
  const { scope } = environmentOf(home);
  if (!scope.isActive) return;
  const current = CurrentEvent.of(home);
  const outer = current.event;
  if (!event.isInShadowTree) current.event = event;
  try {
    scope.runScript(() => nested(global === scope.global ? body : () => global.enter(body), DISPATCH_STACK_BYTES));
  } finally {
    current.event = outer;
  }
}

/** https://webidl.spec.whatwg.org/#call-a-user-objects-operation */
function callListener(listener: JSObject, event: Event): Value {
  const args = [toScript(event)];
  if (isCallable(listener as Value)) return listener.call(toScript(event.currentTarget), args);
  return call(listener.get("handleEvent"), listener, args);
}

/** For work that walks from a node to its root, as a dispatch does. */
export function chargeDepth(target: EventTarget): void {
  let depth = 0;
  for (let node = target instanceof Node ? target : null; node !== null; node = shadowIncludingParent(node)) depth++;
  chargeVisits(depth * VISITS_PER_ANCESTOR);
}

interface ListenerOptions {
  readonly capture: boolean;
  readonly once?: boolean;
  readonly passive?: boolean;
  readonly signal?: AbortSignal;
}

function addEventListener(
  target: EventTarget,
  type: string,
  identity: JSObject | null,
  options: ListenerOptions,
): void {
  if (identity === null || options.signal?.aborted) return;
  const global = currentGlobal();
  const home = homeOfCallback(identity);
  chargeBytes(LISTENER_BYTES);
  environmentOf().window.presentation.noticeListener(type);
  const callback = (event: Event): void => runListener(global, home, event, () => callListener(identity, event));
  const listener = addListener(target, type, callback, { identity, ...options });
  if (listener === null) return;
  options.signal?.onAbort(() => listener.removed || removeListener(target, type, identity, options.capture));
}

export const eventTargetBinding = defineInterface<EventTarget>({ name: "EventTarget", impl: PlainEventTarget }, () => {
  const flag = idl.optional(idl.boolean);
  const capture = idl.optional(idl.boolean, false);
  const signal = idl.optional(idl.implementing<AbortSignal>("AbortSignal"));
  const [addOptions, removeOptions] = [
    idl.dictionary({ capture, once: flag, passive: flag, signal }),
    idl.dictionary({ capture }),
  ].map((dictionary) =>
    idl.optional(
      idl.custom(
        (value): ListenerOptions => (isObject(value) ? dictionary.convert(value) : { capture: Boolean(value) }),
      ),
      { capture: false },
    ),
  );
  const listener = idl.nullable(idl.object);
  return {
    construct: staticOperation([], () => new PlainEventTarget()),
    operations: {
      addEventListener: operation([idl.DOMString, listener, addOptions], addEventListener),
      removeEventListener: operation([idl.DOMString, listener, removeOptions], (target, type, identity, options) =>
        removeListener(target, type, identity, options.capture),
      ),
      dispatchEvent: operation([idl.implementing<Event>("Event")], (target, event) => {
        chargeDepth(target);
        return dispatchEvent(target, event);
      }),
    },
    // Nodes and subclasses trace their own.
    trace: (target, tracer) => target.constructor === PlainEventTarget && traceListeners(target, tracer),
  };
});
