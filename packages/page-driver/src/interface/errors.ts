export const ERROR_CODES = [
  // Authority
  "no_grant",
  "grant_expired",
  "grant_revoked",
  "capability_not_granted",
  "origin_not_granted",
  "restricted_page",
  "device_paused",
  "tab_not_owned",
  "sensitive_field",
  "approval_denied",
  "approval_unavailable",
  // Target
  "invalid_params",
  "tab_closed",
  "stale_ref",
  "element_not_found",
  "element_not_interactable",
  "request_not_held",
  "page_blocked",
  "busy",
  // Machinery
  "navigation_failed",
  "unsupported_capability",
  "debugger_unavailable",
  "screenshot_refused",
  "device_offline",
  "device_unresponsive",
  "timeout",
  "cancelled",
  "internal",
  // The only one after which input may have reached the page.
  "outcome_unknown",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface Failure {
  readonly ok: false;
  readonly code: ErrorCode;
  /** What went wrong, and what to do next. */
  readonly message: string;
  /** With `outcome_unknown`: what interrupted the command. */
  readonly cause?: ErrorCode;
}

/** What adapters throw. The message says what went wrong; the driver adds what to do next. */
export class DriverError extends Error {
  override readonly name = "DriverError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: {
      /** An input method that throws this is certain that the page received nothing from it. */
      readonly nothingSent?: boolean;
      /** Replaces the code's usual advice. */
      readonly next?: string;
    } = {},
  ) {
    super(message);
  }
}
