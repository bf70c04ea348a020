import type { Call, PageAdapter } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import { ConflictError, type DebuggedTab, type DebuggerOptions, Lease, turnedOff } from "./debugger-lease.js";

/** Lends the `cdp` adapter over `chrome.debugger`, which is attached to a tab only while a command runs in it. */
export class DebuggerPool {
  /** The latest lease of each tab, until it has been released. */
  readonly #leases = new Map<number, Lease>();
  #cleared: Promise<void> = Promise.resolve();

  constructor(private readonly options: DebuggerOptions) {}

  /** For `HostTab.use`. `fallback` gives the adapter that takes over under C5. */
  async use<T>(
    tab: DebuggedTab,
    call: Call,
    run: (page: PageAdapter) => Promise<T>,
    fallback?: () => PageAdapter,
  ): Promise<T> {
    const earlier = this.#leases.get(tab.id);
    earlier?.end(new DriverError("cancelled", "Another command has taken the tab."));
    const lease = new Lease(this.options, tab, call, earlier?.released ?? this.#cleared);
    this.#leases.set(tab.id, lease);
    lease.released.then(() => this.#leases.get(tab.id) === lease && this.#leases.delete(tab.id));
    try {
      const substitute = await lease.begin().catch(async (error) => {
        if (!(error instanceof ConflictError) || fallback === undefined || !this.options.mayFallBack()) throw error;
        await lease.requireGrantedPage();
        return fallback();
      });
      return await (substitute === undefined ? lease.lend(run) : run(withoutScreenshots(substitute)));
    } finally {
      await lease.finish();
    }
  }

  /** For `chrome.debugger.onEvent`. */
  onEvent(tabId: number, method: string, params?: object): void {
    this.#leases.get(tabId)?.handle({ method, params });
  }

  /** For `chrome.debugger.onDetach`, and with `target_closed` for a tab that has closed. */
  onDetach(tabId: number, reason: string): void {
    const error =
      reason === "target_closed"
        ? new DriverError("tab_closed", "The tab has closed.")
        : new DriverError("debugger_unavailable", "The debugger was detached.");
    this.#leases.get(tabId)?.end(error);
  }

  /** For when the opt-in goes off or the connection drops. Pause, Stop, revocation and expiry arrive by each `Call`. */
  detachAll(reason: DriverError = turnedOff()): void {
    for (const lease of this.#leases.values()) lease.end(reason);
  }

  /** For a worker that has just started. Chrome detaches only this extension's own debugger, and refuses the rest. */
  clearLeftovers(tabIds: readonly number[]): Promise<void> {
    const idle = tabIds.filter((id) => !this.#leases.has(id));
    this.#cleared = Promise.allSettled(idle.map((id) => this.options.api.detach(id))).then(() => {});
    return this.#cleared;
  }
}

/** A screenshot never falls back, and its refusal names the real cause. */
function withoutScreenshots(page: PageAdapter): PageAdapter {
  return Object.assign(page, { capture: () => Promise.reject(new ConflictError()) });
}
