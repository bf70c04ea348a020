import {
  ACTION_HORIZON_MS,
  type ActionInput,
  type ElementInput,
  type HostResponse,
  LOAD_HORIZON_MS,
  type Page,
  type PageReader,
  type Realm,
  type RealmInput,
  type RequestRecord,
} from "@stillpage/page";
import { EgressError } from "../egress/error.js";
import { WaitTimer } from "../egress/wait-timer.js";
import { Profile } from "../profile/profile.js";
import type { StorageState } from "../profile/storage-state.js";
import { SessionError } from "./error.js";
import { SESSION_FORMAT, SESSION_VERSION, type SessionJournal } from "./journal.js";
import { Navigator } from "./navigator.js";
import type { SessionOptions } from "./options.js";
import { type SessionActivity, type SessionReport, sessionActivity, sessionReport } from "./report.js";
import type { Tab, Visit } from "./visit.js";

const MAX_WAIT_MS = 30_000;

/**
 * One tab. It loads pages and their subresources through an egress handle, and holds forms and every request that
 * could change something. Each command returns when the page has come to rest on the virtual clock.
 */
export class Session {
  readonly profile: Profile;
  readonly #navigator: Navigator;
  readonly #tab: Tab;
  /** How many commands are running. A host that stops waiting for one may begin another. */
  #commands = 0;
  /** The page that has had `input` since the clock last ran. */
  #unsettled: Visit | null = null;
  #waitTimer: WaitTimer | undefined;

  constructor(options: SessionOptions) {
    this.profile = options.profile ?? new Profile();
    this.#navigator = new Navigator(options, this.profile, () => this.#startWaiting());
    this.#tab = this.#navigator.tab;
  }

  /** Loads a URL. A page with an error status is shown like any other. */
  open(url: string): Promise<void> {
    return this.#command(() => this.#navigator.open(url));
  }

  /** Shows HTML that the host already has, as if it had come from `url`. */
  load(body: string | Uint8Array, url = "about:blank"): Promise<void> {
    return this.#command(() => this.#navigator.load(body, url));
  }

  /** Loads an entry of the history again, always with GET: -1 is back, 1 is forward and 0 the current one. */
  go(delta: number): Promise<void> {
    return this.#command(() => this.#navigator.go(delta));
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
    this.#navigator.beginCommand();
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
    return { pages: this.#navigator.earlier.length + 1, now: this.#current.realm.now };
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
    const copy = this.#current.realm.fork();
    // What the last command left of its steps is no measure for what is tried here.
    copy.apply({ type: "budget" });
    return copy;
  }

  /** Records, console output, errors, notes and dialogs of every page so far. */
  activity(): SessionActivity {
    const current = this.#visit === null ? [] : [{ page: this.page(), account: this.#visit.account }];
    return sessionActivity([...this.#navigator.earlier, ...current]);
  }

  report(): SessionReport {
    return sessionReport(this.#navigator.earlier, { page: this.page(), account: this.#current.account });
  }

  /** For `replaySession`. It needs the `journal` option. */
  journal(): SessionJournal {
    if (!this.#tab.options.journal) throw new SessionError("no-journal", "the session was made without journal: true");
    const { account, realm } = this.#current;
    const pages = [...this.#navigator.journals, { account, journal: realm.journal() }].map((page) => ({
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
    this.#navigator.abort(reason);
    this.#visit?.requests.stop(reason);
  }

  get #visit(): Visit | null {
    return this.#navigator.visit;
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
    this.#navigator.beginCommand();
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
      requests?.stop(
        new EgressError("timeout", `the page was still loading after ${maxWaitMs} ms`, { limit: "maxWaitMs" }),
      );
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
}

export function createSession(options: SessionOptions): Session {
  return new Session(options);
}
