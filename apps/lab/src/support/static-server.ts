import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";

export interface StaticFile {
  readonly type: string;
  readonly body: Uint8Array;
  /** Besides the content type. */
  readonly headers?: readonly (readonly [name: string, value: string])[];
}

/** Answers a URL's path, or gives null for a 404. */
export type Site = (path: string) => StaticFile | null;

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".htm": "text/html",
  ".xhtml": "application/xhtml+xml",
  ".xht": "application/xhtml+xml",
  ".xml": "application/xml",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".bmp": "image/bmp",
  ".gif": "image/gif",
  ".webp": "image/webp",
};

/** The files below `root`. */
export function folderSite(root: string): Site {
  return (path) => {
    const file = join(root, normalize(`/${decodeURIComponent(path)}`));
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return null;
    return { type: TYPES[extname(file).toLowerCase()] ?? "application/octet-stream", body: readFileSync(file) };
  };
}

/** Serves `site` on a free loopback port for as long as `use` runs. */
export function withServer<T>(site: Site, use: (origin: string) => Promise<T>): Promise<T> {
  return withListener((request, response) => {
    const file = site(new URL(request.url ?? "/", "http://127.0.0.1").pathname);
    for (const [name, value] of file?.headers ?? []) response.appendHeader(name, value);
    response.writeHead(file ? 200 : 404, { "content-type": file?.type ?? "text/plain" }).end(file?.body);
  }, use);
}

/** The same for a site that needs the whole request. */
export async function withListener<T>(listener: RequestListener, use: (origin: string) => Promise<T>): Promise<T> {
  const server = createServer(async (request, response) => {
    try {
      await listener(request, response);
    } catch (error) {
      response.writeHead(500, { "content-type": "text/plain" }).end(String(error));
    }
  });
  // On a busy machine, closing an idle connection races with its next request.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
