import { isNativeError } from "node:util/types";
import fc from "fast-check";
import { Inconclusive, type Target } from "./target.js";

const SHRINK_MS = 15_000;
const STACK_LINES = 6;

export interface Fault {
  /** With a count of 1, this gives the case again. */
  readonly seed: number;
  readonly shrunk: string;
  readonly error: Error;
}

export interface RunOptions {
  /** The first case's. Each later case takes the next number. */
  readonly seed: number;
  readonly count?: number;
  readonly seconds?: number;
  readonly onCase?: (seed: number) => void;
  readonly onFault?: (fault: Fault) => void;
}

export interface Outcome {
  cases: number;
  inconclusive: number;
  /** One of each kind. */
  readonly faults: Fault[];
}

const kindOf = ({ message }: Error): string => message.split("\n")[0];

async function failureOf(target: Target, input: unknown): Promise<Error | null> {
  try {
    await target.check(input);
    return null;
  } catch (error) {
    return isNativeError(error) ? error : new Error(`Threw what is no Error\n${fc.stringify(error)}`);
  }
}

/** Runs one seed's case, and shrinks it for as long as `test` returns false. */
async function tryCase(target: Target, seed: number, test: (input: unknown) => Promise<boolean>): Promise<void> {
  await fc.check(fc.asyncProperty(target.cases, test), { seed, numRuns: 1, unbiased: true });
}

export async function runTarget(target: Target, options: RunOptions): Promise<Outcome> {
  const { count = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY } = options;
  await target.prepare?.();
  const end = performance.now() + seconds * 1000;
  const outcome: Outcome = { cases: 0, inconclusive: 0, faults: [] };
  for (; outcome.cases < count && performance.now() < end; outcome.cases++) {
    const seed = options.seed + outcome.cases;
    options.onCase?.(seed);
    let found: { input: unknown; error: Error; shrinkUntil: number } | undefined;
    await tryCase(target, seed, async (input) => {
      if (found !== undefined && performance.now() > found.shrinkUntil) return true;
      const error = await failureOf(target, input);
      if (error instanceof Inconclusive && found === undefined) outcome.inconclusive++;
      if (error === null || error instanceof Inconclusive) return true;
      // Shrinking keeps to the kind that it began with.
      if (found !== undefined && kindOf(found.error) !== kindOf(error)) return true;
      if (outcome.faults.some((known) => kindOf(known.error) === kindOf(error))) return true;
      found = { input, error, shrinkUntil: found?.shrinkUntil ?? performance.now() + SHRINK_MS };
      return false;
    });
    if (found === undefined) continue;
    const fault = { seed, shrunk: target.show?.(found.input) ?? JSON.stringify(found.input), error: found.error };
    outcome.faults.push(fault);
    options.onFault?.(fault);
  }
  return outcome;
}

export function describeFault(name: string, { seed, shrunk, error }: Fault): string {
  // A plain Error is a target's own verdict, and where it was thrown says nothing.
  const cause =
    error.name === "Error" ? error.message.trim() : error.stack?.split("\n").slice(0, STACK_LINES).join("\n");
  return `${name}: ${cause}\nshrunk case:\n${shrunk}\nrerun: pnpm fuzz ${name} --seed ${seed} --count 1\n`;
}
