import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { addressRefusal } from "../egress/address.js";

/** A name's addresses, best first. */
export type Resolver = (hostname: string) => Promise<readonly string[]>;

/** Opens a TCP connection to one of the addresses, without looking any name up. */
export type Connector = (addresses: readonly string[], port: number, signal: AbortSignal) => Promise<Socket>;

export const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

export const tcpConnector: Connector = async (addresses, port, signal) => {
  signal.throwIfAborted();
  const answers = addresses.map((address) => ({ address, family: isIP(address) }));
  const socket = connect({
    // A name makes Node call `lookup`, and then race the IPv6 and IPv4 addresses that it gives.
    host: "pinned.invalid",
    lookup: (_name, _options, answer) => process.nextTick(answer, null, answers),
    autoSelectFamily: true,
    port,
    noDelay: true,
  });
  // Given to `connect`, the signal would keep every socket for as long as it lives itself.
  const abort = (): void => void socket.destroy(signal.reason);
  signal.addEventListener("abort", abort);
  socket.once("close", () => signal.removeEventListener("abort", abort));
  await once(socket, "connect");
  return socket;
};

/** The name is looked up once, and only what was checked is dialled, so a changing DNS answer gains nothing. */
export async function addressesOf(host: string, publicOnly: boolean, resolve: Resolver): Promise<readonly string[]> {
  const found = isIP(host) ? [host] : await resolve(host);
  if (found.length === 0) throw Object.assign(new Error(`${host} has no address`), { code: "ENOTFOUND" });
  const usable = publicOnly ? found.filter((address) => addressRefusal(host, address) === null) : found;
  if (usable.length === 0) throw addressRefusal(host, found[0]);
  return usable;
}

/** The last word is the socket's own, before a byte is written to it. */
export function ensurePublicPeer(host: string, socket: Socket): void {
  const refusal = addressRefusal(host, socket.remoteAddress ?? "an unknown address");
  if (refusal === null) return;
  socket.destroy();
  throw refusal;
}
