const TICK_MS = 250;
/** However busy the thread is, the wait ends after this many times its length. */
const LONGEST_STRETCH = 4;

/**
 * Times a wait for the network. While a page's scripts keep the thread busy no response can be read, so the timer runs
 * in short ticks, and a tick that comes late counts no more than one that is on time.
 */
export class WaitTimer {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #tickStart = 0;
  #remainingMs: number;
  readonly #latest: number;

  constructor(
    ms: number,
    private readonly expire: () => void,
  ) {
    this.#remainingMs = ms;
    this.#latest = Date.now() + Math.max(ms, TICK_MS) * LONGEST_STRETCH;
    this.#tick();
  }

  /** Gives the time that was left. */
  stop(): number {
    clearTimeout(this.#timer);
    return this.#remainingMs - Math.min(Date.now() - this.#tickStart, TICK_MS);
  }

  #tick(): void {
    const length = Math.min(this.#remainingMs, TICK_MS);
    this.#tickStart = Date.now();
    this.#timer = setTimeout(() => {
      this.#remainingMs -= length;
      if (this.#remainingMs > 0 && Date.now() < this.#latest) this.#tick();
      else this.expire();
    }, length);
  }
}
