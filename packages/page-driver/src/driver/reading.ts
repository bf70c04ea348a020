// The commands that only look.
import type { CommandParams, ConsoleLevel } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import { MAX_WAIT_MS } from "../interface/parse-command.js";
import type { Outcome, Success, TextResult } from "../interface/results.js";
import { typeOf } from "../policy/risky.js";
import { findLines } from "../snapshot/find.js";
import { indented, type Line, targetsOf } from "../snapshot/lines.js";
import type { PageView } from "../snapshot/page-view.js";
import { pageOf, textPageOf } from "../snapshot/paging.js";
import { prose } from "../snapshot/prose.js";
import { collapse } from "../text/quote.js";
import { baseline, outcomeOf, showEntry } from "./outcome.js";
import type { Step } from "./step.js";

const POLL_MS = 200;
const MAX_LISTED = 100;
const LEVELS: readonly ConsoleLevel[] = ["error", "warning", "info", "debug"];

/** The innermost group around a line, or the line with what it holds. */
function groupAround(lines: readonly Line[], index: number): Line[] {
  const holdsLines = lines[index + 1]?.depth > lines[index].depth;
  const parent = lines.findLastIndex(({ depth }, at) => at < index && depth < lines[index].depth);
  const first = holdsLines || parent < 0 ? index : parent;
  const end = lines.findIndex(({ depth }, at) => at > first && depth <= lines[first].depth);
  return lines.slice(first, end < 0 ? undefined : end);
}

export async function snapshot(step: Step, params: CommandParams["snapshot"]): Promise<TextResult> {
  const { ref, interactive, maxChars, cursor = 0 } = params;
  const view = await step.look();
  let { lines } = view;
  if (ref !== undefined) {
    const target = step.resolve(ref, view);
    lines = groupAround(
      lines,
      lines.findIndex((line) => targetsOf(line).includes(target)),
    );
  }
  if (interactive) lines = lines.filter((line) => targetsOf(line).length > 0);
  const written = lines.map((line) => (interactive ? line.text : indented(line, lines[0].depth)));
  const { count, ...page } = pageOf(written, maxChars, cursor);
  step.tab.markSeen(lines.slice(cursor, cursor + count));
  return { ...step.header, ...page };
}

export async function find(
  step: Step,
  { text, maxResults }: CommandParams["find"],
): Promise<Omit<Success<"find">, "ok">> {
  const { shown, ...found } = findLines(await step.look(), text, maxResults);
  step.tab.markSeen(shown);
  return { ...step.header, ...found };
}

export async function read(
  step: Step,
  { format = "markdown", maxChars, cursor }: CommandParams["read"],
): Promise<TextResult> {
  const { page, services } = step;
  if (format === "html" && !(services.host.capabilities.html && page.read))
    throw new DriverError("unsupported_capability", "This backend cannot give HTML.", { next: "Read it as markdown." });
  const view = await step.look();
  let text: string;
  if (format === "html" || (format === "markdown" && page.read !== undefined)) {
    const hidden = view.root.controls.filter((control) => typeOf(control) === "hidden").map(({ id }) => id);
    const whole = (await page.read?.(format, [...view.sensitiveIds, ...view.unreadableFrames, ...hidden])) ?? "";
    await step.requireSamePage();
    text = services.scrubber.prose(whole);
  } else {
    text = prose(view, format);
  }
  return { ...step.header, ...textPageOf(text, maxChars, cursor) };
}

function shows(view: PageView, text: string): boolean {
  const wanted = collapse(text).toLowerCase();
  return collapse(prose(view, "text")).toLowerCase().includes(wanted) || findLines(view, text, 1).matches > 0;
}

/** Its changes are those since the page was last read, because on a real clock they may have come before it began. */
export async function wait(step: Step, { ms, text, textGone }: CommandParams["wait"]): Promise<Outcome> {
  const { tab, run, services } = step;
  const earlier = { view: tab.view, documents: tab.documents };
  let view = await step.look();
  let settled = true;
  let waited = 0;
  const pass = async (length: number): Promise<void> => {
    const start = services.clock.now();
    if (tab.host.advance === undefined) await run.sleep(length);
    else settled = await tab.host.advance(length, run);
    if (ms === undefined) view = await step.look();
    waited += tab.host.advance === undefined || !settled ? Math.max(services.clock.now() - start, length) : length;
  };
  if (ms !== undefined) await pass(ms);
  while (ms === undefined && shows(view, text ?? textGone ?? "") !== (text !== undefined)) {
    if (waited >= MAX_WAIT_MS)
      throw new DriverError(
        "timeout",
        `The text ${text === undefined ? "was still there" : "had not appeared"} after 10 seconds.`,
      );
    await pass(POLL_MS);
  }
  const notes =
    ms !== undefined ? [] : [text === undefined ? "The text is not on the page." : "The text is on the page."];
  return outcomeOf(step, earlier, { settled, notes });
}

export async function consoleEntries(
  step: Step,
  { level = "info" }: CommandParams["console"],
): Promise<Omit<Success<"console">, "ok">> {
  const { host, scrubber } = step.services;
  if (!host.capabilities.console)
    throw new DriverError("unsupported_capability", "This backend cannot see the console.");
  await baseline(step);
  const entries = step.tab.console.filter((entry) => LEVELS.indexOf(entry.level) <= LEVELS.indexOf(level));
  const shown = entries.slice(-MAX_LISTED).map((entry) => showEntry(entry, scrubber));
  return { ...step.header, entries: shown, omitted: entries.length - shown.length };
}

export async function requests(
  step: Step,
  params: CommandParams["requests"],
): Promise<Omit<Success<"requests">, "ok">> {
  if (step.services.host.capabilities.requests === "unobserved")
    throw new DriverError("unsupported_capability", "This backend cannot see requests.");
  await baseline(step);
  const log = step.tab.requests;
  // The filter sees only what is shown, or it could be used to guess the rest.
  const matching = log
    .all()
    .filter(({ summary }) => params.static || summary.cause !== "subresource")
    .map((entry) => log.show(entry))
    .filter(({ url }) => url.includes(params.filter ?? ""));
  const shown = matching.slice(-MAX_LISTED);
  return { ...step.header, requests: shown, subresources: log.subresources, omitted: matching.length - shown.length };
}
