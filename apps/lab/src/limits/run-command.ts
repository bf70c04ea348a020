import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { COMMAND, plainEnvironment } from "../support/serve.js";

const HEAP_CAP_MIB = 1024;
const KILL_AFTER_MS = 40_000;

/** Has the child write what it used to its fourth descriptor as it ends. */
const USAGE_HOOK = `data:text/javascript,${encodeURIComponent(
  'import { writeSync } from "node:fs"; process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));',
)}`;

export interface Run {
  /** The exit status, or the signal that ended it. */
  readonly status: number | string;
  readonly stdout: string;
  readonly stderr: string;
  readonly wallSeconds: number;
  /** NaN if the process was killed, as is `peakMiB`. */
  readonly cpuSeconds: number;
  readonly peakMiB: number;
}

/** Runs the built `stillpage` command under the heap cap. */
export async function runCommand(args: readonly string[]): Promise<Run> {
  const start = performance.now();
  const child = spawn(
    process.execPath,
    [`--max-old-space-size=${HEAP_CAP_MIB}`, "--import", USAGE_HOOK, COMMAND, ...args],
    {
      env: plainEnvironment(),
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      timeout: KILL_AFTER_MS,
      killSignal: "SIGKILL",
    },
  );
  const streams = [1, 2, 3].map((descriptor) => text(child.stdio[descriptor] as Readable));
  const [[code, signal], stdout, stderr, used] = await Promise.all([once(child, "exit"), ...streams]);
  const usage: NodeJS.ResourceUsage | null = used === "" ? null : JSON.parse(used);
  return {
    status: code ?? signal,
    stdout,
    stderr,
    wallSeconds: (performance.now() - start) / 1000,
    cpuSeconds: usage ? (usage.userCPUTime + usage.systemCPUTime) / 1e6 : Number.NaN,
    peakMiB: usage ? usage.maxRSS / 1024 : Number.NaN,
  };
}
