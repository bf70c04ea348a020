// The subtests that Chromium passes, which are the denominators. They are kept outside the repository, a file a test.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withChromium } from "../support/chromium.js";
import { type Site, withServer } from "../support/static-server.js";
import { ChromiumTab } from "./chromium-tab.js";
import { passedNames, type TestResult } from "./results.js";

export interface Baseline {
  readonly browser: string;
  readonly passed: readonly string[];
  readonly total: number;
  readonly problem: string | null;
}

const RETRY_SLOWNESS = 3;
/** Tests that work at once. One that has run for `WAITING_MS` is taken to be waiting, and another is started. */
const LANES = 3;
const WAITING_MS = 4000;
const MAX_RUNNING = 8;

function pathOf(folder: string, id: string): string {
  return join(folder, `${id.replace(/[?#].*/, encodeURIComponent)}.json`);
}

export function readBaseline(folder: string, id: string): Baseline | null {
  const path = pathOf(folder, id);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null;
}

export function isFlawless({ passed, total, problem }: Baseline): boolean {
  return passed.length >= total && problem === null;
}

/** A subtest counts if it passed in any run, earlier ones included, so that a busy machine cannot shrink a denominator. */
export function writeBaseline(folder: string, id: string, browser: string, runs: readonly TestResult[]): void {
  const earlier = readBaseline(folder, id);
  const baseline: Baseline = {
    browser,
    passed: [...new Set([...(earlier?.passed ?? []), ...runs.flatMap(passedNames)])],
    total: Math.max(earlier?.total ?? 0, ...runs.map(({ subtests }) => subtests.length)),
    problem: runs[runs.length - 1].problem,
  };
  const path = pathOf(folder, id);
  mkdirSync(dirname(path), { recursive: true });
  // Another run may be reading the folder.
  writeFileSync(`${path}.part`, JSON.stringify(baseline));
  renameSync(`${path}.part`, path);
}

async function overlapping(ids: readonly string[], run: (id: string) => Promise<void>): Promise<void> {
  const queue = [...ids];
  const running = new Set<Promise<void>>();
  const lane = async (): Promise<void> => {
    for (let id = queue.shift(); id !== undefined; id = queue.shift()) {
      while (running.size >= MAX_RUNNING) await Promise.race(running);
      const task: Promise<void> = run(id).then(() => void running.delete(task));
      running.add(task);
      await Promise.race([task, new Promise((resolve) => setTimeout(resolve, WAITING_MS).unref())]);
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  await Promise.all(running);
}

export function recordBaselines(site: Site, folder: string, ids: readonly string[]): Promise<void> {
  // Without these, each navigation starts a process.
  const args = [
    "--disable-back-forward-cache",
    "--disable-features=RenderDocument,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess",
  ];
  return withServer(site, (origin) =>
    withChromium({ cellFont: true, args }, async (browser) => {
      const version = await browser.version();
      const session = await browser.target().createCDPSession();
      const idle: ChromiumTab[] = [];
      const run = async (id: string, slowness: number): Promise<TestResult> => {
        const tab = idle.pop() ?? (await ChromiumTab.open(session));
        const result = await tab.run(`${origin}/${id}`, slowness);
        if (await tab.recycle(result).catch(() => false)) idle.push(tab);
        return result;
      };
      await overlapping(ids, async (id) => {
        const runs = [await run(id, 1)];
        if (runs[0].timedOut) runs.push(await run(id, RETRY_SLOWNESS));
        if (!browser.connected) throw new Error(`Chromium went away during ${id}. Run again to record the rest.`);
        writeBaseline(folder, id, version, runs);
      });
    }),
  );
}
