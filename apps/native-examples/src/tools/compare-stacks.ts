// Renders one page twice: on this thread at the default stack budget, and on a deep stack.
import { readFileSync } from "node:fs";
import { runOnDeepStack } from "../deep-stack/run-on-deep-stack.js";
import render, { type Rendering } from "./render-job.js";

const SAMPLE_PAGE = new URL("../pages/nested-events.html", import.meta.url);

function show(heading: string, { stackBudget, text, errors }: Rendering): void {
  console.log(`${heading} (stack_budget_bytes: ${stackBudget})`);
  for (const line of [...text.split("\n"), ...errors]) {
    // The page chose this text, so it may not steer the terminal.
    if (line !== "") console.log(`  ${line.replace(/\p{Cc}/gu, " ")}`);
  }
}

function readPage(path: string | URL): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    console.error(`Cannot read the page: ${error instanceof Error ? error.message : error}`);
    console.error("Usage: compare-stacks [HTML_FILE]");
    process.exit(1);
  }
}

const html = readPage(process.argv[2] ?? SAMPLE_PAGE);
show("Default stack", render(html, {}));
show("Deep stack", await runOnDeepStack<Rendering>(new URL("render-job.js", import.meta.url), html));
console.log("A result under a raised budget says little about a deployment on the default one.");
