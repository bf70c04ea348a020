import { ABSENT, LENGTH_SHIFT, OPCODE_MASK } from "../compiler/opcodes.js";
import {
  agent,
  asScriptThrow,
  chargeSteps,
  enterStack,
  refuel,
  type ScriptThrow,
  type Value,
} from "../runtime/index.js";
import { dispatch } from "./dispatch.js";
import type { Frame } from "./frame.js";
import { collectHandlers, type Handler } from "./handlers/index.js";

/** Host stack for one entry of the loop from host code, with the handler that leaves it again. */
const REENTRY_BYTES = 2176;
const REENTRY_STEPS = 8;
const HANDLER_STEPS = 3;
/** An exception that travels through host frames is slow. */
const HOST_THROW_STEPS = 600;

/** Filled on first use: the handlers' modules import this one. */
let handlers: Handler[] = [];

/** Runs a frame until it returns or suspends. With `thrown`, it resumes by throwing that. */
export function execute(entry: Frame, thrown: ScriptThrow | null = null): Value {
  const { frame, global, stack } = agent;
  if (handlers.length === 0) handlers = collectHandlers();
  chargeSteps(REENTRY_STEPS);
  enterStack(REENTRY_BYTES + entry.routine.frameBytes);
  entry.caller = frame;
  entry.result = ABSENT;
  agent.frame = entry;
  agent.global = entry.routine.global;
  try {
    let pending = thrown;
    while (pending === null || unwind(pending)) {
      try {
        return dispatch();
      } catch (caught) {
        pending = asScriptThrow(caught);
        chargeSteps(HOST_THROW_STEPS);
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
    if (frame.result === ABSENT) return false;
    agent.stack += frame.routine.frameBytes;
  }
}

/** Runs the instruction at `pc` through its handler, which may jump or change the current frame. */
export function stepSlowly(frame: Frame, pc: number): void {
  const { words } = frame.routine;
  const word = words[pc];
  agent.frame = frame;
  frame.pc = pc + (word >> LENGTH_SHIFT);
  if (agent.fuel < 0) {
    // The loop came here only for fuel, and tries the instruction again.
    refuel(1);
    frame.pc = pc;
    return;
  }
  chargeSteps(HANDLER_STEPS);
  handlers[word & OPCODE_MASK](frame, words[pc + 1], words[pc + 2], words[pc + 3], words[pc + 4]);
}

/** Lets the loop carry on in `callee`, so that the call takes no host stack. */
export function pushFrame(caller: Frame, callee: Frame, result: number): void {
  enterStack(callee.routine.frameBytes);
  callee.caller = caller;
  callee.result = result;
  agent.frame = callee;
}
