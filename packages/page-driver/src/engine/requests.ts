import type { RequestRecord } from "@stillpage/page";
import type { ObservedRequest } from "../interface/adapter.js";
import type { RequestState } from "../interface/results.js";
import { isPointless, observedRequest } from "./events.js";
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
      // A request that a server has answered with a redirect was sent, whatever became of the next hop.
      const wasRedirected = record.redirectedTo !== undefined;
      const isDenied = this.#denied.has(record.id) && !wasRedirected;
      const isInFlight = record.state === "held" && session.isInFlight(record.id);
      let state: RequestState = record.state === "refused" ? "blocked" : record.state;
      if (isInFlight) state = "sent";
      else if (isDenied || (state === "held" && waiting === undefined)) state = "denied";
      let reason = isInFlight ? "no answer yet" : isDenied ? undefined : record.reason;
      const wasStopped =
        wasRedirected && waiting === undefined && !isInFlight && state !== "failed" && reason !== undefined;
      if (wasStopped) [state, reason] = ["sent", `its redirect was not followed: ${reason?.replace(/^then: /, "")}`];
      // Nothing more is heard of it: it is not offered for approval, so its lapse is no news.
      if (isPointless(record) && state === "denied") return [];
      const mark = [state, record.status, reason, waiting?.url].join();
      if (this.#told[index] === mark) return [];
      this.#told[index] = mark;
      const body =
        waiting?.body && !waiting.form
          ? new TextDecoder().decode(waiting.body.subarray(0, MAX_BODY_BYTES))
          : record.body;
      // Where a redirect that was stopped would have led is not the agent's to know.
      const shown = waiting?.url ?? (wasStopped ? record.url : (record.redirectedTo ?? record.url));
      return observedRequest({ ...record, url: shown, reason, body }, cause, state);
    });
  }
}
