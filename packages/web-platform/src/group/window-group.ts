import { DocumentFamily } from "@stillpage/html-parser";
import {
  type Global,
  Interpreter,
  type JSPromise,
  once,
  type TaskResult,
  type Tracer,
} from "@stillpage/js-interpreter";
import { allBindings } from "../bindings.js";
import { CustomElementObserver } from "../custom-elements/observer.js";
import { ReactionStack } from "../custom-elements/reactions.js";
import { MutationQueue } from "../dom/mutation-observer.js";
import { windowOf } from "../dom/node-data.js";
import { SlotObserver } from "../dom/slot-changes.js";
import { Registry } from "../idl/registry.js";
import { environmentOf, World } from "../idl/world.js";
import { Frame } from "../navigation/frame.js";
import { RequestTable } from "../network/request-table.js";
import { Observations } from "../observers/observations.js";
import type { Source } from "../protocol/outputs.js";
import { StorageShelves } from "../storage/shelves.js";
import type { BroadcastChannel } from "../window/broadcast-channel.js";
import type { GlobalScope } from "../window/global-scope.js";
import { reportHandledRejection, reportRejection } from "../window/script-errors.js";
import type { Worker } from "../workers/worker.js";
import { CommandBudget } from "./command-budget.js";
import type { Embedder, RealmSettings } from "./embedder.js";
import { Entropy } from "./entropy.js";
import { EventLoop } from "./event-loop.js";
import { Reporter } from "./reporter.js";

const registry = once(() => new Registry(allBindings()));

/** Windows that can script one another, with the interpreter, clock and queues that they share. */
export class WindowGroup {
  readonly bindings = registry();
  readonly mainWorld = new World(true);
  readonly family = new DocumentFamily();
  readonly mutations = new MutationQueue();
  readonly slots = new SlotObserver((slot) => {
    if (slot !== null) this.mutations.signalSlot(windowOf(slot) ?? this.top.window, slot);
  });
  readonly reactions = new ReactionStack();
  readonly customElementObserver = new CustomElementObserver(this.reactions);
  readonly observations = new Observations();
  readonly loop = new EventLoop(
    (task) => this.perform(task.scope, task.run),
    () => this.budget.isTurnOver,
  );
  readonly requests = new RequestTable(this);
  readonly storage = new StorageShelves();
  /** The frames that are alive, by id. */
  readonly frames = new Map<number, Frame>();
  /** Those that are loading or running. */
  readonly workers = new Set<Worker>();
  /** Those that are open, the oldest first. */
  readonly channels = new Set<BroadcastChannel>();
  readonly entropy: Entropy;
  readonly reporter: Reporter;
  readonly interpreter: Interpreter;
  readonly budget: CommandBudget;
  /** The first tab. */
  readonly top: Frame;
  /** A protocol client may change these. */
  regional: Pick<RealmSettings, "timeZone" | "locale">;
  /** Where the innermost script or callback that is running was started. */
  entry: GlobalScope | null = null;
  /** The rejections that a page has heard of and not handled, with where it heard. */
  readonly outstandingRejections = new WeakMap<JSPromise, GlobalScope>();
  nextFrameId = 1;

  constructor(
    readonly settings: RealmSettings,
    readonly embedder: Embedder,
  ) {
    this.regional = settings;
    this.entropy = new Entropy(settings.seed);
    this.reporter = new Reporter(settings.limits, (output) => embedder.emit(output));
    this.interpreter = new Interpreter({
      limits: settings.limits,
      codeCache: embedder.cache?.code,
      hooks: {
        now: () => Math.floor(settings.startTime + this.loop.tick()),
        random: () => this.entropy.random(),
        timeZone: () => this.regional.timeZone,
        locale: () => this.regional.locale,
        uncaughtException: (thrown, global) => environmentOf(global).scope.reportException(thrown),
        unhandledRejection: (promise, global) => reportRejection(environmentOf(global).scope, promise),
        rejectionHandled: (promise) => reportHandledRejection(this.outstandingRejections.get(promise), promise),
        resolveModule: (specifier, referrer, global) =>
          environmentOf(global).scope.modules.resolve(specifier, referrer),
        loadModule: (request, done) => environmentOf(request.global).scope.modules.fetch(request, done),
        traceRoots: (tracer) => this.trace(tracer),
      },
    });
    this.budget = new CommandBudget(this.interpreter, settings);
    this.top = new Frame(this, null);
  }

  /** Reports the limit when there is none. */
  hasRoomForFrame(): boolean {
    const { max_frames } = this.settings.limits;
    if (this.frames.size < max_frames) return true;
    this.reporter.limit("max_frames", `The page has more than ${max_frames} frames; later ones stay empty`);
    return false;
  }

  /** Lets go of what belonged to documents that were left and to workers that have ended. */
  releaseInactive(): void {
    for (const worker of this.workers) if (!worker.isActive) this.workers.delete(worker);
    for (const channel of this.channels) if (!channel.scope.isActive) this.channels.delete(channel);
    this.requests.abortAbandoned();
  }

  /** Runs one of the host's commands, and then all that it made ready. */
  command<T>(body: () => T): T {
    this.budget.beginInput();
    this.reporter.beginCommand(this.budget.renewals);
    return this.budget.spend(() => {
      try {
        return body();
      } finally {
        this.loop.run();
      }
    });
  }

  /** Runs `body` as a task of `scope`. A limit or a fault of the engine ends that task alone, and is reported. */
  perform(scope: GlobalScope, body: () => void): void {
    try {
      const result = this.attempt(scope, body);
      if (result.status === "threw") this.attempt(scope, () => scope.reportException(result.thrown));
    } catch (fault) {
      this.forgetPending();
      const message = `A fault in Stillpage, not in the page, ended a task: ${fault instanceof Error ? fault.message : String(fault)}`;
      this.reporter.error({ name: "InternalError", message });
    }
  }

  /** As `perform`, but the caller gets the result and whatever the engine throws. */
  attempt<T>(scope: GlobalScope, body: () => T, global: Global = scope.global): TaskResult<T> {
    const result = this.interpreter.runTask(global, body);
    this.observations.afterTask();
    if (result.status !== "limit") return result;
    const { limit, message, position } = result.limit;
    this.reporter.limit(limit, message, position);
    this.forgetPending();
    scope.stopTimers();
    return result;
  }

  sourceOf({ origin }: GlobalScope): Source {
    return origin.equals(this.top.window.origin) ? {} : { foreignOrigin: origin.serialized };
  }

  private forgetPending(): void {
    this.mutations.forgetPending();
    this.reactions.forgetPending();
  }

  private trace(tracer: Tracer): void {
    for (const frame of this.frames.values()) tracer.visit(frame.window);
    tracer.visit([...this.workers, ...this.channels]);
    tracer.visit(this.loop);
    tracer.visit(this.requests);
    tracer.visit(this.reactions);
    tracer.visit(this.observations);
    tracer.visit(this.embedder.observer);
  }
}
