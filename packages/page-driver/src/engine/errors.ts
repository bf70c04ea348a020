import { DriverError } from "../interface/errors.js";
import { originOf } from "../policy/origins.js";

interface Refusal {
  readonly code?: string;
  readonly message: string;
  readonly url?: string;
}

/** From an `ActionError` or a `SessionError`. Anything else is passed on. */
export function translate(thrown: unknown, nothingSent = false): unknown {
  const { code, message, url } = Object(thrown) as Refusal;
  if (thrown instanceof DriverError || code === undefined) return thrown;
  switch (code) {
    case "not_found":
      return new DriverError("stale_ref", message, { nothingSent: true });
    case "not_interactable":
      return new DriverError("element_not_interactable", message, { nothingSent });
    case "blocked":
      return new DriverError("page_blocked", message, { nothingSent: true, next: "Wait, and try again." });
    case "not-held":
      return new DriverError("request_not_held", "The request is no longer held.", { nothingSent: true });
    case "origin":
      return new DriverError(
        "origin_not_granted",
        `The address leads to ${originOf(url ?? "")}, which is not granted.`,
      );
    case "no-entry":
      return new DriverError("navigation_failed", "There is no earlier page in this tab.", {
        next: "Navigate to an address instead.",
      });
    default:
      return url === undefined
        ? new DriverError("internal", message)
        : new DriverError("navigation_failed", `Cannot load a page from ${originOf(url)}: ${message}`);
  }
}
