import type { Global } from "../global.js";
import type { Interpreter } from "../interpreter.js";
import type { Frame } from "../vm/frame.js";
import type { Traceable } from "./tracer.js";

/** The most that a counter holds at once, so that it stays a small integer on every host. */
export const MAX_ALLOWANCE = 2 ** 29;

/** Host stack that one level of native recursion is taken to use. */
export const NATIVE_FRAME_BYTES = 832;

/**
 * https://tc39.es/ecma262/#surrounding-agent
 *
 * The registers of whichever interpreter is running. They are loaded when the host calls in and cleared when
 * that call returns, so nothing of a page stays here.
 */
class Agent {
  interpreter = null as unknown as Interpreter;
  /** The specification's current realm. */
  global = null as unknown as Global;
  /** The innermost script frame. */
  frame: Frame | null = null;
  /** Steps until the budget is next looked at. */
  fuel = MAX_ALLOWANCE;
  /** Bytes until the heap is next looked at. */
  allowance = MAX_ALLOWANCE;
  /** Bytes of stack left. */
  stack = MAX_ALLOWANCE;
}

export const agent = new Agent();

/** Charges work against `step_budget`. A step is one instruction: about 5 ns. */
export function chargeSteps(steps: number): void {
  if (steps <= agent.fuel) agent.fuel -= steps | 0;
  else refuel(steps);
}

/** As `chargeSteps`, for work that must not be broken off. It never throws: the next charge or instruction does. */
export function oweSteps(steps: number): void {
  if (agent.interpreter !== null) agent.fuel = Math.max(agent.fuel - steps, -MAX_ALLOWANCE) | 0;
}

export function refuel(steps: number): void {
  if (agent.interpreter === null) agent.fuel = MAX_ALLOWANCE;
  else agent.interpreter.meter.refuel(steps);
}

/** Charges an allocation against `heap_budget_bytes`. Call it before allocating. */
export function chargeBytes(bytes: number): void {
  if (bytes <= agent.allowance) agent.allowance -= bytes | 0;
  else reviewHeap(bytes);
}

/** As `chargeBytes`, for what must not be left half made. It never throws: the next charge does. */
export function oweBytes(bytes: number): void {
  if (agent.interpreter !== null) agent.allowance = Math.max(agent.allowance - bytes, -MAX_ALLOWANCE) | 0;
}

function reviewHeap(bytes: number): void {
  if (agent.interpreter === null) agent.allowance = MAX_ALLOWANCE;
  else agent.interpreter.meter.reviewHeap(bytes);
}

/** Charges host stack, or throws a catchable RangeError. Pair it with `leaveStack` in a `finally`. */
export function enterStack(bytes: number = NATIVE_FRAME_BYTES): void {
  if (bytes > agent.stack) throw agent.interpreter.meter.stackOverflow();
  agent.stack -= bytes;
}

export function leaveStack(bytes: number = NATIVE_FRAME_BYTES): void {
  agent.stack += bytes;
}

/** Runs one level of a native recursion whose depth a script controls. */
export function nested<T>(body: () => T, bytes: number = NATIVE_FRAME_BYTES): T {
  enterStack(bytes);
  try {
    return body();
  } finally {
    leaveStack(bytes);
  }
}

/** Shows the heap walk something that only host locals refer to, while `body` makes it grow. */
export function holding<T>(root: Traceable | readonly unknown[], body: () => T): T {
  const { held } = agent.interpreter.meter;
  held.push(root);
  try {
    return body();
  } finally {
    held.pop();
  }
}

/** The global of the running function, or the one that the host entered. */
export function currentGlobal(): Global {
  return agent.global;
}

/** The global of the innermost script frame, whichever native functions it has called since. */
export function callerGlobal(): Global | null {
  return agent.frame?.routine.global ?? null;
}
