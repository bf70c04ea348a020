import type { BrowserHost, HostContext } from "@stillpage/page";
import type { Connection } from "../connection/connection.js";
import type { Session } from "../connection/session.js";
import { ProtocolError } from "../protocol/errors.js";
import type { EventName, EventParams, Protocol } from "../protocol/types.js";
import { Tab, type TabOrigin } from "./tab.js";

const ID_LENGTH = 32;
const NAVIGATIONS_PER_TURN = 8;

export interface BrowserContext {
  readonly id: string;
  readonly host: HostContext;
  /** The connection that it is disposed with. */
  readonly owner: Connection | null;
}

/** The contexts and tabs that all connections share. */
export class Browser {
  readonly connections = new Set<Connection>();
  readonly contexts = new Map<string, BrowserContext>();
  readonly tabs = new Map<string, Tab>();
  readonly defaultContext: BrowserContext;
  readonly targetId: string;
  /** Since a client last asked for one. */
  navigationsInRow = 0;
  private idsMade = 0;

  constructor(
    readonly host: BrowserHost,
    readonly maxPages: number,
  ) {
    this.targetId = this.newId();
    this.defaultContext = this.createContext(null);
  }

  /** In the form that Chromium's ids have. They are no secret: every client sees every target. */
  newId(): string {
    return (++this.idsMade).toString(16).toUpperCase().padStart(ID_LENGTH, "0");
  }

  get info(): Protocol.Target.TargetInfo {
    return { targetId: this.targetId, type: "browser", title: "", url: "", attached: true, canAccessOpener: false };
  }

  get sessions(): Session[] {
    return [...this.connections].flatMap(({ root, sessions }) => [root, ...sessions.values()]);
  }

  /** Seconds, for the protocol's timestamps. */
  get timestamp(): number {
    return this.host.now() / 1000;
  }

  createContext(owner: Connection | null): BrowserContext {
    if (this.contexts.size > this.maxPages)
      throw new ProtocolError(`There are ${this.maxPages} contexts already, which is the limit`);
    const context = { id: this.newId(), host: this.host.createContext(), owner };
    this.contexts.set(context.id, context);
    return context;
  }

  context(id: string | undefined): BrowserContext {
    const context = id === undefined ? this.defaultContext : this.contexts.get(id);
    if (context === undefined) throw new ProtocolError(`Failed to find context with id ${id}`);
    return context;
  }

  disposeContext(context: BrowserContext): void {
    for (const tab of this.tabsIn(context)) tab.close();
    this.contexts.delete(context.id);
    context.host.close();
  }

  tab(targetId: string): Tab {
    const tab = this.tabs.get(targetId);
    if (tab === undefined) throw new ProtocolError("No target with given id found");
    return tab;
  }

  tabsIn(context: BrowserContext): Tab[] {
    return [...this.tabs.values()].filter((tab) => tab.context === context);
  }

  get isFull(): boolean {
    return this.tabs.size >= this.maxPages;
  }

  /** Clients hear nothing of the tab until `announce`. */
  createTab(origin: TabOrigin): Tab {
    const tab = new Tab(this, origin);
    this.tabs.set(tab.id, tab);
    return tab;
  }

  announce(tab: Tab): void {
    this.tellWatchers("Target.targetCreated", { targetInfo: tab.info });
    for (const session of this.sessions) {
      if (session.autoAttach !== null) session.connection.attach(tab, session.autoAttach.waitsForDebugger, session);
    }
    tab.resume();
  }

  tellWatchers<E extends EventName>(method: E, params: EventParams<E>): void {
    for (const session of this.sessions) if (session.discoversTargets) session.emit(method, params);
  }

  /** Responses from a cache need no I/O, so pages that navigate for ever would never let the host's loop turn. */
  restBetweenNavigations(): Promise<void> | undefined {
    if (++this.navigationsInRow % NAVIGATIONS_PER_TURN !== 0) return undefined;
    return new Promise((resolve) => this.host.setTimer(0, resolve));
  }

  /** Brings `document.cookie` up to date in every tab of a context. */
  async refreshCookies(context: BrowserContext): Promise<void> {
    await Promise.all([...new Set(this.tabsIn(context).map(({ run }) => run))].map((run) => run.refreshCookies()));
  }

  /** A client that has gone would otherwise leave its pages running for ever. */
  forget(connection: Connection): void {
    this.connections.delete(connection);
    for (const tab of [...this.tabs.values()]) if (tab.owner === connection) tab.close();
    for (const context of [...this.contexts.values()]) if (context.owner === connection) this.disposeContext(context);
  }

  close(): void {
    for (const connection of [...this.connections]) connection.end();
    for (const context of [...this.contexts.values()]) this.disposeContext(context);
  }
}
