import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";

/** A kind of generated input, and what must be true of each. */
export interface Target<Case = unknown> {
  /** Runs once, before `cases` is read. */
  prepare?(): Promise<void>;
  readonly cases: fc.Arbitrary<Case>;
  /** Throws if the case shows a fault. Faults whose messages begin with the same line count as one. */
  check(input: Case): void | Promise<void>;
  /** The case as a person would paste it into a test. JSON by default. */
  show?(input: Case): string;
}

const SHOWN = 300;

export function ensure(isTrue: boolean, fault: string, detail = ""): asserts isTrue {
  if (!isTrue) throw new Error(`${fault}\n${detail}`);
}

/** Shows only the surroundings of the first difference. */
export function ensureSame(actual: unknown, expected: unknown, fault: string): void {
  if (isDeepStrictEqual(actual, expected)) return;
  const [ours, theirs] = [fc.stringify(actual), fc.stringify(expected)];
  let same = 0;
  while (same < ours.length && ours[same] === theirs[same]) same++;
  const from = Math.max(0, same - SHOWN / 2);
  const excerpt = (text: string): string => `${from > 0 ? "…" : ""}${text.slice(from, from + SHOWN)}`;
  throw new Error(`${fault}\n  actual: ${excerpt(ours)}\nexpected: ${excerpt(theirs)}`);
}

/** For a case that can show nothing, such as a program that runs out of steps. It is counted apart. */
export class Inconclusive extends Error {}
