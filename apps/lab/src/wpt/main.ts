import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { stopWithUsage } from "../support/usage.js";
import { isFlawless, readBaseline, recordBaselines } from "./baseline.js";
import { KnownFailures } from "./known-failures.js";
import { groupBy, type Score, scoreTable, scoreTest } from "./score.js";
import { wptSite } from "./site.js";
import { runInStillpage } from "./stillpage-run.js";
import { BARS, findTests, folderOf, type Test } from "./suite.js";

const LISTS = fileURLToPath(new URL("known-failures", import.meta.url));
const SLOW_SECONDS = 3;
const USAGE = `Usage: WPT_DIR=CHECKOUT [WPT_BASELINE=FOLDER] wpt [PATH...] [OPTION...]
  PATH        a folder, a file or the start of a name, such as dom/nodes/Node-; the published folders by default
  --chromium  run in Chromium the tests that have no baseline yet, and stop
  --again     with --chromium, also give those with a failure another try
  --failures  print the failing subtests, the test with the most first
  --limit N   print at most so many for each test (5)
  --failed    run only the tests that are listed as failing
  --update    write the outcome to the lists of known failures
  --web-fonts run with the webFonts option, and leave the lists alone`;

const { values: options, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    chromium: { type: "boolean" },
    again: { type: "boolean" },
    failures: { type: "boolean" },
    limit: { type: "string", default: "5" },
    failed: { type: "boolean" },
    "web-fonts": { type: "boolean" },
    update: { type: "boolean" },
  },
});

const checkout = process.env.WPT_DIR ?? "";
const baselines = process.env.WPT_BASELINE ?? join(tmpdir(), "stillpage-wpt-chromium");
if (!existsSync(join(checkout, "resources/testharness.js")))
  stopWithUsage("WPT_DIR must name a checkout of web-platform-tests.", USAGE);
if (!/^\d+$/.test(options.limit)) stopWithUsage("--limit must be a whole number.", USAGE);
if (options["web-fonts"] && options.update)
  stopWithUsage("The lists are of the default options, so --web-fonts cannot update them.", USAGE);
for (const path of paths)
  if (findTests(checkout, [path]).length === 0) stopWithUsage(`No test matches ${path}.`, USAGE);

const site = wptSite(checkout);
const found = findTests(checkout, paths.length > 0 ? paths : Object.keys(BARS));
const tests = found.filter(({ needsServer }) => !needsServer);

/** `remarks` are what the harness and the page said. */
type Outcome = Score & { readonly remarks: readonly string[] };

async function runTests(chosen: readonly Test[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const test of chosen) {
    const passed = readBaseline(baselines, test.id)?.passed ?? null;
    if (passed?.length === 0) continue;
    // A test never leaves the microtask queue, and tsx handles signals on the event loop.
    await setImmediate();
    const before = process.cpuUsage();
    const result = await runInStillpage(site, test.id, options["web-fonts"]);
    const seconds = process.cpuUsage(before).user / 1e6;
    if (seconds > SLOW_SECONDS) console.error(`SLOW ${test.id}: ${seconds.toFixed(1)} s of CPU`);
    const remarks = [...new Set([result.problem ?? [], result.log].flat())];
    outcomes.push({ ...scoreTest(test, result, passed), remarks });
  }
  return outcomes;
}

function printFailures(outcomes: readonly Outcome[]): void {
  const limit = Number(options.limit);
  // A long message has what was expected at its end.
  const oneLine = (text: string): string =>
    text.replace(/[\p{Cc} ]+/gu, " ").replace(/^(.{160}).{9,}(.{120})$/, "$1 … $2");
  const failing = outcomes.filter(({ failures, counted }) => failures.length > 0 || counted === 0);
  failing.sort((a, b) => b.failures.length - a.failures.length);
  for (const { id, failures, counted, hasBaseline, remarks } of failing) {
    console.log(`${id}: ${failures.length} of ${counted} fail${hasBaseline ? "" : " (no baseline)"}`);
    for (const remark of remarks.slice(0, limit)) console.log(`  ! ${oneLine(remark)}`);
    for (const { name, failure } of failures.slice(0, limit)) console.log(`    ${oneLine(`${name} => ${failure}`)}`);
  }
}

async function compare(): Promise<void> {
  const outcomes: Outcome[] = [];
  const surprises: string[] = [];
  for (const [folder, inFolder] of groupBy(tests, ({ file }) => folderOf(file))) {
    const known = new KnownFailures(LISTS, folder);
    const scores = await runTests(inFolder.filter(({ id }) => !options.failed || known.failing(id) > 0));
    const comparable = scores.filter(({ hasBaseline }) => hasBaseline);
    outcomes.push(...scores);
    if (options["web-fonts"]) continue;
    surprises.push(...comparable.flatMap((score) => known.surprise(score) ?? []));
    if (options.update) known.update(comparable);
  }
  if (options.failures) printFailures(outcomes);
  for (const surprise of options.update ? [] : surprises) console.log(surprise);
  const leftOut = found.filter(({ needsServer }) => needsServer);
  console.log(scoreTable(outcomes, leftOut));
  const unmatched = outcomes.filter(({ hasBaseline }) => !hasBaseline).length;
  if (unmatched > 0)
    console.log(`${unmatched} tests have no baseline, so our own subtests were counted: see --chromium`);
  if (options.failed) console.log("The table holds only the tests that were listed as failing");
  if (options["web-fonts"]) console.log("Web fonts were on, which is not the default that the lists describe");
  else console.log(`${surprises.length} tests differ${options.update ? "ed" : ""} from the lists of known failures`);
  if (surprises.length > 0 && !options.update) process.exitCode = 1;
}

if (options.chromium) {
  const isWanted = (id: string): boolean => {
    const baseline = readBaseline(baselines, id);
    return baseline === null || (options.again === true && !isFlawless(baseline));
  };
  const missing = tests.map(({ id }) => id).filter(isWanted);
  if (missing.length > 0) await recordBaselines(site, baselines, missing);
  console.log(`${missing.length} tests were run in Chromium, and their results are in ${baselines}`);
} else {
  await compare();
}
