import type { EgressError } from "./error.js";

/** One decision about one hop, or the end of a hop that was allowed. It holds no header, body or URL password. */
export type AuditEntry = {
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly method: string;
  readonly url: string;
} & AuditOutcome;

export type AuditOutcome =
  | { readonly outcome: "allowed"; readonly rule: string }
  | { readonly outcome: "received"; readonly status: number; readonly bytes: number }
  | { readonly outcome: "refused" | "failed"; readonly code: EgressError["code"]; readonly reason: string };

const KEPT_ENTRIES = 10_000;

/** Keeps the latest entries, so that a long-lived handle stays the same size; the listener hears them all. */
export class AuditLog {
  // A ring in columns, which takes half the memory of whole entries.
  readonly #times: number[] = [];
  readonly #methods: string[] = [];
  readonly #urls: string[] = [];
  readonly #outcomes: AuditOutcome[] = [];
  #next = 0;

  constructor(
    private readonly listener?: (entry: AuditEntry) => void,
    private readonly isKept = true,
  ) {}

  add(method: string, url: string, outcome: AuditOutcome): void {
    const time = Date.now();
    if (this.isKept) {
      this.#times[this.#next] = time;
      this.#methods[this.#next] = method;
      this.#urls[this.#next] = url;
      this.#outcomes[this.#next] = outcome;
      this.#next = (this.#next + 1) % KEPT_ENTRIES;
    }
    this.listener?.({ time, method, url, ...outcome });
  }

  latest(): AuditEntry[] {
    const entries = this.#times.map((time, at) => ({
      time,
      method: this.#methods[at],
      url: this.#urls[at],
      ...this.#outcomes[at],
    }));
    return [...entries.slice(this.#next), ...entries.slice(0, this.#next)];
  }
}
