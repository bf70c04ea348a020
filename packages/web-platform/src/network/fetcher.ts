// The only way out of a document or a worker, and it leads no further than a record.
import { chargeBytes, oweSteps } from "@stillpage/js-interpreter";
import type { HostResponse, RequestRecord } from "../protocol/records.js";
import type { GlobalScope } from "../window/global-scope.js";
import { parseDataUrl } from "./data-url.js";
import { withoutFragment } from "./fragment.js";
import type { OnAnswer } from "./request-table.js";

/** What is left out comes from the document, or is that of a plain GET for a subresource. */
export type RequestOptions = Pick<RequestRecord, "url" | "destination"> & Partial<Omit<RequestRecord, "id">>;

export interface PendingRequest {
  /** After this, the callback is never called. */
  abort(): void;
}

interface Preload {
  response?: HostResponse | null;
  onAnswer?: OnAnswer;
}

/** Also charged past `max_records`, so that a page which retries for ever soon meets its budget. */
const RECORD_STEPS = 20_000;
const LOCAL_STEPS = 2000;
const STEPS_PER_URL_CHARACTER = 4;
const LOCAL_SCHEME = /^(?:data|blob|about|javascript):/;

export class Fetcher {
  private readonly preloads = new Map<string, Preload>();

  constructor(private readonly scope: GlobalScope) {}

  /**
   * `onAnswer` runs in a later task. `holds` shows the heap walk the script values that it refers to.
   * A request with no callback, such as a beacon, outlives its document.
   */
  start(options: RequestOptions, onAnswer?: OnAnswer, holds?: unknown): PendingRequest {
    const { scope } = this;
    const { requests, embedder, settings } = scope.group;
    let isAborted = false;
    const deliver: OnAnswer = (response) => {
      if (!isAborted) onAnswer?.(response);
    };

    const preload = this.takePreload(options);
    const record = preload !== undefined || LOCAL_SCHEME.test(options.url) ? null : this.createRecord(options);
    if (record !== null) embedder.emit({ type: "request", record });

    if (preload !== undefined && preload.response === undefined) {
      preload.onAnswer = deliver;
    } else if (record === null || (settings.network === "none" && delaysLoad(record))) {
      const response = preload?.response ?? this.localResponse(options.url);
      scope.queueTask(() => deliver(response), holds);
    } else if (onAnswer !== undefined) {
      requests.wait(record.id, { scope, onAnswer: deliver, holds });
    }
    return {
      abort: () => {
        isAborted = true;
        if (record !== null) requests.abort(record.id);
      },
    };
  }

  /** For synchronous XHR. */
  startBlocking(options: RequestOptions): HostResponse | null {
    if (LOCAL_SCHEME.test(options.url)) return this.localResponse(options.url);
    const record = this.createRecord({ ...options, blocking: true });
    return record === null ? null : this.scope.group.embedder.awaitResponse(record);
  }

  /** Makes the request now, for a later `start` with the same options to take over. */
  preload(options: RequestOptions): void {
    const key = preloadKey(options);
    if (this.preloads.has(key) || LOCAL_SCHEME.test(options.url)) return;
    const preload: Preload = {};
    this.start(options, (response) => {
      preload.response = response;
      preload.onAnswer?.(response);
    });
    this.preloads.set(key, preload);
  }

  /** Has the next `start` with the same options answered with a response that is already here. */
  supply(options: RequestOptions, response: HostResponse): void {
    this.preloads.set(preloadKey(options), { response });
  }

  private takePreload(options: RequestOptions): Preload | undefined {
    if (this.preloads.size === 0) return undefined;
    const preload = this.preloads.get(preloadKey(options));
    this.preloads.delete(preloadKey(options));
    return preload;
  }

  private createRecord(options: RequestOptions): RequestRecord | null {
    const { scope } = this;
    if (!scope.isActive) return null;
    // Owed, because the parser asks too, and must not be broken off in the middle of a tag.
    oweSteps(RECORD_STEPS);
    if (options.body) chargeBytes(options.body.length);
    return scope.group.requests.number({
      kind: "subresource",
      cause: "markup",
      method: "GET",
      headers: [],
      frame: scope.window.frame.id,
      origin: scope.origin.serialized,
      referrer: scope.referrerUrl,
      topUrl: scope.window.frame.top.window.url,
      mode: "no-cors",
      credentials: "include",
      redirect: "follow",
      cache: "default",
      ...options,
      referrerPolicy: options.referrerPolicy || scope.referrerPolicy,
      // A copy: the script may go on writing to its buffer while the record waits for a person.
      body: options.body?.slice() ?? null,
    });
  }

  /** https://fetch.spec.whatwg.org/#scheme-fetch */
  private localResponse(url: string): HostResponse | null {
    oweSteps(LOCAL_STEPS + url.length * STEPS_PER_URL_CHARACTER);
    const content = url.startsWith("data:")
      ? parseDataUrl(url)
      : this.scope.group.requests.blobUrls.get(withoutFragment(url));
    if (!content) return null;
    return { url, status: 200, statusText: "OK", headers: [["content-type", content.type]], body: content.bytes };
  }
}

function preloadKey({ destination, mode = "no-cors", url }: RequestOptions): string {
  return `${destination} ${mode} ${url}`;
}

function delaysLoad({ kind, destination }: RequestRecord): boolean {
  return kind === "subresource" || (kind === "navigation" && destination === "iframe");
}
