import type { BrowserHost } from "@stillpage/page";
import { Browser } from "./browser/browser.js";
import { Connection } from "./connection/connection.js";
import { dispatch } from "./connection/dispatch.js";
import type { Transport } from "./connection/transport.js";
import { versionOf } from "./domains/browser.js";

export interface CdpServerOptions {
  /** Pages open at once, and contexts too. 100 by default. */
  readonly maxPages?: number;
}

/** The facade's end of one client's connection. */
export interface CdpConnection {
  /** Takes one JSON message. Whatever is wrong with it goes back to the client as an error. */
  receive(message: string): void;
  /** The client has gone. The pages and contexts that it made are closed. */
  close(): void;
}

export interface CdpServer {
  /** With a `targetId`, the connection is to that page alone. Throws if there is no such page. */
  connect(transport: Transport, options?: { readonly targetId?: string }): CdpConnection;
  version(): { product: string; protocolVersion: string; userAgent: string };
  targets(): { id: string; type: string; title: string; url: string }[];
  /** Closes every connection and page. */
  close(): void;
}

const DEFAULT_MAX_PAGES = 100;

/** A browser that speaks the DevTools protocol. It opens no port, and reaches the world only through `host`. */
export function createCdpServer(host: BrowserHost, { maxPages = DEFAULT_MAX_PAGES }: CdpServerOptions = {}): CdpServer {
  if (!Number.isInteger(maxPages) || maxPages < 1)
    throw new TypeError(`maxPages must be a whole number from 1 up, not ${maxPages}`);
  const browser = new Browser(host, maxPages);
  return {
    connect(transport, { targetId } = {}) {
      const connection = new Connection(browser, transport, targetId === undefined ? null : browser.tab(targetId));
      return {
        // Deferred, because a transport in the same process may call this from inside `send`.
        receive: (message) => void Promise.resolve().then(() => connection.isOpen && dispatch(connection, message)),
        close: () => void Promise.resolve().then(() => connection.close()),
      };
    },
    version: () => versionOf(browser),
    targets: () =>
      [...browser.tabs.values()].map(({ info: { targetId, type, title, url } }) => ({
        id: targetId,
        type,
        title,
        url,
      })),
    close: () => browser.close(),
  };
}
