// Plays the cases of packages/page/test/input in Chromium, and writes its answers beside them.
// Usage: input:record [GROUP…]. A case that has an answer is played again only with --all.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { withChromium } from "../support/chromium.js";
import { withServer } from "../support/static-server.js";
import { ChromiumTab } from "./chromium-tab.js";

interface Case {
  act?(tab: unknown): void;
  readonly observe?: unknown;
}

type Step = [method: keyof ChromiumTab, args: unknown[]];

const TESTS = new URL("../../../../packages/page/test/", import.meta.url);
const NEXT_FRAME = "() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))";

/** A case acts without waiting, so its steps are written down first and taken afterwards. */
function stepsOf(spec: Case): Step[] {
  const steps: Step[] = [];
  const note =
    (_: object, method: string) =>
    (...args: unknown[]) =>
      steps.push([method as keyof ChromiumTab, args]);
  spec.act?.(new Proxy({}, { get: note }));
  return steps;
}

async function play(page: Page, spec: Case): Promise<unknown> {
  const tab = new ChromiumTab(page);
  const steps = stepsOf(spec);
  for (const [method, args] of steps) {
    await Reflect.apply(tab[method], tab, args);
    await tab.read(NEXT_FRAME);
  }
  const observed = spec.observe === undefined ? undefined : await page.evaluate(invocation(spec.observe));
  const log = await tab.read("() => (seen.length > 0 ? seen : undefined)");
  for (const [method, [key]] of steps) if (method === "hold") await page.keyboard.up(key as "Shift");
  await page.mouse.reset();
  return { observed, log };
}

const { values, positionals } = parseArgs({ options: { all: { type: "boolean" } }, allowPositionals: true });
const { documentOf, invocation } = await import(new URL("behaviour/tab.ts", TESTS).href);
const groups: Record<string, Record<string, Case>> = (await import(new URL("input/groups.ts", TESTS).href)).default;

let html = "";
const site = () => ({ type: "text/html; charset=utf-8", body: Buffer.from(html) });
await withServer(site, (origin) =>
  withChromium({ cellFont: true }, async (browser) => {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    // tsx wraps the functions that a case sends to the page in calls of this helper.
    await page.evaluateOnNewDocument("__name = (named) => named");
    for (const group of positionals.length > 0 ? positionals : Object.keys(groups)) {
      const file = new URL(`input/answers/${group}.json`, TESTS);
      const known = !values.all && existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
      const answers: Record<string, unknown> = {};
      for (const [name, spec] of Object.entries(groups[group])) {
        html = documentOf(spec);
        answers[name] = known[name] ?? (await page.goto(origin).then(() => play(page, spec)));
      }
      writeFileSync(file, `${JSON.stringify(answers, null, 2)}\n`);
    }
  }),
);
