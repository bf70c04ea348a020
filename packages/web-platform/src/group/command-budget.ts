import type { Interpreter } from "@stillpage/js-interpreter";
import type { RealmSettings } from "./embedder.js";

/** Parsing and loading go on from a reserve when scripts have used up the steps, so that the page can still be read. */
const RESERVE_SHARE = 1 / 10;

/** Deals out `command_step_budget`, and says when a page that shares its thread has had its turn. */
export class CommandBudget {
  /** What the tasks of the present command may still use. */
  stepsLeft = 0;
  /** Moves on whenever the budget is filled again. */
  renewals = 0;
  private isShared = false;
  private turnStart = 0;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly settings: RealmSettings,
  ) {}

  /** While it is true, tasks wait in their queue. */
  get isTurnOver(): boolean {
    const { turnSteps } = this.settings;
    return turnSteps !== undefined && this.interpreter.stepsUsed - this.turnStart >= turnSteps;
  }

  /** Has the inputs that follow share `steps`. Without it, each has a budget of its own again. */
  share(steps: number | undefined): void {
    this.isShared = steps !== undefined;
    this.renew(steps);
  }

  /** Call it before each input. Work that was put off keeps its budget, or an endless chain of tasks would never meet it. */
  beginInput(): void {
    if (!this.isShared && !this.isTurnOver) this.renew();
  }

  beginTurn(): void {
    this.turnStart = this.interpreter.stepsUsed;
  }

  spend<T>(body: () => T): T {
    const before = this.interpreter.stepsUsed;
    try {
      return this.interpreter.withTotalSteps(this.stepsLeft, body);
    } finally {
      this.stepsLeft = Math.max(0, this.stepsLeft - (this.interpreter.stepsUsed - before));
    }
  }

  private renew(steps = this.settings.limits.command_step_budget): void {
    this.stepsLeft = steps;
    this.interpreter.meter.reserveSteps = Math.ceil(this.settings.limits.command_step_budget * RESERVE_SHARE);
    this.renewals++;
  }
}
