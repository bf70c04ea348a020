import {
  type Call,
  DriverError,
  type HostTab,
  originOf,
  type PageAdapter,
  type PageEvent,
  systemClock,
  type TabLocation,
  within,
} from "@stillpage/page-driver";
import { type Activity, settle } from "@stillpage/page-driver/script";
import type { Backend, DrivenTab } from "../backends/backend.js";
import { setBadge } from "./badge.js";
import { ERROR_PAGE, enterDocument, goBack, hasOwnEarlierPage, tabClosed, watchFrames } from "./injection.js";
import { Trail } from "./trail.js";

/** For a page that does not answer, as behind a dialog. */
const PATIENCE_MS = 3000;
const MAX_NOTES = 100;

export interface TabOwner {
  readonly backend: Backend;
  used(tab: ChromeTab): void;
  ended(tab: ChromeTab): void;
}

export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host : "";
}

/** A tab that an agent opened. Without the `tabs` permission, Chrome gives its address only on sites with access. */
export class ChromeTab implements HostTab, DrivenTab {
  /** For the panel. */
  shown: { readonly title: string; readonly host: string };
  readonly #trail = new Trail();
  #notes: PageEvent[] = [];
  /** How often the tab has moved, within a document or to another. */
  #moves = 0;
  #document: Promise<string> = Promise.resolve("blank");
  /** Until the tab, which is born blank, has been sent there. */
  #destination: string | undefined;
  /** `#moves` when the running command asked for another page. */
  #leftAt: number | undefined;
  /** `#moves` when a load was given up on, so that it does not hold up every later command. */
  #gaveUpAt: number | undefined;
  #isOver = false;

  constructor(
    readonly id: number,
    destination: string,
    private readonly owner: TabOwner,
  ) {
    this.#destination = destination;
    this.shown = { title: "", host: hostOf(destination) };
  }

  /** For `tabs.onUpdated`, whose `loading` comes when a navigation commits. */
  updated({ status }: chrome.tabs.OnUpdatedInfo, { url = "", title = "" }: chrome.tabs.Tab): void {
    if (this.#moves === 0 && this.#leftAt === undefined) return;
    this.shown = { title, host: hostOf(url) };
    if (status === undefined) return;
    void setBadge(this.id, true);
    if (status === "complete") watchFrames(this.id);
    if (status !== "loading") return;
    this.#destination = undefined;
    this.#trail.arrive(url);
    // Only the page can tell whether it is a new one. If it does not, it is taken to be.
    const unknown = `unknown ${++this.#moves}`;
    const entered = enterDocument(this.id).then((id) => id ?? unknown);
    this.#document = within(systemClock, PATIENCE_MS, entered, () => unknown);
  }

  async location(): Promise<TabLocation> {
    const { url = "", title = "" } = await this.#get();
    return { url, title, document: await this.#document };
  }

  async url(): Promise<string> {
    const { url = "" } = await this.#get();
    return this.#destination ?? url;
  }

  note(text: string): void {
    this.#notes = [...this.#notes, { type: "note" as const, text }].slice(-MAX_NOTES);
  }

  async use<T>(call: Call, run: (page: PageAdapter) => Promise<T>): Promise<T> {
    this.owner.used(this);
    if (this.#moves > 0) {
      this.#leftAt = undefined;
      watchFrames(this.id);
    }
    // A backend learns of a closed tab in many ways, and this says it in one.
    return this.owner.backend.use(this, call, run).catch(async (error) => {
      await this.#get();
      // Chrome also says `target_closed` when it takes the debugger off a tab that stays open, which must not be dropped.
      if (error instanceof DriverError && error.code === "tab_closed")
        throw new DriverError("debugger_unavailable", "Chrome detached the debugger from the tab.", {
          next: "The page may hold a frame that no debugger may enter. Ask the person to turn the debugger off.",
        });
      throw error;
    });
  }

  async navigate(url: string, call: Call): Promise<void> {
    call.check();
    this.#leftAt = this.#moves;
    await chrome.tabs.update(this.id, { url });
  }

  async back(call: Call): Promise<void> {
    const isGranted = (url: string): boolean => call.mayRead(originOf(url));
    const { url, document } = await this.location();
    if (!isGranted(url) || document === ERROR_PAGE) {
      const last = this.#trail.latest(isGranted);
      if (last === undefined || document === ERROR_PAGE)
        throw new DriverError("navigation_failed", "There is no way back from this page.", { next: "Navigate." });
      this.note("This page's history is out of reach, so the last granted address was loaded afresh.");
      return this.navigate(last, call);
    }
    const answer = await within(systemClock, PATIENCE_MS, hasOwnEarlierPage(this.id), () => {
      throw new DriverError("page_blocked", "The page does not answer.", { nothingSent: true });
    });
    const { earlier } = this.#trail;
    if (!answer && earlier === undefined) throw new DriverError("navigation_failed", "The tab has no earlier page.");
    if (!answer && !isGranted(earlier ?? ""))
      throw new DriverError("origin_not_granted", "The earlier page is outside the grant.");
    call.check();
    this.#leftAt = this.#moves;
    this.#trail.expectBack();
    return goBack(this.id);
  }

  async settle(call: Call): Promise<boolean> {
    // The first page is asked for only now, with the backend in place, so that a dialog during its load is answered.
    if (this.#destination !== undefined) await this.navigate(this.#destination, call);
    const isSettled = await settle(systemClock, call, () => this.#activity());
    if (!isSettled) this.#gaveUpAt = this.#moves;
    if (this.#leftAt !== undefined) await this.#requireArrival(isSettled);
    return isSettled;
  }

  takeEvents(): PageEvent[] {
    return this.#notes.splice(0);
  }

  async close(): Promise<void> {
    if (this.#isOver) return;
    this.end();
    // It fails only if the person has closed the tab already.
    await chrome.tabs.remove(this.id).catch(() => undefined);
  }

  async release(): Promise<void> {
    this.end();
    await setBadge(this.id, false);
  }

  /** It is the agent's no more. */
  end(): void {
    this.#isOver = true;
    this.owner.ended(this);
  }

  async #get(): Promise<chrome.tabs.Tab> {
    const tab = await chrome.tabs.get(this.id).catch(() => undefined);
    if (tab === undefined || this.#isOver) throw tabClosed();
    return tab;
  }

  async #activity(): Promise<Activity> {
    const { status, pendingUrl } = await this.#get();
    if (status !== "loading") return "idle";
    if (pendingUrl !== undefined || this.#leftAt === this.#moves) return "loading";
    return this.#gaveUpAt === this.#moves ? "idle" : "working";
  }

  async #requireArrival(isSettled: boolean): Promise<void> {
    if (this.#moves === 0)
      throw new DriverError("navigation_failed", "The address gave no page to show: it may be a download.");
    if ((await this.#document) === ERROR_PAGE)
      throw new DriverError("navigation_failed", "The page could not be loaded.");
    if (isSettled && this.#moves === this.#leftAt)
      this.note("The address gave no page to show, or the page refused to be left.");
  }
}
