import { type HistoryMove, isLoopbackHost } from "@stillpage/page";
import type { Protocol } from "../protocol/types.js";
import { splitFragment } from "./fragment.js";
import type { Navigation } from "./navigation.js";
import type { Tab } from "./tab.js";

const IDLE_MS = 500;
/** Each event, and the most requests that may be in flight for it. */
const IDLE_EVENTS = [
  ["networkAlmostIdle", 2],
  ["networkIdle", 0],
] as const;

/** What is known of the document that a frame is about to show. */
export interface Arrival {
  readonly loaderId: string;
  readonly move: HistoryMove;
  /** Called once the document's contexts have been announced. */
  readonly onShown?: () => void;
}

/** A frame as clients know it. A tab's main frame outlives each Realm that the tab goes through. */
export class Frame {
  readonly children = new Set<Frame>();
  url = "about:blank";
  origin = "null";
  name = "";
  mimeType = "text/html";
  loaderId: string;
  navigation: Navigation | null = null;
  arrival: Arrival | null = null;
  /** The current document's, for sessions that subscribe late. */
  lifecycle: string[] = [];
  private withheld: string[] = [];
  private isLoading = false;
  private requestsInFlight = 0;
  private readonly idleTimers = new Map<string, () => void>();

  constructor(
    readonly tab: Tab,
    readonly id: string,
    /** Its number in the tab's current Realm. */
    public number: number,
    readonly parent: Frame | null,
  ) {
    this.loaderId = tab.browser.newId();
    parent?.children.add(this);
  }

  /** This frame and all below it, parents first. */
  get subtree(): Frame[] {
    return [this, ...[...this.children].flatMap((child) => child.subtree)];
  }

  get description(): Protocol.Page.Frame {
    const { url, urlFragment } = splitFragment(this.url);
    const isSecure =
      this.origin.startsWith("https:") || (this.origin.startsWith("http:") && isLoopbackHost(new URL(this.origin)));
    return {
      id: this.id,
      parentId: this.parent?.id,
      loaderId: this.loaderId,
      name: this.name || undefined,
      // Chromium's mark for a new tab that is still waiting for its first page, which Playwright looks for.
      url: this.parent === null && this.tab.awaitsFirstPage ? ":" : url,
      urlFragment,
      domainAndRegistry: "",
      securityOrigin: this.origin === "null" ? "://" : this.origin,
      mimeType: this.mimeType,
      secureContextType: isSecure ? "Secure" : "InsecureScheme",
      crossOriginIsolatedContextType: "NotIsolated",
      gatedAPIFeatures: [],
    };
  }

  lifecycleEvent(name: string): Protocol.Page.LifecycleEventEvent {
    return { frameId: this.id, loaderId: this.loaderId, name, timestamp: this.tab.browser.timestamp };
  }

  /** A document has begun, or `document.open()` has begun it again. */
  restartLifecycle(): void {
    this.cancelIdleTimers();
    this.lifecycle = [];
    this.withheld = [];
    this.startLoading();
    this.tab.emit("lifecycle", "Page.lifecycleEvent", this.lifecycleEvent("init"));
  }

  /** The empty document that a frame begins with is loaded from the start. */
  becomeBlank(): void {
    if (this.navigation === null && this.arrival === null)
      for (const name of ["DOMContentLoaded", "load"]) this.reach(name);
  }

  /** A page that redirects itself while it loads is not the one that a client waits for, unless it stays after all. */
  noteProgress(name: string): void {
    if (this.navigation?.isPagesOwn || this.withheld.length > 0) this.withheld.push(name);
    else this.reach(name);
  }

  releaseLifecycle(): void {
    for (const name of this.withheld.splice(0)) this.reach(name);
  }

  private reach(name: string): void {
    const { tab } = this;
    const { timestamp } = tab.browser;
    this.lifecycle.push(name);
    if (this.parent === null && name === "DOMContentLoaded")
      tab.emit("Page", "Page.domContentEventFired", { timestamp });
    if (this.parent === null && name === "load") tab.emit("Page", "Page.loadEventFired", { timestamp });
    tab.emit("lifecycle", "Page.lifecycleEvent", this.lifecycleEvent(name));
    if (name === "load" && this.navigation === null) this.stopLoading();
    this.watchIdleness();
  }

  startLoading(): void {
    if (!this.isLoading) this.tab.emit("Page", "Page.frameStartedLoading", { frameId: this.id });
    this.isLoading = true;
  }

  stopLoading(): void {
    if (this.isLoading) this.tab.emit("Page", "Page.frameStoppedLoading", { frameId: this.id });
    this.isLoading = false;
  }

  countRequest(change: 1 | -1): void {
    this.requestsInFlight += change;
    this.watchIdleness();
  }

  /** For a child frame, or a main frame whose tab closes. */
  detach(): void {
    for (const child of [...this.children]) child.detach();
    this.withheld = [];
    this.navigation?.abort();
    this.lifecycle = [];
    this.cancelIdleTimers();
    if (this.parent?.children.delete(this))
      this.tab.emit("Page", "Page.frameDetached", { frameId: this.id, reason: "remove" });
  }

  private watchIdleness(): void {
    for (const [name, most] of IDLE_EVENTS) {
      const isDue =
        this.lifecycle.includes("DOMContentLoaded") && !this.lifecycle.includes(name) && this.requestsInFlight <= most;
      if (!isDue) {
        this.idleTimers.get(name)?.();
        this.idleTimers.delete(name);
      } else if (!this.idleTimers.has(name)) {
        this.idleTimers.set(
          name,
          this.tab.browser.host.setTimer(IDLE_MS, () => this.reach(name)),
        );
      }
    }
  }

  private cancelIdleTimers(): void {
    for (const cancel of this.idleTimers.values()) cancel();
    this.idleTimers.clear();
  }
}
