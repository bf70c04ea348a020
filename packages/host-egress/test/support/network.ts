import { once } from "node:events";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import type { Transport, TransportRequest } from "../../src/egress/transport.js";
import { createNetwork } from "../../src/node/egress.js";
import type { TestServer } from "./server.js";

/** A stand-in: it is only ever compared, and never dialled. */
export const PUBLIC_ADDRESS = "93.184.216.34";

interface FakeInternet {
  /** Where every connection really goes. */
  server: TestServer;
  resolve?: (hostname: string) => string[];
  /** What the socket says its peer is. By default, the address that was asked for. */
  peer?: string;
  env?: Record<string, string>;
}

/** A network on which names resolve as the test says, and every connection lands on the test's own server. */
export function fakeInternet({ server, resolve = () => [PUBLIC_ADDRESS], peer, env = {} }: FakeInternet) {
  const dialled: string[] = [];
  const network = createNetwork({
    env,
    resolve: async (hostname) => resolve(hostname),
    connect: async (addresses, port) => {
      dialled.push(`${addresses.join("|")}:${port}`);
      const socket = connect(server.port, "127.0.0.1");
      await once(socket, "connect");
      return Object.defineProperty(socket, "remoteAddress", { value: peer ?? addresses[0] });
    },
  });
  onTestFinished(() => network.close());
  return { network, dialled };
}

/** Real connections to the test's own servers, with no proxy whatever the environment says. */
export function loopbackNetwork(maxRequestsPerHost?: number) {
  const network = createNetwork({ env: {}, maxRequestsPerHost });
  onTestFinished(() => network.close());
  return network;
}

/** Answers 200 to everything, without any connection. */
export function recordingTransport(checksAddresses = true): Transport & { requests: TransportRequest[] } {
  const requests: TransportRequest[] = [];
  return {
    requests,
    checksAddresses,
    async send(request) {
      requests.push(request);
      return { status: 200, statusText: "OK", headers: [], body: [] };
    },
  };
}
