import type { Activity, Page, PageRecord } from "@stillpage/page";

export interface SessionRecord extends PageRecord {
  /** Where a redirect would take it, while that hop is held or after it was stopped. */
  readonly redirectedTo?: string;
}

/** What happened on a session's pages, as opposed to what they show. */
export interface SessionActivity extends Activity {
  readonly records: readonly SessionRecord[];
}

/** The current page, and what happened on every page of the session. */
export interface SessionReport extends SessionActivity, Pick<Page, "url" | "title" | "text" | "markdown" | "links"> {
  /** The HTTP status of the current page, if a server sent it. */
  readonly status?: number;
}

/** What the host knows about a page and its Realm does not. It is saved with the journal. */
export interface HostAccount {
  status?: number;
  /** Added to the Realm's record ids, to make them unique in the session. */
  readonly idOffset: number;
  /** By the Realm's record id. */
  readonly amendments: Record<number, Partial<Pick<SessionRecord, "state" | "status" | "reason" | "redirectedTo">>>;
  readonly notes: string[];
  /** Faults in the engine, after which the page may be incomplete. */
  readonly faults: string[];
  limitsHit?: Activity["errors"];
}

export interface VisitedPage<P extends Activity = Activity> {
  readonly page: P;
  readonly account: HostAccount;
}

/** Copies out what must outlive the page's Realm. */
export function activityOf({ records, console, errors, notes, unsupported, dialogs }: Page): Activity {
  return { records, console, errors, notes, unsupported, dialogs };
}

function amended(record: PageRecord, { amendments, idOffset }: HostAccount): SessionRecord {
  const amendment = amendments[record.id];
  // A reason belongs to its state, so the Realm's goes when the host knows a later one.
  const { reason: _, ...reasonless } = record;
  return { ...(amendment?.state === undefined ? record : reasonless), ...amendment, id: record.id + idOffset };
}

export function sessionActivity(visits: readonly VisitedPage[]): SessionActivity {
  return {
    records: visits.flatMap(({ page, account }) => page.records.map((record) => amended(record, account))),
    console: visits.flatMap(({ page }) => page.console),
    errors: visits.flatMap(({ page, account }) => [
      ...page.errors,
      ...(account.limitsHit ?? []),
      ...account.faults.map((message) => ({ name: "InternalError", message })),
    ]),
    notes: visits.flatMap(({ page, account }) => [...page.notes, ...account.notes]),
    unsupported: [...new Set(visits.flatMap(({ page }) => page.unsupported))],
    dialogs: visits.flatMap(({ page }) => page.dialogs),
  };
}

export function sessionReport(earlier: readonly VisitedPage[], current: VisitedPage<Page>): SessionReport {
  const { url, title, text, markdown, links } = current.page;
  return {
    url,
    status: current.account.status,
    title,
    text,
    markdown,
    links,
    ...sessionActivity([...earlier, current]),
  };
}
