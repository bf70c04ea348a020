import type { CodeCache } from "./code-cache.js";
import type { Source } from "./compiler/source.js";
import { Global, type GlobalOptions } from "./global.js";
import { type RunLimits, resolveLimits } from "./limits.js";
import { Meter } from "./meter.js";
import type { ModuleFetch, ModuleFetchResult } from "./modules/loader.js";
import {
  agent,
  asScriptThrow,
  chargeBytes,
  chargeSteps,
  type Job,
  type JSObject,
  type JSPromise,
  LimitExceeded,
  type ScriptThrow,
  Size,
  type Traceable,
  type Tracer,
} from "./runtime/index.js";
import { Lineage } from "./runtime/shape.js";

/** All that a script can learn of the world, and all that the host is told. The defaults are deterministic. */
export interface HostHooks {
  /** Milliseconds since the epoch. */
  now(): number;
  /** In [0, 1). */
  random(): number;
  /** An IANA name. */
  timeZone(): string;
  /** A BCP 47 tag. */
  locale(): string;
  /** A rejected promise still has no handler at the end of a microtask checkpoint. */
  unhandledRejection(promise: JSPromise, global: Global): void;
  /** A promise that was reported as unhandled has gained a handler. */
  rejectionHandled(promise: JSPromise, global: Global): void;
  /** A microtask threw. */
  uncaughtException(thrown: ScriptThrow, global: Global): void;
  /** The URL that an import names. It may throw a `typeError`. */
  resolveModule(specifier: string, referrerUrl: string, global: Global): string;
  /** Fetches a module. Call `done` at once, or later from inside a task. */
  loadModule(request: ModuleFetch, done: (result: ModuleFetchResult) => void): void;
  /** Reports the host's roots to the heap walk: every global that it keeps, timers, listeners. */
  traceRoots(tracer: Tracer): void;
}

export interface InterpreterOptions {
  limits?: Partial<RunLimits>;
  hooks?: Partial<HostHooks>;
  /** Shares compiled code with other interpreters. */
  codeCache?: CodeCache;
}

export type TaskResult<T> =
  | { readonly status: "done"; readonly value: T }
  | { readonly status: "threw"; readonly thrown: ScriptThrow }
  | { readonly status: "limit"; readonly limit: LimitExceeded };

const JOB_STEPS = 160;

function defaultHooks(): HostHooks {
  let clock = 0;
  let seed = 0x2545f491;
  const ignore = (): void => {};
  return {
    // Each read moves the clock, so that a busy-wait ends.
    now: () => clock++,
    random: () => {
      seed ^= seed << 13;
      seed ^= seed >>> 17;
      seed ^= seed << 5;
      return (seed >>> 0) / 2 ** 32;
    },
    timeZone: () => "UTC",
    locale: () => "en-US",
    unhandledRejection: ignore,
    rejectionHandled: ignore,
    uncaughtException: ignore,
    resolveModule: (specifier, referrerUrl) =>
      /^\.{0,2}\//.test(specifier) && URL.canParse(specifier, referrerUrl)
        ? new URL(specifier, referrerUrl).href
        : specifier,
    loadModule: ({ url }, done) => done({ error: `Cannot load module ${url}: the host has no loadModule hook` }),
    traceRoots: ignore,
  };
}

/** One agent: globals that can share objects, with one job queue and one set of budgets. */
export class Interpreter implements Traceable {
  readonly limits: Readonly<RunLimits>;
  readonly hooks: HostHooks;
  readonly meter: Meter;
  readonly codeCache: CodeCache | null;
  /** `Symbol.for` and `Symbol.keyFor`. */
  readonly symbolsByKey = new Map<string, symbol>();
  readonly keysBySymbol = new Map<symbol, string>();
  /** The lineage of objects with no prototype. */
  readonly orphans = new Lineage(null);
  /** What `markHtmlDda` was given. While it is null, code is linked to fast paths that know of no such object. */
  htmlDdaObjects: WeakSet<JSObject> | null = null;
  hasLinkedCode = false;
  private jobs: Job[] = [];
  private runningJobs: (Job | null)[] = [];
  private draining = false;
  private readonly sourcesWithTrees = new Set<Source>();
  private readonly rejections = new Map<JSPromise, Global>();

  constructor(options: InterpreterOptions = {}) {
    this.limits = resolveLimits(options.limits);
    this.hooks = { ...defaultHooks(), ...options.hooks };
    this.codeCache = options.codeCache ?? null;
    this.meter = new Meter(this);
  }

  /** Whether no script frame is running. */
  get isStackEmpty(): boolean {
    return agent.interpreter !== this || agent.frame === null;
  }

  /** Steps charged to all tasks that have ended. */
  get stepsUsed(): number {
    return this.meter.stepsUsed;
  }

