import type { Subtest, TestResult } from "./results.js";
import { BARS, folderOf, type Test } from "./suite.js";

export interface Score extends Test {
  /** How many subtests count. */
  readonly counted: number;
  readonly failures: readonly Subtest[];
  /** Without Chromium's results, all of our own subtests count. */
  readonly hasBaseline: boolean;
}

/** A subtest that Chromium passes and that we never reached is a failure. */
export function scoreTest(test: Test, { subtests }: TestResult, chromiumPassed: readonly string[] | null): Score {
  const ours = new Map(subtests.map((subtest) => [subtest.name, subtest]));
  const counted = chromiumPassed?.map((name) => ours.get(name) ?? { name, failure: "never reported" }) ?? subtests;
  const failures = counted.filter(({ failure }) => failure !== null);
  return { ...test, counted: counted.length, failures, hasBaseline: chromiumPassed !== null };
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

function totals(scores: readonly Score[]): { passed: number; counted: number } {
  const counted = scores.reduce((sum, score) => sum + score.counted, 0);
  return { counted, passed: scores.reduce((sum, { failures }) => sum - failures.length, counted) };
}

/** Rounded down, so that a figure is never better than the truth. */
function percent(part: number, whole: number): string {
  return whole === 0 ? "-" : `${(Math.floor((part * 1000) / whole) / 10).toFixed(1)}%`;
}

/** In Markdown, a row for each folder. `leftOut` are the tests that need a special server. */
export function scoreTable(scores: readonly Score[], leftOut: readonly Test[]): string {
  const rows = [...groupBy(scores, ({ file }) => folderOf(file))].map(([folder, inFolder]) => {
    const files = [...groupBy(inFolder, ({ file }) => file).values()].map(totals).filter(({ counted }) => counted > 0);
    const shares = files.map(({ passed, counted }) => passed / counted);
    const { passed, counted } = totals(inFolder);
    const sum = shares.reduce((a, b) => a + b, 0);
    return [
      `\`${folder}\``,
      `${passed} of ${counted}`,
      percent(passed, counted),
      folder in BARS ? `${BARS[folder]}%` : "-",
      percent(sum, files.length),
      `${shares.filter((share) => share === 1).length} of ${files.length}`,
      new Set(leftOut.map(({ file }) => file).filter((file) => folderOf(file) === folder)).size,
    ];
  });
  const head = [
    "Folder",
    "Subtests passed",
    "Share",
    "Bar",
    "Mean per file",
    "Files with no failure",
    "Files left out",
  ];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
