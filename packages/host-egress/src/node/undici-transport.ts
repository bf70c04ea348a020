/// <reference path="./undici-parts.d.ts" />
// undici's main entry takes four times as long to load as these parts, and installs a global dispatcher.
import { setMaxListeners } from "node:events";
import { isIPv6, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import connectThrough from "undici/lib/api/api-connect.js";
import requestThrough from "undici/lib/api/api-request.js";
import buildConnector from "undici/lib/core/connect.js";
import Agent from "undici/lib/dispatcher/agent.js";
import { EgressError } from "../egress/error.js";
import type { Transport, TransportRequest, TransportResponse } from "../egress/transport.js";
import { type HeaderList, headerTokens, withDefault, withoutHeaders } from "../http/headers.js";
import { bareHost, basicCredentials, isReadOnly, portOf } from "../http/message.js";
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

/** undici writes these itself, from the URL and the body. */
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

/** Keep-alive connections to addresses that were checked, directly or through a proxy. */
export class UndiciTransport implements Transport {
  readonly checksAddresses = true;
  readonly #resolve: Resolver;
  readonly #connect: Connector;
  readonly #env: Environment;
  readonly #closing = new AbortController();
  /** Errors of connections that had been used before. A server may close one just as a request sets out on it. */
  readonly #staleErrors = new WeakSet<Error>();
  readonly #startTls = buildConnector({});
  // Separate pools, so that a connection opened for a listed origin never serves a request that needs the check.
  readonly #anyAddress = this.#agent((url) => this.#open(url, false));
  readonly #publicOnly = this.#agent((url) => this.#open(url, true));
  readonly #proxies = this.#agent((url) => this.#dial(url, false));

  constructor({ resolve = systemResolver, connect = tcpConnector, env = process.env }: ConnectionOptions) {
    this.#resolve = resolve;
    this.#connect = connect;
    this.#env = env;
    setMaxListeners(0, this.#closing.signal);
  }

  async send(request: TransportRequest): Promise<TransportResponse> {
    const url = new URL(request.url);
    const { method, body, signal } = request;
    let headers = withDefault(withoutHeaders(request.headers, FRAMING_HEADERS), "Accept-Encoding", ACCEPTED_ENCODINGS);
    let agent = request.publicOnly ? this.#publicOnly : this.#anyAddress;
    let target = { origin: url.origin, path: request.url.slice(url.origin.length) };

    // Many proxies tunnel only to port 443, so plain HTTP is handed over whole unless its address must be pinned.
    const proxy = url.protocol === "http:" && !request.publicOnly ? proxyFor(url, this.#env) : null;
    if (proxy !== null) {
      agent = this.#proxies;
      target = { origin: proxy.origin, path: request.url };
      headers = withDefault([["Host", url.host], ...headers], "Proxy-Authorization", basicCredentials(proxy));
    }
    const options = { ...target, method, headers: headers.flat(), body, signal, responseHeaders: "raw" } as const;
    const response = await requestThrough.call(agent, options).catch(async (error: Error) => {
      if (!isReadOnly(method) || signal.aborted || !this.#staleErrors.has(error)) throw error;
      // The pause lets the pool notice its other dead connections.
      await sleep(RETRY_PAUSE_MS);
      return requestThrough.call(agent, options);
    });
    // An abort destroys the body with an error, which must not be an uncaught one if nobody is reading.
    response.body.on("error", () => undefined);
    const received = pairs(response.headers as unknown as string[]);
    return {
      status: response.statusCode,
      statusText: response.statusText,
      headers: received,
      body: decompress(response.body, headerTokens(received, "content-encoding")),
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#anyAddress, this.#publicOnly, this.#proxies].map((agent) => agent.destroy()));
    this.#closing.abort();
  }

  #agent(open: (url: URL) => Promise<Socket>): Agent {
    const connect: buildConnector.connector = (options, connected) => {
      const done: buildConnector.Callback = (...result) => {
        const [, socket] = result;
        socket?.on("error", (error) => socket.bytesRead > 0 && this.#staleErrors.add(error));
        connected(...result);
      };
      const host = isIPv6(options.hostname) ? `[${options.hostname}]` : options.hostname;
      open(new URL(`${options.protocol}//${host}:${options.port}`)).then(
        (httpSocket) =>
          options.protocol === "https:" ? this.#startTls({ ...options, httpSocket }, done) : done(null, httpSocket),
        (error: Error) => done(error, null),
      );
    };
    // The handle owns the deadline.
    return new Agent({ connect, headersTimeout: 0, bodyTimeout: 0 });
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
    const headers = withDefault([["Host", path]], "Proxy-Authorization", basicCredentials(proxy)).flat();
    const { statusCode, socket } = await connectThrough.call(this.#proxies, { origin: proxy.origin, path, headers });
    if (statusCode === 200) return socket as Socket;
    socket.on("error", () => undefined).destroy();
    throw new EgressError("network", `the proxy answered ${statusCode} when asked for ${path}`);
  }
}
