// https://html.spec.whatwg.org/multipage/workers.html#the-global-scope
import { parseUrl } from "@stillpage/html-parser";
import { expose, type Global, installMembers, type Tracer } from "@stillpage/js-interpreter";
import { eventHandlers } from "../events/index.js";
import { defineInterface, idl, operation, replaceable, sameObject } from "../idl/index.js";
import { Environment } from "../idl/world.js";
import type { PageError } from "../protocol/outputs.js";
import { reportUndeclared } from "../window/absent-globals.js";
import { GlobalScope } from "../window/global-scope.js";
import { Origin } from "../window/origin.js";
import { transferArgument } from "../window/structured-clone.js";
import type { Window } from "../window/window.js";
import { workerInterfaces } from "./exposure.js";
import { importScripts } from "./scripts.js";
import type { Worker } from "./worker.js";

const LOCATION_PARTS = [
  "href",
  "origin",
  "protocol",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
] as const;

export class WorkerScope extends GlobalScope {
  readonly window: Window;
  readonly baseUrl: string;
  readonly referrerUrl: string;
  readonly referrerPolicy: string;
  /** The document's, whose clock also stamps the worker's events. */
  readonly timeOrigin: number;
  readonly global: Global;
  private isClosing = false;

  constructor(
    readonly worker: Worker,
    readonly url: string,
  ) {
    const { owner } = worker;
    super(owner.group, url.startsWith("data:") ? Origin.of(url) : owner.origin, owner.window.document);
    this.window = owner.window;
    this.baseUrl = url;
    this.referrerUrl = /^(?:blob|data):/.test(url) ? "" : url;
    this.referrerPolicy = owner.referrerPolicy;
    this.timeOrigin = owner.timeOrigin;
    this.global = this.createGlobal();
  }

  get isActive(): boolean {
    return this.worker.isActive;
  }

  resolveUrl(address: string): URL | null {
    return parseUrl(address, this.url);
  }

  errorWentUnhandled(error: PageError): void {
    this.worker.passOn(error);
  }

  startMessages(): void {
    this.worker.inside.start(this, this);
  }

  /** The task that is running goes on to its end. */
  close(): void {
    if (!this.isClosing) this.group.loop.queueUrgent({ scope: this, run: () => this.worker.end() });
    this.isClosing = true;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.worker.inside);
  }

  private createGlobal(): Global {
    const { bindings, interpreter, mainWorld } = this.group;
    const iface = bindings.get("DedicatedWorkerGlobalScope");
    const interfaces = workerInterfaces().map((name) => expose(name, bindings.get(name).object));
    return interpreter.createGlobal({
      createGlobalObject: (global) => {
        global.hostData = new Environment(this, mainWorld);
        global.onUndeclared = (name) => reportUndeclared(this, name);
        const object = iface.createWrapper(this, iface.prototype.of(global));
        mainWorld.wrappers.set(this, object);
        return installMembers(object, [...iface.rows(), ...interfaces], global);
      },
    });
  }
}

class WorkerLocation {
  constructor(readonly url: URL) {}
}

export const workerScopeBindings = [
  defineInterface<WorkerScope>({ name: "WorkerGlobalScope", inherits: "EventTarget", isWorkerOnly: true }, () => ({
    attributes: {
      self: (scope) => scope,
      location: sameObject((scope) => new WorkerLocation(new URL(scope.url))),
      ...eventHandlers("error languagechange offline online rejectionhandled unhandledrejection"),
    },
    operations: { importScripts: operation([idl.variadic(idl.USVString)], importScripts) },
  })),
  defineInterface<WorkerScope>(
    { name: "DedicatedWorkerGlobalScope", inherits: "WorkerGlobalScope", isWorkerOnly: true, isGlobal: true },
    () => ({
      attributes: { name: replaceable(({ worker }) => worker.options.name), ...eventHandlers("message messageerror") },
      operations: {
        postMessage: operation([idl.any, transferArgument()], ({ worker }, value, transfer) =>
          worker.inside.post(value, transfer),
        ),
        close: operation([], (scope) => scope.close()),
      },
    }),
  ),
  defineInterface<WorkerLocation>({ name: "WorkerLocation", impl: WorkerLocation, isWorkerOnly: true }, () => ({
    attributes: Object.fromEntries(LOCATION_PARTS.map((part) => [part, ({ url }: WorkerLocation) => url[part]])),
    operations: { toString: operation([], ({ url }: WorkerLocation) => url.href) },
  })),
];
