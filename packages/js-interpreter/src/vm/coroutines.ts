import { ResumeMode } from "../compiler/opcodes.js";
import {
  asScriptThrow,
  chargeBytes,
  createIterResult,
  createPromise,
  JSObject,
  type JSPromise,
  Reaction,
  ScriptThrow,
  Size,
  type Tracer,
  toPromise,
  typeError,
  type Value,
} from "../runtime/index.js";
import { execute } from "./execute.js";
import type { Coroutine, Frame } from "./frame.js";

/** The register that the frame suspended with, which receives what resumes it. */
function resumeRegister(frame: Frame): number {
  return frame.routine.prepare().words[frame.pc - 1];
}

export function resumeAfterYield(frame: Frame, value: Value, mode: ResumeMode): Value {
  const register = resumeRegister(frame);
  frame.regs[register] = value;
  frame.regs[register + 1] = mode;
  return execute(frame);
}

function resumeAfterAwait(frame: Frame, value: Value, fulfilled: boolean): Value {
  frame.regs[resumeRegister(frame)] = value;
  return execute(frame, fulfilled ? null : new ScriptThrow(value, frame.routine.positionAt(frame.pc)));
}

/** https://tc39.es/ecma262/#await */
export class AwaitReaction extends Reaction {
  constructor(private readonly coroutine: Coroutine) {
    super();
  }

  run(): void {
    this.coroutine.awaited(this.argument, this.fulfilled);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.coroutine);
  }
}

/** A running async function, or a module with top-level await. */
export class AsyncCall implements Coroutine {
  private readonly promise = createPromise();

  constructor(private readonly frame: Frame) {
    chargeBytes(Size.Object + frame.regs.length * Size.Word);
  }

  awaiting(): Value {
    return this.promise;
  }

  awaited(value: Value, fulfilled: boolean): void {
    resumeAfterAwait(this.frame, value, fulfilled);
  }

  finished(value: Value, threw: boolean): Value {
    if (threw) this.promise.reject(value);
    else this.promise.resolve(value);
    return this.promise;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.promise);
    tracer.visit(this.frame);
  }
}

const enum State {
  NotStarted,
  Suspended,
  Running,
  Completed,
}

abstract class SuspendedCall extends JSObject {
  protected state = State.NotStarted;

  constructor(
    prototype: JSObject,
    protected readonly frame: Frame,
  ) {
    super(prototype);
    chargeBytes(Size.Object + frame.regs.length * Size.Word);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.frame);
  }

  protected complete(): void {
    this.state = State.Completed;
    this.frame.regs.fill(undefined);
  }
}

/** https://tc39.es/ecma262/#sec-generator-objects */
export class Generator extends SuspendedCall implements Coroutine {
  /** Set by `yield*`, whose results pass through unwrapped. */
  passesResult = false;
  private returned = false;

  resume(value: Value, mode: ResumeMode): Value {
    if (this.state === State.Running) throw typeError("Generator is already running");
    if (this.state === State.NotStarted && mode !== ResumeMode.Next) this.complete();
    if (this.state === State.Completed) {
      if (mode === ResumeMode.Throw) throw new ScriptThrow(value);
      return createIterResult(mode === ResumeMode.Return ? value : undefined, true);
    }
    this.state = State.Running;
    this.passesResult = false;
    try {
      const result = resumeAfterYield(this.frame, value, mode);
      if (!this.returned) this.state = State.Suspended;
      return this.passesResult ? result : createIterResult(result, this.returned);
    } finally {
      if (this.state === State.Running) this.complete();
    }
  }

  awaiting(): never {
    throw new Error("A synchronous generator cannot await");
  }

  awaited(): void {
    this.awaiting();
  }

  finished(value: Value): Value {
    this.returned = true;
    return value;
  }
}

/** A call of `next`, `throw` or `return`, in a linked queue. */
interface Request {
  readonly value: Value;
  readonly mode: ResumeMode;
  readonly promise: JSPromise;
  next: Request | null;
}

/** https://tc39.es/ecma262/#sec-asyncgenerator-objects */
export class AsyncGenerator extends SuspendedCall implements Coroutine {
  private first: Request | null = null;
  private last: Request | null = null;
  /** Why the frame last gave up control. */
  private outcome: "yield" | "await" | "return" | "throw" = "yield";

  enqueue(value: Value, mode: ResumeMode): JSPromise {
    const request: Request = { value, mode, promise: createPromise(), next: null };
    const wasIdle = this.first === null;
    chargeBytes(Size.Object);
    if (this.last === null || wasIdle) this.first = request;
    else this.last.next = request;
    this.last = request;
    if (this.state === State.NotStarted && mode !== ResumeMode.Next) this.complete();
    if (wasIdle && this.state !== State.Running) this.serve();
    return request.promise;
  }

  awaiting(): Value {
    this.outcome = "await";
    return undefined;
  }

  awaited(value: Value, fulfilled: boolean): void {
    this.outcome = "yield";
    if (this.settleStep(resumeAfterAwait(this.frame, value, fulfilled))) this.serve();
  }

  finished(value: Value, threw: boolean): Value {
    this.outcome = threw ? "throw" : "return";
    return value;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    for (let request = this.first; request !== null; request = request.next)
      tracer.visit([request.value, request.promise]);
  }

  /** Answers requests until the queue is empty or one has to wait. */
  private serve(): void {
    for (let request = this.first; request !== null; request = this.first) {
      const { value, mode } = request;
      if (this.state !== State.Completed) {
        this.state = State.Running;
        this.outcome = "yield";
        if (!this.settleStep(resumeAfterYield(this.frame, value, mode))) return;
      } else if (mode === ResumeMode.Return) {
        this.awaitReturn(value);
        return;
      } else {
        this.answer(mode === ResumeMode.Throw ? value : undefined, mode === ResumeMode.Throw, true);
      }
    }
  }

  /** False if the frame is waiting, with its request still open. */
  private settleStep(value: Value): boolean {
    const { outcome } = this;
    if (outcome === "await") return false;
    this.answer(value, outcome === "throw", outcome !== "yield");
    if (outcome === "yield") this.state = State.Suspended;
    else this.complete();
    return true;
  }

  /** https://tc39.es/ecma262/#sec-asyncgeneratorawaitreturn */
  private awaitReturn(value: Value): void {
    const settle = (outcome: Value, threw: boolean): void => {
      this.answer(outcome, threw, true);
      this.serve();
    };
    let promise: JSPromise;
    try {
      promise = toPromise(value);
    } catch (caught) {
      settle(asScriptThrow(caught).value, true);
      return;
    }
    promise.react(
      (result) => settle(result, false),
      (reason) => settle(reason, true),
      this,
    );
  }

  /** https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep. Resolving can run a script, which only queues. */
  private answer(value: Value, threw: boolean, done: boolean): void {
    const { promise, next } = this.first as Request;
    const { state } = this;
    this.first = next;
    this.state = State.Running;
    if (threw) promise.reject(value);
    else promise.resolve(createIterResult(value, done));
    this.state = state;
  }
}
