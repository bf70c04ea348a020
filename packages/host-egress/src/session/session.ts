import {
  ACTION_HORIZON_MS,
  type ActionInput,
  createRealm,
  type ElementInput,
  type HeaderList,
  type HostResponse,
  LOAD_HORIZON_MS,
  type Page,
  type PageReader,
  type Realm,
  type RealmInput,
  type RequestRecord,
} from "@stillpage/page";
import { EgressError } from "../egress/error.js";
import { describeBytes, type PageUsage } from "../egress/limits.js";
import { WaitTimer } from "../egress/wait-timer.js";
import { declaredNonHtml, sniffedNonHtml } from "../fetch/document-type.js";
import { HttpCache } from "../fetch/http-cache.js";
import { type FetchRequest, PageFetch } from "../fetch/page-fetch.js";
import { SubmitPolicy } from "../fetch/policy.js";
import { header } from "../http/headers.js";
import { bareUrl } from "../http/message.js";
import { Profile } from "../profile/profile.js";
import { StorageAreas } from "../profile/storage-areas.js";
import type { StorageState } from "../profile/storage-state.js";
import { randomSeed } from "../random-seed.js";
import { SessionError } from "./error.js";
import { TabHistory } from "./history.js";
import { SESSION_FORMAT, SESSION_VERSION, type SessionJournal } from "./journal.js";
import type { SessionOptions } from "./options.js";
import {
  activityOf,
  type SessionActivity,
  type SessionReport,
  sessionActivity,
  sessionReport,
  type VisitedPage,
} from "./report.js";
import type { Arrival } from "./requests.js";
import { Tasks } from "./tasks.js";
import { documentContext, type Tab, Visit } from "./visit.js";

const MAX_WAIT_MS = 30_000;
/** How often pages may navigate by themselves during one command. */
const MAX_NAVIGATIONS = 10;

/** How a new page enters the history: a number is a traversal. */
type HistoryMove = "push" | "replace" | "reload" | number;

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

/**
 * One tab. It loads pages and their subresources through an egress handle, and holds forms and every request that
 * could change something. Each command returns when the page has come to rest on the virtual clock.
 */
export class Session {
  readonly profile: Profile;
  readonly #tab: Tab;
  readonly #earlier: VisitedPage[] = [];
  readonly #journals: SessionJournal["pages"][number][] = [];
  #visit: Visit | null = null;
  #navigation: AbortController | null = null;
  #navigations = 0;
  /** How many commands are running. A host that stops waiting for one may begin another. */
  #commands = 0;
  /** The page that has had `input` since the clock last ran. */
  #unsettled: Visit | null = null;
  /** What `Date.now()` read when the current page began. */
  #pageStartTime = 0;
  #waitTimer: WaitTimer | undefined;

