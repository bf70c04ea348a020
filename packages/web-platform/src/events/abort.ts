// https://dom.spec.whatwg.org/#aborting-ongoing-activities
import { fire, PlainEventTarget } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { chargeBytes, ScriptThrow, type Tracer, type Value } from "@stillpage/js-interpreter";
import {
  conversionError,
  currentScope,
  currentWindow,
  defineInterface,
  domErrorValue,
  idl,
  operation,
  staticOperation,
} from "../idl/index.js";
import { eventHandlers } from "./handlers.js";
import { traceListeners } from "./listeners.js";

const FOLLOWER_BYTES = 160;

export class AbortSignal extends PlainEventTarget {
  /** Undefined until it aborts. */
  reason: Value = undefined;
  /** For a dependent signal, those that it follows. None of them is dependent itself. */
  sources: readonly AbortSignal[] | null = null;
  readonly dependents = new Set<AbortSignal>();
  private readonly algorithms = new Map<() => void, unknown>();

  constructor() {
    super(currentWindow().document);
  }

  get aborted(): boolean {
    return this.reason !== undefined;
  }

  /** Runs `algorithm` on abort, before any listener. Gives the function that withdraws it. */
  onAbort(algorithm: () => void, holds?: unknown): () => void {
    chargeBytes(FOLLOWER_BYTES);
    this.algorithms.set(algorithm, holds);
    return () => this.algorithms.delete(algorithm);
  }

  /** https://dom.spec.whatwg.org/#abortsignal-signal-abort */
  abort(reason: Value): void {
    if (this.aborted) return;
    const signals = [this, ...this.dependents].filter((signal) => !signal.aborted);
    const value =
      reason === undefined ? domErrorValue(new DomError("AbortError", "signal is aborted without reason")) : reason;
    this.dependents.clear();
    for (const signal of signals) signal.reason = value;
    for (const signal of signals) {
      for (const algorithm of signal.algorithms.keys()) algorithm();
      signal.algorithms.clear();
      fire(signal, "abort");
    }
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.algorithms.size * FOLLOWER_BYTES);
    tracer.visit([this.reason, this.sources, ...this.dependents, ...this.algorithms.values()]);
    traceListeners(this, tracer);
  }
}

/** https://dom.spec.whatwg.org/#create-a-dependent-abort-signal */
export function dependentSignal(signals: readonly AbortSignal[]): AbortSignal {
  const result = new AbortSignal();
  result.reason = signals.find((signal) => signal.aborted)?.reason;
  if (result.aborted) return result;
  result.sources = [...new Set(signals.flatMap((signal) => signal.sources ?? [signal]))];
  chargeBytes(result.sources.length * FOLLOWER_BYTES);
  for (const source of result.sources) source.dependents.add(result);
  return result;
}

function timeoutSignal(delay: number): AbortSignal {
  if (delay <= -1) throw conversionError("The delay is negative.");
  const signal = new AbortSignal();
  const expire = (): void => signal.abort(domErrorValue(new DomError("TimeoutError", "signal timed out")));
  currentScope().setTimer(Math.trunc(delay), expire, signal);
  return signal;
}

class AbortController {
  readonly signal = new AbortSignal();

  trace(tracer: Tracer): void {
    tracer.visit(this.signal);
  }
}

export const abortBindings = [
  defineInterface({ name: "AbortController", impl: AbortController }, () => ({
    construct: staticOperation([], () => new AbortController()),
    attributes: { signal: (controller) => controller.signal },
    operations: { abort: operation([idl.optional(idl.any)], (controller, reason) => controller.signal.abort(reason)) },
  })),
  defineInterface({ name: "AbortSignal", inherits: "EventTarget", impl: AbortSignal }, () => ({
    statics: {
      abort: staticOperation([idl.optional(idl.any)], (reason) => {
        const signal = new AbortSignal();
        signal.abort(reason);
        return signal;
      }),
      timeout: staticOperation([idl.double], timeoutSignal),
      any: staticOperation([idl.sequence(idl.implementing<AbortSignal>("AbortSignal"))], dependentSignal),
    },
    attributes: { aborted: (signal) => signal.aborted, reason: (signal) => signal.reason, ...eventHandlers("abort") },
    operations: {
      throwIfAborted: operation([], (signal) => {
        if (signal.aborted) throw new ScriptThrow(signal.reason);
      }),
    },
  })),
];
