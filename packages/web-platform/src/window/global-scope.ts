import { PlainEventTarget } from "@stillpage/dom-events";
import type { Document } from "@stillpage/html-parser";
import {
  asScriptThrow,
  chargeBytes,
  type Global,
  type JSObject,
  type ScriptThrow,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import { traceListeners } from "../events/index.js";
import type { Timer } from "../group/event-loop.js";
import type { WindowGroup } from "../group/window-group.js";
import { type HostValue, toScript } from "../idl/index.js";
import { environmentOf, homeOfCallback } from "../idl/world.js";
import { ModuleLoader } from "../loading/modules.js";
import { Fetcher } from "../network/fetcher.js";
import type { PageError } from "../protocol/outputs.js";
import type { Origin } from "./origin.js";
import { Performance } from "./performance.js";
import { reportException } from "./script-errors.js";
import { TimerList } from "./timers.js";
import type { Window } from "./window.js";

/** Stands for the time that the engine spends around a callback, so that an endless chain of tasks meets the budget. */
const CALLBACK_STEPS = 400;

/**
 * What a window and a worker have in common: a global with its tasks, timers and requests.
 * https://html.spec.whatwg.org/multipage/webappapis.html#windoworworkerglobalscope-mixin
 */
export abstract class GlobalScope extends PlainEventTarget {
  abstract readonly global: Global;
  /** This window, or the one that this worker works for. */
  abstract readonly window: Window;
  /** Once false, nothing more runs here. */
  abstract readonly isActive: boolean;
  abstract readonly url: string;
  abstract readonly baseUrl: string;
  /** What its requests name as their referrer. */
  abstract readonly referrerUrl: string;
  abstract readonly referrerPolicy: string;
  /** The Realm's clock when the document began. */
  abstract readonly timeOrigin: number;
  readonly fetcher = new Fetcher(this);
  readonly timers = new TimerList(this);
  readonly modules = new ModuleLoader(this);
  /** The URLs of scripts from other origins, whose errors the page may not read. */
  readonly mutedScripts = new Set<string>();
  private ownPerformance: Performance | null = null;
  isReportingError = false;
  private timersStopped = false;
  private hasNotedStop = false;

  constructor(
    readonly group: WindowGroup,
    readonly origin: Origin,
    document: Document,
  ) {
    super(document);
  }

  /** Parses an address that a script gave. */
  abstract resolveUrl(address: string): URL | null;

  /** No listener here cancelled the `error` event. */
  abstract errorWentUnhandled(error: PageError, value: Value): void;

  /** What a frame does after its callbacks. */
  updateRendering(_ranCallbacks: boolean): void {}

  get performance(): Performance {
    this.ownPerformance ??= new Performance(this);
    return this.ownPerformance;
  }

  get runsTimers(): boolean {
    return this.isActive && !this.timersStopped;
  }

  /** Milliseconds since `timeOrigin`. Unlike a script's read, this does not move the clock. */
  get now(): number {
    return this.group.loop.now - this.timeOrigin;
  }

  /** `holds` shows the heap walk the script values that `run` refers to. */
  queueTask(run: () => void, holds?: unknown): void {
    this.group.loop.queue({ scope: this, run, holds });
  }

  /** Set `cancelled` on the result to clear it. */
  setTimer(delay: number, run: () => void, holds?: unknown): Timer {
    // The loop only notes what a timer costs. This is where a page that sets too many is stopped.
    chargeBytes(0);
    this.noteStoppedTimers();
    return this.group.loop.setTimer({ scope: this, run, holds }, delay);
  }

  queueMicrotask(run: () => void, holds?: unknown): void {
    this.global.enter(() => this.group.interpreter.enqueueMicrotask(run, holds));
  }

  /** Calls a page's callback. Its exception is reported, and the result is then undefined. */
  invoke(callback: JSObject, thisValue: HostValue, args: readonly HostValue[]): Value {
    // The arguments are wrapped for the callback's own world, which may be an isolated one.
    const home = this.global.enter(() => homeOfCallback(callback));
    return environmentOf(home).scope.runScript(() =>
      home.enter(() => callback.call(toScript(thisValue), args.map(toScript))),
    );
  }

  /**
   * Runs page code, reports its exception, and then runs the microtasks if no other script is under it.
   * https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
   */
  runScript(body: () => Value): Value {
    const { group } = this;
    const { interpreter, entry } = group;
    return this.global.enter(() => {
      interpreter.meter.chargeEntry(CALLBACK_STEPS);
      let result: Value;
      group.entry = this;
      try {
        result = body();
      } catch (caught) {
        this.reportException(asScriptThrow(caught));
      } finally {
        group.entry = entry;
      }
      if (interpreter.isStackEmpty && entry === null) interpreter.runMicrotasks();
      return result;
    });
  }

  reportException(thrown: ScriptThrow): void {
    reportException(this, thrown);
  }

  /** Something waits for the clock. If it will wait for ever, the host is told, once. */
  noteStoppedTimers(): void {
    if (!this.timersStopped || this.hasNotedStop) return;
    this.hasNotedStop = true;
    this.group.reporter.note("The page set a timer that will not run: its timers were stopped when it hit a limit.");
  }

  /** After a limit: a runaway interval would only hit it again. */
  stopTimers(): void {
    this.timersStopped = true;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.global);
    tracer.visit([this.timers, this.ownPerformance]);
    traceListeners(this, tracer);
  }
}