  constructor(options: SessionOptions) {
    this.profile = options.profile ?? new Profile();
    const { egress, httpCache: cache = new HttpCache(), locale = "en-US" } = options;
    this.#tab = {
      options,
      services: { egress, cache, locale, cookies: this.profile.cookies, htmlOnly: true },
      policy: new SubmitPolicy(options.submit, options.send),
      tasks: new Tasks(),
      history: new TabHistory(),
      storage: { local: this.profile.localStorage, session: new StorageAreas() },
      beginNavigation: (controller) => this.#beginNavigation(controller),
      arrive: (arrival, record) => this.#arrive(arrival, record.history ?? "push"),
      traverse: (delta) => this.#traverseForPage(delta),
    };
  }

  /** Loads a URL. A page with an error status is shown like any other. */
  open(url: string): Promise<void> {
    return this.#command(async () => {
      const address = checkedUrl(url);
      await this.#askToLeave();
      await this.#navigate(address, "push");
    });
  }

  /** Shows HTML that the host already has, as if it had come from `url`. */
  load(body: string | Uint8Array, url = "about:blank"): Promise<void> {
    return this.#command(async () => {
      const { maxDocumentBytes } = this.#tab.services.egress.limits;
      const what = typeof body === "string" ? null : sniffedNonHtml(body);
      if (what !== null) throw new SessionError("not-html", `it is ${what}, not HTML`);
      if (body.length > maxDocumentBytes) {
        throw new SessionError("too-large", `the document is larger than ${describeBytes(maxDocumentBytes)}`);
      }
      await this.#show({ url: checkedUrl(url), body, referrer: "", usage: { requests: 0, bytes: 0 } }, "push");
    });
  }

  /** Loads an entry of the history again, always with GET: -1 is back, 1 is forward and 0 the current one. */
  go(delta: number): Promise<void> {
    return this.#command(async () => {
      if (this.#tab.history.urlAt(delta) !== undefined) await this.#askToLeave();
      await this.#traverse(delta);
    });
  }

  click(selector: string): Promise<void> {
    return this.perform({ type: "click", selector });
  }

  fill(selector: string, text: string): Promise<void> {
    return this.perform({ type: "fill", selector, text });
  }

  select(selector: string, ...values: string[]): Promise<void> {
    return this.perform({ type: "select", selector, values });
  }

  press(key: string): Promise<void> {
    return this.perform({ type: "press", key });
  }

  async perform(action: ActionInput): Promise<void> {
    await this.#command(() => this.#ask(action));
  }

  /** Gives one input and its value, and lets no page time pass. After the last of several, call `settle`. */
  async input(input: ActionInput | ElementInput): Promise<unknown> {
    this.#unsettled ??= this.#current;
    this.#navigations = 0;
    this.#startWaiting();
    try {
      return await this.#ask(input);
    } finally {
      if (this.#commands === 0) this.#waitTimer?.stop();
    }
  }

  /** Sees requests through and lets page time pass: `ms`, or by default as much as after an action. */
  settle(ms?: number): Promise<void> {
    return this.#command(async () => undefined, ms);
  }

  /**
   * While it is on, and until the page is left, GET requests other than for subresources are held too. So are those that
   * a click or a key of that time leads to later.
   */
  holdEverything(on: boolean): void {
    this.#current.requests.holdsEverything = on;
  }

  /** What would become of a request that a fork made. */
  fateOf(record: RequestRecord, everything = false): "held" | "sent" | "refused" {
    return this.#current.requests.fateOf(record, everything);
  }

  /** Whether a record of the current page has left and awaits its answer. Until then `activity()` calls it held. */
  isInFlight(id: number): boolean {
    return this.#visit?.requests.isInFlight(id - this.#visit.account.idOffset) ?? false;
  }

  /** Runs a script in the page and gives its result as plain data. What it asks for is held like anything else. */
  evaluate(source: string): Promise<unknown> {
    return this.#command(() => this.#ask({ type: "evaluate", source, waitMs: LOAD_HORIZON_MS }));
  }

  /** The current page's records that wait for `send` or `drop`. They lapse when the page is left. */
  held(): RequestRecord[] {
    return this.#visit?.requests.held() ?? [];
  }

  /**
   * Transmits a held record's bytes, once. The response becomes the page or goes to the script that asked, and is
   * also returned; null means that there was none, and the record in `activity()` says why.
   */
  send(id: number): Promise<HostResponse | null> {
    return this.#command(() => this.#current.requests.release(this.#heldId(id)));
  }

  /** To a script this looks like a network failure. A form's page stays as it is. */
  drop(id: number): Promise<void> {
    return this.#command(async () => this.#current.requests.drop(this.#heldId(id)));
  }

  page(): Page {
    return this.#current.realm.page();
  }

  reader(): PageReader {
    return this.#current.realm.reader();
  }

  /** How many pages it has shown, and how far the current one's clock has run. */
  get progress(): { readonly pages: number; readonly now: number } {
    return { pages: this.#earlier.length + 1, now: this.#current.realm.now };
  }

  /** The HTTP status of the current page, if a server sent it. */
  get status(): number | undefined {
    return this.#visit?.account.status;
  }

  /** Faults in the engine that the current page met, after which it may be incomplete. They are among the errors too. */
  get faults(): readonly string[] {
    return this.#visit?.account.faults ?? [];
  }

  /** A copy of the current page's Realm, with no way out, on which to try an action. */
  fork(): Realm {
    return this.#current.realm.fork();
  }

  /** Records, console output, errors, notes and dialogs of every page so far. */
  activity(): SessionActivity {
    const current = this.#visit === null ? [] : [{ page: this.page(), account: this.#visit.account }];
    return sessionActivity([...this.#earlier, ...current]);
  }

  report(): SessionReport {
    return sessionReport(this.#earlier, { page: this.page(), account: this.#current.account });
  }

  /** For `replaySession`. It needs the `journal` option. */
  journal(): SessionJournal {
    if (!this.#tab.options.journal) throw new SessionError("no-journal", "the session was made without journal: true");
    const { account, realm } = this.#current;
    const pages = [...this.#journals, { account, journal: realm.journal() }].map((page) => ({
      ...page,
      // A copy: the session goes on amending its own.
      account: structuredClone(page.account),
    }));
    return { format: SESSION_FORMAT, version: SESSION_VERSION, pages };
  }

  storageState(): Promise<StorageState> {
    return this.profile.storageState();
  }

  /** Cancels whatever is in flight, so that a running command returns. The page stays readable. */
  cancel(): void {
    const reason = new EgressError("cancelled", "the host cancelled it");
    this.#navigation?.abort(reason);
    this.#visit?.requests.stop(reason);
  }

  get #current(): Visit {
    if (this.#visit === null) throw new SessionError("no-page", "no page has been loaded");
    return this.#visit;
  }

  #heldId(id: number): number {
    const { account, requests } = this.#current;
    if (!requests.isHeld(id - account.idOffset)) throw new SessionError("not-held", `record ${id} is not held`);
    return id - account.idOffset;
  }

  async #ask(input: RealmInput): Promise<unknown> {
    const { value, error } = await this.#current.ask(input);
    if (error !== undefined) throw new SessionError(error.code, error.message);
    return value;
  }

  async #command<T>(run: () => Promise<T>, horizonMs?: number): Promise<T> {
    const before = this.#unsettled ?? this.#visit;
    this.#unsettled = null;
    this.#commands++;
    this.#navigations = 0;
    this.#startWaiting();
    try {
      const result = await run();
      await this.#runClock(before, horizonMs);
      return result;
    } finally {
      // Even a failed command leaves nothing running behind it.
      await this.#tab.tasks.drain().finally(() => --this.#commands === 0 && this.#waitTimer?.stop());
    }
  }

  #startWaiting(): void {
    const { maxWaitMs = MAX_WAIT_MS } = this.#tab.options;
    const requests = this.#visit?.requests;
    const giveUp = (): void =>
      requests?.stop(new EgressError("timeout", `the page was still loading after ${maxWaitMs} ms`));
    requests?.stop(null);
    this.#waitTimer?.stop();
    this.#waitTimer = new WaitTimer(maxWaitMs, giveUp);
  }

  /** The virtual clock: it stands still while a request is in flight, and otherwise skips ahead to the horizon. */
  async #runClock(before: Visit | null, horizonMs?: number): Promise<void> {
    const { loadHorizonMs = LOAD_HORIZON_MS, actionHorizonMs = ACTION_HORIZON_MS } = this.#tab.options;
    let visit: Visit | null = null;
    let horizon = 0;
    for (;;) {
      await this.#tab.tasks.drain();
      const { realm } = this.#current;
      if (visit !== this.#current) {
        visit = this.#current;
        horizon = realm.now + (visit === before ? (horizonMs ?? actionHorizonMs) : loadHorizonMs);
      } else if (realm.now >= horizon) {
        return;
      }
      const { now } = realm;
      const { outputs } = visit.tell({ type: "advance", ms: horizon - now, untilRequest: true });
      if (realm.now === now && outputs.length === 0) return;
    }
  }

  #beginNavigation(controller: AbortController): void {
    if (++this.#navigations > MAX_NAVIGATIONS) {
      throw new EgressError("request-count", `pages navigated ${MAX_NAVIGATIONS} times in a row`);
    }
    if (this.#navigation !== controller)
      this.#navigation?.abort(new EgressError("cancelled", "a later navigation won"));
    this.#navigation = controller;
  }

  async #askToLeave(): Promise<void> {
    if (this.#visit === null || (await this.#visit.ask({ type: "beforeunload" })).value !== false) return;
    throw new SessionError("stayed", "the page asked whether to leave it, and its dialog was dismissed");
  }

  async #navigate(url: string, move: HistoryMove): Promise<void> {
    const usage = { requests: 0, bytes: 0 };
    if (/^about:blank(?:[#?]|$)/.test(url)) {
      this.#beginNavigation(new AbortController());
      return this.#show({ url, body: "", referrer: "", usage }, move);
    }
    const fetch = new PageFetch(hostNavigation(url), this.#tab.services, usage);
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
    const url = this.#tab.history.urlAt(delta);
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
    const tab = this.#tab;
    this.#navigation = null;
    // The old page's last handlers may write cookies and storage that the new one reads.
    this.#visit?.unload();
    const stored = await documentContext(tab, url, url, referrer);
    const startTime = this.#nextStartTime();
    const idOffset = this.#visit === null ? 0 : this.#retire(this.#visit);

    if (typeof move === "number") tab.history.go(move);
    tab.history[move === "push" ? "push" : "replace"](url);
    const account = { status, idOffset, amendments: {}, notes: [], faults: [] };
    this.#pageStartTime = startTime;
    this.#visit = new Visit(tab, this.#createRealm(url, startTime), url, account, usage);
    this.#startWaiting();
    this.#visit.tell({ type: "load", body, url, headers, context: { ...stored, history: tab.history.position } });
  }

  /** Keeps what the report needs of a page that is left. Gives the last id that its records used. */
  #retire(visit: Visit): number {
    const { account } = visit;
    const realm = visit.release();
    this.#earlier.push({ account, page: activityOf(realm.page()) });
    if (this.#tab.options.journal) this.#journals.push({ account, journal: realm.journal() });
    return account.idOffset + visit.lastId;
  }

  /** Virtual time runs ahead of real time, and a page must not see the clock go back. */
  #nextStartTime(): number {
    const previous = this.#visit === null ? 0 : Math.ceil(this.#pageStartTime + this.#visit.realm.now);
    return Math.max(previous, this.#tab.options.startTime ?? Date.now());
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
    } = this.#tab.options;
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
      seed: seed === undefined ? randomSeed() : `${seed}/${this.#earlier.length}`,
      network: "host",
      dialogs: typeof dialogs === "function" ? "ask" : dialogs,
    });
  }
}

export function createSession(options: SessionOptions): Session {
  return new Session(options);
}
