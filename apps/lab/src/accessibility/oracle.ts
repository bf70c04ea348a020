// Compares accessibility trees with Chromium's: the cases, or HTML files. `--record` saves its answers.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Page, Protocol } from "puppeteer-core";
import { withChromium } from "../support/chromium.js";
import { CASES } from "./cases.js";
import { type OutlinedNode, outline } from "./outline.js";
import { stillpageOutline } from "./stillpage-outline.js";

const ANSWERS = new URL("answers.json", import.meta.url);
const MAX_SHOWN_DIFFERENCES = 8;

async function chromiumOutline(page: Page, html: string): Promise<string[]> {
  await page.setContent(html);
  const session = await page.createCDPSession();
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const convert = (node: Protocol.Accessibility.AXNode): OutlinedNode => ({
    role: node.role?.value,
    name: node.name?.value ?? "",
    description: node.description?.value ?? "",
    value: node.value?.value,
    ignored: node.ignored,
    properties: Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value])),
    children: (node.childIds ?? []).flatMap((id) => byId.get(id) ?? []).map(convert),
  });
  return outline(convert(nodes[0]));
}

/** The lines of `lines` that `others` has no partner for, whatever their depth. */
function unmatched(lines: string[], others: string[]): string[] {
  const spare = others.map((line) => line.trim());
  return lines.filter((line) => {
    const index = spare.indexOf(line.trim());
    if (index >= 0) spare.splice(index, 1);
    return index < 0;
  });
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { record: { type: "boolean" } } });
const pages =
  positionals.length > 0
    ? positionals.map((path) => [path, readFileSync(path, "utf8")])
    : Object.entries(CASES).map(([name, html]) => [name, `<!doctype html>${html}`]);

await withChromium({}, async (browser) => {
  const answers: Record<string, string[]> = {};
  let total = 0;
  let matched = 0;
  for (const [name, html] of pages) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    const theirs = await chromiumOutline(page, html);
    await page.close();
    const ours = stillpageOutline(html);
    const missing = unmatched(theirs, ours);
    for (const line of missing.slice(0, MAX_SHOWN_DIFFERENCES)) console.log(`${name}: Chromium has ${line.trim()}`);
    for (const line of unmatched(ours, theirs).slice(0, MAX_SHOWN_DIFFERENCES))
      console.log(`${name}: we have ${line.trim()}`);
    answers[name] = theirs;
    total += theirs.length;
    matched += theirs.length - missing.length;
  }
  console.log(`${matched} of Chromium's ${total} lines matched`);
  if (values.record && positionals.length === 0) writeFileSync(ANSWERS, `${JSON.stringify(answers, null, 2)}\n`);
});
