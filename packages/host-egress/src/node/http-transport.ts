// Node's own client. undici's parser is WebAssembly, which costs a process more CPU to optimise than hundreds of requests do.

import { setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import { isIPv6, type Socket } from "node:net";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { EgressError } from "../egress/error.js";
import type { Transport, TransportRequest, TransportResponse } from "../egress/transport.js";
import { type HeaderList, headerTokens, withDefault, withoutHeaders } from "../http/headers.js";
import { bareHost, basicCredentials, isReadOnly, portOf } from "../http/message.js";
import { sharedUrl } from "../http/shared-url.js";
import { ConnectionPool, type RequestHead, responseTo } from "./connection-pool.js";
import { ACCEPTED_ENCODINGS, decompress } from "./decompress.js";
import { addressesOf, type Connector, ensurePublicPeer, type Resolver, systemResolver, tcpConnector } from "./dial.js";
import { type Environment, proxyFor } from "./proxy.js";

export interface ConnectionOptions {
  /** The system's resolver by default. */
  resolve?: Resolver;
  /** TCP by default. */
  connect?: Connector;
  /** Where HTTP_PROXY, HTTPS_PROXY and NO_PROXY are read. `process.env` by default. */
  env?: Environment;
}

/** These follow from the URL and the body. */
const FRAMING_HEADERS = [
  "host",
  "connection",
  "content-length",
  "transfer-encoding",
  "keep-alive",
  "upgrade",
  "expect",
];

const RETRY_PAUSE_MS = 5;

function pairs(flat: readonly string[]): HeaderList {
  return Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], flat[2 * i + 1]] as const);
}

function withProxyCredentials(headers: HeaderList, proxy: URL): HeaderList {
  return withDefault(headers, "Proxy-Authorization", basicCredentials(proxy));
}

/** Node reports a connection that was closed in good order, but too early, as a reset that no system call met. */
function nameClosing(error: NodeJS.ErrnoException, code: string): Error {
  return error.code === "ECONNRESET" && error.syscall === undefined ? Object.assign(error, { code }) : error;
}

/** A server may close a kept connection just as a request sets out on it. One that only reads is then sent once more. */
async function exchange(
  pool: ConnectionPool,
  head: RequestHead,
  request: TransportRequest,
  mayRetry = isReadOnly(head.method),
): Promise<IncomingMessage> {
  // A whole turn of the event loop, in which the pool sees what was closed while the host was busy.
  if (!mayRetry) await nextTurn().then(() => nextTurn());
  const outgoing = await pool.start(head);
  try {
    return await responseTo(outgoing, request.body, request.signal);
  } catch (thrown) {
    const error = thrown as NodeJS.ErrnoException;
    if (request.signal.aborted) throw error;
    const isStale = outgoing.reusedSocket && (error.code === "ECONNRESET" || error.code === "EPIPE");
    if (!mayRetry || !isStale) throw nameClosing(error, "ERR_CONNECTION_CLOSED");
    await sleep(RETRY_PAUSE_MS);
    return exchange(pool, head, request, false);
  }
}

/** Keep-alive connections to addresses that were checked, directly or through a proxy. */
export class HttpTransport implements Transport {
  readonly checksAddresses = true;
  readonly #resolve: Resolver;
  readonly #connect: Connector;
  readonly #env: Environment;
  readonly #closing = new AbortController();
  // Separate pools, so that a connection opened for a listed origin never serves a request that needs the check.
  readonly #anyAddress = new ConnectionPool((url) => this.#open(url, false));
  readonly #publicOnly = new ConnectionPool((url) => this.#open(url, true));
  readonly #proxies = new ConnectionPool((url) => this.#dial(url, false));

  constructor({ resolve = systemResolver, connect = tcpConnector, env = process.env }: ConnectionOptions) {
    this.#resolve = resolve;
    this.#connect = connect;
    this.#env = env;
    setMaxListeners(0, this.#closing.signal);
  }

  async send(request: TransportRequest): Promise<TransportResponse> {
    const url = sharedUrl(request.url);
    const { method, body } = request;
    // Node would hand over the bare socket, which nobody here reads or closes.
    if (method.toUpperCase() === "CONNECT") throw new EgressError("network", "the method CONNECT is never sent");
    const headers: HeaderList = [
      ["Host", url.host],
      ...withDefault(withoutHeaders(request.headers, FRAMING_HEADERS), "Accept-Encoding", ACCEPTED_ENCODINGS),
      ...(body?.length ? [["Content-Length", String(body.length)] as const] : []),
    ];
    let pool = request.publicOnly ? this.#publicOnly : this.#anyAddress;
    let head: RequestHead = { peer: url, method, path: request.url.slice(url.origin.length), headers };

    // Many proxies tunnel only to port 443, so plain HTTP is handed over whole unless its address must be pinned.
    const proxy = url.protocol === "http:" && !request.publicOnly ? proxyFor(url, this.#env) : null;
    if (proxy !== null) {
      pool = this.#proxies;
      head = { peer: proxy, method, path: request.url, headers: withProxyCredentials(headers, proxy) };
    }
    const response = await exchange(pool, head, request);
    const received = pairs(response.rawHeaders);
    // Also because an abort destroys the body with an error, which must not be an uncaught one if nobody is reading.
    response.on("error", (error) => {
      nameClosing(
        error,
        "content-length" in response.headers ? "ERR_CONTENT_LENGTH_MISMATCH" : "ERR_CONNECTION_CLOSED",
      );
    });
    return {
      status: response.statusCode ?? 0,
      statusText: response.statusMessage ?? "",
      headers: received,
      body: decompress(response, headerTokens(received, "content-encoding")),
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#anyAddress, this.#publicOnly, this.#proxies].map((pool) => pool.close()));
    this.#closing.abort();
  }

  #open(url: URL, publicOnly: boolean): Promise<Socket> {
    const proxy = proxyFor(url, this.#env);
    return proxy === null ? this.#dial(url, publicOnly) : this.#tunnel(proxy, url, publicOnly);
  }

  async #dial(url: URL, publicOnly: boolean): Promise<Socket> {
    const addresses = await addressesOf(bareHost(url), publicOnly, this.#resolve);
    const socket = await this.#connect(addresses, portOf(url), this.#closing.signal);
    if (publicOnly) ensurePublicPeer(bareHost(url), socket);
    return socket;
  }

  /** When the address matters the proxy is given the one that was checked, not a name to look up again. */
  async #tunnel(proxy: URL, url: URL, publicOnly: boolean): Promise<Socket> {
    const [host] = publicOnly ? await addressesOf(bareHost(url), true, this.#resolve) : [bareHost(url)];
    const path = `${isIPv6(host) ? `[${host}]` : host}:${portOf(url)}`;
    const headers = withProxyCredentials([["Host", path]], proxy);
    const request = await this.#proxies.start({ peer: proxy, method: "CONNECT", path, headers });
    const { statusCode, socket } = await responseTo(request, null, this.#closing.signal);
    if (statusCode === 200) return socket;
    socket.on("error", () => undefined).destroy();
    throw new EgressError("network", `the proxy answered ${statusCode} when asked for ${path}`);
  }
}
