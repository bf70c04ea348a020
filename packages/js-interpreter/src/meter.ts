import { measureHeap } from "./heap-walk.js";
import type { Interpreter } from "./interpreter.js";
import { agent, chargeSteps, LimitExceeded, MAX_ALLOWANCE, ScriptThrow, type SourcePosition } from "./runtime/index.js";

/** A heap that is nearly full may overshoot by this share of the budget, so that it is not walked over and over. */
const MIN_ALLOWANCE_SHARE = 1 / 4;
const STEPS_PER_WALKED_ITEM = 8;
/** The walk reads every element and flattens every string. */
const WALKED_BYTES_PER_STEP = 4;

/** Keeps one interpreter's budgets. The hot counters are in `agent`; this holds what does not fit there. */
export class Meter {
  /** Roots that only host locals refer to. */
  readonly held: unknown[] = [];
  /** By length, the long strings that were joined and not yet read. */
  readonly ropeDebts = new Map<number, number>();
  /** Steps charged to all tasks that have ended. */
  stepsUsed = 0;
  /** Steps left to the host command, over all of its tasks. */
  commandSteps = Number.POSITIVE_INFINITY;
  /** Once those are used up, for the embedder's own work while no script is running. */
  reserveSteps = 0;
  inTask = false;
  private spareSteps = Number.POSITIVE_INFINITY;
  private spareBytes: number;
  private taskBudget = 0;
  private stepMessage = "";

  constructor(private readonly interpreter: Interpreter) {
    this.spareBytes = interpreter.limits.heap_budget_bytes;
  }

  /** What the running task has used. Ask from inside it. */
  get taskSteps(): number {
    return this.inTask ? this.taskBudget - Math.max(this.spareSteps + agent.fuel, 0) : 0;
  }

  /** Loads the agent's registers for the length of `body`. */
  activate<T>(body: () => T): T {
    const outer = { ...agent };
    agent.interpreter = this.interpreter;
    agent.frame = null;
    agent.fuel = 0;
    agent.allowance = 0;
    // An interpreter run from inside another shares its host stack.
    agent.stack = Math.min(this.interpreter.limits.stack_budget_bytes, outer.stack) | 0;
    try {
      return body();
    } finally {
      this.spareSteps += agent.fuel;
      this.spareBytes += agent.allowance;
      Object.assign(agent, outer);
    }
  }

  /** Runs `body` under a fresh step budget. */
  task<T>(body: () => T): T {
    const { step_budget } = this.interpreter.limits;
    const budget = Math.min(step_budget, this.commandSteps, Number.MAX_SAFE_INTEGER);
    this.stepMessage =
      this.commandSteps < step_budget
        ? "The command's scripts used up their total step budget"
        : `The script ran past step_budget (${step_budget} steps)`;
    this.inTask = true;
    this.taskBudget = budget;
    this.spareSteps = budget;
    agent.fuel = 0;
    try {
      return body();
    } finally {
      const used = this.taskSteps;
      this.stepsUsed += used;
      this.commandSteps -= used;
      this.inTask = false;
      this.spareSteps = Number.POSITIVE_INFINITY;
    }
  }

  refuel(steps: number): void {
    const left = this.spareSteps + agent.fuel - Math.floor(steps);
    if (!(left >= 0) && this.inTask) {
      agent.fuel = 0;
      this.spareSteps = 0;
      if (!this.drawOnReserve(-left)) throw new LimitExceeded("step_budget", this.stepMessage, currentPosition());
      return;
    }
    agent.fuel = Math.min(left, MAX_ALLOWANCE) | 0;
    this.spareSteps = this.inTask ? left - agent.fuel : Number.POSITIVE_INFINITY;
  }

  /** Charges for starting a script, which the reserve does not pay for. */
  chargeEntry(steps: number): void {
    const { reserveSteps } = this;
    this.reserveSteps = 0;
    try {
      chargeSteps(steps);
    } finally {
      this.reserveSteps = reserveSteps;
    }
  }

  reviewHeap(bytes: number): void {
    let left = this.spareBytes + agent.allowance - Math.floor(bytes);
    // Outside a task nobody could report the limit, so the debt waits for the next one.
    if (!(left >= 0) && this.inTask) left = this.walk(bytes);
    agent.allowance = Math.max(Math.min(left, MAX_ALLOWANCE), 0) | 0;
    this.spareBytes = left - agent.allowance;
  }

  stackOverflow(): ScriptThrow {
    const { stack } = agent;
    // Making the error needs a little stack of its own.
    agent.stack = MAX_ALLOWANCE;
    try {
      const error = agent.global.createError("RangeError", "Maximum call stack size exceeded");
      error.isStackOverflow = true;
      return new ScriptThrow(error);
    } finally {
      agent.stack = stack;
    }
  }

  private drawOnReserve(steps: number): boolean {
    const isCommandSpent = this.taskBudget < this.interpreter.limits.step_budget;
    if (!isCommandSpent || agent.frame !== null || !(steps <= this.reserveSteps)) return false;
    this.reserveSteps -= steps;
    this.stepsUsed += steps;
    return true;
  }

  /** Measures what is live and returns the next allowance. */
  private walk(wanted: number): number {
    const budget = this.interpreter.limits.heap_budget_bytes;
    const { bytes, items } = measureHeap([this.interpreter, this.held, agent.global, agent.frame], budget);
    const free = budget - bytes - wanted;
    const steps = Math.floor(items * STEPS_PER_WALKED_ITEM + bytes / WALKED_BYTES_PER_STEP);
    if (!(free >= 0)) {
      // This walk is paid for too, or each of a long queue of tasks could have one for nothing.
      this.spareSteps -= steps;
      // Enough for a later task to read the page or to let go of what it holds.
      agent.allowance = 0;
      this.spareBytes = Math.floor(budget / 64);
      const message = `The script's memory grew past heap_budget_bytes (${budget} bytes)`;
      throw new LimitExceeded("heap_budget_bytes", message, currentPosition());
    }
    this.refuel(steps);
    return Math.floor(Math.max(free, budget * MIN_ALLOWANCE_SHARE));
  }
}

function currentPosition(): SourcePosition | null {
  return agent.frame === null ? null : agent.frame.routine.positionAt(agent.frame.pc);
}
