import {
  agent,
  asScriptThrow,
  chargeSteps,
  enterStack,
  type NativeFunction,
  refuel,
  type ScriptThrow,
  type Value,
} from "../runtime/index.js";
import { dispatch } from "./dispatch.js";
import type { Frame } from "./frame.js";
import { collectHandlers, type Handler } from "./handlers/index.js";
import { endsRun, gather, type Instruction, type Item } from "./instruction.js";
import { warmUp } from "./warm-up.js";

/** Host stack for one entry of the loop from host code, with the handler that leaves it again. */
const REENTRY_BYTES = 2176;

const enum Steps {
  Handler = 3,
  Reentry = 8,
  /** An exception that travels through host frames is slow. */
  HostThrow = 600,
}

/** Filled on first use: the handlers' modules import this one. */
let handlers: Handler[] = [];

/** Counts down, once in a process, to shortly before V8 would first optimise the loop. */
let slowStepsUntilWarmUp = 6000;

/** Runs a frame until it returns or suspends. With `thrown`, it resumes by throwing that. */
export function execute(entry: Frame, thrown: ScriptThrow | null = null): Value {
  const { frame, global, stack } = agent;
  if (handlers.length === 0) handlers = collectHandlers();
  chargeSteps(Steps.Reentry);
  enterStack(REENTRY_BYTES + entry.routine.frameBytes);
  entry.caller = frame;
  entry.site = null;
  agent.frame = entry;
  agent.global = entry.routine.global;
  try {
    let pending = thrown;
    while (pending === null || unwind(pending)) {
      try {
        return dispatch();
      } catch (caught) {
        pending = asScriptThrow(caught);
        chargeSteps(Steps.HostThrow);
      }
    }
    throw pending;
  } finally {
    agent.frame = frame;
    agent.global = global;
    agent.stack = stack;
  }
}

/** Makes the frame that catches `thrown` the current one. False if none does, short of the host's entry. */
export function unwind(thrown: ScriptThrow): boolean {
  for (let frame = agent.frame as Frame; ; frame = frame.caller as Frame) {
    agent.frame = frame;
    const table = frame.routine.prepare().handlers;
    const { pc } = frame;
    chargeSteps(4 + table.length);
    const handler = table.find(({ start, end }) => start < pc && pc <= end);
    if (handler !== undefined) {
      frame.write(handler.register, thrown);
      frame.pc = handler.target;
      return true;
    }
    if (frame.site === null) return false;
    agent.stack += frame.routine.frameBytes;
  }
}

/** Runs an instruction through its handler, which may jump or change the current frame. Returns the next one. */
export function stepSlowly(frame: Frame, at: Instruction): Instruction {
  if (agent.frame !== frame) agent.frame = frame;
  frame.pc = at.end;
  if (agent.fuel < 0) {
    // The loop came here only for fuel, and tries the instruction again.
    refuel(1);
    return at;
  }
  if (slowStepsUntilWarmUp > 0 && --slowStepsUntilWarmUp === 0) warmUp();
  agent.fuel -= Steps.Handler;
  handlers[at.op](frame, at.a, at.b, at.c, at.d, at);
  const current = agent.frame as Frame;
  if (current === frame && frame.pc === at.end && !endsRun(at.op)) return at.next;
  const next = current.routine.instructions[current.pc];
  agent.fuel -= next.runSteps;
  return next;
}

/** A call that needs none of its handler's choices. */
export function callNative(
  frame: Frame,
  at: Instruction,
  callee: NativeFunction,
  receiver: Value,
  items: Item | null,
): void {
  const { regs } = frame;
  if (agent.frame !== frame) agent.frame = frame;
  frame.pc = at.end;
  regs[at.a] = callee.call(receiver, gather(regs, items));
}

/** Lets the loop carry on in `callee`, so that the call takes no host stack. */
export function pushFrame(caller: Frame, callee: Frame, site: Instruction): void {
  enterStack(callee.routine.frameBytes);
  callee.caller = caller;
  callee.site = site;
  agent.frame = callee;
}
