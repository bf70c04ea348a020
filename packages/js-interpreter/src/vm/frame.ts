import { Register } from "../compiler/opcodes.js";
import { type JSObject, Size, type Traceable, type Tracer, type Value } from "../runtime/index.js";
import type { Closure } from "./closure.js";
import type { Instruction } from "./instruction.js";
import type { Routine } from "./routine.js";

/** Captured variables, with the enclosing scope at index 0. A hole is a variable in its dead zone. */
export type ScopeArray = Value[];

/** Drives a frame that can be suspended. */
export interface Coroutine extends Traceable {
  /** The frame is about to wait. Returns what its caller gets. */
  awaiting(): Value;
  /** What it waited for has settled. */
  awaited(value: Value, fulfilled: boolean): void;
  /** The body has ended. Returns what its caller gets. */
  finished(value: Value, threw: boolean): Value;
}

export const NO_ARGUMENTS: Value[] = [undefined].slice(1);

/** One call of a script function. A generator is a frame that is kept. */
export class Frame implements Traceable {
  /** The address of the next instruction. The loop keeps it in a local and stores it when it leaves the fast path. */
  pc = 0;
  args: Value[] = NO_ARGUMENTS;
  coroutine: Coroutine | null = null;

  /**
   * @param regs Besides values, registers hold scope arrays, iterator records and exceptions.
   * @param site The caller's instruction, or null when host code made the call.
   */
  constructor(
    readonly routine: Routine,
    readonly regs: Value[],
    readonly callee: Closure | undefined,
    readonly newTarget: JSObject | undefined,
    public caller: Frame | null,
    public site: Instruction | null,
  ) {}

  /** The value of a register or constant. */
  operand(operand: number): Value {
    return operand < 0 ? this.routine.constants[~operand] : this.regs[operand];
  }

  constant<T = string>(index: number): T {
    return this.routine.constants[index] as T;
  }

  /** A register that the compiler is known to have filled with a `T`. */
  read<T = JSObject>(register: number): T {
    return this.regs[register] as T;
  }

  write(register: number, content: unknown): void {
    this.regs[register] = content as Value;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(Size.Object);
    tracer.visit(this.routine);
    tracer.visit(this.regs);
    tracer.visit(this.args);
    tracer.visit(this.callee);
    tracer.visit(this.coroutine);
    tracer.visit(this.caller);
  }
}

/**
 * Each call gets a new array, because storing into a long-lived one would take V8's slow write barrier. Literals are
 * allocated inline and have no holes to check for.
 */
export function allocateRegisters(routine: Routine, thisValue: Value, scope: ScopeArray | null): Value[] {
  const u = undefined;
  const outer = scope as Value;
  const count = routine.registerCount;
  if (count <= 10) return [thisValue, outer, u, u, u, u, u, u, u, u];
  if (count <= 24) return [thisValue, outer, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u];
  const regs = routine.blankRegisters.slice();
  regs[Register.This] = thisValue;
  regs[Register.Outer] = outer;
  return regs;
}

/** A frame for a call from host code or a handler. */
export function createFrame(
  routine: Routine,
  callee: Closure | undefined,
  scope: ScopeArray | null,
  thisValue: Value,
  args: Value[],
  newTarget?: JSObject,
): Frame {
  if (routine.bytecode === null) routine.prepare();
  const regs = allocateRegisters(routine, thisValue, scope);
  const count = Math.min(args.length, routine.parameterCount);
  for (let index = 0; index < count; index++) regs[Register.FirstParameter + index] = args[index];
  const frame = new Frame(routine, regs, callee, newTarget, null, null);
  if (routine.keepsArguments) frame.args = args;
  return frame;
}
