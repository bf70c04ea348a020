import {
  createRealm,
  DEFAULT_PAGE_LIMITS,
  type HeaderList,
  type HistoryMove,
  type HostResponse,
  type Realm,
  StorageAreas,
  TabHistory,
} from "@stillpage/page";
import { EgressError } from "../egress/error.js";
import { describeBytes, type PageUsage } from "../egress/limits.js";
import { declaredNonHtml, sniffedNonHtml } from "../fetch/document-type.js";
import { HttpCache } from "../fetch/http-cache.js";
import { type FetchRequest, PageFetch } from "../fetch/page-fetch.js";
import { SubmitPolicy } from "../fetch/policy.js";
import { header } from "../http/headers.js";
import { bareUrl } from "../http/message.js";
import type { Profile } from "../profile/profile.js";
import { randomSeed } from "../random-seed.js";
import { SessionError } from "./error.js";
import type { SessionJournal } from "./journal.js";
import type { SessionOptions } from "./options.js";
import { activityOf, type VisitedPage } from "./report.js";
import type { Arrival } from "./requests.js";
import { Tasks } from "./tasks.js";
import { documentContext, type Tab, Visit } from "./visit.js";

/** A page gets this share of the command's steps, even if those before it have left none. */
const LEAST_SHARE = 1 / 50;

interface NewDocument {
  readonly url: string;
  readonly body: string | Uint8Array;
  readonly headers?: HeaderList;
  readonly status?: number;
  readonly referrer: string;
  readonly usage: PageUsage;
}

function hostNavigation(url: string): FetchRequest {
  const request = { url, method: "GET", headers: [], body: null, kind: "navigation", destination: "document" } as const;
  const initiator = { origin: null, referrer: "", referrerPolicy: "", topUrl: url };
  return { ...request, ...initiator, mode: "navigate", credentials: "include", redirect: "follow", cache: "default" };
}

function checkedUrl(url: string): string {
  if (!URL.canParse(url)) throw new SessionError("url", `"${url}" is not an absolute URL`);
  return new URL(url).href;
}

/** Why a response cannot be shown as a page, or null. */
function notAPage({ status, statusText = "", headers, body }: HostResponse): string | null {
  const sniffed = header(headers, "content-type") === null ? sniffedNonHtml(body) : null;
  const what = declaredNonHtml({ status, statusText, headers }) ?? sniffed;
  return what && `the response${status >= 400 ? ` (status ${status})` : ""} is ${what}, not HTML`;
}

/** Takes a session from one page to the next, whether the host or the page asked, and keeps an account of those left. */
export class Navigator {
  readonly tab: Tab;
  readonly earlier: VisitedPage[] = [];
  readonly journals: SessionJournal["pages"][number][] = [];
  visit: Visit | null = null;
  #navigation: AbortController | null = null;
  #navigations = 0;
  /** What `Date.now()` read when the current page began. */
  #pageStartTime = 0;
  readonly #onNewVisit: () => void;

  /** `onNewVisit` is called before the new page is given its document. */
  constructor(options: SessionOptions, profile: Profile, onNewVisit: () => void) {
    this.#onNewVisit = onNewVisit;
    const { egress, httpCache: cache = new HttpCache(), locale = "en-US" } = options;
    this.tab = {
      options,
      services: { egress, cache, locale, cookies: profile.cookies, htmlOnly: true },
      policy: new SubmitPolicy(options.submit, options.send),
      tasks: new Tasks(),
      history: new TabHistory(),
      storage: { local: profile.localStorage, session: new StorageAreas() },
      beginNavigation: (controller) => this.#beginNavigation(controller),
      arrive: (arrival, record) => this.#arrive(arrival, record.history ?? "push"),
      traverse: (delta) => this.#traverseForPage(delta),
    };
  }

