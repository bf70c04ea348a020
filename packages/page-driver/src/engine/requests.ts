import type { RequestRecord } from "@stillpage/page";
import type { ObservedRequest } from "../interface/adapter.js";
import type { RequestState } from "../interface/results.js";
import { observedRequest } from "./events.js";
import type { EngineSession } from "./session.js";

/** Of a held request, so much is read for its fields. */
const MAX_BODY_BYTES = 2 ** 20;

/** Follows a session's records, and tells which are new or have changed. */
export class RecordWatch {
  /** By position, which is the same as among the session's records. Null for one that is withheld. */
  readonly #causes: (RequestRecord["cause"] | null)[] = [];
  readonly #told: string[] = [];
  readonly #denied = new Set<number>();

  add({ cause }: RequestRecord, isWithheld: boolean): void {
    this.#causes.push(isWithheld ? null : cause);
  }

  markDenied(id: number): void {
    this.#denied.add(id);
  }

  news(session: EngineSession): ObservedRequest[] {
    const held = new Map(session.held().map((record) => [record.id, record]));
    return session.activity().records.flatMap((record, index) => {
      const cause = this.#causes[index];
      if (cause === null) return [];
      const waiting = held.get(record.id);
      const isDenied = this.#denied.has(record.id);
      const isInFlight = record.state === "held" && session.isInFlight(record.id);
      let state: RequestState = record.state === "refused" ? "blocked" : record.state;
      if (isInFlight) state = "sent";
      else if (isDenied || (state === "held" && waiting === undefined)) state = "denied";
      const reason = isInFlight ? "no answer yet" : isDenied ? undefined : record.reason;
      const url = waiting?.url ?? record.redirectedTo ?? record.url;
      const mark = [state, record.status, reason, waiting?.url].join();
      if (this.#told[index] === mark) return [];
      this.#told[index] = mark;
      const body =
        waiting?.body && !waiting.form
          ? new TextDecoder().decode(waiting.body.subarray(0, MAX_BODY_BYTES))
          : record.body;
      // Where a redirect that was stopped would have led is not the agent's to know.
      const shown = waiting === undefined && state === "blocked" ? record.url : url;
      return observedRequest({ ...record, url: shown, reason, body }, cause, state);
    });
  }
}
