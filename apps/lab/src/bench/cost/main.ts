import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { printProfile } from "./profile.js";
import { growth, library, markdown } from "./rows/library.js";
import { churn, open } from "./rows/memory.js";
import { frameworks, playwright, puppeteer, screenshot } from "./rows/protocol.js";
import type { Row } from "./rows/row.js";
import { startUp } from "./rows/start-up.js";

const ROWS: Record<string, Row> = {
  puppeteer,
  playwright,
  library,
  frameworks,
  markdown,
  screenshot,
  "start-up": startUp,
  open,
  churn,
  growth,
};

const USAGE = `Usage: bench:cost [ROW...] [--count N] [--no-peers] [--profile DIR] [--pages DIR]
  ROW         ${Object.keys(ROWS).join(", ")}
  --count     pages or rounds, in place of each row's own number
  --no-peers  measure Stillpage alone
  --profile   write a .cpuprofile of Stillpage's side to DIR, and print its top; the figures then include the profiler
  --pages     the folder of real pages (PAGES_DIR), which docs/performance.md describes`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string" },
    "no-peers": { type: "boolean" },
    profile: { type: "string" },
    pages: { type: "string" },
    help: { type: "boolean" },
  },
});

function pagesFolder(): string {
  const folder = options.pages ?? process.env.PAGES_DIR;
  if (folder === undefined || !existsSync(folder))
    throw new Error("This row needs real pages: give their folder with --pages or PAGES_DIR");
  return folder;
}

async function runRow(name: string): Promise<void> {
  const count = Number(options.count ?? ROWS[name].count);
  const profiles: string[] = [];
  const flagsFor = (part = ""): string[] => {
    if (options.profile === undefined) return [];
    const file = `${`${name} ${part}`.trim().replace(/\W+/g, "-")}.cpuprofile`;
    profiles.push(join(resolve(options.profile), file));
    return ["--cpu-prof", `--cpu-prof-dir=${resolve(options.profile)}`, `--cpu-prof-name=${file}`];
  };
  console.log(`\n${name}: ${ROWS[name].title} (${count})`);
  await ROWS[name].run({ count, peers: !options["no-peers"], flagsFor, pagesFolder });
  for (const profile of profiles) printProfile(profile);
}

const valid = positionals.every((name) => Object.hasOwn(ROWS, name)) && /^[1-9]\d*$/.test(options.count ?? "1");
if (!valid || options.help) {
  console.error(USAGE);
  process.exitCode = valid ? 0 : 2;
} else if (process.platform !== "linux") {
  console.error("This benchmark reads /proc, and so needs Linux.");
  process.exitCode = 1;
} else {
  console.log(
    `Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`,
  );
  console.log("Times are for one page or round. A bar is held against the browser alone, without its client.");
  for (const name of positionals.length > 0 ? positionals : Object.keys(ROWS)) {
    await runRow(name).catch((error) => {
      console.error(`  FAILED: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    });
  }
}
