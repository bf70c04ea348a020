import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "puppeteer-core";
import { withChromium } from "../support/chromium.js";
import { type Site, withServer } from "../support/static-server.js";
import type { Measurements } from "./compare.js";
import { HIT_POINTS, type OraclePage, SCREENSHOT_AREA, VIEWPORT } from "./pages.js";

const CACHE = join(tmpdir(), "stillpage-layout-oracle");

// Animations go to their end, as ours do. An endless one has none, and is taken off.
const MEASURE = `(() => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime === Infinity) animation.cancel();
    else animation.finish();
  }
  const all = [...document.querySelectorAll("*")];
  const hits = ${JSON.stringify(HIT_POINTS)}.map(([x, y]) => all.indexOf(document.elementFromPoint(x, y)));
  const elements = all.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { tag: element.localName, box: element.getClientRects().length ? [x + scrollX, y + scrollY, width, height] : null };
  });
  return { elements, hits };
})()`;

// A capture beyond the viewport resizes the page for a moment, which would start transitions.
const STOP_TRANSITIONS = `document.head.insertAdjacentHTML("beforeend", "<style>* { transition: none !important }</style>")`;

export interface ChromiumAnswer extends Measurements {
  /** The path of a PNG. */
  readonly screenshot: string;
}

function cachePath(site: Site, page: OraclePage): string {
  const html = site(page.path)?.body;
  if (!html) throw new Error(`${page.path} is missing: docs/layout-oracle.md says where to get it`);
  const key = createHash("sha256")
    .update(html)
    .update(JSON.stringify([page.path, VIEWPORT, MEASURE]));
  return join(CACHE, `${page.name.replace("/", "-")}-${key.digest("hex").slice(0, 8)}`);
}

async function record(browser: Browser, url: string, path: string): Promise<void> {
  const tab = await browser.newPage();
  await tab.setViewport(VIEWPORT);
  await tab.setJavaScriptEnabled(false);
  await tab.goto(url, { waitUntil: "load" });
  const measurements = await tab.evaluate(MEASURE);
  await tab.evaluate(STOP_TRANSITIONS);
  await tab.screenshot({ path: `${path}.png`, clip: SCREENSHOT_AREA });
  writeFileSync(`${path}.json`, JSON.stringify(measurements));
  await tab.close();
}

/** Starts Chromium only for the pages whose answers are not in the cache, or for all if `refresh` is set. */
export async function chromiumAnswers(
  site: Site,
  pages: readonly OraclePage[],
  refresh: boolean,
): Promise<ChromiumAnswer[]> {
  mkdirSync(CACHE, { recursive: true });
  const missing = pages.filter((page) => refresh || !existsSync(`${cachePath(site, page)}.json`));
  if (missing.length > 0) {
    await withServer(site, (origin) =>
      withChromium({ cellFont: true }, async (browser) => {
        for (const page of missing) await record(browser, origin + page.path, cachePath(site, page));
      }),
    );
  }
  return pages
    .map((page) => cachePath(site, page))
    .map((path) => ({ ...JSON.parse(readFileSync(`${path}.json`, "utf8")), screenshot: `${path}.png` }));
}
