import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** A string is served with the type that the path's extension suggests. */
export type Route = string | ((response: ServerResponse, request: Seen) => void);

export interface TestServer {
  origin: string;
  port: number;
  server: Server;
  routes: Record<string, Route>;
  seen: Seen[];
  sockets: Socket[];
  /** "METHOD /path?query" for each request so far. */
  lines(): string[];
}

const TYPES: Record<string, string> = {
  js: "text/javascript",
  css: "text/css",
  json: "application/json",
  txt: "text/plain",
};

export function reply(
  status: number,
  headers: Record<string, string | string[]>,
  body: string | Uint8Array = "",
): Route {
  return (response) => response.writeHead(status, headers).end(body);
}

export function html(body: string | Uint8Array, headers: Record<string, string | string[]> = {}): Route {
  return reply(200, { "content-type": "text/html", ...headers }, body);
}

export function redirect(location: string, status = 302): Route {
  return reply(status, { location });
}

/** A server on loopback that lasts as long as the test. */
export async function serve(routes: Record<string, Route> = {}): Promise<TestServer> {
  const seen: Seen[] = [];
  const sockets: Socket[] = [];
  const server = createServer(async (request, response) => {
    const chunks: Buffer[] = [];
    for await (const chunk of request) chunks.push(chunk);
    const { method = "", url = "", headers } = request;
    const entry = { method, url, headers, body: Buffer.concat(chunks) };
    seen.push(entry);
    const path = url.split("?")[0];
    const route = routes[`${method} ${path}`] ?? routes[path];
    if (typeof route === "function") return route(response, entry);
    const type = TYPES[path.split(".").pop() ?? ""] ?? "text/html";
    response.writeHead(route === undefined ? 404 : 200, { "content-type": `${type}; charset=utf-8` });
    response.end(route ?? "<h1>Not found</h1>");
  });
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  const lines = () => seen.map(({ method, url }) => `${method} ${url}`);
  return { origin: `http://127.0.0.1:${port}`, port, server, routes, seen, sockets, lines };
}

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "stillpage-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
