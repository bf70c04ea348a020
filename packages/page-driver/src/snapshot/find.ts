import { collapse, plural, quote, word } from "../text/quote.js";
import { linkAddress } from "./forms.js";
import { type Item, MAX_TEXT } from "./items.js";
import { indented, type Line, targetsOf } from "./lines.js";
import type { PageView } from "./page-view.js";
import { countFitting, DEFAULT_CHARS } from "./paging.js";

const DEFAULT_RESULTS = 20;
const LEAD_CHARS = 100;

/** Only redacted text is searched, so that a search cannot confirm a guess. */
function textsOf(view: PageView, { name, value = "", target }: Item): string[] {
  const options = target?.sensitive ? [] : (target?.node.options ?? []);
  return [name, value, ...options.map(({ label }) => view.scrubber.text(label))];
}

function addressesOf(view: PageView, line: Line): string[] {
  return targetsOf(line)
    .flatMap(({ role, element, document }) => (role === "link" && linkAddress(element, document)) || [])
    .map((url) => view.scrubber.url(url));
}

function writeMatch(view: PageView, line: Line, wanted: string): string {
  const links = addressesOf(view, line).map((url) => ` href=${word(url, MAX_TEXT)}`);
  // The match may lie in a part that the line has clipped.
  const whole = line.items.flatMap((item) => textsOf(view, item)).find((text) => text.toLowerCase().includes(wanted));
  const isShown = whole === undefined || line.text.toLowerCase().includes(quote(wanted).slice(1, -1));
  const excerpt = isShown ? "" : whole.slice(Math.max(whole.toLowerCase().indexOf(wanted) - LEAD_CHARS, 0));
  return indented(line) + links.join("") + (isShown ? "" : ` match=${quote(excerpt, MAX_TEXT)}`);
}

/** The lines that hold a text, whatever its case. Each is marked `>`, among its neighbours and the groups around it. */
export function findLines(
  view: PageView,
  text: string,
  maxResults = DEFAULT_RESULTS,
): { text: string; matches: number; shown: Line[] } {
  const { lines } = view;
  const wanted = collapse(text).toLowerCase();
  const holds = (line: Line): boolean =>
    [...line.items.flatMap((item) => textsOf(view, item)), ...addressesOf(view, line)].some((each) =>
      each.toLowerCase().includes(wanted),
    );
  const all = lines.flatMap((line, index) => (holds(line) ? index : []));
  const matched = new Set(all.slice(0, maxResults));
  const context = new Set<number>();
  for (const index of matched) {
    for (const near of lines[index].items.length > 1 ? [index] : [index - 1, index, index + 1])
      if (near in lines) context.add(near);
    for (let at = index, { depth } = lines[index]; depth > 0; at--) {
      if (lines[at].depth >= depth) continue;
      context.add(at);
      depth = lines[at].depth;
    }
  }
  const order = [...context].sort((a, b) => a - b);
  const written = order.map((at) =>
    matched.has(at) ? `> ${writeMatch(view, lines[at], wanted)}` : `  ${indented(lines[at])}`,
  );
  const kept = order.slice(0, countFitting(written, DEFAULT_CHARS));
  const more = all.length - kept.filter((at) => matched.has(at)).length;
  const footer = more > 0 ? [`… ${plural(more, "more matching line")}: narrow the text, or raise maxResults`] : [];
  return {
    text: [...written.slice(0, kept.length), ...footer].join("\n"),
    matches: all.length,
    shown: kept.map((at) => lines[at]),
  };
}
