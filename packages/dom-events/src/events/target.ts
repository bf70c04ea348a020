import { type Document, type Element, Node } from "@stillpage/html-parser";
import type { Anchor } from "../ranges/anchors.js";
import type { DocumentState } from "../state/document-state.js";
import type { Event } from "./event.js";

/** A target that is not a node, such as a window. `document` leads to the host that hears of its exceptions. */
export class PlainEventTarget {
  eventData: unknown = undefined;
  scriptData: unknown = undefined;

  constructor(public document: Document | null = null) {}
}

export type EventTarget = Node | PlainEventTarget;
export type EventCallback = (event: Event) => void;

/** https://dom.spec.whatwg.org/#concept-event-listener */
export interface Listener {
  readonly type: string;
  callback: EventCallback;
  /** What makes two listeners the same: the callback, or the script object behind it. */
  identity: unknown;
  readonly capture: boolean;
  readonly once: boolean;
  readonly passive: boolean;
  removed: boolean;
}

export interface ListenerOptions {
  readonly capture?: boolean;
  readonly once?: boolean;
  readonly passive?: boolean;
  readonly identity?: unknown;
}

/** The listeners of one type. Sets keep their order, and a page may add any number. */
export class ListenerList {
  readonly all = new Set<Listener>();
  handler: Listener | null = null;
  private capturing: Map<unknown, Listener> | null = null;
  private bubbling: Map<unknown, Listener> | null = null;

  byIdentity(capture: boolean): Map<unknown, Listener> {
    if (capture) {
      this.capturing ??= new Map();
      return this.capturing;
    }
    this.bubbling ??= new Map();
    return this.bubbling;
  }

  delete(listener: Listener): void {
    listener.removed = true;
    if (!this.all.delete(listener)) return;
    if (listener === this.handler) this.handler = null;
    else this.byIdentity(listener.capture).delete(listener.identity);
  }
}

/** What this package keeps in a target's `eventData`. */
export class TargetData {
  readonly lists = new Map<string, ListenerList>();
  documentState: DocumentState | null = null;
  anchors: Set<Anchor> | null = null;
  /** On a root or a form: the last element to have been checked or opened in each named group. */
  leaders: Map<string, Element> | null = null;
  /** On a root: the labels in its tree, as of one version of it. */
  labels: { readonly version: number; readonly byControl: Map<Element | null, Element[]> } | null = null;
}

export function targetData(target: EventTarget): TargetData {
  target.eventData ??= new TargetData();
  return target.eventData as TargetData;
}

export function listenerList(target: EventTarget, type: string): ListenerList | undefined {
  return (target.eventData as TargetData | undefined)?.lists.get(type);
}

function ensureList(target: EventTarget, type: string): ListenerList {
  const list = listenerList(target, type) ?? new ListenerList();
  targetData(target).lists.set(type, list);
  return list;
}

const SCROLL_BLOCKING_TYPES = new Set(["touchstart", "touchmove", "wheel", "mousewheel"]);

/** https://dom.spec.whatwg.org/#default-passive-value */
function isPassiveByDefault(target: EventTarget, type: string): boolean {
  const { document } = target;
  if (document === null || !SCROLL_BLOCKING_TYPES.has(type)) return false;
  if (!(target instanceof Node)) return targetData(document).documentState?.host?.window === target;
  return target === document || target === document.documentElement || target === document.body;
}

/** https://dom.spec.whatwg.org/#add-an-event-listener. Null if the same listener is already there. */
export function addListener(
  target: EventTarget,
  type: string,
  callback: EventCallback,
  options: ListenerOptions = {},
): Listener | null {
  const { capture = false, once = false, passive = isPassiveByDefault(target, type), identity = callback } = options;
  const list = ensureList(target, type);
  if (list.byIdentity(capture).has(identity)) return null;
  const listener = { type, callback, identity, capture, once, passive, removed: false };
  list.byIdentity(capture).set(identity, listener);
  list.all.add(listener);
  return listener;
}

export function removeListener(target: EventTarget, type: string, identity: unknown, capture = false): void {
  const list = listenerList(target, type);
  const listener = list?.byIdentity(capture).get(identity);
  if (listener !== undefined) list?.delete(listener);
}

export function hasListener(target: EventTarget, type: string): boolean {
  return (listenerList(target, type)?.all.size ?? 0) > 0;
}

export function hasCapturingListener(target: EventTarget, type: string): boolean {
  return (listenerList(target, type)?.byIdentity(true).size ?? 0) > 0;
}

export function listenersOf(target: EventTarget): Listener[] {
  const lists = (target.eventData as TargetData | undefined)?.lists;
  return lists === undefined ? [] : [...lists.values()].flatMap((list) => [...list.all]);
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#erase-all-event-listeners-and-handlers */
/** `to` must have none of its own. */
export function moveListeners(from: EventTarget, to: EventTarget): void {
  to.eventData = from.eventData;
  from.eventData = undefined;
}

export function removeAllListeners(target: EventTarget): void {
  for (const listener of listenersOf(target)) listenerList(target, listener.type)?.delete(listener);
}

/**
 * https://html.spec.whatwg.org/multipage/webappapis.html#activate-an-event-handler
 *
 * Sets the `on…` handler for `type`. One that replaces another keeps its place among the listeners.
 */
export function setEventHandler(
  target: EventTarget,
  type: string,
  callback: EventCallback | null,
  identity: unknown = callback,
): void {
  if (callback === null) {
    const list = listenerList(target, type);
    if (list?.handler) list.delete(list.handler);
    return;
  }
  const list = ensureList(target, type);
  const passive = isPassiveByDefault(target, type);
  list.handler ??= { type, callback, identity, capture: false, once: false, passive, removed: false };
  list.handler.callback = callback;
  list.handler.identity = identity;
  list.all.add(list.handler);
}

export function eventHandler(target: EventTarget, type: string): Listener | null {
  return listenerList(target, type)?.handler ?? null;
}
