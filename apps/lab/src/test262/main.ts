import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { stopWithUsage } from "../support/usage.js";
import { compareWithList, updateList } from "./known-failures.js";
import type { Outcome } from "./outcome.js";
import { runInPool } from "./pool.js";
import { findTests, SECTIONS } from "./suite.js";

const LIST = new URL("known-failures.txt", import.meta.url);
const USAGE = `Usage: TEST262_DIR=CHECKOUT test262 [FILTER...] [--workers N] [--all-failures] [--update]
  FILTER          part of a path under test/, such as built-ins/Array/from
  --workers       processes to run tests in (1)
  --all-failures  print the known failures too
  --update        write the outcome to known-failures.txt`;

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    workers: { type: "string", default: "1" },
    "all-failures": { type: "boolean" },
    update: { type: "boolean" },
  },
});

function printScore(label: string, outcomes: Outcome[]): void {
  if (outcomes.length === 0) return;
  const count = (wanted: Outcome["status"]): number => outcomes.filter(({ status }) => status === wanted).length;
  const counted = count("passed") + count("failed");
  // Rounded down, so that a figure is never better than the truth.
  const percent = (Math.floor((count("passed") / Math.max(counted, 1)) * 10_000) / 100).toFixed(2);
  console.log(`${label}: ${count("passed")} of ${counted} passed (${percent}%), ${count("left out")} left out`);
}

const checkout = process.env.TEST262_DIR ?? "";
if (!existsSync(join(checkout, "features.txt")))
  stopWithUsage("TEST262_DIR must name a checkout of tc39/test262.", USAGE);
if (!/^[1-9]\d*$/.test(options.workers)) stopWithUsage("--workers must be a positive whole number.", USAGE);
const paths = findTests(checkout, filters);
if (paths.length === 0) stopWithUsage("No test matches.", USAGE);

const outcomes = await runInPool(checkout, paths, Number(options.workers));
const list = readFileSync(LIST, "utf8");
const { newFailures, unlistedPasses } = compareWithList(list, outcomes);
const failures = options["all-failures"] ? outcomes.filter(({ status }) => status === "failed") : newFailures;
for (const { path, reason } of failures) console.log(`FAIL ${path}: ${reason}`);
for (const { path } of unlistedPasses) console.log(`NO LONGER FAILS ${path}`);
for (const section of SECTIONS) {
  const inSection = outcomes.filter(({ path }) => path.startsWith(section));
  printScore(section, inSection);
}
printScore("Total", outcomes);
console.log(`${newFailures.length} new failures, ${unlistedPasses.length} listed failures that no longer fail`);

if (options.update) writeFileSync(LIST, updateList(list, outcomes));
else if (newFailures.length + unlistedPasses.length > 0) process.exitCode = 1;
