import { type Call, type Capabilities, DriverError, sleep, systemClock, type TabHost } from "@stillpage/page-driver";
import type { Backend } from "../backends/backend.js";
import { setBadge } from "./badge.js";
import { ChromeTab, type TabOwner } from "./tab.js";

const POLL_MS = 20;

/** Opens the agent's tabs, and knows which they are. No other tab is ever touched. */
export class ChromeTabHost implements TabHost {
  readonly #tabs = new Map<number, ChromeTab>();
  readonly #owner: TabOwner;
  #used: ChromeTab | undefined;

  constructor(backend: Backend, onChange: () => void) {
    this.#owner = {
      backend,
      used: (tab) => {
        this.#used = tab;
      },
      ended: ({ id }) => this.#tabs.delete(id) && onChange(),
    };
    chrome.tabs.onUpdated.addListener((id, change, tab) => {
      this.#tabs.get(id)?.updated(change, tab);
      if (this.#tabs.has(id)) onChange();
    });
    chrome.tabs.onRemoved.addListener((id) => this.#tabs.get(id)?.end());
  }

  get capabilities(): Capabilities {
    return this.#owner.backend.capabilities;
  }

  get tabs(): ChromeTab[] {
    return [...this.#tabs.values()];
  }

  owns(tabId: number): boolean {
    return this.#tabs.has(tabId);
  }

  /** Starts a command, and tells which tab it took. The driver takes one before it first waits. */
  trace<T>(begin: () => T): [T, ChromeTab | undefined] {
    this.#used = undefined;
    return [begin(), this.#used];
  }

  async open(url: string, call: Call): Promise<ChromeTab> {
    call.check();
    const { id } = await chrome.tabs.create({ url: "about:blank", active: false }).catch(() => ({ id: undefined }));
    if (id === undefined) throw new DriverError("device_offline", "Chrome has no window to open a tab in.");
    const tab = new ChromeTab(id, url, this.#owner);
    this.#tabs.set(id, tab);
    try {
      // A discarded tab would lose its page, and with it what the agent has typed.
      await Promise.all([setBadge(id, true), chrome.tabs.update(id, { autoDiscardable: false })]);
      while ((await chrome.tabs.get(id)).status === "loading") await sleep(systemClock, POLL_MS, call.signal);
      return tab;
    } catch (error) {
      await tab.close();
      throw error;
    }
  }
}
