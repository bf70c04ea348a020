// Runs one side of a comparison in processes of its own, and takes the readings.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { defaultArgs } from "puppeteer-core";
import { CHROMIUM_ARGS, findChromium } from "../../support/chromium.js";
import { type Endpoint, plainEnvironment, spawnEndpoint, spawnServe } from "../../support/serve.js";
import type { Job, SelfReport } from "./jobs/job.js";
import { treeCpuMs, treePssMib } from "./process-tree.js";

const SAMPLE_MS = 250;

/** Totals since the side was started. The engine is the browser's process tree, or else the child. */
export interface Reading {
  readonly cpuMs: number;
  readonly clientCpuMs: number;
  readonly wallMs: number;
  /** PSS of a browser's tree; in process, the live heap. */
  readonly memoryMib: number;
}

export interface Run {
  /** One for each mark. */
  readonly marks: readonly Reading[];
  readonly end: Reading;
  /** The largest PSS that was sampled of a browser's tree; in process, the peak RSS. */
  readonly peakMib: number;
  readonly results: readonly string[];
}

let bundled: string | undefined;

function childScript(): string {
  if (bundled) return bundled;
  // Below the lab, so that its packages resolve.
  const outdir = fileURLToPath(new URL("../../../node_modules/.cache/cost", import.meta.url));
  const entryPoints = [fileURLToPath(new URL("jobs/child.ts", import.meta.url))];
  const outExtension = { ".js": ".mjs" };
  buildSync({
    entryPoints,
    outdir,
    outExtension,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  bundled = join(outdir, "child.mjs");
  return bundled;
}

async function runJob(job: Job, execArgv: readonly string[], start: number, browser?: Endpoint): Promise<Run> {
  const child = fork(childScript(), { execArgv: [...execArgv], env: plainEnvironment() });
  const marks: Reading[] = [];
  let peakMib = 0;
  let results: string[] = [];
  const notePeak = (mib: number) => {
    peakMib = Math.max(peakMib, mib);
    return mib;
  };
  const read = (self: SelfReport): Reading => {
    const wallMs = performance.now() - start;
    if (browser)
      return {
        wallMs,
        cpuMs: treeCpuMs(browser.pid),
        clientCpuMs: self.cpuMs,
        memoryMib: notePeak(treePssMib(browser.pid)),
      };
    notePeak(self.peakRssMib);
    return { wallMs, cpuMs: self.cpuMs, clientCpuMs: 0, memoryMib: self.heapMib };
  };
  child.on("message", (message: { ready?: true; self?: SelfReport; results?: string[] }) => {
    if (message.self) marks.push(read(message.self));
    results = message.results ?? results;
    child.send(message.ready ? job : {});
  });
  const sampler = browser && setInterval(() => notePeak(treePssMib(browser.pid)), SAMPLE_MS);
  const [status] = await once(child, "exit");
  clearInterval(sampler);
  const end = marks.pop();
  if (status !== 0 || end === undefined) throw new Error(`The job ${job.module}.${job.task} failed`);
  return { marks, end, peakMib, results };
}

export function inProcess(job: Job, nodeFlags: readonly string[] = []): Promise<Run> {
  childScript();
  return runJob(job, nodeFlags, performance.now());
}

async function through(job: Job, launch: () => Promise<Endpoint>): Promise<Run> {
  childScript();
  const start = performance.now();
  const browser = await launch();
  try {
    return await runJob({ ...job, endpoint: browser.url }, [], start, browser);
  } finally {
    await browser.stop();
  }
}

export function throughServe(job: Job, nodeFlags: readonly string[]): Promise<Run> {
  const flags = [
    "--allow",
    new URL(job.urls[0]).origin,
    "--submit",
    "send",
    "--max-pages",
    String(job.urls.length + 1),
  ];
  return through(job, () => spawnServe(flags, nodeFlags));
}

/** With Puppeteer's own flags, but not launched by it: a second client would attach to every page, at Chromium's cost. */
export async function throughChromium(job: Job): Promise<Run> {
  const userDataDir = mkdtempSync(join(tmpdir(), "stillpage-cost-"));
  const args = defaultArgs({ userDataDir, args: [...CHROMIUM_ARGS, "--remote-debugging-port=0"] });
  try {
    return await through(job, () => spawnEndpoint(findChromium(), args));
  } finally {
    // Chromium's children may still be writing there, and only this form lists the folder again when it retries.
    await rm(userDataDir, { recursive: true, force: true, maxRetries: 10 });
  }
}
