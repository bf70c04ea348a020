import {
  DEFAULT_VIEWPORT,
  type Device,
  type Dialog,
  type DocumentContext,
  type HostResponse,
  StorageAreas,
  TabHistory,
  type TabSetup,
} from "@stillpage/page";
import type { Connection } from "../connection/connection.js";
import type { Session, Subscription } from "../connection/session.js";
import { ProtocolError } from "../protocol/errors.js";
import type { EventName, EventParams, Protocol } from "../protocol/types.js";
import type { Browser, BrowserContext } from "./browser.js";
import { type Arrival, Frame } from "./frame.js";
import { NetworkLog } from "./network-log.js";
import { RealmRun } from "./realm-run.js";

export interface TabOrigin {
  readonly context: BrowserContext;
  /** The connection that the tab closes with. */
  readonly owner: Connection | null;
  readonly opener?: Tab;
  /** For a tab that its opener can script: its top frame in their shared Realm. */
  readonly shared?: { readonly run: RealmRun; readonly frame: number };
}

/** What clients have asked a tab to pretend. */
export interface Emulation extends Partial<Device> {
  readonly timeZone?: string;
  readonly locale?: string;
  readonly acceptLanguage?: string;
}

export interface Highlight {
  readonly run: RealmRun;
  readonly node: number;
  readonly color: number;
}

const MAX_KEPT_MESSAGES = 200;

/** A page target. */
export class Tab {
  readonly id: string;
  readonly context: BrowserContext;
  readonly owner: Connection | null;
  readonly sessions = new Set<Session>();
  readonly history = new TabHistory();
  readonly network = new NetworkLog();
  readonly mainFrame: Frame;
  readonly sessionStorage = new StorageAreas();
  /** The current document's console calls, exceptions and log entries, for sessions that subscribe late. */
  messages: { readonly subscription: Subscription; readonly send: (session: Session) => void }[] = [];
  run: RealmRun;
  /** Where overrides meet, the latest wins. */
  emulation: Emulation;
  dialog: { readonly dialog: Dialog; readonly frame: Frame } | null = null;
  highlight: Highlight | null = null;
  /** A tab that a page opened has no URL until its first page arrives. */
  awaitsFirstPage = false;
  isClosed = false;
  private readonly openerId: string | undefined;
  private readonly canAccessOpener: boolean;
  private readonly inherited: Emulation;
  private overrides = new Map<Session, Emulation>();
  private isAnnounced = false;
  private waitingForDebugger: (() => void)[] = [];

  constructor(
    readonly browser: Browser,
    { context, owner, opener, shared }: TabOrigin,
  ) {
    this.id = browser.newId();
    this.context = context;
    this.owner = owner;
    this.openerId = opener?.id;
    this.canAccessOpener = shared !== undefined;
    this.inherited = shared === undefined ? {} : { ...opener?.emulation };
    this.emulation = this.inherited;
    this.mainFrame = new Frame(this, this.id, shared?.frame ?? 1, null);
    this.run = shared?.run ?? new RealmRun(browser, context, null);
    this.run.frames.set(this.mainFrame.number, this.mainFrame);
    if (shared !== undefined) return;
    this.applySetup();
    this.run.post({ type: "load", url: "about:blank", body: "" });
  }

  get info(): Protocol.Target.TargetInfo {
    const url = this.awaitsFirstPage ? "" : this.mainFrame.url;
    return {
      targetId: this.id,
      type: "page",
      title: this.history.current?.title || url,
      url,
      attached: this.sessions.size > 0,
      openerId: this.openerId,
      canAccessOpener: this.canAccessOpener,
      browserContextId: this.context.id,
    };
  }

  get device(): Device {
    const { host } = this.browser;
    const { viewport = host.realmOptions?.viewport ?? DEFAULT_VIEWPORT, userAgent = host.userAgent } = this.emulation;
    const { screen, languages, mediaType, mediaFeatures } = this.emulation;
    return { viewport, userAgent, screen, languages, mediaType, mediaFeatures };
  }

  frame(id: string | undefined): Frame {
    const frame = id === undefined ? this.mainFrame : this.mainFrame.subtree.find((each) => each.id === id);
    if (frame === undefined) throw new ProtocolError("No frame for given id found");
    return frame;
  }

  subscribers(subscription: Subscription): Session[] {
    return [...this.sessions].filter(({ subscriptions }) => subscriptions.has(subscription));
  }

  emit<E extends EventName>(subscription: Subscription, method: E, params: EventParams<E>): void {
    for (const session of this.subscribers(subscription)) session.emit(method, params);
  }

  /** As `emit`, and a session that subscribes later gets it then. */
  emitAndKeep<E extends EventName>(subscription: Subscription, method: E, params: EventParams<E>): void {
    if (this.messages.length < MAX_KEPT_MESSAGES)
      this.messages.push({ subscription, send: (session) => session.emit(method, params) });
    this.emit(subscription, method, params);
  }

  tellOfPopup(url: string): void {
    this.emit("Page", "Page.windowOpen", { url, windowName: "", windowFeatures: [], userGesture: false });
  }

