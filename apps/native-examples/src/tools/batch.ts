// Reads many pages on a pool of threads, and prints a line of JSON for each as it finishes.
import { availableParallelism } from "node:os";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { createEgress, savedEncoding } from "@stillpage/host-egress/node";
import type { PageResult, WorkerSettings } from "../batch/page-worker.js";
import { WorkerPool } from "../batch/worker-pool.js";

const USAGE = "Usage: batch [--workers N] [--allow ORIGIN]... [URL or FILE]...   (with none, a list on stdin)";
const WORKER_HEAP_MB = 1024;

async function linesOnStdin(): Promise<string[]> {
  const bytes = await buffer(process.stdin);
  return new TextDecoder(savedEncoding(bytes)).decode(bytes).split("\n");
}

async function parseCommandLine(): Promise<WorkerSettings & { sources: string[]; workers: number }> {
  const options = { workers: { type: "string" }, allow: { type: "string", multiple: true } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const { allow = [] } = values;
  const workers = Number(values.workers ?? availableParallelism());
  if (!Number.isInteger(workers) || workers < 1) throw new Error("--workers must be a whole number, 1 or more");
  // Checks the rules once, here, rather than in each thread.
  createEgress({ allow });
  const listed = positionals.length > 0 || process.stdin.isTTY ? positionals : await linesOnStdin();
  const sources = listed.map((line) => line.trim()).filter((line) => line !== "");
  if (sources.length === 0) throw new Error("there is no page to read");
  return { sources, workers, allow };
}

const { sources, workers, allow } = await parseCommandLine().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
});

const pool = new WorkerPool<string, PageResult>(new URL("batch-worker.js", import.meta.url), workers, {
  workerData: { allow } satisfies WorkerSettings,
  resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
});

async function report(source: string): Promise<void> {
  const result = await pool.run(source).catch(({ message }): PageResult => ({ error: { code: "internal", message } }));
  if ("error" in result || (result.status ?? 0) >= 400) process.exitCode = 1;
  // JSON leaves DEL and the C1 controls unescaped, and a terminal would obey them.
  console.log(
    JSON.stringify({ source, ...result }).replace(
      /\p{Cc}/gu,
      (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
    ),
  );
}

await Promise.all(sources.map(report));
await pool.close();
