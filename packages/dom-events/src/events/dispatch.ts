import { DomError, Element, Node } from "@stillpage/html-parser";
import { beginActivation } from "../activation/activation.js";
import { hostOf } from "../state/document-state.js";
import { Event, type EventInit, EventPhase } from "./event.js";
import { buildPath, type PathEntry, shadowRootOf } from "./path.js";
import { type EventTarget, hasListener, type Listener, listenerList } from "./target.js";
import { MouseEvent, WheelEvent } from "./ui-events.js";

/** https://dom.spec.whatwg.org/#dom-eventtarget-dispatchevent. False if the event was cancelled. */
export function dispatchEvent(target: EventTarget, event: Event): boolean {
  if (event.path !== null) throw new DomError("InvalidStateError", "The event is already being dispatched.");
  if (!event.initialized) throw new DomError("InvalidStateError", "The event provided is uninitialized.");
  event.isTrusted = false;
  return dispatch(target, event);
}

/** https://dom.spec.whatwg.org/#concept-event-fire: a trusted event. False if it was cancelled. */
export function fire(target: EventTarget, eventOrType: Event | string, init?: EventInit): boolean {
  const event = typeof eventOrType === "string" ? new Event(eventOrType, init) : eventOrType;
  event.isTrusted = true;
  event.timeStamp = hostOf(target)?.now() ?? event.timeStamp;
  return dispatch(target, event);
}

const DOCUMENT_TARGETED_TYPES = new Set(["load", "unload", "beforeunload", "pageshow", "pagehide"]);

/** The names under which a trusted event goes to a target that has no listener for its own. */
const LEGACY_TYPES = new Map([
  ["animationend", "webkitAnimationEnd"],
  ["animationiteration", "webkitAnimationIteration"],
  ["animationstart", "webkitAnimationStart"],
  ["transitionend", "webkitTransitionEnd"],
  ["wheel", "mousewheel"],
]);

function typeHeardAt(target: EventTarget, { type, isTrusted }: Event): string {
  const legacy = isTrusted ? LEGACY_TYPES.get(type) : undefined;
  return legacy === undefined || hasListener(target, type) ? type : legacy;
}

/** A browser scrolls without waiting for listeners that are all passive, and the event says so. */
function mayBeCancelled(path: readonly PathEntry[], event: Event): boolean {
  return path.some(({ currentTarget }) => {
    const listeners = listenerList(currentTarget, typeHeardAt(currentTarget, event))?.all ?? [];
    return [...listeners].some(({ passive }) => !passive);
  });
}

/** In Chromium the events of a form that a script put inside another do not bubble to the outer one, or past it. */
function endsAt({ currentTarget, target }: PathEntry, { type }: Event): boolean {
  if ((type !== "submit" && type !== "reset") || currentTarget === target) return false;
  return currentTarget instanceof Element && currentTarget.htmlTag === "form";
}

/** Some of a window's own events name its document as their target. */
function targetOverride(target: EventTarget, event: Event): EventTarget | null {
  const applies = event.isTrusted && DOCUMENT_TARGETED_TYPES.has(event.type) && hostOf(target)?.window === target;
  return applies ? target.document : null;
}

/** https://dom.spec.whatwg.org/#concept-event-dispatch */
function dispatch(target: EventTarget, event: Event): boolean {
  const path = buildPath(target, event);
  hostOf(target)?.noteDispatch?.(path.length);
  const last = path.at(-1);
  const clearsTargets = last === undefined || (shadowRootOf(last.target) ?? shadowRootOf(last.relatedTarget)) !== null;
  const override = target instanceof Node ? null : targetOverride(target, event);
  const activation = event.type === "click" && event instanceof MouseEvent ? beginActivation(path, event) : null;

  if (event.isTrusted && event instanceof WheelEvent) event.cancelable &&= mayBeCancelled(path, event);

  const { type } = event;
  let finished = false;
  event.path = path;
  try {
    for (let i = path.length - 1; i >= 0; i--) invoke(path[i], event, true, override);
    for (const entry of path) {
      if (endsAt(entry, event)) break;
      if (event.bubbles || entry.target === entry.currentTarget) invoke(entry, event, false, override);
    }
    finished = true;
  } finally {
    event.type = type;
    event.path = null;
    event.eventPhase = EventPhase.none;
    event.currentTarget = null;
    event.propagationStopped = false;
    event.immediatePropagationStopped = false;
    event.inPassiveListener = false;
    event.target = clearsTargets ? null : (override ?? last.target);
    event.relatedTarget = clearsTargets ? null : last.relatedTarget;
    // A dispatch that the host aborted must not leave a box half ticked.
    if (!finished || event.defaultPrevented) activation?.undo();
  }
  if (event.defaultPrevented) activation?.reportCancelled();
  else activation?.complete();
  return !event.defaultPrevented;
}

/** https://dom.spec.whatwg.org/#concept-event-listener-invoke */
function invoke(entry: PathEntry, event: Event, capture: boolean, override: EventTarget | null): void {
  if (entry.currentTarget.eventData === undefined) return;
  const { type } = event;
  const heardAs = typeHeardAt(entry.currentTarget, event);
  const list = event.propagationStopped ? undefined : listenerList(entry.currentTarget, heardAs);
  if (list === undefined) return;
  event.type = heardAs;
  event.isInShadowTree = entry.isInShadowTree;
  event.target = override ?? entry.target;
  event.relatedTarget = entry.relatedTarget;
  event.currentTarget = entry.currentTarget;
  if (entry.target === entry.currentTarget) event.eventPhase = EventPhase.atTarget;
  else event.eventPhase = capture ? EventPhase.capturing : EventPhase.bubbling;

  // A copy, so that listeners added meanwhile wait for the next event.
  for (const listener of [...list.all]) {
    if (listener.removed || listener.capture !== capture) continue;
    if (listener.once) list.delete(listener);
    callListener(listener, event, entry.currentTarget);
    if (event.immediatePropagationStopped) break;
  }
  event.type = type;
}

function callListener(listener: Listener, event: Event, target: EventTarget): void {
  event.inPassiveListener = listener.passive;
  try {
    listener.callback(event);
  } catch (error) {
    const host = hostOf(target);
    if (host === null) throw error;
    host.reportException(error);
  }
  event.inPassiveListener = false;
}
