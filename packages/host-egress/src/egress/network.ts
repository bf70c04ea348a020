import { fetchTransport, type Transport } from "./transport.js";

export interface NetworkOptions {
  /** The standard `fetch` by default. */
  transport?: Transport;
  /** 6 by default, as in browsers. Further requests wait their turn. */
  maxRequestsPerHost?: number;
}

interface HostQueue {
  active: number;
  readonly waiting: Set<() => void>;
}

/** Connections, and each host's queue. Handles with different allowlists may share one. */
export class Network {
  readonly transport: Transport;
  readonly #maxPerHost: number;
  readonly #hosts = new Map<string, HostQueue>();

  constructor({ transport = fetchTransport(), maxRequestsPerHost = 6 }: NetworkOptions = {}) {
    if (!(maxRequestsPerHost >= 1)) throw new RangeError("maxRequestsPerHost must be at least 1");
    this.transport = transport;
    this.#maxPerHost = maxRequestsPerHost;
  }

  /** Runs `task` when the host has room, in order of arrival. */
  async inTurn<T>(host: string, signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    const queue = this.#hosts.get(host) ?? { active: 0, waiting: new Set() };
    this.#hosts.set(host, queue);
    if (queue.active < this.#maxPerHost) queue.active++;
    else await waitInLine(queue, signal);
    try {
      return await task();
    } finally {
      const [next] = queue.waiting;
      if (next !== undefined) next();
      else if (--queue.active === 0) this.#hosts.delete(host);
    }
  }

  /** Closes the connections that were kept alive. */
  async close(): Promise<void> {
    await this.transport.close?.();
  }
}

function waitInLine(queue: HostQueue, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      queue.waiting.delete(leave);
      signal.removeEventListener("abort", leave);
      if (signal.aborted) reject(signal.reason);
      else resolve();
    };
    queue.waiting.add(leave);
    signal.addEventListener("abort", leave);
  });
}
