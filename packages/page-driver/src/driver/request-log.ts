import type { ObservedRequest } from "../interface/adapter.js";
import type { RequestSummary } from "../interface/results.js";
import type { Control } from "../interface/tree.js";
import type { Scrubber } from "../policy/scrubber.js";
import { MAX_TEXT } from "../snapshot/items.js";
import { clip } from "../text/quote.js";
import { concealRequest, scrubRequest } from "./request-fields.js";

const MAX_KEPT = 1000;

export interface LoggedRequest {
  readonly key: ObservedRequest["key"];
  /** Where it goes, as observed. */
  address: string;
  summary: RequestSummary;
  /** When it came to be held. */
  since: number;
  /** The line of the element that was being acted on. */
  readonly target?: string;
  /** A person has been asked about it. */
  asked: boolean;
}

export interface Circumstances {
  readonly now: number;
  readonly controls: readonly Control[];
  readonly target?: string;
}

/** The latest requests of one tab. */
export class RequestLog {
  readonly #entries = new Map<ObservedRequest["key"], LoggedRequest>();
  #subresources = 0;

  constructor(
    private readonly scrubber: Scrubber,
    private readonly issueId: () => string,
  ) {}

  get subresources(): number {
    return this.#subresources;
  }

  all(): LoggedRequest[] {
    return [...this.#entries.values()];
  }

  held(): LoggedRequest[] {
    return this.all().filter(({ summary }) => summary.state === "held");
  }

  record(request: ObservedRequest, { now, controls, target }: Circumstances): LoggedRequest {
    const { key, url: address, state, status, reason } = request;
    const known = this.#entries.get(key);
    const { cause } = known?.summary ?? request;
    const id = known?.summary.id ?? (cause === "subresource" ? `s${++this.#subresources}` : this.issueId());
    // The controls that tell which fields are hidden may have gone with their page.
    const {
      method,
      url,
      fields: given,
    } = known?.address === address ? known.summary : concealRequest(request, controls, this.scrubber);
    const fields = known?.summary.fields ?? given;
    const progress = { state, ...(status !== undefined && { status }), ...(reason !== undefined && { reason }) };
    const summary = { id, method, url, cause, ...progress, ...(fields && { fields }) };
    if (known === undefined) return this.#add({ key, address, summary, since: now, target, asked: false });
    // A redirect that is held again is a new question.
    if (state === "held" && known.address !== address) Object.assign(known, { since: now, asked: false });
    return Object.assign(known, { address, summary });
  }

  show({ summary }: LoggedRequest): RequestSummary {
    const { reason } = summary;
    const said = reason !== undefined && { reason: clip(this.scrubber.text(reason), MAX_TEXT) };
    return { ...summary, ...scrubRequest(summary, this.scrubber), ...said };
  }

  #add(entry: LoggedRequest): LoggedRequest {
    this.#entries.set(entry.key, entry);
    for (const old of this.#entries.values()) {
      if (this.#entries.size <= MAX_KEPT) break;
      if (old.summary.state !== "held") this.#entries.delete(old.key);
    }
    return entry;
  }
}
