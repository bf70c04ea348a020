import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

export const SECTIONS = ["annexB", "built-ins", "language"];

/** Finished features that the interpreter does not offer. */
const FEATURES_LEFT_OUT = ["Temporal", "Atomics", "Atomics.pause", "SharedArrayBuffer", "tail-call-optimization"];

/** The features whose tests are not counted: those above, and what the checkout itself lists as a proposal. */
export function featuresLeftOut(checkout: string): Set<string> {
  const [proposals] = readFileSync(join(checkout, "features.txt"), "utf8").split("## Standard language features");
  return new Set([...FEATURES_LEFT_OUT, ...(proposals.match(/^[^#\s]+/gm) ?? [])]);
}

/** The tests whose path under test/ contains one of `filters`, or all of them when there is no filter. */
export function findTests(checkout: string, filters: string[]): string[] {
  return SECTIONS.flatMap((section) =>
    readdirSync(join(checkout, "test", section), { recursive: true, encoding: "utf8" }).map(
      (name) => `${section}/${name.replaceAll(sep, "/")}`,
    ),
  )
    .filter((path) => path.endsWith(".js") && !path.includes("_FIXTURE"))
    .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)))
    .sort();
}
