import type { DocumentContext, HostResponse, NetworkInput, Realm, RequestRecord } from "@stillpage/page";
import { pageRequestsError } from "../egress/body.js";
import { EgressError } from "../egress/error.js";
import type { PageUsage } from "../egress/limits.js";
import { type FetchServices, PageFetch } from "../fetch/page-fetch.js";
import { refusalBeforeHolding, type SubmitPolicy } from "../fetch/policy.js";
import { bareUrl, isReadOnly } from "../http/message.js";
import type { RequestProblem } from "./options.js";
import type { HostAccount } from "./report.js";
import type { Tasks } from "./tasks.js";

/** A response that should become the session's page. */
export interface Arrival {
  readonly response: HostResponse;
  readonly referrer: string;
  readonly usage: PageUsage;
}

/** What a page's requests need from the rest of the session. */
export interface RequestHost {
  readonly services: FetchServices;
  readonly policy: SubmitPolicy;
  readonly tasks: Tasks;
  readonly account: HostAccount;
  readonly usage: PageUsage;
  readonly causeOf: Realm["causeOf"];
  /** Gives an input to the page's Realm. */
  tell(input: NetworkInput): void;
  /** Brings `document.cookie` up to date. */
  refreshCookies(): Promise<void>;
  frameContext(url: string, referrer: string): Promise<DocumentContext>;
  /** Called before a top-level navigation starts: cancels the one before it, and throws if there are too many. */
  beginNavigation(controller: AbortController): void;
  /** Shows the response, or says why it is not a page. */
  arrive(arrival: Arrival, record: RequestRecord): Promise<string | null>;
  onProblem(problem: RequestProblem): void;
}

interface Pending {
  readonly record: RequestRecord;
  readonly fetch: PageFetch;
  readonly usage: PageUsage;
  readonly controller: AbortController;
  /** The page has had its answer or has gone, so news of the request can only amend its record. */
  detached: boolean;
}

/** A page that retries at once whatever the answer must not keep the host busy: past this, it gets none. */
const ANSWERS_PER_ALLOWED_REQUEST = 2;

const LAPSED = "it lapsed with its page";

function replacesPage({ kind, destination, frame, newTab }: RequestRecord): boolean {
  return destination === "document" && frame === 1 && !newTab && (kind === "navigation" || kind === "form");
}

/** A file's origin is opaque, but so is a sandboxed frame's, which must not pass for one. */
function initiatorOf({ origin, referrer, frame, topUrl }: RequestRecord): string {
  const isTopDocument = frame === 1 && topUrl.startsWith("file:");
  return origin === "null" && (isTopDocument || referrer.startsWith("file:")) ? "file://" : origin;
}

/** Takes each record of one page to its end: held, refused, failed or answered. Only the host can reach this. */
export class PageRequests {
  /** Holds GET requests too, other than for subresources. */
  holdsEverything = false;
  readonly #held = new Map<number, Pending>();
  readonly #inFlight = new Map<number, Pending>();
  /** The clicks and keys that came while everything was held. Whatever they lead to stays held, however late. */
  readonly #guardedInputs = new Set<number>();
  /** The records that those led to. What the page does about their answers is held too, unless they were let go. */
  readonly #guardedRecords = new Set<number>();
  #left = false;
  #outOfTime: EgressError | null = null;

  constructor(private readonly host: RequestHost) {}

  noteGesture(input: number): void {
    if (this.holdsEverything) this.#guardedInputs.add(input);
  }

