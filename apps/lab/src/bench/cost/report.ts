import type { Reading, Run } from "./measure.js";
import { sum } from "./process-tree.js";

/** For one unit of work, but for the peak. */
export interface Cost {
  readonly cpuMs: number;
  readonly clientCpuMs: number;
  readonly wallMs: number;
  readonly peakMib: number;
}

/** How many times less than the peer Stillpage must take. */
export type Bars = Partial<Record<"cpuMs" | "wallMs" | "peakMib", number>>;

const START: Reading = { cpuMs: 0, clientCpuMs: 0, wallMs: 0, memoryMib: 0 };

/** The cost of one result, over the given spans or else the whole run. */
export function costOf(run: Run, spans: readonly (readonly [Reading, Reading])[] = [[START, run.end]]): Cost {
  const each = (key: keyof Reading) => sum(spans.map(([from, to]) => to[key] - from[key])) / run.results.length;
  return { cpuMs: each("cpuMs"), clientCpuMs: each("clientCpuMs"), wallMs: each("wallMs"), peakMib: run.peakMib };
}

export const figure = (value: number): string => value.toFixed(Math.abs(value) < 10 ? 2 : value < 100 ? 1 : 0);

function printLine(label: string, cells: readonly string[]): void {
  console.log(`  ${label.padEnd(24)}${cells.map((cell) => cell.padStart(24)).join("")}`);
}

const verdict = (met: boolean): string => (met ? "met" : "MISSED");

export function printComparison(title: string, ours: Cost, peers: readonly (readonly [string, Cost, Bars])[]): void {
  const columns = (cost: Cost) => [
    cost.cpuMs,
    cost.wallMs,
    cost.peakMib,
    ...(ours.clientCpuMs ? [cost.cpuMs + cost.clientCpuMs] : []),
  ];
  printLine(title, ["CPU ms", "wall ms", "peak MiB", "CPU ms with the client"].slice(0, columns(ours).length));
  printLine("Stillpage", columns(ours).map(figure));
  for (const [name, cost, { cpuMs, wallMs, peakMib }] of peers) {
    printLine(name, columns(cost).map(figure));
    const ratios = columns(cost).map((value, at) => {
      const ratio = value / columns(ours)[at];
      const bar = [cpuMs, wallMs, peakMib][at];
      return `${figure(ratio)}×${bar === undefined ? "" : ` (${bar}×: ${verdict(ratio >= bar)})`}`;
    });
    printLine(`${name} ÷ Stillpage`, ratios);
  }
}

export function printCeiling(what: string, value: number, unit: string, bar: number): void {
  console.log(`  ${what}: ${figure(value)}${unit} (at most ${bar}${unit}: ${verdict(value <= bar)})`);
}
