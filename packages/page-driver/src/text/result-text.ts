// Results as an agent reads them. Whatever came from the page is quoted, so that it stays on its own line.
import type { Action } from "../interface/commands.js";
import type { ApprovalPrompt } from "../interface/host.js";
import type { ConsoleEntry, Outcome, PageHeader, Prediction, RequestSummary, Success } from "../interface/results.js";
import { originOf } from "../policy/origins.js";
import { plural, quote, shortUrl, word } from "./quote.js";

const WOULD = { sent: "would-send", held: "would-hold", blocked: "would-block", denied: "denied", failed: "failed" };

function oneLine(text: string): string {
  return quote(text)
    .slice(1, -1)
    .replace(/\\(["\\])/g, "$1");
}

function requestWords({ method, url, fields = [] }: NonNullable<ApprovalPrompt["request"]>, origin: string): string {
  const pairs = fields.map(([name, value]) => `${name.includes("=") ? quote(name) : word(name)}=${word(value)}`);
  return [word(method), word(shortUrl(url, origin)), ...pairs].join(" ");
}

/** D5. A URL on `origin` is written from its path on. */
export function requestLine(request: RequestSummary, origin = "", isPreview = false): string {
  const { id, state, status, reason, method, fields } = request;
  // A GET form's fields are in its URL.
  const words = requestWords({ ...request, fields: method === "GET" ? [] : fields }, origin);
  const end = `${status === undefined ? "" : ` -> ${status}`}${reason === undefined ? "" : ` (${oneLine(reason)})`}`;
  return `${isPreview ? WOULD[state] : `${state} ${id}`} ${words}${end}`;
}

function headerLine({ tab, url, title }: Pick<PageHeader, "tab" | "url" | "title">): string {
  return [tab, url === "" ? "(outside the grant)" : word(url), ...(title === "" ? [] : [quote(title)])].join(" ");
}

function entryLine({ level, text, location }: ConsoleEntry): string {
  return `${level} ${quote(text)}${location === undefined ? "" : ` at ${word(location)}`}`;
}

function outcomeLines(outcome: Outcome, isPreview: boolean): string[] {
  const { navigated, changes, requests, errors, dialogs, notes, subresources, url } = outcome;
  const events = [
    ...(requests ?? []).map((request) => requestLine(request, originOf(url), isPreview)),
    ...(dialogs ?? []).map(
      ({ type, message, accepted }) => `${accepted ? "accepted" : "dismissed"} ${type} ${quote(message)}`,
    ),
    ...(errors ?? []).map(entryLine),
    ...notes.map((note) => `note: ${oneLine(note)}`),
    ...(subresources && !navigated ? [`${plural(subresources, "subresource")} requested`] : []),
    ...(outcome.settled ? [] : ["not settled: the page was still busy, so wait and look again"]),
  ];
  if (navigated) return [...events, "new page:", changes];
  if (changes !== "") return [...events, changes];
  const unseen = requests === null ? " (requests are not observed)" : "";
  return events.length > 0 ? events : [`Nothing was seen to happen${unseen}.`];
}

function predictionLines({ obstacle, needsApproval, request, warning, url }: Prediction): string[] {
  return [
    obstacle === undefined ? "reachable" : `not reachable: ${obstacle}`,
    needsApproval ? "a person would be asked first" : "no approval would be needed",
    request === null ? "its markup makes no request" : `would-send ${requestWords(request, originOf(url))}`,
    `note: ${warning}`,
  ];
}

function listing(lines: readonly string[], none: string, omitted = 0): string[] {
  return [...(omitted > 0 ? [`… ${omitted} earlier left out`] : []), ...(lines.length > 0 ? lines : [none])];
}

function bodyLines(result: Exclude<Success, Success<"tabs">>): string[] {
  if ("kind" in result) {
    const lines = result.kind === "fork" ? outcomeLines(result, true) : predictionLines(result);
    return ["preview: the page is untouched and nothing was sent", ...lines];
  }
  if ("changes" in result) return outcomeLines(result, false);
  if ("text" in result) return [result.text || ("matches" in result ? "No line matches." : "The page shows nothing.")];
  if ("entries" in result) return listing(result.entries.map(entryLine), "The console is empty.", result.omitted);
  if ("data" in result)
    return [`screenshot ${result.width}x${result.height}, ${plural(result.redacted, "area")} blacked out`];
  const lines = result.requests.map((request) => requestLine(request, originOf(result.url)));
  if (!("subresources" in result)) return listing(lines, "No request is held.");
  return [...listing(lines, "No request.", result.omitted), plural(result.subresources, "subresource")];
}

export function resultText(success: Success<Action>): string {
  if (!("tabs" in success)) return [headerLine(success), ...bodyLines(success)].join("\n").trimEnd();
  const lines = success.tabs.map((tab, index) => `${index}: ${headerLine(tab)}${tab.current ? " (current)" : ""}`);
  return listing(lines, "No tab is open.").join("\n");
}

const ASKS: Readonly<Record<ApprovalPrompt["action"], string>> = {
  send: "send a request",
  click: "click",
  type: "type and press Enter",
  press: "press a key",
  confirm: "accept the page's next dialog",
};

/** P8: the question for a person, as lines of plain text. */
export function promptText(prompt: ApprovalPrompt): string {
  const { agent, origin, action, target, row, key, typed, request, acceptsDialog } = prompt;
  // A page may make a request at any time, so the element that was being acted on need not be its cause.
  const element = action === "send" ? "Made during an action on" : "Element";
  return [
    `${quote(agent)} asks to ${ASKS[action]} on ${origin}`,
    ...(request ? [`Request: ${requestWords(request, "")}`] : []),
    ...(target ? [`${element}: ${target}${row ? ` in the row of ${quote(row)}` : ""}`] : []),
    ...(key ? [`Key: ${word(key)}`] : []),
    ...(typed === undefined ? [] : [`Text: ${quote(typed)}`]),
    ...(acceptsDialog && action !== "confirm" ? ["A dialog that this raises will be accepted."] : []),
  ].join("\n");
}
