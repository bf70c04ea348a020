import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Outcome } from "./outcome.js";

/** The interpreter's limits end a runaway test long before this. It is here for a fault in those limits. */
const HANG_MS = 120_000;

/** Runs the tests in `workers` processes. A test that kills or hangs its process fails, and the run goes on. */
export async function runInPool(checkout: string, paths: string[], workers: number): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    let worker: ChildProcess | null = null;
    while (next < paths.length) {
      const index = next++;
      if (worker === null || !worker.connected) worker = await startWorker(checkout);
      outcomes[index] = await runInWorker(worker, paths[index]);
    }
    if (worker?.connected) worker.disconnect();
  };
  await Promise.all(Array.from({ length: workers }, work));
  return outcomes;
}

function startWorker(checkout: string): Promise<ChildProcess> {
  const worker = fork(fileURLToPath(new URL("worker.ts", import.meta.url)), [checkout]);
  return new Promise((resolve, reject) => {
    worker.once("message", () => resolve(worker));
    worker.once("exit", () => reject(new Error("A test262 worker could not start. Is the interpreter built?")));
  });
}

function runInWorker(worker: ChildProcess, path: string): Promise<Outcome> {
  return new Promise((resolve) => {
    const watchdog = setTimeout(() => worker.kill("SIGKILL"), HANG_MS);
    const finish = (outcome: Outcome): void => {
      clearTimeout(watchdog);
      worker.off("message", finish).off("close", died);
      resolve(outcome);
    };
    const died = (): void => finish({ path, status: "failed", reason: "the process hung or died" });
    worker.on("message", finish).on("close", died).send(path);
  });
}
