import type { WindowGroup } from "@stillpage/web-platform";
import { sizeOf } from "../journal/format.js";
import type { RealmInput } from "./inputs.js";

/** For what a replay repeats outside scripts: making the first window, and decoding and parsing what came in. */
const START_STEPS = 400_000;
const STEPS_PER_INPUT_BYTE = 10;

/**
 * Each answer to a synchronous request costs a replay of the run so far, so their total grows with the square of their
 * number. This counts it from the run alone, so that a journal which knows its answers meets the limit at the same point.
 */
export class ReplayCost {
  private inputSteps = START_STEPS;
  private spent = 0;
  private renewal = 0;

  constructor(private readonly group: WindowGroup) {}

  /** What one replay would take now. */
  get steps(): number {
    return this.inputSteps + this.group.interpreter.stepsSoFar;
  }

  /** Whether the present command may have another. Its first is always allowed. */
  get hasRoom(): boolean {
    return this.spentInCommand < this.group.settings.limits.replay_step_budget;
  }

  addInput(input: RealmInput): void {
    this.inputSteps += sizeOf(input) * STEPS_PER_INPUT_BYTE;
  }

  charge(): void {
    this.spent = this.spentInCommand + this.steps;
    this.renewal = this.group.budget.renewals;
  }

  private get spentInCommand(): number {
    return this.renewal === this.group.budget.renewals ? this.spent : 0;
  }
}
