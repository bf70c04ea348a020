// The policy runs in the extension. This second look keeps a fault there from showing an agent a site that nobody granted.
import type { Command } from "../interface/commands.js";
import { ERROR_CODES, type Failure } from "../interface/errors.js";
import type { Outcome, Result } from "../interface/results.js";
import { originOf, whyRestricted } from "../policy/origins.js";
import type { RelayState } from "./frames.js";
import { lostResult } from "./lost.js";

type Page = Partial<Outcome>;

/** All that may be told of a page outside the grant is its origin. */
function isNameless({ url = "", title }: Page): boolean {
  return (url === "" || url === originOf(url)) && title === "";
}

function hasNoContent(page: Page): boolean {
  return page.changes === "" && !("text" in page || "data" in page || "entries" in page);
}

/** R4: the result if it is sound, and a failure in its place if not. */
export function vetted(result: object, { action, grant }: Command, state: RelayState, now: number): Result {
  const malformed = (): Failure => lostResult(action, "internal", "The extension's result is malformed.");
  const { ok, code, message, tabs } = result as Record<string, unknown>;
  if (ok === false)
    return ERROR_CODES.some((each) => each === code) && typeof message === "string" ? (result as Failure) : malformed();
  const pages: unknown = action === "tabs" ? tabs : [result];
  if (ok !== true || !Array.isArray(pages) || pages.some((page) => typeof page?.url !== "string")) return malformed();

  const grants = state.grants.filter(({ id, expiresAt }) => now < expiresAt && id === (grant ?? id));
  const isGranted = ({ url = "" }: Page): boolean =>
    whyRestricted(url) === null && grants.some(({ origins }) => origins.includes(originOf(url)));
  const mayShow = (page: Page): boolean =>
    isGranted(page) || (isNameless(page) && (action === "tabs" || hasNoContent(page)));
  return pages.every(mayShow)
    ? (result as Result)
    : lostResult(action, "origin_not_granted", "The result is of a page outside the grants, so it is withheld.");
}
