import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ENGINES } from "./engines.js";
import { NEW_GLOBAL, type Timing } from "./measure.js";
import { WORKLOADS } from "./workloads.js";

const ALL_WORKLOADS = [...Object.keys(WORKLOADS), NEW_GLOBAL];
const USAGE = `Usage: bench:interpreter [WORKLOAD...] [--engine NAME]... [--runs N] [--profile DIR]
  WORKLOAD   ${ALL_WORKLOADS.join(", ")}
  --engine   ${Object.keys(ENGINES).join(", ")}
  --runs     warm runs to take the median of (5)
  --profile  write a .cpuprofile for each measurement to DIR`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engine: { type: "string", multiple: true, default: Object.keys(ENGINES) },
    runs: { type: "string", default: "5" },
    profile: { type: "string" },
    help: { type: "boolean" },
  },
});

/** Timings by engine. An engine that failed has none. */
type Row = Record<string, Timing | undefined>;

function measureInChild(engine: string, workload: string): Timing | undefined {
  const profile = options.profile === undefined ? [] : ["--cpu-prof", `--cpu-prof-dir=${options.profile}`];
  const child = fileURLToPath(new URL("child.ts", import.meta.url));
  const args = [...process.execArgv, ...profile, child, engine, workload, options.runs];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", 2] });
  if (status === 0) return JSON.parse(stdout);
  process.exitCode = 1;
  return undefined;
}

function ratio(row: Row, peer: string, phase: keyof Timing): number {
  return (row.stillpage?.[phase] ?? Number.NaN) / (row[peer]?.[phase] ?? Number.NaN);
}

function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

function coldAndWarm(figure: (phase: keyof Timing) => number | undefined): string {
  const format = (value = Number.NaN): string => (Number.isNaN(value) ? "-" : value.toFixed(value < 10 ? 2 : 0));
  return `${format(figure("cold"))} / ${format(figure("warm"))}`;
}

function printLine(label: string, cells: string[]): void {
  console.log(label.padEnd(16) + cells.map((cell) => cell.padStart(16)).join(""));
}

function runBenchmark(workloads: string[], engines: string[]): void {
  const peers = engines.includes("stillpage") ? engines.filter((engine) => engine !== "stillpage") : [];
  const rows: Row[] = [];
  console.log(`CPU ms from source text to a checked result, cold / warm, on Node ${process.versions.node}`);
  printLine("", [...engines, ...peers.map((peer) => `÷ ${peer}`)]);
  for (const workload of workloads) {
    const row: Row = Object.fromEntries(engines.map((engine) => [engine, measureInChild(engine, workload)]));
    if (workload !== NEW_GLOBAL) rows.push(row);
    printLine(workload, [
      ...engines.map((engine) => coldAndWarm((phase) => row[engine]?.[phase])),
      ...peers.map((peer) => coldAndWarm((phase) => ratio(row, peer, phase))),
    ]);
  }
  for (const peer of rows.length > 0 ? peers : []) {
    const means = coldAndWarm((phase) => geometricMean(rows.map((row) => ratio(row, peer, phase))));
    console.log(`Geometric mean of ${rows.length} workloads ÷ ${peer}: ${means}`);
  }
}

const valid =
  positionals.every((name) => ALL_WORKLOADS.includes(name)) &&
  options.engine.every((name) => Object.hasOwn(ENGINES, name)) &&
  /^[1-9]\d*$/.test(options.runs);
if (valid && !options.help) {
  runBenchmark(positionals.length > 0 ? positionals : ALL_WORKLOADS, options.engine);
} else {
  console.error(USAGE);
  process.exitCode = valid ? 0 : 2;
}
