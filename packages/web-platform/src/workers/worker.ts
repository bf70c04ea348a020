// https://html.spec.whatwg.org/multipage/workers.html#dedicated-workers-and-the-worker-interface
import { fire, PlainEventTarget } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { chargeSteps, type JSObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { chargingText } from "../dom/metering.js";
import { eventHandlers, traceListeners } from "../events/index.js";
import { currentScope, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import type { PendingRequest } from "../network/fetcher.js";
import { isOk } from "../network/headers.js";
import type { PageError } from "../protocol/outputs.js";
import type { HostResponse, RequestRecord } from "../protocol/records.js";
import type { GlobalScope } from "../window/global-scope.js";
import { MessageQueue } from "../window/message-queue.js";
import { Origin } from "../window/origin.js";
import { errorEvent, fireError } from "../window/script-errors.js";
import { transferArgument } from "../window/structured-clone.js";
import { runWorkerScript } from "./scripts.js";
import { WorkerScope } from "./worker-scope.js";

/** For the global that it will need. */
const WORKER_STEPS = 50_000;

interface WorkerOptions extends Pick<RequestRecord, "credentials"> {
  readonly name: string;
  readonly type: "classic" | "module";
}

function mayStart({ origin, window }: GlobalScope, url: string): boolean {
  if (url.startsWith("data:") || Origin.of(url).equals(origin)) return true;
  // Which files a file may read is for the host to say.
  return (
    origin.isOpaque &&
    (url.startsWith("blob:null/") || (url.startsWith("file:") && window.referrerUrl.startsWith("file:")))
  );
}

/** The owner's side of a worker. The worker itself is one more global on the owner's event loop. */
export class Worker extends PlainEventTarget {
  /** The worker's end of the channel between the two. */
  readonly inside: MessageQueue;
  private readonly outside: MessageQueue;
  private scope: WorkerScope | null = null;
  private request: PendingRequest | null = null;
  private hasEnded = false;
  private isTerminated = false;

  constructor(
    readonly owner: GlobalScope,
    url: string,
    readonly options: WorkerOptions,
  ) {
    super(owner.window.document);
    [this.outside, this.inside] = MessageQueue.pair();
    this.outside.start(owner, this);
    const { workers, settings, reporter } = owner.group;
    const { max_workers } = settings.limits;
    if (workers.size >= max_workers) {
      reporter.limit("max_workers", `The page has more than ${max_workers} workers; later ones fail to start`);
      this.fail();
    } else if (owner.isActive) {
      workers.add(this);
      const credentials = options.type === "module" ? options.credentials : "same-origin";
      const request = { url, destination: "worker", cause: "script", mode: "same-origin", credentials } as const;
      this.request = owner.fetcher.start(request, (response) => this.start(response), this);
    }
  }

  get isActive(): boolean {
    return !this.hasEnded && this.owner.isActive;
  }

  post(value: Value, transfer: JSObject[]): void {
    this.outside.post(value, transfer);
  }

  /** https://html.spec.whatwg.org/multipage/workers.html#terminate-a-worker */
  terminate(): void {
    this.isTerminated = true;
    this.outside.stop();
    this.end();
  }

  /** What the worker has already posted still arrives. */
  end(): void {
    this.hasEnded = true;
    this.request?.abort();
    this.outside.disentangle();
    this.scope = null;
    this.owner.group.releaseInactive();
  }

  /** The script could not be had. */
  fail(): void {
    this.end();
    this.tellOwner(() => fire(this, "error"));
  }

  /** https://html.spec.whatwg.org/multipage/workers.html#runtime-script-errors-2: the value thrown stays behind. */
  passOn(error: PageError): void {
    this.tellOwner(() => fire(this, errorEvent(error, null)) && fireError(this.owner, error, null));
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.outside, this.scope, this.options.name]);
    traceListeners(this, tracer);
  }

  private tellOwner(tell: () => void): void {
    this.owner.queueTask(() => this.isTerminated || tell(), this);
  }

  private start(response: HostResponse | null): void {
    if (!isOk(response) || !mayStart(this.owner, response.url)) {
      this.fail();
      return;
    }
    const scope = new WorkerScope(this, response.url);
    this.scope = scope;
    scope.queueTask(() => runWorkerScript(scope, response));
  }
}

function createWorker(address: string, options: WorkerOptions): Worker {
  const owner = currentScope();
  const url = owner.resolveUrl(chargingText(address))?.href;
  if (url === undefined) throw new DomError("SyntaxError", `'${address}' is not a valid URL.`);
  // The specification has an `error` event here. Loaders catch Chromium's exception to fall back on a blob.
  if (!mayStart(owner, url))
    throw new DomError(
      "SecurityError",
      `Script at '${url}' cannot be accessed from origin '${owner.origin.serialized}'.`,
    );
  chargeSteps(WORKER_STEPS);
  return new Worker(owner, url, options);
}

export const workerBinding = defineInterface({ name: "Worker", inherits: "EventTarget", impl: Worker }, () => {
  const options = idl.dictionary({
    name: idl.optional(idl.DOMString, ""),
    type: idl.optional(idl.enumeration("classic", "module"), "classic"),
    credentials: idl.optional(idl.enumeration("omit", "same-origin", "include"), "same-origin"),
  });
  return {
    construct: staticOperation([idl.USVString, options], createWorker),
    attributes: eventHandlers("message messageerror error"),
    operations: {
      postMessage: operation([idl.any, transferArgument()], (worker, value, transfer) => worker.post(value, transfer)),
      terminate: operation([], (worker) => worker.terminate()),
    },
  };
});