  /** The engine's own messages, such as why a request did not leave. */
  log(level: "warning" | "error", text: string, details: Partial<Protocol.Log.LogEntry> = {}): void {
    this.emitAndKeep("Log", "Log.entryAdded", {
      entry: { source: "other", level, text, timestamp: this.browser.host.now(), ...details },
    });
  }

  /** Runs `body` now, or as soon as the page is neither blocked nor waiting for its turn. */
  whenFree<T>(body: () => T): T | Promise<T> {
    if (this.isClosed) throw new ProtocolError("Target closed");
    if (!this.run.isBusy) return body();
    return this.run.unblocked().then(() => this.whenFree(body));
  }

  /** Runs `body` now, or when every client that asked to set the tab up first has done so. */
  whenSetUp(body: () => void): void {
    if (!this.isAnnounced || [...this.sessions].some(({ holdsTab }) => holdsTab)) this.waitingForDebugger.push(body);
    else body();
  }

  /** Called when clients have heard of the tab, and whenever one stops holding it. */
  resume(): void {
    this.isAnnounced = true;
    for (const body of this.waitingForDebugger.splice(0)) this.whenSetUp(body);
  }

  /** Throws, and changes nothing, if the Realm would not take the values. */
  emulate(session: Session, changes: Emulation): void {
    const { emulation, overrides } = this;
    this.overrides = new Map([...overrides].filter(([owner]) => owner !== session));
    this.overrides.set(session, { ...overrides.get(session), ...changes });
    try {
      this.applyOverrides();
    } catch (error) {
      this.emulation = emulation;
      this.overrides = overrides;
      throw error;
    }
  }

  private applyOverrides(): void {
    const values = [this.inherited, ...this.overrides.values()].flatMap(Object.entries);
    this.emulation = Object.fromEntries(values.filter(([, value]) => value !== undefined));
    this.applySetup();
  }

  applySetup(): void {
    const sessions = [...this.sessions];
    const setup: TabSetup = {
      device: this.device,
      timeZone: this.emulation.timeZone,
      locale: this.emulation.locale,
      scripts: sessions.flatMap(({ scripts }) => [...scripts.values()]),
      bindings: sessions.flatMap(({ bindings }) => bindings),
    };
    this.run.instruct({ op: "setUp", frame: this.mainFrame.number, setup });
  }

  /** The cookies and storage that a new document of this tab starts with. */
  async documentContext(url: string, topUrl: string, referrer: string): Promise<DocumentContext> {
    const { host } = this.context;
    const { origin } = new URL(url);
    const cookies = await host.documentCookies(url, topUrl);
    return {
      referrer,
      cookies,
      localStorage: host.localStorage(origin),
      sessionStorage: this.sessionStorage.entries(origin),
    };
  }

  /** Shows a page. It gets a fresh Realm, unless another tab can script this one. */
  show({ url, body, headers }: HostResponse, stored: DocumentContext, arrival: Arrival): void {
    const { mainFrame } = this;
    if (this.run.tabs.length === 1) {
      const old = this.run;
      for (const child of [...mainFrame.children]) child.detach();
      this.run = new RealmRun(this.browser, this.context, old);
      old.dispose();
      mainFrame.number = 1;
      this.run.frames.set(1, mainFrame);
      this.applySetup();
    }
    mainFrame.arrival = arrival;
    const context = { ...stored, history: this.history.positionAfter(arrival.move) };
    this.run.post({ type: "load", tab: mainFrame.number, url, body, headers, context });
  }

  /** A tab whose first page did not come is an empty one, which clients must be able to use. */
  showBlank(): void {
    this.mainFrame.arrival = { loaderId: this.browser.newId(), move: "replace" };
    this.run.post({ type: "load", tab: this.mainFrame.number, url: "about:blank", body: "" });
  }

  removeSession(session: Session): void {
    if (!this.sessions.delete(session) || this.isClosed) return;
    session.interceptor?.close();
    this.resume();
    if (this.dialog !== null && this.subscribers("Page").length === 0) this.answerDialog({ accept: false });
    const hadOverrides = this.overrides.delete(session);
    if (hadOverrides || session.scripts.size + session.bindings.length > 0) this.applyOverrides();
  }

  answerDialog(answer: { accept: boolean; text?: string }): void {
    if (this.dialog === null) throw new ProtocolError("No dialog is showing");
    const frameId = this.dialog.frame.id;
    this.dialog = null;
    this.emit("Page", "Page.javascriptDialogClosed", { frameId, result: answer.accept, userInput: answer.text ?? "" });
    this.run.post({ type: "dialog", ...answer });
  }

  /** After a fault that its Realm could not survive. */
  crash(): void {
    for (const session of this.sessions) session.emit("Inspector.targetCrashed", undefined);
    this.browser.tellWatchers("Target.targetCrashed", { targetId: this.id, status: "crashed", errorCode: 0 });
    this.close();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.run.closeTab(this);
    for (const session of [...this.sessions]) session.connection.detach(session);
    this.mainFrame.detach();
    this.browser.tabs.delete(this.id);
    this.browser.tellWatchers("Target.targetDestroyed", { targetId: this.id });
  }
}
