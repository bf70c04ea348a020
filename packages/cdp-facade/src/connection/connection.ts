import type { Browser } from "../browser/browser.js";
import type { Tab } from "../browser/tab.js";
import { Session } from "./session.js";
import type { Transport } from "./transport.js";

/** One client, with its flat sessions. */
export class Connection {
  readonly root: Session;
  readonly sessions = new Map<string, Session>();
  isOpen = true;
  private heldEvents: object[] | null = null;

  constructor(
    readonly browser: Browser,
    private readonly transport: Transport,
    tab: Tab | null,
  ) {
    this.root = new Session(this, undefined, tab, null);
    tab?.sessions.add(this.root);
    browser.connections.add(this);
  }

  /**
   * A handler's reply takes a few microtasks to come through. What the page did after giving it must not overtake it,
   * or a client would hear that a context is gone before it has the result from there.
   */
  holdEventsForReply(): void {
    this.heldEvents ??= [];
  }

  sendEvent(event: object): void {
    if (this.heldEvents === null) this.send(event);
    // The reply may be another connection's.
    else if (this.heldEvents.push(event) === 1) this.browser.host.setTimer(0, () => this.releaseEvents());
  }

  releaseEvents(): void {
    const events = this.heldEvents ?? [];
    this.heldEvents = null;
    for (const event of events) this.send(event);
  }

  send(message: object): void {
    if (!this.isOpen) return;
    const text = JSON.stringify(message);
    try {
      this.transport.send(text);
    } catch {
      // A broken transport must not break off the page's events to other clients.
      Promise.resolve().then(() => this.close());
    }
  }

  /** With no tab, the session is on the browser itself. */
  attach(tab: Tab | null, waitingForDebugger: boolean, parent: Session): string {
    const sessionId = this.browser.newId();
    const session = new Session(this, sessionId, tab, parent);
    session.holdsTab = waitingForDebugger;
    this.sessions.set(sessionId, session);
    tab?.sessions.add(session);
    parent.emit("Target.attachedToTarget", { sessionId, targetInfo: (tab ?? this.browser).info, waitingForDebugger });
    return sessionId;
  }

  detach(session: Session): void {
    if (session.id === undefined) {
      this.end();
      return;
    }
    if (!this.sessions.delete(session.id)) return;
    for (const child of [...this.sessions.values()]) if (child.parent === session) this.detach(child);
    session.parent?.emit("Target.detachedFromTarget", { sessionId: session.id, targetId: session.target?.id });
    session.target?.removeSession(session);
  }

  /** Ends the connection from this side. */
  end(): void {
    if (!this.isOpen) return;
    this.releaseEvents();
    this.close();
    this.transport.close?.();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.browser.forget(this);
    for (const session of [this.root, ...this.sessions.values()]) session.target?.removeSession(session);
    this.sessions.clear();
  }
}
