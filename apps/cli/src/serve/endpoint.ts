import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { CdpServer } from "@stillpage/cdp-facade";
import { type WebSocket, WebSocketServer } from "ws";
import { type Denial, denial, isSameSecret } from "./access.js";
import { Outbox } from "./outbox.js";

export interface EndpointOptions {
  readonly host: string;
  readonly port: number;
  readonly token?: string;
  readonly maxConnections: number;
  readonly maxMessageBytes: number;
  /** Says why a client was turned away or cut off. */
  readonly log: (message: string) => void;
}

/** A client that has stopped reading is cut off before its messages fill the memory. */
const MAX_UNSENT_BYTES = 256 * 2 ** 20;
const KEEP_ALIVE_MS = 30_000;
/** For discovery requests and handshakes, besides the clients. */
const SPARE_SOCKETS = 64;
const CLOSE_GRACE_MS = 1000;
const GOING_AWAY = 1001;
const INTERNAL_ERROR = 1011;
const NOT_FOUND: Denial = { status: 404, reason: "there is nothing at this path" };

function requestUrl({ url = "" }: IncomingMessage): URL {
  return new URL(`http://endpoint/${url.replace(/^\//, "")}`);
}

/** The socket in front of a protocol server: discovery over HTTP, and WebSockets at a path that cannot be guessed. */
export class Endpoint {
  readonly #secret = randomUUID();
  readonly #http = createServer({ keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS });
  readonly #sockets: WebSocketServer;

  constructor(
    private readonly cdp: CdpServer,
    private readonly options: EndpointOptions,
  ) {
    this.#sockets = new WebSocketServer({ noServer: true, maxPayload: options.maxMessageBytes });
    this.#http.maxConnections = options.maxConnections + SPARE_SOCKETS;
    this.#http.on("request", (request, response) => this.#answer(request, response));
    this.#http.on("upgrade", (request, socket, head) => this.#upgrade(request, socket, head));
  }

  /** Gives the browser's WebSocket URL, without the token. */
  async listen(): Promise<string> {
    await once(this.#http.listen(this.options.port, this.options.host), "listening");
    const { address, family, port } = this.#http.address() as AddressInfo;
    return `ws://${family === "IPv6" ? `[${address}]` : address}:${port}/devtools/browser/${this.#secret}`;
  }

  async close(): Promise<void> {
    const closed = once(this.#http.close(), "close");
    this.#http.closeAllConnections();
    const { clients } = this.#sockets;
    for (const client of clients) client.close(GOING_AWAY);
    const timer = setTimeout(() => {
      for (const client of clients) client.terminate();
    }, CLOSE_GRACE_MS);
    await closed;
    clearTimeout(timer);
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const url = requestUrl(request);
    const denied = denial(request, url, this.options.token);
    const data =
      denied === null && request.method === "GET" ? this.#discovery(url.pathname, request.headers.host) : null;
    const { status, reason } = data === null ? (denied ?? NOT_FOUND) : { status: 200, reason: "" };
    const type = data === null ? "text/plain" : "application/json";
    response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "X-Content-Type-Options": "nosniff" });
    response.end(`${data === null ? reason : JSON.stringify(data, null, 2)}\n`);
  }

  /** https://chromedevtools.github.io/devtools-protocol/#endpoints */
  #discovery(path: string, host = ""): object | null {
    const { token } = this.options;
    const query = token === undefined ? "" : `?token=${encodeURIComponent(token)}`;
    const socketUrl = (rest: string): string => `ws://${host}/devtools/${rest}${query}`;
    if (/^\/json(?:\/list)?\/?$/.test(path)) {
      return this.cdp
        .targets()
        .map((target) => ({ ...target, webSocketDebuggerUrl: socketUrl(`page/${this.#secret}/${target.id}`) }));
    }
    if (!/^\/json\/version\/?$/.test(path)) return null;
    const { product, protocolVersion, userAgent } = this.cdp.version();
    const webSocketDebuggerUrl = socketUrl(`browser/${this.#secret}`);
    return { Browser: product, "Protocol-Version": protocolVersion, "User-Agent": userAgent, webSocketDebuggerUrl };
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const url = requestUrl(request);
    const [, kind, secret = "", targetId] =
      /^\/devtools\/(browser|page)\/([^/]+)(?:\/([^/]+))?$/.exec(url.pathname) ?? [];
    const exists = kind === "page" ? this.cdp.targets().some(({ id }) => id === targetId) : targetId === undefined;
    const denied =
      denial(request, url, this.options.token) ??
      (exists && isSameSecret(secret, this.#secret) ? this.#full() : NOT_FOUND);
    if (denied === null) {
      this.#sockets.handleUpgrade(request, socket, head, (client) => this.#serve(client, socket, targetId));
      return;
    }
    this.options.log(`turned a client away: ${denied.reason}`);
    const status = `HTTP/1.1 ${denied.status} ${STATUS_CODES[denied.status]}`;
    socket.on("error", () => socket.destroy());
    socket.end(`${status}\r\nConnection: close\r\n\r\n${denied.reason}\n`, () => socket.destroy());
  }

  #full(): Denial | null {
    const { maxConnections } = this.options;
    if (this.#sockets.clients.size < maxConnections) return null;
    return { status: 503, reason: `${maxConnections} clients are connected already (raise --max-connections)` };
  }

  #serve(client: WebSocket, socket: Duplex, targetId: string | undefined): void {
    const { log } = this.options;
    const outbox = new Outbox((frames) => {
      if (client.readyState !== client.OPEN) return;
      if (client.bufferedAmount <= MAX_UNSENT_BYTES) {
        socket.write(frames);
      } else {
        log("cut off a client that had stopped reading");
        client.terminate();
      }
    });
    const close = (): void => {
      outbox.flush();
      client.close();
    };
    const connection = this.cdp.connect({ send: (text) => outbox.add(text), close }, { targetId });
    client.on("message", (data) => {
      try {
        connection.receive(data.toString());
      } catch (error) {
        log(`cut off a client after an internal error: ${error}`);
        outbox.flush();
        client.close(INTERNAL_ERROR);
      }
    });
    client.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const isTooLarge = code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH";
      log(`cut off a client: ${isTooLarge ? "its message was too large (raise --max-message-bytes)" : message}`);
    });
    client.on("close", () => connection.close());
  }
}
