import type { Dialog, PageError, PageRecord, RealmOutput } from "@stillpage/page";
import type { ObservedRequest, PageEvent } from "../interface/adapter.js";
import type { ConsoleEntry, PageDialog, RequestState } from "../interface/results.js";

const LEVELS = { log: "info", info: "info", warn: "warning", error: "error", debug: "debug" } as const;
/** A validation message counts what is in a field, which may be a password. */
const TYPED_LENGTH = / \(you are currently using \d+ characters?\)/g;

const TOP_FRAME = 1;
const POPUP_NOTE = "The page asked for a pop-up or a new tab, which is not opened. To see it, navigate to its address.";
export const DOWNLOAD_NOTE = "The page led to a download or a file that is not a page. It is neither saved nor shown.";

function errorEntry({ name, message, url, line, column }: PageError): ConsoleEntry {
  const location = [url, line, column].filter((part) => part !== undefined).join(":");
  return { level: "error", text: `${name}: ${message}`, ...(location !== "" && { location }) };
}

export function note(text: string): PageEvent {
  return { type: "note", text };
}

/** P2: what a frame outside the grant says or asks for is not passed on. */
export function isForeign(output: RealmOutput, mayRead: (origin: string) => boolean): boolean {
  if (output.type === "request") return output.record.frame !== TOP_FRAME && !mayRead(output.record.origin);
  return "foreignOrigin" in output && output.foreignOrigin !== undefined && !mayRead(output.foreignOrigin);
}

export function dialogOf({ kind, message }: Dialog, isWithheld: boolean): PageDialog {
  return { type: kind, message: isWithheld ? "(from a page outside the grant)" : message };
}

/** Of a request there is only a note, if any: its fate is the host's, and `observedRequest` tells that. */
export function eventsOf(output: RealmOutput): PageEvent[] {
  switch (output.type) {
    case "console":
      return [{ type: "console", entry: { level: LEVELS[output.message.level], text: output.message.text } }];
    case "error":
      return [{ type: "console", entry: errorEntry(output.error) }];
    case "note":
      return [note(output.text.replace(TYPED_LENGTH, ""))];
    case "request":
      if (output.record.kind === "download") return [note(DOWNLOAD_NOTE)];
      return output.record.kind === "popup" || output.record.newTab ? [note(POPUP_NOTE)] : [];
    case "unsupported":
      return [
        note(`The page looked for ${output.feature}, which this engine lacks. If it misbehaves, use a full browser.`),
      ];
    default:
      return [];
  }
}

/** To send it would show nothing, so it is not worth a person's attention. */
export function isPointless({ method, kind }: PageRecord): boolean {
  return method === "GET" && (kind === "popup" || kind === "download");
}

/** A frame's document counts as a subresource, unless it is held: then it needs an id by which to approve it. */
function causeOf(
  { kind, destination }: PageRecord,
  cause: string | undefined,
  state: RequestState,
): ObservedRequest["cause"] {
  if (kind === "subresource" || (destination === "iframe" && cause === "markup" && state !== "held"))
    return "subresource";
  return kind === "form" ? "form" : cause === "link" ? "link" : "script";
}

/** `cause` is that of the request's full record. */
export function observedRequest(record: PageRecord, cause: string | undefined, state: RequestState): ObservedRequest {
  const { id: key, method, url, status, reason, fields, body } = record;
  const named = fields?.map(([name, value]) => ({ name, value }));
  return {
    key,
    method,
    url,
    cause: causeOf(record, cause, state),
    state: state === "held" && isPointless(record) ? "blocked" : state,
    status,
    reason,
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
