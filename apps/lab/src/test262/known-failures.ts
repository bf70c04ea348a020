import type { Outcome } from "./outcome.js";

/** A list has a path on each line, and after ` # ` what went wrong. Lines that start with `#` are comments. */
function pathOf(line: string): string {
  return line.split("#")[0].trim();
}

export interface Surprises {
  newFailures: Outcome[];
  /** Listed as failures, but they no longer fail. */
  unlistedPasses: Outcome[];
}

export function compareWithList(list: string, outcomes: Outcome[]): Surprises {
  const known = new Set(list.split("\n").map(pathOf));
  return {
    newFailures: outcomes.filter(({ path, status }) => status === "failed" && !known.has(path)),
    unlistedPasses: outcomes.filter(({ path, status }) => status !== "failed" && known.has(path)),
  };
}

/** The list brought up to date with `outcomes`. Lines about other tests, and reasons already given, are kept. */
export function updateList(list: string, outcomes: Outcome[]): string {
  const { newFailures, unlistedPasses } = compareWithList(list, outcomes);
  const mended = new Set(unlistedPasses.map(({ path }) => path));
  const lines = list.split("\n");
  const comments = lines.filter((line) => line.startsWith("#"));
  const kept = lines.filter((line) => pathOf(line) !== "" && !mended.has(pathOf(line)));
  const added = newFailures.map(({ path, reason }) => `${path} # ${reason}`);
  return `${[...comments, ...[...kept, ...added].sort()].join("\n")}\n`;
}
