// https://html.spec.whatwg.org/multipage/webappapis.html#event-loops, on a clock that only the host moves.
import { oweBytes, oweSteps, type Tracer } from "@stillpage/js-interpreter";
import type { GlobalScope } from "../window/global-scope.js";

export interface Task {
  readonly scope: GlobalScope;
  readonly run: () => void;
  /** The script values that `run` refers to, for the heap walk. */
  readonly holds?: unknown;
}

interface QueuedTask extends Task {
  readonly cause: number;
}

export interface Timer extends QueuedTask {
  readonly due: number;
  readonly order: number;
  cancelled: boolean;
}

/** What one read of the clock adds to it, so that a busy-wait ends. Exact in binary, so that sums are too. */
const TICK_MS = 1 / 64;
/** With the closure that it runs. */
const TASK_BYTES = 400;
/** Whoever makes a task pays for running it, so that what is queued when a budget runs out is soon done. */
const TASK_STEPS = 1500;

function chargeTask(): void {
  oweSteps(TASK_STEPS);
  oweBytes(TASK_BYTES);
}

export class EventLoop {
  /** Milliseconds since the Realm began. */
  now = 0;
  /** The embedder's label for the work that is running. Each task and timer takes that of the work which made it. */
  cause = 0;
  private deadline = 0;
  private tasks: QueuedTask[] = [];
  private nextTask = 0;
  private readonly urgent: QueuedTask[] = [];
  /** A binary heap, soonest first. */
  private readonly timers: Timer[] = [];
  private timersMade = 0;

  constructor(
    private readonly perform: (task: Task) => void,
    private readonly mustWait: () => boolean,
  ) {}

  /** The clock as a script reads it. */
  tick(): number {
    this.now += TICK_MS;
    return this.now;
  }

  queue({ scope, run, holds }: Task): void {
    chargeTask();
    this.tasks.push({ scope, run, holds, cause: this.cause });
  }

  /** Runs before any task already queued. The parser goes on this way after each script. */
  queueUrgent({ scope, run, holds }: Task): void {
    chargeTask();
    this.urgent.push({ scope, run, holds, cause: this.cause });
  }

  setTimer({ scope, run, holds }: Task, delay: number): Timer {
    chargeTask();
    // Ticks must not push a timer with no delay out of the run that set it.
    const due = delay > 0 ? this.now + delay : Math.min(this.now, this.deadline);
    const timer: Timer = { scope, run, holds, cause: this.cause, due, order: this.timersMade++, cancelled: false };
    const { timers } = this;
    let index = timers.length;
    for (; index > 0 && isSooner(timer, timers[(index - 1) >> 1]); index = (index - 1) >> 1)
      timers[index] = timers[(index - 1) >> 1];
    timers[index] = timer;
    return timer;
  }

  get nextTimerIn(): number | null {
    const timer = this.soonestTimer();
    return timer === undefined ? null : Math.max(0, timer.due - this.now);
  }

  dueTimes(): number[] {
    return this.timers.filter(({ cancelled, scope }) => !cancelled && scope.runsTimers).map(({ due }) => due);
  }

  /** Runs all that is ready, then moves the clock on by `ms` through the timers, or until `isDone` or it must wait. */
  run(ms = 0, isDone: () => boolean = () => false): void {
    this.deadline = this.now + ms;
    for (;;) {
      this.runTasks();
      if (this.mustWait()) return;
      if (isDone()) this.deadline = Math.min(this.deadline, this.now);
      const timer = this.soonestTimer();
      if (timer === undefined || timer.due > this.deadline) break;
      this.dropSoonest();
      this.now = Math.max(this.now, timer.due);
      this.start(timer);
    }
    this.now = Math.max(this.now, this.deadline);
  }

  trace(tracer: Tracer): void {
    for (const task of [...this.tasks.slice(this.nextTask), ...this.timers]) {
      tracer.bytes(TASK_BYTES);
      tracer.visit(task.holds);
    }
  }

  private runTasks(): void {
    while (!this.mustWait()) {
      const task = this.takeTask();
      if (task === undefined) return;
      if (task.scope.isActive) this.start(task);
    }
  }

  private start(task: QueuedTask): void {
    this.cause = task.cause;
    this.perform(task);
  }

  private takeTask(): QueuedTask | undefined {
    if (this.urgent.length > 0) return this.urgent.pop();
    if (this.nextTask * 2 >= this.tasks.length && this.nextTask > 0) {
      this.tasks = this.tasks.slice(this.nextTask);
      this.nextTask = 0;
    }
    return this.nextTask < this.tasks.length ? this.tasks[this.nextTask++] : undefined;
  }

  private soonestTimer(): Timer | undefined {
    const { timers } = this;
    while (timers.length > 0 && (timers[0].cancelled || !timers[0].scope.runsTimers)) this.dropSoonest();
    return timers[0];
  }

  private dropSoonest(): void {
    const { timers } = this;
    const last = timers.pop() as Timer;
    if (timers.length === 0) return;
    let index = 0;
    for (let child = 1; child < timers.length; child = index * 2 + 1) {
      if (child + 1 < timers.length && isSooner(timers[child + 1], timers[child])) child++;
      if (!isSooner(timers[child], last)) break;
      timers[index] = timers[child];
      index = child;
    }
    timers[index] = last;
  }
}

function isSooner(a: Timer, b: Timer): boolean {
  return a.due < b.due || (a.due === b.due && a.order < b.order);
}
