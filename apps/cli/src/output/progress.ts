import { warn } from "./terminal.js";

const CLEAR_LINE = "\r\x1b[K";

/** A count of pages on the last line of a terminal. Elsewhere it writes nothing. */
export class Progress {
  #done = 0;
  #failed = 0;

  constructor(private readonly total: number) {
    this.#draw();
  }

  /** Counts a page, and lets `write` print above the count. */
  finish(failed: boolean, write: () => void): void {
    this.#done++;
    if (failed) this.#failed++;
    this.#clear();
    write();
    this.#draw();
  }

  end(): void {
    this.#clear();
    if (process.stderr.isTTY) warn(this.#summary());
  }

  #summary(): string {
    return `${this.#done} of ${this.total} pages${this.#failed > 0 ? `, ${this.#failed} failed` : ""}`;
  }

  #draw(): void {
    if (process.stderr.isTTY) process.stderr.write(this.#summary());
  }

  #clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
