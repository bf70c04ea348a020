import { once } from "node:events";
import { Agent, type ClientRequest, type IncomingMessage, request as startRequest } from "node:http";
import type { Socket } from "node:net";
import type { HeaderList } from "../http/headers.js";
import { bareHost, portOf } from "../http/message.js";

/** Shorter than most servers wait, so that it is seldom they who close. */
const IDLE_MS = 4000;
const HANDSHAKE_MS = 10_000;

export interface RequestHead {
  /** Whom to connect to. */
  readonly peer: URL;
  readonly method: string;
  readonly path: string;
  readonly headers: HeaderList;
}

/** Keep-alive connections, every one of which comes from `open`. Node itself never dials or looks up a name. */
export class ConnectionPool {
  readonly #plain: Agent;
  #secure: Promise<Agent> | undefined;

  constructor(private readonly open: (url: URL) => Promise<Socket>) {
    this.#plain = this.#agent(Agent, false);
  }

  /** The request leaves when the caller ends it. */
  async start({ peer, method, path, headers }: RequestHead): Promise<ClientRequest> {
    const agent = peer.protocol === "https:" ? await this.#secureAgent() : this.#plain;
    const address = { protocol: peer.protocol, host: bareHost(peer), port: portOf(peer), peer };
    const request = startRequest({ ...address, agent, method, path, setHost: false });
    // Node puts every method in capitals, where a browser sends `patch` as it was written.
    request.method = method;
    try {
      for (const [name, value] of headers) request.appendHeader(name, value);
    } catch (error) {
      request.on("error", () => undefined).destroy();
      throw error;
    }
    return request;
  }

  async close(): Promise<void> {
    this.#plain.destroy();
    (await this.#secure)?.destroy();
  }

  /** TLS takes long to load, and many hosts never need it. */
  #secureAgent(): Promise<Agent> {
    this.#secure ??= import("node:https").then((https) => this.#agent(https.Agent, true));
    return this.#secure;
  }

  #agent(Kind: typeof Agent, isSecure: boolean): Agent {
    const agent = new Kind({ keepAlive: true, timeout: IDLE_MS });
    // Given a socket, the https agent's own method only starts TLS on it, and resumes sessions.
    const startTls = agent.createConnection.bind(agent);
    agent.createConnection = (options, connected): undefined => {
      this.open((options as { peer: URL }).peer)
        .then((socket) => (isSecure ? shakeHands(startTls({ ...options, socket } as object) as Socket) : socket))
        .then((socket) => connected?.(null, socket), connected as (error: Error) => void);
    };
    return agent;
  }
}

/** A request gets its connection only once the certificate has passed, so a failure is named as one of TLS. */
async function shakeHands(socket: Socket): Promise<Socket> {
  const giveUp = (): Socket => socket.destroy(Object.assign(new Error("no TLS handshake"), { code: "ETIMEDOUT" }));
  await once(socket.setTimeout(HANDSHAKE_MS, giveUp), "secureConnect");
  return socket.setTimeout(0).off("timeout", giveUp);
}

/** Ends the request, and gives the head of its response. The signal also stops the body. */
export function responseTo(
  request: ClientRequest,
  body: Uint8Array | null,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      // A request that still waits for its socket would report nothing until that came.
      reject(signal.reason);
      request.destroy(signal.reason);
    };
    // Node closes without an error if the server switches protocols unasked.
    const hangUp = (): void => reject(Object.assign(new Error("socket hang up"), { code: "ECONNRESET" }));
    const answered = (response: IncomingMessage): void => {
      request.off("close", hangUp);
      resolve(response);
    };
    request.on("response", answered).on("connect", answered).on("error", reject).on("close", hangUp);
    request.on("close", () => signal.removeEventListener("abort", abort));
    if (signal.aborted) return abort();
    signal.addEventListener("abort", abort);
    request.end(body ?? undefined);
  });
}
