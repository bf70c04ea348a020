// Compares every element's box with Chromium's on real pages. See docs/layout-oracle.md.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Site } from "../support/static-server.js";
import { stopWithUsage } from "../support/usage.js";
import { type ChromiumAnswer, chromiumAnswers } from "./chromium-answers.js";
import { meetsBars, type Score, score, TOLERANCE, total } from "./compare.js";
import { divergences, wrongHits } from "./divergence.js";
import { HELD_OUT_PAGES, type OraclePage, PAGES, pagesSite } from "./pages.js";
import { StillpageAnswer } from "./stillpage-answers.js";

const USAGE = `Usage: PAGES_DIR=FOLDER layout:oracle [FILTER...] [--held-out] [--show N] [--tolerance PX] [--screenshots DIR] [--refresh]
  FILTER         part of a page's name, or a group: manuals, bootstrap, tailwind, bulma
  --held-out     use the second list of pages
  --show N       list the first N elements or points of each page at which a difference starts
  --tolerance PX what --show counts as a difference; the figures always use ${TOLERANCE} px
  --screenshots  write our screenshot and Chromium's for each page
  --refresh      ask Chromium again, whatever is in the cache`;

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    show: { type: "string", default: "0" },
    tolerance: { type: "string", default: `${TOLERANCE}` },
    screenshots: { type: "string" },
    "held-out": { type: "boolean", default: false },
    refresh: { type: "boolean", default: false },
  },
});

function printRow(name: string, cells: readonly string[]): void {
  console.log(name.padEnd(26) + cells.map((cell) => cell.padStart(20)).join(""));
}

function printScore(name: string, { elements, xAndWidth, height, y, points, hits }: Score): void {
  // Rounded down, so that 100% means all.
  const share = (count: number, of: number): string =>
    `${count}/${of} ${(Math.floor((1000 * count) / of) / 10).toFixed(1).padStart(5)}%`;
  printRow(name, [...[xAndWidth, height, y].map((count) => share(count, elements)), share(hits, points)]);
}

function comparePage(site: Site, page: OraclePage, chromium: ChromiumAnswer): Score {
  const answer = new StillpageAnswer(site, page);
  const ours = answer.measure();
  const result = score(ours, chromium);
  printScore(page.name, result);
  const lines = [
    ...divergences(answer.elements, ours.elements, chromium.elements, Number(options.tolerance)),
    ...wrongHits(answer.elements, ours.hits, chromium.hits),
  ];
  for (const line of lines.slice(0, Number(options.show))) console.log(line);
  if (options.screenshots !== undefined) {
    const stem = join(options.screenshots, page.name.replace("/", "-"));
    mkdirSync(options.screenshots, { recursive: true });
    writeFileSync(`${stem}.png`, answer.screenshot());
    copyFileSync(chromium.screenshot, `${stem}.chromium.png`);
  }
  return result;
}

/** A page that fails counts with none of its elements right. */
function scorePage(site: Site, page: OraclePage, chromium: ChromiumAnswer): Score {
  try {
    return comparePage(site, page, chromium);
  } catch (error) {
    console.log(`${page.name} failed: ${error instanceof Error ? error.stack : error}`);
    return score({ elements: chromium.elements.map(({ tag }) => ({ tag, box: null })), hits: [] }, chromium);
  }
}

const folder = process.env.PAGES_DIR;
const pages = (options["held-out"] ? HELD_OUT_PAGES : PAGES).filter(
  ({ name, group }) => filters.length === 0 || filters.some((part) => name.includes(part) || group === part),
);
if (folder === undefined || pages.length === 0) {
  stopWithUsage(folder === undefined ? "PAGES_DIR is not set" : "No page matches", USAGE);
}

const site = pagesSite(folder);
const answers = await chromiumAnswers(site, pages, options.refresh);
printRow(`Within ${TOLERANCE} px`, ["x and width", "height", "y", "same element hit"]);
const scores = pages.map((page, index) => scorePage(site, page, answers[index]));
console.log();
for (const group of new Set(pages.map((page) => page.group))) {
  printScore(group, total(scores.filter((_, index) => pages[index].group === group)));
}
printScore(`all ${pages.length} pages`, total(scores));
console.log(`${scores.filter(meetsBars).length} of ${pages.length} pages meet both bars on their own`);
process.exitCode = meetsBars(total(scores)) ? 0 : 1;
