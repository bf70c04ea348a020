// Runs generated cases against the built packages. docs/fuzzing.md describes the targets.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { runInNewContext } from "node:vm";
import { describeFault, runTarget } from "./run.js";
import type { Target } from "./target.js";
import { TARGETS } from "./targets/index.js";

const USAGE = `Usage: pnpm fuzz [TARGET…] [--seed N] [--seconds N] [--count N] [--verbose]
Targets: ${Object.keys(TARGETS).join(", ")}`;
const DEFAULT_SECONDS = 20;
const HANG_MS = 20_000;

function wholeNumber(flag: string, text: string | undefined, least: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${least} to 999999999, not "${text}"`);
}

function readArguments() {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: text, seconds: text, count: text, verbose: { type: "boolean" }, help: { type: "boolean" } },
  });
  const unknown = positionals.filter((name) => !Object.hasOwn(TARGETS, name));
  if (unknown.length > 0) throw new Error(`There is no target ${unknown.join(", ")}`);
  const count = wholeNumber("count", values.count, 1);
  return {
    ...values,
    names: positionals.length > 0 ? positionals : Object.keys(TARGETS),
    seed: wholeNumber("seed", values.seed, 0) ?? randomInt(900_000_000),
    count,
    seconds: wholeNumber("seconds", values.seconds, 1) ?? (count === undefined ? DEFAULT_SECONDS : undefined),
  };
}

/** `vm` is the one way to break off a loop on this thread. It covers a check as far as its first `await`. */
function watched(target: Target): Target {
  const scope = { check: (): unknown => undefined };
  return {
    prepare: target.prepare,
    show: target.show,
    get cases() {
      return target.cases;
    },
    check(input) {
      scope.check = () => target.check(input);
      return runInNewContext("check()", scope, { timeout: HANG_MS, displayErrors: false });
    },
  };
}

async function fuzz({ names, verbose, seed, count, seconds }: ReturnType<typeof readArguments>): Promise<void> {
  for (const name of names) {
    const { cases, inconclusive, faults } = await runTarget(watched(TARGETS[name]), {
      seed,
      count,
      seconds,
      onCase: verbose ? (each) => console.log(`${name}: seed ${each}`) : undefined,
      onFault: (fault) => console.log(describeFault(name, fault)),
    });
    console.log(`${name}: ${cases} cases from seed ${seed}, ${inconclusive} inconclusive, ${faults.length} faults`);
    if (faults.length > 0) process.exitCode = 1;
  }
}

let settings: ReturnType<typeof readArguments>;
try {
  settings = readArguments();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
if (settings.help) console.log(USAGE);
else await fuzz(settings);
