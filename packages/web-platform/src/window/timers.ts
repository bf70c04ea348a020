// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers, with animation frames and idle callbacks.

import {
  chargeSteps,
  evaluateScript,
  isCallable,
  type JSObject,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import type { Timer } from "../group/event-loop.js";
import { defineInterface, definePartial, GLOBAL_SCOPES, idl, operation } from "../idl/index.js";
import { environmentOf, homeOfCallback } from "../idl/world.js";
import type { GlobalScope } from "./global-scope.js";

const UNCLAMPED_NESTING = 5;
const CLAMPED_DELAY_MS = 4;
export const FRAME_MS = 16;
const IDLE_PERIOD_MS = 50;
const FRAME_CALLBACK_STEPS = 400;

class IdleDeadline {
  constructor(
    private readonly scope: GlobalScope,
    private readonly end: number,
  ) {}

  timeRemaining(): number {
    return Math.max(0, this.end - this.scope.group.loop.tick());
  }
}

export class TimerList {
  private readonly timers = new Map<number, Timer>();
  private readonly idleTimers = new Map<number, Timer>();
  private readonly frameCallbacks = new Map<number, JSObject>();
  private nextId = 1;
  private nesting = 0;
  private frameIsScheduled = false;

  constructor(private readonly scope: GlobalScope) {}

  set(handler: JSObject | string, delay: number, args: Value[], repeats: boolean, id = this.nextId++): number {
    const { scope } = this;
    const nesting = this.nesting + 1;
    const run = (): void => {
      this.nesting = nesting;
      try {
        if (typeof handler === "string") scope.runScript(() => evaluateScript(handler, { url: scope.url }));
        else scope.invoke(handler, scope, args);
        if (repeats && this.timers.has(id)) this.set(handler, delay, args, true, id);
        else this.timers.delete(id);
      } finally {
        this.nesting = 0;
      }
    };
    const floor = nesting > UNCLAMPED_NESTING + 1 ? CLAMPED_DELAY_MS : 0;
    this.timers.set(id, scope.setTimer(Math.max(delay, floor), run, [handler, args]));
    return id;
  }

  clear(id: number): void {
    cancel(this.timers, id);
  }

  requestIdle(callback: JSObject): number {
    const { scope } = this;
    const id = this.nextId++;
    const run = (): void => {
      this.idleTimers.delete(id);
      scope.invoke(callback, undefined, [new IdleDeadline(scope, scope.group.loop.now + IDLE_PERIOD_MS)]);
    };
    this.idleTimers.set(id, scope.setTimer(this.untilNextFrame() + 1, run, callback));
    return id;
  }

  cancelIdle(id: number): void {
    cancel(this.idleTimers, id);
  }

  requestFrame(callback: JSObject): number {
    chargeSteps(FRAME_CALLBACK_STEPS);
    this.scope.noteStoppedTimers();
    this.scheduleFrame();
    this.frameCallbacks.set(this.nextId, callback);
    return this.nextId++;
  }

  /** Charges nothing, since it is also called between tasks. */
  scheduleFrame(): void {
    const { scope } = this;
    if (!this.frameIsScheduled) scope.group.loop.setTimer({ scope, run: () => this.runFrame() }, this.untilNextFrame());
    this.frameIsScheduled = true;
  }

  cancelFrame(id: number): void {
    this.frameCallbacks.delete(id);
  }

  trace(tracer: Tracer): void {
    tracer.visit([...this.frameCallbacks.values()]);
  }

  private untilNextFrame(): number {
    return FRAME_MS - (this.scope.group.loop.now % FRAME_MS);
  }

  /** https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#run-the-animation-frame-callbacks */
  private runFrame(): void {
    const time = this.scope.now;
    const { presentation } = this.scope.window;
    const isWindow = this.scope === this.scope.window;
    this.frameIsScheduled = false;
    const hasResized = isWindow && this.scope.group.observations.prepare();
    const hasAnimated = isWindow && presentation.timeline.update();
    const ranCallbacks = hasResized || hasAnimated || this.frameCallbacks.size > 0;
    for (const [id, callback] of [...this.frameCallbacks]) {
      if (this.frameCallbacks.delete(id)) this.scope.invoke(callback, undefined, [time]);
    }
    if (isWindow) presentation.styleWatcher.update();
    this.scope.updateRendering(ranCallbacks);
  }
}

function cancel(timers: Map<number, Timer>, id: number): void {
  const timer = timers.get(id);
  if (timer !== undefined) timer.cancelled = true;
  timers.delete(id);
}

export const timerBindings = [
  definePartial<GlobalScope>(GLOBAL_SCOPES, () => {
    const handler = idl.custom((value) => (isCallable(value) ? value : idl.DOMString.convert(value)));
    const args = [handler, idl.optional(idl.long, 0), idl.variadic(idl.any)] as const;
    const clear = operation([idl.optional(idl.long, 0)], (scope: GlobalScope, id) => scope.timers.clear(id));
    return {
      operations: {
        setTimeout: operation(args, (scope, run, delay, rest) => scope.timers.set(run, delay, rest, false)),
        setInterval: operation(args, (scope, run, delay, rest) => scope.timers.set(run, delay, rest, true)),
        clearTimeout: clear,
        clearInterval: clear,
        requestAnimationFrame: operation([idl.callback], (scope, callback) => scope.timers.requestFrame(callback)),
        cancelAnimationFrame: operation([idl.unsignedLong], (scope, id) => scope.timers.cancelFrame(id)),
        queueMicrotask: operation([idl.callback], (_, callback) =>
          environmentOf(homeOfCallback(callback)).scope.queueMicrotask(() => callback.call(undefined, []), callback),
        ),
      },
    };
  }),
  definePartial<GlobalScope>(["Window"], () => ({
    operations: {
      requestIdleCallback: operation([idl.callback], (scope, callback) => scope.timers.requestIdle(callback)),
      cancelIdleCallback: operation([idl.unsignedLong], (scope, id) => scope.timers.cancelIdle(id)),
    },
  })),
  defineInterface({ name: "IdleDeadline", impl: IdleDeadline }, () => ({
    // The page is idle at every frame, so no timeout ever comes first.
    attributes: { didTimeout: () => false },
    operations: { timeRemaining: operation([], (deadline) => deadline.timeRemaining()) },
  })),
];
