import { Egress, type EgressOptions } from "../egress/egress.js";
import { Network } from "../egress/network.js";
import type { Transport } from "../egress/transport.js";
import { folderTransport } from "./folder.js";
import type { ConnectionOptions, HttpTransport } from "./http-transport.js";

export interface NodeNetworkOptions extends ConnectionOptions {
  maxRequestsPerHost?: number;
}

export interface NodeEgressOptions extends Omit<EgressOptions, "files"> {
  /** `file:` URLs in this folder and below it may be read. */
  folder?: string;
}

/** Loads Node's HTTP client with the first request: a host that only reads files never pays for it. */
function lazyTransport(options: ConnectionOptions): Transport {
  let loading: Promise<HttpTransport> | undefined;
  return {
    checksAddresses: true,
    async send(request) {
      loading ??= import("./http-transport.js").then((module) => new module.HttpTransport(options));
      return (await loading).send(request);
    },
    async close() {
      const used = loading;
      loading = undefined;
      await (await used)?.close();
    },
  };
}

/** Keep-alive connections that check the address they reach and honour the proxy variables. */
export function createNetwork({ maxRequestsPerHost, ...options }: NodeNetworkOptions = {}): Network {
  return new Network({ transport: lazyTransport(options), maxRequestsPerHost });
}

/** A handle that can keep patterns and `public` to public addresses, and can read a folder. */
export function createEgress({ folder, network = createNetwork(), ...options }: NodeEgressOptions = {}): Egress {
  return new Egress({ ...options, network, files: folder === undefined ? undefined : folderTransport(folder) });
}
