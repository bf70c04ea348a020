// D4.
import type { ConsoleEntry, Outcome } from "../interface/results.js";
import { originOf } from "../policy/origins.js";
import type { Scrubber } from "../policy/scrubber.js";
import { diffLines } from "../snapshot/diff.js";
import { MAX_TEXT, type Target } from "../snapshot/items.js";
import { indented } from "../snapshot/lines.js";
import type { PageView } from "../snapshot/page-view.js";
import { pageOf } from "../snapshot/paging.js";
import { clip, plural } from "../text/quote.js";
import { requestLine } from "../text/result-text.js";
import type { LoggedRequest } from "./request-log.js";
import type { Step } from "./step.js";

const NEW_PAGE_CHARS = 4000;
const MAX_ERRORS = 5;
const MAX_NOTES = 10;
const MAX_REQUESTS = 20;
const MAX_EARLIER = 3;
const MAX_ENTRY = 500;
/** C5, for an agent that reads only the text. */
const FELL_BACK = "The script adapter stood in for the debugger, so any input was synthetic.";

/** How things stood before a command acted. */
export interface Baseline {
  /** Absent for a new tab, and for a page outside the grant. */
  readonly view?: PageView;
  readonly title?: string;
  readonly documents: number;
}

export interface Deed {
  readonly target?: Target;
  readonly notes?: readonly string[];
  /** Given by a command that has done its own waiting. */
  readonly settled?: boolean;
  /** Says so if the page does not show what the command was to bring about. */
  verify?(after: PageView): string[];
}

export function showEntry({ level, text, location }: ConsoleEntry, scrubber: Scrubber): ConsoleEntry {
  const where = location?.replace(
    /^(.*?)((?::\d+){0,2})$/s,
    (_, url, line) => clip(scrubber.url(url), MAX_TEXT) + line,
  );
  return { level, text: clip(scrubber.text(text), MAX_ENTRY), ...(where !== undefined && { location: where }) };
}

/** Reads the page, and sets aside what it did before this command. */
export async function baseline(step: Step): Promise<Required<Baseline>> {
  const earlier = step.tab.view;
  const view = await step.look();
  for (const entry of step.takeEvents(earlier).requests) {
    const { method, state } = entry.summary;
    if (state === "held" || (state !== "denied" && !/^(?:GET|HEAD)$/.test(method))) step.tab.untold.add(entry);
  }
  return { view, title: step.header.title, documents: step.tab.documents };
}

function changesOf(step: Step, before: PageView | undefined, after: PageView, target?: Target): string {
  if (before === undefined) {
    const { text, count } = pageOf(
      after.lines.map((line) => indented(line)),
      NEW_PAGE_CHARS,
    );
    step.tab.markSeen(after.lines.slice(0, count));
    return text;
  }
  // That the focus goes to what was clicked is no news.
  const hasMoved = after.focused !== before.focused && after.focused !== target?.element.id;
  const { text, shown } = diffLines(before.lines, after.lines, hasMoved ? after.focused : undefined);
  step.tab.markSeen(shown);
  return text;
}

function limited<T>(all: readonly T[], most: number, noun: string, notes: string[]): T[] {
  if (all.length > most) notes.push(`${plural(all.length - most, `more ${noun}`)} left out.`);
  return all.slice(0, most);
}

/** They are no part of the outcome's own requests, which would put them down to this action. */
function earlierRequests({ tab, header }: Step, told: readonly LoggedRequest[]): string[] {
  const untold = [...tab.untold].filter((entry) => !told.includes(entry));
  tab.untold.clear();
  const omissions: string[] = [];
  const lines = limited(untold, MAX_EARLIER, "earlier request", omissions).map((entry) =>
    requestLine({ ...tab.requests.show(entry), fields: undefined }, originOf(header.url)),
  );
  return [...lines.map((line) => `Before this command: ${line}`), ...omissions];
}

/** Lets the page come to rest, and tells what happened since `before`. */
export async function outcomeOf(step: Step, before: Baseline, deed: Deed = {}): Promise<Outcome> {
  const { tab, run, services } = step;
  const { scrubber } = services;
  const { capabilities } = services.host;
  const settled = deed.settled ?? (await tab.host.settle(run));
  const refusal = await step.locate();
  const after = refusal === null ? await step.look() : undefined;
  const navigated = tab.documents !== before.documents;
  const happened = step.takeEvents(before.view, deed.target?.line);

  const verified = after === undefined || navigated ? [] : (deed.verify?.(after) ?? []);
  const outside = refusal === null ? [] : [`${refusal.message} Nothing of it is shown: go back or navigate.`];
  const omissions: string[] = [];
  const fromPage = limited([...new Set(happened.notes)], MAX_NOTES, "note", omissions);
  const requests = happened.requests.filter(({ summary }) => summary.cause !== "subresource");
  if (requests.length > MAX_REQUESTS)
    requests.sort((a, b) => Number(b.summary.state === "held") - Number(a.summary.state === "held"));
  const listed = limited(requests, MAX_REQUESTS, "request", omissions).map((entry) => tab.requests.show(entry));
  const severe = happened.console.filter(({ level }) => level === "error");
  const errors = limited(severe, MAX_ERRORS, "error", omissions).map((entry) => showEntry(entry, scrubber));
  const dialogs = run.dialogs.map((dialog) => ({
    ...dialog,
    message: refusal === null ? clip(scrubber.text(dialog.message), MAX_ENTRY) : "",
  }));
  const lost = happened.requests.filter(({ summary }) => summary.cause === "subresource" && summary.state !== "sent");
  if (lost.length > 0)
    omissions.push(`${plural(lost.length, "subresource")} did not load, so the page may be incomplete.`);
  const observesRequests = capabilities.requests !== "unobserved";
  return {
    ...step.header,
    navigated,
    changes: after === undefined ? "" : changesOf(step, navigated ? undefined : before.view, after, deed.target),
    requests: observesRequests ? listed : null,
    subresources: observesRequests ? happened.subresources : null,
    errors: capabilities.console ? errors : null,
    dialogs: capabilities.dialogs && step.page.name !== "script" ? dialogs : null,
    notes: [
      ...outside,
      ...(step.page.name === "script" && capabilities.adapter === "cdp" ? [FELL_BACK] : []),
      ...earlierRequests(step, happened.requests),
      ...(deed.notes ?? []),
      ...verified,
      ...(after && before.view && !navigated && after.root.url !== before.view.root.url
        ? ["The address changed."]
        : []),
      ...(after && before.title !== undefined && !navigated && step.header.title !== before.title
        ? ["The title changed."]
        : []),
      ...fromPage.map((note) => clip(scrubber.text(note), MAX_ENTRY)),
      ...omissions,
    ],
    settled,
  };
}
