import type { Clock } from "../../src/index.js";

export class FakeClock implements Clock {
  time = 1_000_000;
  readonly timers = new Set<{ due: number; callback: () => void }>();

  now() {
    return this.time;
  }

  after(ms: number, callback: () => void) {
    const timer = { due: this.time + ms, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Lets promises run before and after it moves. */
  async advance(ms: number) {
    await new Promise(setImmediate);
    this.time += ms;
    for (const timer of [...this.timers].sort((a, b) => a.due - b.due))
      if (timer.due <= this.time && this.timers.delete(timer)) timer.callback();
    await new Promise(setImmediate);
  }
}
