import { agent, chargeSteps } from "./agent.js";
import type { Locatable, SourcePosition } from "./position.js";
import type { Tracer } from "./tracer.js";
import type { Value } from "./value.js";

export type ErrorKind =
  | "Error"
  | "EvalError"
  | "RangeError"
  | "ReferenceError"
  | "SyntaxError"
  | "TypeError"
  | "URIError"
  | "AggregateError"
  | "SuppressedError";

/** Unwinding the host's stack takes microseconds. */
const HOST_THROW_STEPS = 1000;

/** A script's exception on its way through host code. Not an `Error`: capturing a host stack is slow. */
export class ScriptThrow {
  readonly value: Value;
  private readonly site: Locatable | null;
  private readonly pc: number;

  constructor(value: Value, position?: SourcePosition) {
    const { frame } = agent;
    this.value = value;
    this.site = position === undefined ? (frame?.routine ?? null) : { positionAt: () => position };
    this.pc = frame === null ? 0 : frame.pc;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.value);
  }

  /** Where it was thrown, or null if no script was running. */
  get position(): SourcePosition | null {
    return this.site === null ? null : this.site.positionAt(this.pc);
  }
}

/** Ends the task. No script can catch it, and host code must let it pass. */
export class LimitExceeded {
  constructor(
    readonly limit: "step_budget" | "heap_budget_bytes",
    readonly message: string,
    readonly position: SourcePosition | null,
  ) {}
}

/** A new error of the current global, ready for `throw`. */
export function scriptError(kind: ErrorKind, message: string): ScriptThrow {
  chargeSteps(HOST_THROW_STEPS);
  return new ScriptThrow(agent.global.createError(kind, message));
}

export function typeError(message: string): ScriptThrow {
  return scriptError("TypeError", message);
}

export function rangeError(message: string): ScriptThrow {
  return scriptError("RangeError", message);
}

export function syntaxError(message: string): ScriptThrow {
  return scriptError("SyntaxError", message);
}

export function referenceError(message: string): ScriptThrow {
  return scriptError("ReferenceError", message);
}

/**
 * What a `catch` in host code may handle. A limit or a fault of the host is thrown on. The host's own RangeError
 * (a string or BigInt too long) becomes the script's.
 */
export function asScriptThrow(caught: unknown): ScriptThrow {
  if (caught instanceof ScriptThrow) return caught;
  if (caught instanceof RangeError) return rangeError(caught.message);
  throw caught;
}
