import type { PageError, PageRecord, RealmOutput } from "@stillpage/page";
import type { ObservedRequest, PageEvent } from "../interface/adapter.js";
import type { ConsoleEntry, RequestState } from "../interface/results.js";

const LEVELS = { log: "info", info: "info", warn: "warning", error: "error", debug: "debug" } as const;
/** A validation message counts what is in a field, which may be a password. */
const TYPED_LENGTH = / \(you are currently using \d+ characters?\)/g;

function errorEntry({ name, message, url, line, column }: PageError): ConsoleEntry {
  const location = [url, line, column].filter((part) => part !== undefined).join(":");
  return { level: "error", text: `${name}: ${message}`, ...(location !== "" && { location }) };
}

export function note(text: string): PageEvent {
  return { type: "note", text };
}

/** Requests are left to `observedRequest`, since their fate is the host's. */
export function eventsOf(output: RealmOutput): PageEvent[] {
  switch (output.type) {
    case "console":
      return [{ type: "console", entry: { level: LEVELS[output.message.level], text: output.message.text } }];
    case "error":
      return [{ type: "console", entry: errorEntry(output.error) }];
    case "note":
      return [note(output.text.replace(TYPED_LENGTH, ""))];
    case "unsupported":
      return [
        note(`The page looked for ${output.feature}, which this engine lacks. If it misbehaves, use a full browser.`),
      ];
    default:
      return [];
  }
}

function causeOf({ kind, destination }: PageRecord, cause: string | undefined): ObservedRequest["cause"] {
  if (kind === "subresource" || (destination === "iframe" && cause === "markup")) return "subresource";
  return kind === "form" ? "form" : cause === "link" ? "link" : "script";
}

/** `cause` is that of the request's full record. */
export function observedRequest(record: PageRecord, cause: string | undefined, state: RequestState): ObservedRequest {
  const { id: key, kind, method, url, status, fields, body } = record;
  const elsewhere =
    kind === "popup" || kind === "download" ? `a ${kind === "popup" ? "pop-up" : kind}, which is not shown` : undefined;
  const named = fields?.map(([name, value]) => ({ name, value }));
  return {
    key,
    method,
    url,
    cause: causeOf(record, cause),
    state,
    status,
    reason: record.reason ?? elsewhere,
    fields: named,
    body,
  };
}

/** D6: says so if an action has set timers that are not due yet. One that only took another's place is no news. */
export function timerNotes(before: readonly number[], after: readonly number[], now: number): PageEvent[] {
  const known = new Set(before);
  const fresh = after.filter((due) => !known.has(due));
  if (fresh.length <= before.filter((due) => due <= now).length) return [];
  const wait = Math.ceil((fresh.reduce((a, b) => Math.max(a, b)) - now) / 100) / 10;
  return [note(`The page set a timer that is due in ${wait} s. Wait, to see what it does.`)];
}
