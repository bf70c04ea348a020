// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers, with animation frames and idle callbacks.
import { fixUpFocus } from "@stillpage/dom-events";
import { evaluateScript, isCallable, type JSObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import type { Timer } from "../group/event-loop.js";
import { defineInterface, definePartial, idl, operation } from "../idl/index.js";
import type { Window } from "./window.js";

const UNCLAMPED_NESTING = 5;
const CLAMPED_DELAY_MS = 4;
const FRAME_MS = 16;
const IDLE_PERIOD_MS = 50;

class IdleDeadline {
  constructor(
    private readonly window: Window,
    private readonly end: number,
  ) {}

  timeRemaining(): number {
    return Math.max(0, this.end - this.window.group.loop.tick());
  }
}

export class TimerList {
  private readonly timers = new Map<number, Timer>();
  private readonly idleTimers = new Map<number, Timer>();
  private readonly frameCallbacks = new Map<number, JSObject>();
  private nextId = 1;
  private nesting = 0;
  private frameIsScheduled = false;

  constructor(private readonly window: Window) {}

  set(handler: JSObject | string, delay: number, args: Value[], repeats: boolean, id = this.nextId++): number {
    const { window } = this;
    const nesting = this.nesting + 1;
    const run = (): void => {
      this.nesting = nesting;
      try {
        if (typeof handler === "string") window.runScript(() => evaluateScript(handler, { url: window.document.url }));
        else window.invoke(handler, window, args);
        if (repeats && this.timers.has(id)) this.set(handler, delay, args, true, id);
        else this.timers.delete(id);
      } finally {
        this.nesting = 0;
      }
    };
    const floor = nesting > UNCLAMPED_NESTING + 1 ? CLAMPED_DELAY_MS : Number(repeats);
    this.timers.set(id, window.setTimer(Math.max(delay, floor), run, [handler, args]));
    return id;
  }

  clear(id: number): void {
    cancel(this.timers, id);
  }

  requestIdle(callback: JSObject): number {
    const { window } = this;
    const id = this.nextId++;
    const run = (): void => {
      this.idleTimers.delete(id);
      window.invoke(callback, undefined, [new IdleDeadline(window, window.group.loop.now + IDLE_PERIOD_MS)]);
    };
    this.idleTimers.set(id, window.setTimer(this.untilNextFrame() + 1, run, callback));
    return id;
  }

  cancelIdle(id: number): void {
    cancel(this.idleTimers, id);
  }

  requestFrame(callback: JSObject): number {
    this.window.noteStoppedTimers();
    this.scheduleFrame();
    this.frameCallbacks.set(this.nextId, callback);
    return this.nextId++;
  }

  /** Charges nothing, since it is also called between tasks. */
  scheduleFrame(): void {
    const { window } = this;
    if (!this.frameIsScheduled)
      window.group.loop.setTimer({ window, run: () => this.runFrame() }, this.untilNextFrame());
    this.frameIsScheduled = true;
  }

  cancelFrame(id: number): void {
    this.frameCallbacks.delete(id);
  }

  trace(tracer: Tracer): void {
    tracer.visit([...this.frameCallbacks.values()]);
  }

  private untilNextFrame(): number {
    return FRAME_MS - (this.window.group.loop.now % FRAME_MS);
  }

  /** https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#run-the-animation-frame-callbacks */
  private runFrame(): void {
    const time = this.window.now;
    const ranCallbacks = this.frameCallbacks.size > 0;
    this.frameIsScheduled = false;
    for (const [id, callback] of [...this.frameCallbacks]) {
      if (this.frameCallbacks.delete(id)) this.window.invoke(callback, undefined, [time]);
    }
    fixUpFocus(this.window.document);
    this.window.group.observations.update(this.window, ranCallbacks);
  }
}

function cancel(timers: Map<number, Timer>, id: number): void {
  const timer = timers.get(id);
  if (timer !== undefined) timer.cancelled = true;
  timers.delete(id);
}

export const timerBindings = [
  definePartial<Window>(["Window"], () => {
    const handler = idl.custom((value) => (isCallable(value) ? value : idl.DOMString.convert(value)));
    const args = [handler, idl.optional(idl.long, 0), idl.variadic(idl.any)] as const;
    const clear = operation([idl.optional(idl.long, 0)], (window: Window, id) => window.timers.clear(id));
    return {
      operations: {
        setTimeout: operation(args, (window, run, delay, rest) => window.timers.set(run, delay, rest, false)),
        setInterval: operation(args, (window, run, delay, rest) => window.timers.set(run, delay, rest, true)),
        clearTimeout: clear,
        clearInterval: clear,
        requestAnimationFrame: operation([idl.callback], (window, callback) => window.timers.requestFrame(callback)),
        cancelAnimationFrame: operation([idl.unsignedLong], (window, id) => window.timers.cancelFrame(id)),
        requestIdleCallback: operation([idl.callback], (window, callback) => window.timers.requestIdle(callback)),
        cancelIdleCallback: operation([idl.unsignedLong], (window, id) => window.timers.cancelIdle(id)),
        queueMicrotask: operation([idl.callback], (window, callback) =>
          window.queueMicrotask(() => callback.call(undefined, []), callback),
        ),
      },
    };
  }),
  defineInterface({ name: "IdleDeadline", impl: IdleDeadline }, () => ({
    // The page is idle at every frame, so no timeout ever comes first.
    attributes: { didTimeout: () => false },
    operations: { timeRemaining: operation([], (deadline) => deadline.timeRemaining()) },
  })),
];
