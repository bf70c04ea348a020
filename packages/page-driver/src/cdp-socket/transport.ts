import { DriverError } from "../interface/errors.js";
import type { SocketLike } from "../interface/host.js";

/** Text messages to and from a browser's DevTools endpoint. */
export interface CdpTransport {
  send(message: string): void;
  onMessage(listener: (message: string) => void): void;
  onClose(listener: () => void): void;
  close(): void;
}

const CONNECTING = 0;
const OPEN = 1;

/** Waits for a new socket to open. */
export async function socketTransport(socket: SocketLike): Promise<CdpTransport> {
  const problem = await new Promise<string>((resolve) => {
    socket.addEventListener("error", (event) => resolve("message" in event ? `: ${event.message}` : ""));
    socket.addEventListener("open", () => resolve(""));
    socket.addEventListener("close", () => resolve(""));
    if (socket.readyState !== CONNECTING) resolve("");
  });
  if (socket.readyState !== OPEN)
    throw new DriverError("device_offline", `The browser's DevTools endpoint could not be reached${problem}.`);
  return {
    send: (message) => socket.send(message),
    onMessage: (listener) =>
      socket.addEventListener("message", (event) => listener("data" in event ? String(event.data) : "")),
    onClose: (listener) => socket.addEventListener("close", listener),
    close: () => socket.close(),
  };
}
