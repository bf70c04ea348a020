// One thread of the batch tool. Its connections and caches last from page to page; cookies and globals do not.
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { createHttpCache, createSession, type Egress, SessionError } from "@stillpage/host-egress";
import { createEgress, createNetwork } from "@stillpage/host-egress/node";
import { createEngineCache } from "@stillpage/page";

export interface WorkerSettings {
  allow: string[];
}

export type PageResult =
  { url: string; status?: number; title: string; markdown: string } | { error: { code: string; message: string } };

const { allow } = workerData as WorkerSettings;
const network = createNetwork();
const httpCache = createHttpCache();
const engineCache = createEngineCache();

/** A URL may reach its own origin, and a file its own folder. */
function scopeOf(source: string): { url: string; egress: Egress } {
  if (/^https?:/i.test(source)) {
    if (!URL.canParse(source)) throw new SessionError("url", "it is not a valid URL");
    return { url: source, egress: createEgress({ network, allow: [new URL(source).origin, ...allow] }) };
  }
  return {
    url: pathToFileURL(source).href,
    egress: createEgress({ network, allow, folder: dirname(resolve(source)) }),
  };
}

async function readPage(source: string): Promise<PageResult> {
  try {
    const scope = scopeOf(source);
    const session = createSession({ egress: scope.egress, httpCache, engineCache });
    await session.open(scope.url);
    const { url, title, markdown } = session.page();
    return { url, status: session.status, title, markdown };
  } catch (error) {
    // Anything else is a fault, and ends this thread rather than leave it in an unknown state.
    if (!(error instanceof SessionError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}

parentPort?.on("message", async (source: string) => parentPort?.postMessage(await readPage(source)));
