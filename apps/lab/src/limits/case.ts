import type { Site } from "../support/static-server.js";

/** A page that tries to exhaust the engine, and what must be true of the result. */
export interface LimitCase {
  /** `group/what`. An argument of the command chooses the cases whose name starts with it. */
  readonly name: string;
  /** What follows the heading and the link that every case starts with. */
  readonly body: () => string;
  /** The page's other files. */
  readonly site?: Site;
  /** The limits that the report must name, and no others. Left out, the page must hit none. */
  readonly limits?: readonly string[];
  /** Limits of layout and painting, which the screenshot must name on stderr. */
  readonly pictureLimits?: readonly string[];
  /** Words of the error with which the screenshot must be refused, for a page that takes too much painting. */
  readonly pictureRefusal?: string;
  /** Text that the page must show besides its heading, such as what its script writes when it is done. */
  readonly shows?: string;
  /** The names of the script errors that the report may have. */
  readonly throws?: readonly string[];
  /** More flags for the command. */
  readonly flags?: readonly string[];
}

export const HEADING = "Still readable";
export const LINK = "Way out";

export function pageOf({ body }: LimitCase): string {
  return `<!doctype html><title>Limits</title><h1>${HEADING}</h1><a href="/out">${LINK}</a>${body()}`;
}

export function siteOf(limitCase: LimitCase): Site {
  const page = { type: "text/html; charset=utf-8", body: Buffer.from(pageOf(limitCase)) };
  return (path) => (path === "/" ? page : (limitCase.site?.(path) ?? null));
}
