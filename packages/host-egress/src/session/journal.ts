import { type EngineCache, type Journal, JournalError, type Page, replay } from "@stillpage/page";
import { damageIn } from "./account-check.js";
import { activityOf, type HostAccount, type SessionReport, sessionReport, type VisitedPage } from "./report.js";

export const SESSION_FORMAT = "stillpage-session";
export const SESSION_VERSION = 1;

/** A journal for each page that a session showed. It is plain JSON data, and holds what was typed and received. */
export interface SessionJournal {
  readonly format: typeof SESSION_FORMAT;
  readonly version: number;
  readonly pages: readonly { readonly account: HostAccount; readonly journal: Journal }[];
}

export class SessionJournalError extends Error {
  override readonly name = "SessionJournalError";

  constructor(
    readonly code: JournalError["code"],
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

function pagesOf(data: unknown): SessionJournal["pages"] {
  const { format, version, pages } = Object(data) as Partial<SessionJournal>;
  if (format !== SESSION_FORMAT) {
    if (!("entries" in Object(data))) throw new SessionJournalError("malformed", "it is not a Stillpage journal");
    return [{ account: { idOffset: 0, amendments: {}, notes: [], faults: [] }, journal: data as Journal }];
  }
  if (typeof version === "number" && version > SESSION_VERSION) {
    const message = `its format is version ${version}, and this Stillpage reads up to ${SESSION_VERSION}`;
    throw new SessionJournalError("newer", message);
  }
  if (version !== SESSION_VERSION || !Array.isArray(pages) || pages.length === 0) {
    throw new SessionJournalError(
      "malformed",
      version === SESSION_VERSION ? "it has no pages" : `its version must be the number ${SESSION_VERSION}`,
    );
  }
  for (const [index, page] of pages.entries()) {
    const field = damageIn(page?.account);
    if (field !== undefined) throw new SessionJournalError("malformed", `page ${index + 1} is damaged in ${field}`);
  }
  return pages;
}

/**
 * Runs a session's journal, or a single Realm's, again with no I/O. `data` may be anything: a SessionJournalError
 * says what is wrong with it, or on which page and input the run differs.
 */
export function replaySession(
  data: unknown,
  options: { cache?: EngineCache } = {},
): { page: Page; report: SessionReport } {
  const pages = pagesOf(data);
  const run = (index: number): VisitedPage<Page> => {
    try {
      return { account: pages[index].account, page: replay(pages[index].journal, options).page() };
    } catch (cause) {
      if (!(cause instanceof JournalError)) throw cause;
      throw new SessionJournalError(cause.code, `page ${index + 1} of ${pages.length}: ${cause.message}`, { cause });
    }
  };
  const earlier = pages.slice(0, -1).map(({ account }, index) => ({ account, page: activityOf(run(index).page) }));
  const last = run(pages.length - 1);
  return { page: last.page, report: sessionReport(earlier, last) };
}
