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
  readonly #ring: AuditEntry[] = [];
  #next = 0;

  constructor(
    private readonly listener?: (entry: AuditEntry) => void,
    private readonly isKept = true,
  ) {}

  add(method: string, url: string, outcome: AuditOutcome): void {
    const entry = { time: Date.now(), method, url, ...outcome };
    if (this.isKept) {
      this.#ring[this.#next] = entry;
      this.#next = (this.#next + 1) % KEPT_ENTRIES;
    }
    this.listener?.(entry);
  }

  latest(): AuditEntry[] {
    return [...this.#ring.slice(this.#next), ...this.#ring.slice(0, this.#next)];
  }
}
