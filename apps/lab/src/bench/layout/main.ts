// How the CPU time of style and layout grows with size, depth and change. Usage: pnpm bench:layout [size|depth|change]
import {
  type Document,
  type Element,
  filterDescendants,
  parseDocument,
  replaceAllWithText,
} from "@stillpage/html-parser";
import { Layout, StyleEngine } from "@stillpage/layout";
import { cpuMilliseconds } from "../../support/cpu-time.js";
import { DEEP_PAGES, WIDE_PAGES } from "./documents.js";

const VIEWPORT = { width: 1280, height: 720 };
const SIZES = [5000, 10_000, 20_000, 50_000];
const DEPTHS = [9, 18, 45, 90];

const SAMPLES = 3;
const CHANGES = 1000;
/** Any change revisits all of these pages, so their loop would take many minutes at the largest size. */
const REVISITED_PAGES = ["one flex container", "one grid", "one paragraph"];

function layOut(document: Document): Layout {
  const layout = new Layout(new StyleEngine(document, { viewport: VIEWPORT }));
  layout.scrollMetrics(document);
  if (layout.depthLimitHit) throw new Error("The page is deeper than layout goes");
  return layout;
}

/** The best of several first layouts of a page, style included and parsing left out. */
function fullLayoutTime(html: string): number {
  const samples = Array.from({ length: SAMPLES }, () => {
    const document = parseDocument(html);
    return cpuMilliseconds(() => layOut(document));
  });
  return Math.min(...samples);
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(
    `| ${cells.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(3)) : cell)).join(" | ")} |`,
  );
}

function printHeader(cells: readonly string[]): void {
  console.log();
  printRow(cells);
  printRow(cells.map(() => "---"));
}

function growth(title: string, pages: typeof WIDE_PAGES, steps: readonly number[]): void {
  const [first, last] = [steps[0], steps[steps.length - 1]];
  printHeader([title, ...steps.map(String), `Time for ${last / first}× as much`]);
  for (const [name, page] of Object.entries(pages)) {
    fullLayoutTime(page(steps[1]));
    const times = steps.map((step) => fullLayoutTime(page(step)));
    printRow([name, ...times, `${(times[times.length - 1] / times[0]).toFixed(1)}×`]);
  }
}

const EDITS: Readonly<Record<string, (element: Element, count: number) => void>> = {
  style: (element, count) => element.setAttribute("style", `padding: ${1 + (count % 7)}px`),
  text: (element, count) => replaceAllWithText(element, "word ".repeat(1 + (count % 50))),
  display: (element) => element.toggleAttribute("hidden", true),
};

function changes(): void {
  printHeader([`${CHANGES} changes`, "Elements", "One full layout, ms", "The loop, ms", "In full layouts"]);
  for (const [name, page] of Object.entries(WIDE_PAGES)) {
    const size = REVISITED_PAGES.includes(name) ? SIZES[0] : SIZES[SIZES.length - 1];
    const html = page(size);
    const full = fullLayoutTime(html);
    const document = parseDocument(html);
    const layout = layOut(document);
    const leaves = filterDescendants(document.body ?? document, (element) => element.firstElementChild === null);
    const edits = Object.values(EDITS);
    const loop = cpuMilliseconds(() => {
      for (let count = 0; count < CHANGES; count++) {
        edits[count % edits.length](leaves[(count * 7919) % leaves.length], count);
        layout.boundingRect(leaves[leaves.length - 1]);
      }
    });
    printRow([name, String(size), full, loop, loop / full]);
  }
}

const part = process.argv[2];
if (!part || part === "size") growth("CPU ms by elements", WIDE_PAGES, SIZES);
if (!part || part === "depth") growth("CPU ms by depth", DEEP_PAGES, DEPTHS);
if (!part || part === "change") changes();
