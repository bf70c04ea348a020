// The process in which a job runs. It is bundled first, so that no side pays for compiling TypeScript.
import { once } from "node:events";
import type { Job, SelfReport, Task } from "./job.js";

const MODULES: Record<Job["module"], () => Promise<Record<string, Task>>> = {
  puppeteer: () => import("./puppeteer.js"),
  playwright: () => import("./playwright.js"),
  stillpage: () => import("./stillpage.js"),
  jsdom: () => import("./jsdom.js"),
  "happy-dom": () => import("./happy-dom.js"),
  growth: () => import("./growth.js"),
};

async function ask(message: object): Promise<unknown> {
  process.send?.(message);
  return (await once(process, "message"))[0];
}

async function mark(): Promise<void> {
  globalThis.gc?.();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const { heapUsed, external } = process.memoryUsage();
  const self: SelfReport = {
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakRssMib: maxRSS / 1024,
    heapMib: (heapUsed + external) / 2 ** 20,
  };
  await ask({ self });
}

const job = (await ask({ ready: true })) as Job;
const results = await (await MODULES[job.module]())[job.task]({ ...job, mark });
await mark();
await ask({ results });
process.exit();
