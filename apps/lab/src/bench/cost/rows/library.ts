// The rows in which the engine is a library in its caller's process.
import { statSync } from "node:fs";
import { join } from "node:path";
import { withListener } from "../../../support/static-server.js";
import { GROWTHS } from "../growth.js";
import type { Job } from "../jobs/job.js";
import { inProcess } from "../measure.js";
import { type Bars, type Cost, costOf, figure, printCeiling, printComparison } from "../report.js";
import { expectedListing, shop, shopUrls } from "../shop.js";
import { checked, median, type Row, type Settings } from "./row.js";

interface Contest extends Pick<Job, "task" | "urls"> {
  readonly part?: string;
  readonly peers: readonly (readonly [Job["module"], Bars])[];
  readonly isRight: (result: string, url: string) => boolean;
}

async function againstLibraries(settings: Settings, { part, task, urls, peers, isRight }: Contest): Promise<void> {
  const measure = async (module: Job["module"], flags?: string[]) =>
    costOf(checked(module, await inProcess({ module, task, urls }, flags), urls, isRight));
  const ours = await measure("stillpage", settings.flagsFor(part));
  const theirs: [string, Cost, Bars][] = [];
  for (const [module, bars] of settings.peers ? peers : []) theirs.push([module, await measure(module), bars]);
  printComparison(part ?? "", ours, theirs);
}

export const library: Row = {
  title: "Shop pages in process",
  count: 100,
  run: (settings) =>
    withListener(shop, (origin) =>
      againstLibraries(settings, {
        task: "shop",
        urls: shopUrls(origin, settings.count),
        peers: [
          ["jsdom", { cpuMs: 3 }],
          ["happy-dom", { cpuMs: 1 }],
        ],
        isRight: (result, url) => result === expectedListing(url),
      }),
    ),
};

/** Test pages of mozilla/readability, each with words from its start and its end. The first is mostly script. */
const ARTICLES = {
  "nytimes-3": ["Manhole Fires and Burst Pipes", "Showtime at the Apollo"],
  "wikipedia-2": ["sovereign", "Key Development Forecasts for New Zealand](", "Privacy policy"],
};

export const markdown: Row = {
  title: "A real article to Markdown, against jsdom with turndown",
  count: 5,
  async run(settings) {
    for (const [name, phrases] of Object.entries(ARTICLES)) {
      const file = join(settings.pagesFolder(), "readability/test/test-pages", name, "source.html");
      await againstLibraries(settings, {
        part: `${name}, ${Math.round(statSync(file).size / 1000)} KB`,
        task: "markdown",
        urls: Array(settings.count).fill(file),
        peers: [["jsdom", { cpuMs: 3 }]],
        isRight: (text) => phrases.every((phrase) => text.includes(phrase)),
      });
    }
  },
};

export const growth: Row = {
  title: "Ten times the work, in process and warm",
  count: 5,
  async run({ count, flagsFor }) {
    for (const [name, { size }] of Object.entries(GROWTHS)) {
      // The first pair is the warm-up. The small size is done ten times, or what V8 still has to collect and compile
      // after the large one would swell it, and flatter the ratio.
      const urls = Array.from({ length: count + 1 }, () => [`${name}:${size}:10`, `${name}:${10 * size}:1`]).flat();
      const run = await inProcess({ module: "growth", task: "grow", urls }, flagsFor(name));
      const { marks } = checked("Stillpage", run, urls, (result, url) => url.startsWith(`${name}:${result}:`));
      const times = marks.slice(2).map(({ cpuMs }, at) => cpuMs - marks[at + 1].cpuMs);
      const [small, large] = [0, 1].map(
        (side) => median(times.filter((_, at) => at % 2 === side)) / (side === 0 ? 10 : 1),
      );
      printCeiling(
        `${name}, ${size} in ${figure(small)} CPU ms and ${10 * size} in ${figure(large)}`,
        large / small,
        "×",
        13,
      );
    }
  },
};
