// The rows in which a client drives `stillpage serve`, and then Chromium.
import { bundleApp } from "@stillpage/framework-apps";
import { decodeImage } from "@stillpage/raster-vga";
import { appSite } from "../../../frameworks/site.js";
import { pagesSite, VIEWPORT } from "../../../layout/pages.js";
import { withListener, withServer } from "../../../support/static-server.js";
import type { Job } from "../jobs/job.js";
import { type Run, throughChromium, throughServe } from "../measure.js";
import { type Bars, type Cost, costOf, printComparison } from "../report.js";
import { expectedBasket, expectedListing, shop, shopUrls } from "../shop.js";
import { checked, type Row, type Settings } from "./row.js";

interface Contest {
  readonly part?: string;
  readonly job: Job;
  readonly bars: Bars;
  readonly isRight: (result: string, url: string) => boolean;
  readonly cost?: (run: Run) => Cost;
}

async function againstChromium(
  settings: Settings,
  { part, job, bars, isRight, cost = costOf }: Contest,
): Promise<void> {
  const ours = cost(checked("Stillpage", await throughServe(job, settings.flagsFor(part)), job.urls, isRight));
  const theirs = settings.peers && cost(checked("Chromium", await throughChromium(job), job.urls, isRight));
  printComparison(part ?? "", ours, theirs ? [["Chromium", theirs, bars]] : []);
}

function shopRow(title: string, module: Job["module"], bars: Bars, expected: (url: string) => string): Row {
  const isRight = (result: string, url: string) => result === expected(url);
  return {
    title,
    count: 100,
    run: (settings) =>
      withListener(shop, (origin) =>
        againstChromium(settings, {
          job: { module, task: "shop", urls: shopUrls(origin, settings.count) },
          bars,
          isRight,
        }),
      ),
  };
}

export const puppeteer = shopRow(
  "Shop pages through puppeteer-core",
  "puppeteer",
  { cpuMs: 10, wallMs: 4, peakMib: 3.5 },
  expectedListing,
);

export const playwright = shopRow(
  "Shop pages through Playwright, with a click on each",
  "playwright",
  { cpuMs: 5 },
  (url) => `${expectedListing(url)} ${expectedBasket(url)}`,
);

export const frameworks: Row = {
  title: "An application of the framework suite loaded and given ten actions, caches warm",
  count: 10,
  async run(settings) {
    for (const part of ["react", "vue"]) {
      const site = appSite(await bundleApp(part));
      const startingAfresh: typeof site.listener = (request, response) => {
        if (request.url === "/") site.reset();
        return site.listener(request, response);
      };
      await withListener(startingAfresh, (origin) =>
        againstChromium(settings, {
          part,
          job: { module: "puppeteer", task: "application", urls: Array(settings.count).fill(origin) },
          bars: { cpuMs: 2 },
          isRight: (text) => text.includes("Kim Remove Odes Remove DUNE Remove 1 of 3 read"),
          cost: (run) => costOf(run, [[run.marks[0], run.end]]),
        }),
      );
    }
  },
};

/** Each with a point on its first screen, and the colour that its stylesheet puts there. */
const PICTURED = [
  { part: "shop", path: "/startbootstrap-shop-homepage@5.0.6/dist/index.html", x: 10, y: 150, colour: [33, 37, 41] },
  { part: "admin", path: "/startbootstrap-sb-admin-2@4.1.4/tables.html", x: 800, y: 120, colour: [248, 249, 252] },
];

export const screenshot: Row = {
  title: "A viewport screenshot of a real page, from navigation to PNG",
  count: 10,
  run: (settings) =>
    withServer(pagesSite(settings.pagesFolder()), async (origin) => {
      for (const { part, path, x, y, colour } of PICTURED) {
        await againstChromium(settings, {
          part,
          job: { module: "puppeteer", task: "screenshot", urls: Array(settings.count).fill(origin + path) },
          bars: { cpuMs: 3 },
          isRight(png) {
            const image = decodeImage(Buffer.from(png, "base64"));
            if (image?.width !== VIEWPORT.width || image.height !== VIEWPORT.height) return false;
            return colour.every((level, channel) => image.data[(y * image.width + x) * 4 + channel] === level);
          },
          cost: (run) =>
            costOf(
              run,
              run.results.map((_, at) => [run.marks[2 * at], run.marks[2 * at + 1]]),
            ),
        });
      }
    }),
};
