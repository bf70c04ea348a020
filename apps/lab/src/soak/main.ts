// Loads pages through `stillpage serve` on loopback, over connections that are dropped in the middle of a command.
// Usage: pnpm soak [--loads 10000] [--connections 25] [--rounds 10] [--minutes 30]
import { parseArgs } from "node:util";
import { type Round, soak } from "./soak.js";

/** From the middle of the run, by when compiled code and caches have settled, to its end. */
const MAX_GROWTH = 0.05;

const DEFAULTS = { loads: "10000", connections: "25", rounds: "10", minutes: "30" };
const { values } = parseArgs({
  options: Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, value]) => [name, { type: "string", default: value }]),
  ),
});

function count(name: keyof typeof DEFAULTS, least: number, most: number): number {
  const value = Number(values[name]);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`--${name} must be a whole number from ${least} to ${most}, not ${values[name]}`);
}

const options = {
  loads: count("loads", 1, 1_000_000),
  connections: count("connections", 1, 32),
  rounds: count("rounds", 2, 1000),
  maxMinutes: count("minutes", 1, 1440),
};
const rounds: Round[] = [];
const start = performance.now();
console.log("| Loads | Clients dropped | Live MiB | Resident MiB | Sockets and timers | Server CPU s | Wall s |");
console.log("| --- | --- | --- | --- | --- | --- | --- |");
await soak(options, (round) => {
  rounds.push(round);
  const { loads, drops, liveMiB, residentMiB, resources, cpuSeconds } = round;
  const seconds = [cpuSeconds, (performance.now() - start) / 1000].map(Math.round);
  console.log(`| ${[loads, drops, liveMiB.toFixed(1), residentMiB.toFixed(0), resources, ...seconds].join(" | ")} |`);
});

const growth = rounds[rounds.length - 1].liveMiB / rounds[Math.floor(rounds.length / 2) - 1].liveMiB - 1;
console.log(`\nNo crash and no hang. Live memory changed by ${(growth * 100).toFixed(1)}% over the second half.`);
if (growth > MAX_GROWTH) {
  console.log(`FAILED: more than ${MAX_GROWTH * 100}% is not flat`);
  process.exitCode = 1;
}