  /** The same with the running task's. */
  get stepsSoFar(): number {
    return this.meter.stepsUsed + this.meter.taskSteps;
  }

  createGlobal(options: GlobalOptions = {}): Global {
    return new Global(this, options);
  }

  /**
   * Makes an object falsy, loosely equal to null and of type "undefined", as `document.all` is. It slows every such
   * test in this interpreter, and the first call must come before any script has run.
   */
  markHtmlDda(object: JSObject): void {
    if (this.htmlDdaObjects === null && this.hasLinkedCode) {
      throw new Error("markHtmlDda must first be called before any script has run");
    }
    this.htmlDdaObjects ??= new WeakSet();
    this.htmlDdaObjects.add(object);
  }

  /**
   * Runs `body` and then the microtasks, under one `step_budget`. A limit drops the microtasks that are left.
   * Inside another task it only runs `body`, and a limit passes on to end the outer one.
   */
  runTask<T>(global: Global, body: () => T): TaskResult<T> {
    return global.enter(() => {
      if (this.meter.inTask) return attempt(body);
      try {
        return this.meter.task(() => {
          const result = attempt(body);
          this.runMicrotasks();
          return result;
        });
      } catch (caught) {
        this.jobs = [];
        this.rejections.clear();
        if (caught instanceof LimitExceeded) return { status: "limit", limit: caught };
        throw caught;
      } finally {
        this.shedTrees();
      }
    });
  }

  /** Caps the steps of all the tasks that `body` runs, taken together. */
  withTotalSteps<T>(steps: number, body: () => T): T {
    const { meter } = this;
    const outer = meter.commandSteps;
    const usedBefore = meter.stepsUsed;
    meter.commandSteps = Math.min(outer, steps);
    try {
      return body();
    } finally {
      meter.commandSteps = outer - (meter.stepsUsed - usedBefore);
    }
  }

  /** Queues a host callback, to run in the current global. `captures` is for the heap walk. */
  enqueueMicrotask(run: () => void, captures?: unknown): void {
    this.enqueueJob({ global: agent.global, run, trace: (tracer) => tracer.visit(captures) });
  }

  enqueueJob(job: Job): void {
    chargeBytes(Size.Object);
    this.jobs.push(job);
  }

  /** A microtask checkpoint, from inside a task. It does nothing when one is already under way. */
  runMicrotasks(): void {
    if (this.draining) return;
    const outer = agent.global;
    this.draining = true;
    try {
      while (this.jobs.length > 0 || this.rejections.size > 0) {
        if (this.jobs.length > 0) this.runQueuedJobs();
        else this.reportRejections();
      }
    } finally {
      this.draining = false;
      this.runningJobs = [];
      agent.global = outer;
    }
  }

  /** https://tc39.es/ecma262/#sec-host-promise-rejection-tracker */
  trackRejection(promise: JSPromise): void {
    this.rejections.set(promise, agent.global);
  }

  trackHandled(promise: JSPromise): void {
    if (!this.rejections.delete(promise)) this.hooks.rejectionHandled(promise, agent.global);
  }

  /** Notes that compiling has left syntax trees behind, for `shedTrees`. */
  holdsTrees(source: Source): void {
    if (source.withTrees.length > 0) this.sourcesWithTrees.add(source);
  }

  /** Most functions that a task has not called never run, and a tree is four times the size of bytecode. */
  shedTrees(): void {
    for (const source of this.sourcesWithTrees) source.shedTrees();
    this.sourcesWithTrees.clear();
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.symbolsByKey.size * Size.TableEntry * 2 + this.orphans.shapeCount * Size.Shape);
    tracer.visit([this.jobs, this.runningJobs, [...this.rejections.keys()], [...this.symbolsByKey.keys()]]);
    this.hooks.traceRoots(tracer);
  }

  private runQueuedJobs(): void {
    const batch: (Job | null)[] = this.jobs;
    this.runningJobs = batch;
    this.jobs = [];
    for (let index = 0; index < batch.length; index++) {
      const job = batch[index] as Job;
      agent.global = job.global;
      chargeSteps(JOB_STEPS);
      try {
        job.run();
      } catch (caught) {
        this.hooks.uncaughtException(asScriptThrow(caught), job.global);
      }
      batch[index] = null;
    }
  }

  private reportRejections(): void {
    for (const [promise, global] of this.rejections) {
      this.rejections.delete(promise);
      agent.global = global;
      chargeSteps(JOB_STEPS);
      this.hooks.unhandledRejection(promise, global);
    }
  }
}

function attempt<T>(body: () => T): TaskResult<T> {
  try {
    return { status: "done", value: body() };
  } catch (caught) {
    return { status: "threw", thrown: asScriptThrow(caught) };
  }
}
