// Writes Chromium's answers into the case files of packages/layout/test/cases, which says what a case may ask.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Page } from "puppeteer-core";
import { withChromium } from "../support/chromium.js";
import { withServer } from "../support/static-server.js";

const FOLDER = new URL("../../../../packages/layout/test/cases/", import.meta.url);
const PROBE = readFileSync(new URL("case-probe.js", import.meta.url), "utf8");
const VIEWPORT = { width: 800, height: 600 };

let served = "";

async function recordTopic(tab: Page, origin: string, topic: string): Promise<number> {
  const file = new URL(`${topic}.html`, FOLDER);
  const [shared, ...cases] = `\n${readFileSync(file, "utf8")}`.split(/^(?=<!-- case: )/m);
  let output = shared.trimStart();
  for (const text of cases) {
    const source = text.split("<!-- chromium\n")[0].trimEnd();
    served = `${/^.*\(quirks\) -->/.test(source) ? "" : "<!doctype html>"}${shared}${source}`;
    await tab.goto(origin, { waitUntil: "load" });
    output += `${source}\n<!-- chromium\n${((await tab.evaluate(PROBE)) as string[]).join("\n")}\n-->\n\n`;
  }
  writeFileSync(file, `${output.trimEnd()}\n`);
  return cases.length;
}

const named = process.argv.slice(2);
const topics = (named.length > 0 ? named : readdirSync(FOLDER).filter((name) => name.endsWith(".html"))).map((name) =>
  basename(name, ".html"),
);
await withServer(
  (path) => (path === "/" ? { type: "text/html; charset=utf-8", body: Buffer.from(served) } : null),
  (origin) =>
    withChromium({ cellFont: true }, async (browser) => {
      const tab = await browser.newPage();
      await tab.setViewport(VIEWPORT);
      for (const topic of topics) console.log(`${topic}: ${await recordTopic(tab, origin, topic)} cases`);
    }),
);
