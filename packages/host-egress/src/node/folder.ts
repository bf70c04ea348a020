import { constants, type FileHandle, open, realpath } from "node:fs/promises";
import { extname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { EgressError } from "../egress/error.js";
import type { Transport } from "../egress/transport.js";
import { isReadOnly } from "../http/message.js";

const CHUNK_BYTES = 256 * 1024;

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".htm": "text/html",
  ".xhtml": "application/xhtml+xml",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".txt": "text/plain",
  ".csv": "text/csv",
  ".xml": "text/xml",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".pdf": "application/pdf",
  ".zip": "application/zip",
};

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
};

/** What went wrong with a file, in plain words and without its path. */
export function describeFileError(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_FAULTS[code] ?? message;
}

function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

async function* chunksOf(file: FileHandle): AsyncGenerator<Uint8Array> {
  try {
    for (;;) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES));
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

async function openWithin(folder: string, path: string): Promise<FileHandle> {
  const realFolder = await realpath(folder);
  // Judged before the disk is asked, so that a page cannot learn which files exist elsewhere.
  if (!isWithin(folder, path) && !isWithin(realFolder, path))
    throw new EgressError("folder", `it is outside ${folder}`);
  const real = await realpath(path);
  if (!isWithin(realFolder, real)) throw new EgressError("folder", `it is a link to a file outside ${folder}`);
  // Without O_NONBLOCK, opening a named pipe waits for a writer.
  const file = await open(real, constants.O_RDONLY | constants.O_NONBLOCK);
  const stats = await file.stat();
  if (stats.isFile()) return file;
  await file.close();
  throw new EgressError("file", stats.isDirectory() ? FILE_FAULTS.EISDIR : "it is not a regular file");
}

/** Serves the files in a folder and below it. A symbolic link counts as the file to which it leads. */
export function folderTransport(folder: string): Transport {
  const root = resolve(folder);
  // Empty, but for a folder on a Windows share.
  const { host } = pathToFileURL(root);
  return {
    checksAddresses: false,
    async send({ url, method, signal }) {
      if (!isReadOnly(method)) throw new EgressError("scheme", `a ${method} request cannot be sent to a file`);
      if (new URL(url).host !== host) throw new EgressError("folder", "it is on another machine");
      try {
        const path = fileURLToPath(url);
        const file = await openWithin(root, path);
        if (signal.aborted || method === "HEAD") await file.close();
        else signal.addEventListener("abort", () => void file.close());
        const type = MEDIA_TYPES[extname(path).toLowerCase()];
        const headers = type === undefined ? [] : [["Content-Type", type] as const];
        return { status: 200, statusText: "OK", headers, body: method === "HEAD" ? [] : chunksOf(file) };
      } catch (error) {
        throw error instanceof EgressError ? error : new EgressError("file", describeFileError(error));
      }
    },
  };
}
