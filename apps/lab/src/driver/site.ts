// The server behind the driver's conformance suite and benchmark.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** Stands for 127.0.0.1 in a browser that is told so, and makes a frame that Chromium puts in another process. */
export const CROSS_SITE_HOST = "other.test";

export interface Origins {
  readonly main: string;
  /** Granted as well. */
  readonly second: string;
  /** A browser can load it, but no grant covers it. */
  readonly foreign: string;
}

export interface SeenRequest {
  readonly method: string;
  /** From the folder on, with the query. */
  readonly path: string;
  readonly body: string;
}

/** HTML, or a function that answers. */
export type Resource = string | ((response: ServerResponse) => void);

export interface Folder {
  /** Such as `/3/`. It is the same on every origin. */
  readonly path: string;
  readonly seen: readonly SeenRequest[];
}

export interface Site {
  readonly origins: Origins;
  /** Serves resources by name from a new folder. Any other name there is a page that shows its method and name. */
  publish(resources: Readonly<Record<string, Resource>>): Folder;
  stop(): void;
}

export async function startSite(): Promise<Site> {
  const folders: { resources: Readonly<Record<string, Resource>>; seen: SeenRequest[] }[] = [];
  const servers = [0, 1, 2].map(() =>
    createServer(async (request, response) => {
      const { method = "", url = "" } = request;
      const [, index = -1, path = "", name = ""] = /^\/(\d+)\/(([^?]*).*)$/.exec(url) ?? [];
      const folder = folders[Number(index)];
      if (folder === undefined) return response.writeHead(404).end();
      folder.seen.push({ method, path, body: await text(request).catch(() => "") });
      const resource = folder.resources[name] ?? `<title>${name}</title><h1>${method} ${name}</h1>`;
      response.setHeader("content-type", "text/html; charset=utf-8").setHeader("cache-control", "no-store");
      if (typeof resource !== "string") return resource(response);
      return response.end(`<!doctype html>${resource}`);
    }),
  );
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const [main, second, foreign] = servers.map((server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  return {
    origins: { main, second, foreign },
    publish(resources) {
      const seen: SeenRequest[] = [];
      return { path: `/${folders.push({ resources, seen }) - 1}/`, seen };
    },
    stop() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
