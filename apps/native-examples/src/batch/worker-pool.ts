import { Worker, type WorkerOptions } from "node:worker_threads";

/**
 * Up to `size` threads that each run `module`, which answers every message with one message. A thread has one job at
 * a time, so one that crashes or runs out of memory fails only that job, and a new thread takes its place.
 */
export class WorkerPool<Input, Output> {
  readonly #idle: Worker[] = [];
  readonly #waiting: (() => void)[] = [];
  #nextWaiting = 0;
  #busy = 0;

  constructor(
    private readonly module: URL,
    private readonly size: number,
    private readonly options: WorkerOptions = {},
  ) {}

  async run(input: Input): Promise<Output> {
    if (this.#busy < this.size) this.#busy++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      const worker = this.#idle.pop() ?? new Worker(this.module, this.options);
      const output = await ask<Output>(worker, input);
      this.#idle.push(worker);
      return output;
    } finally {
      if (this.#nextWaiting < this.#waiting.length) this.#waiting[this.#nextWaiting++]();
      else this.#busy--;
    }
  }

  /** Call it when every job has ended. */
  async close(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((worker) => worker.terminate()));
  }
}

function ask<Output>(worker: Worker, input: unknown): Promise<Output> {
  return new Promise((resolve, reject) => {
    const onExit = (code: number): void => reject(new Error(`the worker ended with exit code ${code}`));
    worker.once("error", reject).once("exit", onExit);
    worker.once("message", (output) => {
      worker.off("error", reject).off("exit", onExit);
      resolve(output);
    });
    worker.postMessage(input);
  });
}
