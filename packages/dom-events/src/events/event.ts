import { type PathEntry, visiblePath } from "./path.js";
import type { EventTarget } from "./target.js";

export interface EventInit {
  readonly bubbles?: boolean;
  readonly cancelable?: boolean;
  readonly composed?: boolean;
}

export const EventPhase = { none: 0, capturing: 1, atTarget: 2, bubbling: 3 } as const;
export type EventPhase = (typeof EventPhase)[keyof typeof EventPhase];

/** https://dom.spec.whatwg.org/#interface-event */
export class Event {
  bubbles: boolean;
  cancelable: boolean;
  composed: boolean;
  isTrusted = false;
  timeStamp = 0;
  target: EventTarget | null = null;
  currentTarget: EventTarget | null = null;
  relatedTarget: EventTarget | null = null;
  eventPhase: EventPhase = EventPhase.none;
  defaultPrevented = false;
  propagationStopped = false;
  immediatePropagationStopped = false;
  inPassiveListener = false;
  /** As the path entry of the running listener has it. */
  isInShadowTree = false;
  /** False from `document.createEvent` until `initialize`. */
  initialized = true;
  /** Null except during dispatch. */
  path: readonly PathEntry[] | null = null;
  /** A slot for the script bindings. */
  scriptData: unknown = undefined;

  constructor(
    public type: string,
    init: EventInit = {},
  ) {
    this.bubbles = init.bubbles ?? false;
    this.cancelable = init.cancelable ?? false;
    this.composed = init.composed ?? false;
  }

  stopPropagation(): void {
    this.propagationStopped = true;
  }

  stopImmediatePropagation(): void {
    this.propagationStopped = true;
    this.immediatePropagationStopped = true;
  }

  preventDefault(): void {
    if (this.cancelable && !this.inPassiveListener) this.defaultPrevented = true;
  }

  composedPath(): EventTarget[] {
    return this.path === null || this.currentTarget === null ? [] : visiblePath(this.path, this.currentTarget);
  }

  /** https://dom.spec.whatwg.org/#concept-event-initialize. False, and no change, during dispatch. */
  initialize(type: string, bubbles: boolean, cancelable: boolean): boolean {
    if (this.path !== null) return false;
    this.type = type;
    this.bubbles = bubbles;
    this.cancelable = cancelable;
    this.initialized = true;
    this.propagationStopped = false;
    this.immediatePropagationStopped = false;
    this.defaultPrevented = false;
    this.isTrusted = false;
    this.target = null;
    return true;
  }
}
