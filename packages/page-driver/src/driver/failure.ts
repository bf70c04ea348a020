import { DriverError, type ErrorCode, type Failure } from "../interface/errors.js";
import { clip } from "../text/quote.js";

const MAX_MESSAGE = 3000;

const NEXT: Readonly<Record<ErrorCode, string>> = {
  no_grant: "Ask the person for access.",
  grant_expired: "Ask the person for a new grant.",
  grant_revoked: "Stop, and ask the person before you go on.",
  capability_not_granted: "Read the page instead, or ask the person for permission to act.",
  origin_not_granted: "Stay on the granted sites, or ask the person to allow this one.",
  restricted_page: "Use another page.",
  device_paused: "Wait until the person resumes.",
  tab_not_owned: "List the tabs, or open one.",
  sensitive_field: "Type a named secret if the host has one, or ask the person to fill it in.",
  approval_denied: "Do not try it again unless the person asks you to.",
  approval_unavailable: "Tell the person what is waiting for them.",
  invalid_params: "Correct the arguments and try again.",
  tab_closed: "Open a page first.",
  stale_ref: "Take a new snapshot and use its refs.",
  element_not_found: "Take a snapshot and use one of its refs.",
  element_not_interactable: "Take a snapshot, and deal with what is in the way or choose another element.",
  request_not_held: "List the held requests.",
  page_blocked: "Wait, or ask the person to close what blocks the page.",
  busy: "Wait for that command to end, then try again.",
  navigation_failed: "Check the address, or try again later.",
  unsupported_capability: "Do without it, or use another backend.",
  debugger_unavailable: "Ask the person to close the other debugger, or to turn this one on.",
  screenshot_refused: "Take a snapshot instead, or try again when the page is still.",
  device_offline: "Ask the person to check that the browser is running and connected.",
  device_unresponsive: "Try again shortly, or ask the person to check the browser.",
  timeout: "Take a snapshot to see where the page stands.",
  cancelled: "Run it again if it is still wanted.",
  internal: "Take a snapshot. If it happens again, report it as a fault in Stillpage.",
  outcome_unknown: "It may have taken effect, so do not repeat it: take a snapshot first.",
};

export function asDriverError(error: unknown): DriverError {
  if (error instanceof DriverError) return error;
  return new DriverError("internal", `An unexpected error: ${error instanceof Error ? error.message : String(error)}`);
}

/** `reachedPage` says that input may have arrived, which makes any failure `outcome_unknown`. */
export function failureOf(thrown: unknown, reachedPage = false, scrub = (text: string): string => text): Failure {
  const { code, message, details } = asDriverError(thrown);
  const said = clip(scrub(message), MAX_MESSAGE).replace(/(?<![.…])$/, ".");
  if (!reachedPage || code === "outcome_unknown")
    return { ok: false, code, message: `${said} ${details.next ?? NEXT[code]}` };
  const unknown = `The action was begun and then interrupted (${code}). ${said} ${NEXT.outcome_unknown}`;
  return { ok: false, code: "outcome_unknown", cause: code, message: unknown };
}
