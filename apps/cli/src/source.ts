import { open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describeFileError, savedEncoding } from "@stillpage/host-egress/node";
import { Failure, usageError } from "./failure.js";

export type Source =
  | { readonly kind: "url"; readonly name: string; readonly url: string }
  | {
      readonly kind: "file";
      readonly name: string;
      readonly url: string;
      readonly path: string;
      readonly folder: string;
    }
  | { readonly kind: "stdin"; readonly name: string; readonly url: string };

function fileSource(name: string, path: string, url = pathToFileURL(path).href): Source {
  return { kind: "file", name, url, path, folder: dirname(path) };
}

/** What a URL can name depends on the system: Windows needs a drive or a host, and the others take no host. */
function pathOf(url: URL, text: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw usageError(`cannot load ${text}: it names no file on this system`);
  }
}

export function parseSource(text: string): Source {
  if (text === "") throw usageError("a source is empty: give a URL, a file, or - for stdin");
  if (text === "-") return { kind: "stdin", name: "stdin", url: "about:blank" };
  if (!/^(?:[a-z][a-z\d+.-]+:\/\/|https?:|file:)/i.test(text)) return fileSource(text, resolve(text));
  if (!URL.canParse(text)) throw usageError(`${text} is not a valid URL`);
  const url = new URL(text);
  if (url.protocol === "file:") return fileSource(text, pathOf(url, text), url.href);
  if (!/^https?:$/.test(url.protocol))
    throw usageError(`cannot load ${text}: only http, https and local files are read`);
  // A password in the URL must not reach a log.
  return { kind: "url", name: url.password === "" ? text : url.href.replace(`:${url.password}@`, "@"), url: url.href };
}

const CHUNK_BYTES = 256 * 1024;

/** As a read stream, which takes longer to set up than a small file takes to read. */
async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  const file = await open(path);
  try {
    for (;;) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, null);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** Stops as soon as there is more than `maxBytes`, so that the caller can tell, and an endless stream ends. */
async function readAtMost(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

export async function readLocalSource(source: Source, maxBytes: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await readAtMost(source.kind === "file" ? chunksOf(source.path) : process.stdin, maxBytes));
  } catch (error) {
    const looksLikeHost =
      /^(?:localhost|[\w.-]+\.(?:com|org|net|io|dev|gov|edu|\d+)|www\.[\w.-]+)(?::\d+)?(?:\/|$)/.test(source.name);
    const hint = looksLikeHost ? " (a URL starts with https:// or http://)" : "";
    throw new Failure("file", `cannot load ${source.name}: ${describeFileError(error)}${hint}`);
  }
}

/** The sources on stdin, one a line. Empty lines and lines that start with # are skipped. */
export async function readSourceList(): Promise<string[]> {
  const bytes = await readAtMost(process.stdin, Number.POSITIVE_INFINITY);
  const text = new TextDecoder(savedEncoding(bytes)).decode(bytes);
  if (/^\s*</.test(text)) throw usageError("stdin holds HTML, not a list of sources: to read it, give - as the source");
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter((line) => line !== "" && !line.startsWith("#"));
}
