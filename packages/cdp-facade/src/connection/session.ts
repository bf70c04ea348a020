import type { HeaderList, TabSetup } from "@stillpage/page";
import type { Browser, BrowserContext } from "../browser/browser.js";
import type { Interceptor } from "../browser/interception.js";
import type { Tab } from "../browser/tab.js";
import { ProtocolError } from "../protocol/errors.js";
import type { EventName, EventParams } from "../protocol/types.js";
import type { Connection } from "./connection.js";

/** The domains whose events a client has to ask for. */
export type Subscription =
  "DOM" | "drags" | "fileChooser" | "lifecycle" | "Log" | "Network" | "Overlay" | "Page" | "Runtime";

/** One client's view of the browser or of one tab. All that it asked for ends with it. */
export class Session {
  readonly subscriptions = new Set<Subscription>();
  readonly scripts = new Map<string, TabSetup["scripts"][number]>();
  bindings: TabSetup["bindings"] = [];
  /** Every binding that this session added, in whatever way. */
  readonly bindingNames = new Set<string>();
  extraHeaders: HeaderList = [];
  bypassesCache = false;
  interceptor: Interceptor | null = null;
  /** The tab loads nothing until this session sends `Runtime.runIfWaitingForDebugger`. */
  holdsTab = false;
  discoversTargets = false;
  autoAttach: { readonly waitsForDebugger: boolean } | null = null;
  /** The contexts whose downloads it is told of. */
  readonly downloadContexts = new WeakSet<BrowserContext>();

  constructor(
    readonly connection: Connection,
    /** Undefined for the session that a connection begins with. */
    readonly id: string | undefined,
    readonly target: Tab | null,
    /** The session that this one was attached through. */
    readonly parent: Session | null,
  ) {}

  get browser(): Browser {
    return this.connection.browser;
  }

  get tab(): Tab {
    if (this.target === null) throw noPage();
    return this.target;
  }

  emit<E extends EventName>(method: E, params: EventParams<E>): void {
    this.connection.sendEvent({ method, params: params ?? {}, sessionId: this.id });
  }

  /** False when it was subscribed already. */
  subscribe(name: Subscription): boolean {
    requirePage(this);
    const isNew = !this.subscriptions.has(name);
    this.subscriptions.add(name);
    return isNew;
  }

  unsubscribe(name: Subscription): void {
    this.subscriptions.delete(name);
  }
}

function noPage(): ProtocolError {
  return new ProtocolError("This method needs a session that is attached to a page");
}

/** The whole handler of a method that asks a page for what is so already. */
export function requirePage({ target }: Session): void {
  if (target === null) throw noPage();
}