  beginCommand(): void {
    this.#navigations = 0;
    this.visit?.tell({ type: "budget", steps: this.#limit("command_step_budget") });
  }

  async open(url: string): Promise<void> {
    const address = checkedUrl(url);
    await this.#askToLeave();
    await this.#navigate(address, "push");
  }

  async load(body: string | Uint8Array, url: string): Promise<void> {
    const { maxDocumentBytes } = this.tab.services.egress.limits;
    const what = typeof body === "string" ? null : sniffedNonHtml(body);
    if (what !== null) throw new SessionError("not-html", `it is ${what}, not HTML`);
    if (body.length > maxDocumentBytes) {
      throw new SessionError("too-large", `the document is larger than ${describeBytes(maxDocumentBytes)}`);
    }
    await this.#show({ url: checkedUrl(url), body, referrer: "", usage: { requests: 0, bytes: 0 } }, "push");
  }

  async go(delta: number): Promise<void> {
    if (this.tab.history.at(delta) !== undefined) await this.#askToLeave();
    await this.#traverse(delta);
  }

  abort(reason: EgressError): void {
    this.#navigation?.abort(reason);
  }

  #limit(name: "command_step_budget" | "max_navigations"): number {
    const limit = this.tab.options.limits?.[name] ?? DEFAULT_PAGE_LIMITS[name];
    return Math.min(Math.ceil(limit), Number.MAX_SAFE_INTEGER);
  }

  #beginNavigation(controller: AbortController): void {
    const most = this.#limit("max_navigations");
    if (++this.#navigations > most) {
      if (this.#navigations === most + 1)
        this.visit?.noteLimit("max_navigations", `Pages navigated ${most} times in one command; the next was refused`);
      throw new EgressError("request-count", `pages navigated ${most} times in a row`);
    }
    if (this.#navigation !== controller)
      this.#navigation?.abort(new EgressError("cancelled", "a later navigation won"));
    this.#navigation = controller;
  }

  async #askToLeave(): Promise<void> {
    if (this.visit === null || (await this.visit.ask({ type: "beforeunload" })).value !== false) return;
    throw new SessionError("stayed", "the page asked whether to leave it, and its dialog was dismissed");
  }

  async #navigate(url: string, move: HistoryMove): Promise<void> {
    const usage = { requests: 0, bytes: 0 };
    if (/^about:blank(?:[#?]|$)/.test(url)) {
      this.#beginNavigation(new AbortController());
      return this.#show({ url, body: "", referrer: "", usage }, move);
    }
    const fetch = new PageFetch(hostNavigation(url), this.tab.services, usage);
    const controller = new AbortController();
    try {
      this.#beginNavigation(controller);
      // Only a request that changes something is ever paused, and this is a GET.
      const response = (await fetch.run(controller.signal)) as HostResponse;
      const reason = await this.#arrive({ response, referrer: "", usage }, move);
      if (reason !== null) throw new SessionError("not-html", reason, response.url);
    } catch (error) {
      throw error instanceof EgressError ? new SessionError(error.code, error.message, bareUrl(fetch.hop.url)) : error;
    }
  }

  #traverse(delta: number): Promise<void> {
    const url = this.tab.history.at(delta)?.url;
    if (url === undefined) throw new SessionError("no-entry", "the history has no such entry");
    return this.#navigate(url, delta);
  }

  async #traverseForPage(delta: number): Promise<string | null> {
    try {
      await this.#traverse(delta);
      return null;
    } catch (error) {
      if (error instanceof SessionError) return error.message;
      throw error;
    }
  }

  async #arrive({ response, referrer, usage }: Arrival, move: HistoryMove): Promise<string | null> {
    const reason = notAPage(response);
    const { url, body, headers } = response;
    const status = url.startsWith("file:") ? undefined : response.status;
    if (reason === null) await this.#show({ url, body, headers, status, referrer, usage }, move);
    return reason;
  }

  async #show({ url, body, headers, status, referrer, usage }: NewDocument, move: HistoryMove): Promise<void> {
    const tab = this.tab;
    this.#navigation = null;
    // The old page's last handlers may write cookies and storage that the new one reads.
    this.visit?.unload();
    const stored = await documentContext(tab, url, url, referrer);
    const startTime = this.#nextStartTime();
    const budget = this.#limit("command_step_budget");
    const steps = Math.max(this.visit?.realm.stepsLeft ?? budget, Math.ceil(budget * LEAST_SHARE));
    const idOffset = this.visit === null ? 0 : this.#retire(this.visit);

    const history = tab.history.positionAfter(move);
    tab.history.record(move, url);
    const account = { status, idOffset, amendments: {}, notes: [], faults: [] };
    this.#pageStartTime = startTime;
    this.visit = new Visit(tab, this.#createRealm(url, startTime), url, account, usage);
    this.#onNewVisit();
    this.visit.tell({ type: "budget", steps });
    this.visit.tell({ type: "load", body, url, headers, context: { ...stored, history } });
  }

  /** Keeps what the report needs of a page that is left. Gives the last id that its records used. */
  #retire(visit: Visit): number {
    const { account } = visit;
    const realm = visit.release();
    this.earlier.push({ account, page: activityOf(realm.page()) });
    if (this.tab.options.journal) this.journals.push({ account, journal: realm.journal() });
    return account.idOffset + visit.lastId;
  }

  /** Virtual time runs ahead of real time, and a page must not see the clock go back. */
  #nextStartTime(): number {
    const previous = this.visit === null ? 0 : Math.ceil(this.#pageStartTime + this.visit.realm.now);
    return Math.max(previous, this.tab.options.startTime ?? Date.now());
  }

  #createRealm(url: string, startTime: number): Realm {
    const {
      viewport,
      limits,
      timeZone,
      locale,
      webFonts,
      engineCache: cache,
      dialogs,
      seed,
      egress,
    } = this.tab.options;
    return createRealm({
      url,
      viewport,
      limits,
      timeZone,
      locale,
      webFonts,
      cache,
      startTime,
      userAgent: egress.userAgent,
      seed: seed === undefined ? randomSeed() : `${seed}/${this.earlier.length}`,
      network: "host",
      dialogs: typeof dialogs === "function" ? "ask" : dialogs,
    });
  }
}
