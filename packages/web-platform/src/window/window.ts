import { connectHost, elementState, PlainEventTarget } from "@stillpage/dom-events";
import { Document, SelectorQuery } from "@stillpage/html-parser";
import {
  asScriptThrow,
  chargeBytes,
  chargeSteps,
  type Global,
  type JSObject,
  type ScriptThrow,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import type { Layout, StyleEngine } from "@stillpage/layout";
import { CustomElementRegistry } from "../custom-elements/registry.js";
import { traceNode } from "../dom/metering.js";
import { nodeData } from "../dom/node-data.js";
import { inlineHandlerObserver, traceListeners } from "../events/index.js";
import type { Timer } from "../group/event-loop.js";
import type { WindowGroup } from "../group/window-group.js";
import { type HostValue, toScript } from "../idl/index.js";
import type { World } from "../idl/world.js";
import { DocumentLoader } from "../loading/document-loader.js";
import { ModuleLoader } from "../loading/modules.js";
import type { Frame } from "../navigation/frame.js";
import { Location } from "../navigation/location.js";
import type { Ability } from "../navigation/sandbox.js";
import { SessionHistory } from "../navigation/session-history.js";
import { Fetcher } from "../network/fetcher.js";
import type { DocumentContext } from "../protocol/records.js";
import { CookieView } from "../storage/cookies.js";
import { createGlobalFor } from "./global-object.js";
import { createInteractionHost } from "./interaction-host.js";
import type { Origin } from "./origin.js";
import { Presentation } from "./presentation.js";
import { reportException } from "./script-errors.js";
import { TimerList } from "./timers.js";

export interface WindowOptions {
  readonly url: string;
  readonly origin: Origin;
  readonly encoding?: string;
  readonly contentType?: string;
  readonly referrerPolicy?: string;
  readonly context?: DocumentContext;
  readonly sandbox?: readonly Ability[];
}

/** Stands for the time that the engine spends around a callback, so that an endless chain of tasks meets the budget. */
const CALLBACK_STEPS = 400;
const TASK_BYTES = 160;

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object: one document and its scripts' world. */
export class Window extends PlainEventTarget {
  declare readonly document: Document;
  readonly group: WindowGroup;
  readonly origin: Origin;
  readonly referrer: string;
  /** What this document may not do. */
  readonly sandbox: readonly Ability[];
  /** The Realm's clock when this document began. */
  readonly timeOrigin: number;
  readonly global: Global;
  readonly selectors = new SelectorQuery(elementState);
  readonly fetcher = new Fetcher(this);
  readonly timers = new TimerList(this);
  readonly modules = new ModuleLoader(this);
  readonly customElements = new CustomElementRegistry(this);
  readonly presentation: Presentation;
  readonly loader: DocumentLoader;
  readonly location = new Location(this);
  readonly history: SessionHistory;
  readonly cookies: CookieView;
  referrerPolicy: string;
  /** False once the document has been left, or its frame removed. */
  isActive = true;
  isReportingError = false;
  private timersStopped = false;
  private hasNotedStop = false;
  private readonly isolatedGlobals = new Map<World, Global>();

  constructor(
    readonly frame: Frame,
    { url, origin, encoding, contentType, referrerPolicy = "", context = {}, sandbox = [] }: WindowOptions,
  ) {
    super(
      new Document({ url, encoding, contentType, family: frame.group.family, scripting: !sandbox.includes("scripts") }),
    );
    this.sandbox = sandbox;
    this.group = frame.group;
    this.origin = origin;
    this.referrer = context.referrer ?? "";
    this.referrerPolicy = referrerPolicy;
    this.timeOrigin = this.group.loop.now;
    this.history = new SessionHistory(this, context.history);
    this.cookies = new CookieView(this, context.cookies ?? "");
    this.group.storage.admit(origin, context);

    nodeData(this.document).window = this;
    this.document.registry = "global";
    this.document.observers.push(
      this.group.mutations,
      this.group.slots,
      this.group.customElementObserver,
      inlineHandlerObserver,
    );
    connectHost(this.document, createInteractionHost(this));
    this.presentation = new Presentation(this);
    this.loader = new DocumentLoader(this);
    this.global = createGlobalFor(this, this.group.mainWorld);
  }

  get styles(): StyleEngine {
    return this.presentation.styles;
  }

  get layout(): Layout {
    return this.presentation.layout;
  }

  get runsTimers(): boolean {
    return this.isActive && !this.timersStopped;
  }

  /** What this document's requests name as their referrer. */
  get referrerUrl(): string {
    const { url } = this.document;
    return url.startsWith("about:") ? (this.frame.parent?.window.referrerUrl ?? "") : url;
  }

  /** Milliseconds since this document began. Unlike a script's read, this does not move the clock. */
  get now(): number {
    return this.group.loop.now - this.timeOrigin;
  }

  /** An isolated world's global is made on first use. */
  globalIn(world: World): Global {
    if (world.isMain) return this.global;
    const global = this.isolatedGlobals.get(world) ?? createGlobalFor(this, world);
    this.isolatedGlobals.set(world, global);
    return global;
  }

  /** `holds` shows the heap walk the script values that `run` refers to. */
  queueTask(run: () => void, holds?: unknown): void {
    this.group.loop.queue({ window: this, run, holds });
  }

  /** Set `cancelled` on the result to clear it. */
  setTimer(delay: number, run: () => void, holds?: unknown): Timer {
    chargeBytes(TASK_BYTES);
    this.noteStoppedTimers();
    return this.group.loop.setTimer({ window: this, run, holds }, delay);
  }

  queueMicrotask(run: () => void, holds?: unknown): void {
    this.global.enter(() => this.group.interpreter.enqueueMicrotask(run, holds));
  }

  /** Calls a page's callback. Its exception is reported, and the result is then undefined. */
  invoke(callback: JSObject, thisValue: HostValue, args: readonly HostValue[]): Value {
    // The arguments are wrapped for the callback's own world, which may be an isolated one.
    return this.runScript(() =>
      callback.functionRealm().enter(() => callback.call(toScript(thisValue), args.map(toScript))),
    );
  }

  /**
   * Runs page code, reports its exception, and then runs the microtasks if no other script is under it.
   * https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
   */
  runScript(body: () => Value): Value {
    const { interpreter } = this.group;
    return this.global.enter(() => {
      chargeSteps(CALLBACK_STEPS);
      let result: Value;
      try {
        result = body();
      } catch (caught) {
        this.reportException(asScriptThrow(caught));
      }
      if (interpreter.isStackEmpty) interpreter.runMicrotasks();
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
    tracer.visit([this.global, ...this.isolatedGlobals.values()]);
    tracer.visit(this.timers);
    tracer.visit(this.history);
    tracer.visit(this.customElements);
    tracer.visit(this.presentation.mediaLists);
    traceListeners(this, tracer);
    traceNode(this.document, tracer);
  }
}
