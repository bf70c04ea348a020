// Reads pages that try to exhaust the engine, with the real command under a 1 GiB heap cap.
// Usage: pnpm bench:limits [CASE…] [--only json,html,snapshot,screenshot] [--cpu] [--print]
// --cpu judges by CPU time, for a busy machine. --print writes the pages to stdout, and runs nothing.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { withServer } from "../support/static-server.js";
import { type LimitCase, pageOf, siteOf } from "./case.js";
import { CASES } from "./cases/index.js";
import { limitsNamed, READINGS } from "./readings.js";
import { type Run, runCommand } from "./run-command.js";

const MAX_SECONDS = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, cpu: { type: "boolean" }, print: { type: "boolean" } },
});
const readings = values.only?.split(",") ?? Object.keys(READINGS);
const unknown = [
  ...readings.filter((name) => !(name in READINGS)),
  ...positionals.filter((start) => !CASES.some(({ name }) => name.startsWith(start))),
];
if (unknown.length > 0) throw new Error(`There is no such case or reading: ${unknown.join(", ")}`);
const chosen = CASES.filter(
  ({ name }) => positionals.length === 0 || positionals.some((start) => name.startsWith(start)),
);

function describeExit({ status, stderr }: Run): string {
  const cause = /^.*(?:Error|FATAL).*$/m.exec(stderr)?.[0] ?? stderr.trim().split("\n").at(-1);
  return `ended with ${status}: ${cause?.slice(0, 160)}`;
}

/** Prints the case's row, and says whether it passed. */
async function measure(limitCase: LimitCase, url: string, picture: string): Promise<boolean> {
  const runs: Run[] = [];
  const faults: string[] = [];
  const limits: string[] = [];
  for (const name of readings) {
    const reading = READINGS[name];
    const run = await runCommand([...reading.args(url, picture), ...(limitCase.flags ?? [])]);
    const seconds = values.cpu ? run.cpuSeconds : run.wallSeconds;
    const refusal = name === "screenshot" ? limitCase.pictureRefusal : undefined;
    const isRefused = refusal !== undefined && run.status === 1 && run.stderr.includes(refusal);
    const found = isRefused ? [] : run.status === 0 ? reading.faults(run, limitCase, picture) : [describeExit(run)];
    if (isRefused) limits.push("screenshot refused");
    if (seconds > MAX_SECONDS) found.push(`took ${seconds.toFixed(1)} s`);
    if (name === "json" && run.status === 0) limits.push(...limitsNamed(JSON.parse(run.stdout)));
    if (name === "screenshot")
      limits.push(...Array.from(run.stderr.matchAll(/(\w+)(?: is fixed|=N)\)$/gm), ([, limit]) => limit));
    faults.push(...found.map((fault) => `${name}: ${fault}`));
    runs.push(run);
    if (run.status !== 0) break;
  }
  const most = (key: "wallSeconds" | "cpuSeconds" | "peakMiB"): number => Math.max(...runs.map((run) => run[key]));
  const used = [most("wallSeconds").toFixed(1), most("cpuSeconds").toFixed(1), most("peakMiB").toFixed(0)];
  const verdict = faults.length === 0 ? "yes" : `FAILED: ${faults.join("; ")}`;
  console.log(`| ${[limitCase.name, ...used, [...new Set(limits)].join(", ") || "none", verdict].join(" | ")} |`);
  return faults.length === 0;
}

async function measureAll(): Promise<void> {
  console.log(`The worst of: ${readings.join(", ")}\n`);
  console.log(
    "| Case | Wall s | CPU s | Peak MiB | Limits named | Readable in time |\n| --- | --- | --- | --- | --- | --- |",
  );
  const folder = mkdtempSync(join(tmpdir(), "stillpage-limits-"));
  let passed = 0;
  try {
    for (const limitCase of chosen) {
      const picture = join(folder, "page.png");
      if (await withServer(siteOf(limitCase), (origin) => measure(limitCase, `${origin}/`, picture))) passed++;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.log(`\n${passed} of ${chosen.length} cases pass`);
  if (passed < chosen.length) process.exitCode = 1;
}

if (values.print) for (const limitCase of chosen) console.log(pageOf(limitCase));
else await measureAll();
