import { readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { basename } from "node:path";

const SHOWN = 25;

/** Prints the functions with the most time of their own. The profile has the main thread only, in wall time. */
export function printProfile(path: string): void {
  const { nodes, samples = [] }: Profiler.Profile = JSON.parse(readFileSync(path, "utf8"));
  const names = new Map(
    nodes.map(({ id, callFrame: { functionName, url, lineNumber } }) => [
      id,
      `${functionName || "(anonymous)"} ${url && `${basename(url)}:${lineNumber + 1}`}`,
    ]),
  );
  const busy = samples.map((id) => names.get(id) ?? "").filter((name) => !name.startsWith("(idle)"));
  const counts = new Map<string, number>();
  for (const name of busy) counts.set(name, (counts.get(name) ?? 0) + 1);
  console.log(`  ${path}, by share of ${busy.length} samples that were not idle:`);
  for (const [name, count] of [...counts].sort((a, b) => b[1] - a[1]).slice(0, SHOWN)) {
    console.log(`  ${((100 * count) / busy.length).toFixed(1).padStart(6)}% ${name}`);
  }
}