  add(record: RequestRecord): void {
    const { input, answered = 0 } = this.host.causeOf(record.id);
    if (this.#guardedInputs.has(input) || this.#guardedRecords.has(answered)) this.#guardedRecords.add(record.id);
    const { services, usage: pageUsage } = this.host;
    const usage = replacesPage(record) ? { requests: 0, bytes: 0 } : pageUsage;
    const fetch = new PageFetch({ ...record, origin: initiatorOf(record) }, services, usage);
    const pending = {
      record,
      fetch,
      usage,
      controller: new AbortController(),
      detached: this.#left,
    };
    const { limits } = services.egress;
    if (
      record.id > limits.maxPageRequests * ANSWERS_PER_ALLOWED_REQUEST &&
      record.cause === "script" &&
      !replacesPage(record)
    ) {
      pending.detached ||= !record.blocking;
      this.#fail(pending, pageRequestsError(limits));
    } else {
      this.#judge(pending);
    }
  }

  /** The page no longer wants the response. */
  abort(id: number): void {
    const pending = this.#inFlight.get(id) ?? this.#held.get(id);
    if (pending === undefined) return;
    if (this.#held.delete(id)) {
      const { amendments } = this.host.account;
      amendments[id] = { ...amendments[id], reason: this.#left ? LAPSED : "the page gave it up" };
    }
    pending.detached = true;
    // What was approved is seen through, so that its record can say what came of it.
    if (isReadOnly(pending.record.method)) pending.controller.abort();
  }

  /** The page has been left. Its held records lapse. */
  leave(): void {
    this.#left = true;
    for (const id of [...this.#held.keys(), ...this.#inFlight.keys()]) this.abort(id);
  }

  /** Fails what is in flight, and with a reason whatever else starts until this is called with null. */
  stop(reason: EgressError | null): void {
    this.#outOfTime = reason;
    if (reason !== null) for (const { controller } of this.#inFlight.values()) controller.abort(reason);
  }

  /** Copies, so that what is sent is what was recorded. */
  held(): RequestRecord[] {
    return [...this.#held.values()].map(({ record, fetch }) => {
      const url = record.kind === "websocket" ? record.url : fetch.hop.url;
      return structuredClone({ ...record, url, id: record.id + this.host.account.idOffset });
    });
  }

  /** What would become of a record, without any of it happening. */
  fateOf(record: RequestRecord, everything: boolean): "held" | "sent" | "refused" {
    const fetch = new PageFetch({ ...record, origin: initiatorOf(record) }, this.host.services, {
      requests: 0,
      bytes: 0,
    });
    if (!this.host.policy.holds(record, fetch.hop, everything)) return fetch.refusal() === null ? "sent" : "refused";
    return refusalBeforeHolding(record, fetch, fetch.hop) === null ? "held" : "refused";
  }

  isInFlight(id: number): boolean {
    return this.#inFlight.has(id);
  }

  isHeld(id: number): boolean {
    return this.#held.has(id);
  }

  /** Resolves to the response, or to null if there was none. */
  release(id: number): Promise<HostResponse | null> {
    const pending = this.#take(id);
    this.#outOfTime = null;
    return this.#start(pending);
  }

  drop(id: number): void {
    this.#end(this.#take(id), "refused", "the host dropped it");
  }

  #take(id: number): Pending {
    const pending = this.#held.get(id);
    if (pending === undefined) throw new RangeError(`record ${id} is not held`);
    this.#held.delete(id);
    return pending;
  }

  #judge(pending: Pending): void {
    const { record, fetch } = pending;
    const everything = this.holdsEverything || this.#guardedRecords.has(record.id);
    if (!this.host.policy.holds(record, fetch.hop, everything)) {
      this.#start(pending);
      return;
    }
    const refusal = refusalBeforeHolding(record, fetch, fetch.hop);
    if (refusal !== null) {
      this.#fail(pending, refusal);
      return;
    }
    if (this.#left) this.host.account.amendments[record.id] = { reason: LAPSED };
    else this.#held.set(record.id, pending);
    if (fetch.answeredWith !== undefined) {
      const reason = `it was sent, and the server redirected it (${fetch.answeredWith}) to another origin`;
      this.host.account.amendments[record.id] = { state: "held", redirectedTo: bareUrl(fetch.hop.url), reason };
    }
    if (record.blocking && !pending.detached) {
      pending.detached = true;
      this.host.tell({ type: "failure", id: record.id, state: "held", reason: "the page went on without an answer" });
    }
  }

  #start(pending: Pending): Promise<HostResponse | null> {
    const { id, kind } = pending.record;
    if (kind !== "subresource") this.#guardedRecords.delete(id);
    this.#inFlight.set(id, pending);
    const task = this.#transmit(pending).catch((error) => {
      if (!(error instanceof EgressError)) throw error;
      const { reason } = pending.controller.signal;
      this.#inFlight.delete(id);
      this.#fail(pending, reason instanceof EgressError ? reason : error);
      return null;
    });
    this.host.tasks.add(task);
    return task;
  }

  async #transmit(pending: Pending): Promise<HostResponse | null> {
    const { record, fetch, controller } = pending;
    if (this.#outOfTime !== null) throw this.#outOfTime;
    const refusal = fetch.refusal();
    if (refusal !== null) throw refusal;
    if (replacesPage(record) && !this.#left) this.host.beginNavigation(controller);

    const response = await fetch.run(controller.signal);
    // Even a redirect on the way may have set a cookie that the page's callback expects to read.
    if (!this.#left) await this.host.refreshCookies();
    const context =
      response && record.destination === "iframe" ? await this.host.frameContext(response.url, fetch.referrer) : null;
    this.#inFlight.delete(record.id);
    if (response === null) this.#judge(pending);
    else await this.#deliver(pending, context === null ? response : { ...response, context });
    return response;
  }

  async #deliver(pending: Pending, response: HostResponse): Promise<void> {
    const { record, fetch, usage } = pending;
    const { id } = record;
    const { status } = response;
    const { amendments } = this.host.account;
    delete amendments[id];
    if (pending.detached) {
      amendments[id] = { state: "sent", status };
    } else if (replacesPage(record)) {
      this.host.tell({ type: "sent", id, status });
      const arrival = { response, referrer: fetch.referrer, usage };
      const reason = pending.controller.signal.aborted
        ? "a later navigation won"
        : await this.host.arrive(arrival, record);
      if (reason !== null) amendments[id] = { reason };
    } else if (record.destination === "document" || record.kind === "popup" || record.kind === "download") {
      this.host.tell({ type: "sent", id, status });
      amendments[id] = { reason: "the response is not shown, because a session has one tab" };
    } else {
      this.host.tell({ type: "response", id, response });
      if (record.blocking) await this.host.refreshCookies();
    }
  }

  #fail(pending: Pending, error: EgressError): void {
    const { record, fetch } = pending;
    this.#end(pending, error.refused ? "refused" : "failed", error.message);
    this.host.onProblem({ id: record.id + this.host.account.idOffset, url: bareUrl(fetch.hop.url), error });
  }

  #end(pending: Pending, state: "refused" | "failed", reason: string): void {
    const { record, fetch } = pending;
    const { amendments } = this.host.account;
    const redirected = fetch.answeredWith !== undefined && fetch.hop.url !== record.url;
    const where = redirected ? { redirectedTo: bareUrl(fetch.hop.url) } : {};
    // Once a server has answered a POST, to call it refused or failed would say that nothing had happened.
    if (fetch.answeredWith !== undefined && !isReadOnly(record.method)) {
      amendments[record.id] = { ...where, state: "sent", status: fetch.answeredWith, reason: `then: ${reason}` };
    } else if (pending.detached || redirected) {
      amendments[record.id] = { ...where, state, reason };
    }
    if (!pending.detached) this.host.tell({ type: "failure", id: record.id, state, reason });
  }
}
