import { createCdpServer } from "@stillpage/cdp-facade";
import { createBrowserHost } from "@stillpage/host-egress";
import { Problem } from "./problem.js";
import type { Settings } from "./settings.js";

/** As much of workerd's own WebSocket as is used. */
interface WorkerSocket {
  accept(): void;
  send(message: string): void;
  close(code: number): void;
  addEventListener(type: "message" | "close" | "error", listener: (event: { data?: unknown }) => void): void;
}

declare const WebSocketPair: new () => Record<0 | 1, WorkerSocket>;

/** An isolate has far less memory than a process. More pages take more connections. */
const MAX_PAGES = 8;
const NORMAL_CLOSURE = 1000;

/** Each connection is a browser of its own, which ends with it. */
export function cdp(request: Request, { limits, ...policy }: Settings): Response {
  if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket")
    throw new Problem(426, "usage", "this path takes a WebSocket", { Upgrade: "websocket" });
  const host = createBrowserHost({
    ...policy,
    realmOptions: { limits },
    // The origin alone, since the rest of a URL may be a person's data.
    onHeld: ({ method, url }) => console.warn(`held a ${method} to ${new URL(url).origin}`),
  });
  const browser = createCdpServer(host, { maxPages: MAX_PAGES });
  const { 0: client, 1: socket } = new WebSocketPair();
  let isOpen = true;
  const close = (): void => {
    if (!isOpen) return;
    isOpen = false;
    browser.close();
    socket.close(NORMAL_CLOSURE);
  };
  const connection = browser.connect({ send: (message) => isOpen && socket.send(message), close });
  socket.accept();
  socket.addEventListener("message", ({ data }) =>
    connection.receive(typeof data === "string" ? data : new TextDecoder().decode(data as ArrayBuffer)),
  );
  socket.addEventListener("close", close);
  socket.addEventListener("error", close);
  return new Response(null, { status: 101, webSocket: client } as ResponseInit);
}
