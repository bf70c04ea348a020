/** The asynchronous work that a session must see through before a command returns. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  #fault: { error: unknown } | undefined;

  add(task: Promise<unknown>): void {
    const tracked: Promise<void> = task
      .catch((error) => {
        this.#fault ??= { error };
      })
      .then(() => void this.#running.delete(tracked));
    this.#running.add(tracked);
  }

  /** Waits for them all, and for those that they add. Throws what the first one to fail threw. */
  async drain(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
    const fault = this.#fault;
    this.#fault = undefined;
    if (fault !== undefined) throw fault.error;
  }
}
