import type { RequestProblem, SessionActivity, SessionRecord } from "@stillpage/host-egress";
import { DEFAULT_PAGE_LIMITS } from "@stillpage/page";
import { requestHint, sendHint } from "./hints.js";
import { shortened } from "./terminal.js";

/** Of each sort. The JSON report has them all. */
const MAX_NOTICES = 20;

function describeRecord({ state, method, url, redirectedTo }: SessionRecord): string {
  const redirect = redirectedTo === undefined ? "" : `, redirected to ${shortened(redirectedTo)}`;
  return `${state} ${method} ${shortened(url)}${redirect}`;
}

function heldHint({ state, kind, method, url, redirectedTo }: SessionRecord): string {
  if (state !== "held") return "";
  return kind === "popup" ? " (no second tab is opened: load that URL instead)" : sendHint(method, redirectedTo ?? url);
}

function recordNotices(records: readonly SessionRecord[], problems: readonly RequestProblem[]): string[] {
  const problemOf = new Map(problems.map((problem) => [problem.id, problem]));
  // A page often has dozens of subresources on one origin that is not allowed: they make one line.
  const lines = new Map<string, { start: string; end: string; others: number }>();
  for (const record of records) {
    const { id, state, kind, method, status = 0, reason } = record;
    const isMundane = state === "sent" && reason === undefined && method === "GET" && status < 400;
    if (isMundane) continue;
    const problem = problemOf.get(id);
    const hint = problem ? requestHint(problem.error.code, problem.url, problem.error.message) : heldHint(record);
    const answer = state === "sent" && status > 0 ? `: the server answered ${status}` : "";
    const end = `${answer}${reason === undefined ? "" : `${answer ? ";" : ":"} ${reason}`}${hint}`;
    const key = kind === "subresource" ? state + end : describeRecord(record) + end;
    const line = lines.get(key);
    if (line === undefined) lines.set(key, { start: describeRecord(record), end, others: 0 });
    else line.others++;
  }
  return [...lines.values()].map(({ start, end, others }) => `${start}${others ? ` and ${others} more` : ""}${end}`);
}

const NETWORK_LIMIT_FLAGS: Readonly<Record<string, string>> = {
  maxDocumentBytes: "--max-document-bytes",
  maxSubresourceBytes: "--max-subresource-bytes",
  maxPageBytes: "--max-page-bytes",
  maxPageRequests: "--max-page-requests",
  timeoutMs: "--timeout",
  maxWaitMs: "--timeout",
};

function limitHint(limit: string, message: string): string {
  if (limit in NETWORK_LIMIT_FLAGS) return `raise it with ${NETWORK_LIMIT_FLAGS[limit]}`;
  if (!(limit in DEFAULT_PAGE_LIMITS)) return `${limit} is fixed`;
  // Both budgets of steps are reported under one name, and only a task's own has it in the message too.
  const key = limit === "step_budget" && !message.includes(limit) ? "command_step_budget" : limit;
  return `raise it with --limit ${key}=N`;
}

function errorNotice({ name, message, url, line, column, limit }: SessionActivity["errors"][number]): string {
  if (limit !== undefined) return `limit: ${shortened(message)} (${limitHint(limit, message)})`;
  const place = [url && shortened(url), line, column].filter((part) => part !== undefined && part !== "").join(":");
  return `script error: ${shortened(`${name}: ${message}`)}${place && ` at ${place}`}`;
}

function dialogNotice({ kind, message, answer }: SessionActivity["dialogs"][number]): string {
  const text =
    kind === "beforeunload"
      ? "the question whether to leave the page"
      : `${kind} ${JSON.stringify(shortened(message))}`;
  if (kind === "alert") return text;
  return answer?.accept ? `accepted ${text}` : `dismissed ${text} (accept it with --dialogs accept)`;
}

function capped(lines: readonly string[], sort: string): string[] {
  const rest = lines.length - MAX_NOTICES;
  return rest > 0
    ? [...lines.slice(0, MAX_NOTICES), `and ${rest} more ${sort}, listed in the JSON report`]
    : [...lines];
}

function unsupportedNotice(features: readonly string[]): string[] {
  return features.length === 0
    ? []
    : [`unsupported: the page looked for ${features.join(", ")}, which Stillpage lacks`];
}

/** What a person should know beside the result, each with the flag that would change it. */
export function notices(activity: SessionActivity, problems: readonly RequestProblem[] = []): string[] {
  const isSubresource = (record: SessionRecord): boolean => record.kind === "subresource";
  const others = activity.records.filter((record) => !isSubresource(record));
  const errors = (limits: boolean): string[] =>
    activity.errors.filter((error) => (error.limit !== undefined) === limits).map(errorNotice);
  return [
    ...capped(recordNotices(activity.records.filter(isSubresource), problems), "subresources"),
    ...capped([...new Set(errors(false))], "errors"),
    ...capped([...new Set(errors(true))], "limit hits"),
    ...unsupportedNotice(activity.unsupported),
    ...capped(activity.dialogs.map(dialogNotice), "dialogs"),
    ...capped(activity.notes.map(shortened), "notes"),
    ...capped(recordNotices(others, problems), "requests"),
  ];
}
