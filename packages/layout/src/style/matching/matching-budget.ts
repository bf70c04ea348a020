/** Selectors looked at and compounds tested, between two changes of a document. */
const MAX_WORK = 30_000_000;
/** What one element takes beyond this counts for the document's whole life, so that changes do not renew the budget. */
const ORDINARY_WORK = 2000;
const REDUCED_SELECTORS_PER_KEY = 100;

/** What a search of the rule index may do, and what it did. */
export interface Search {
  /** How many selectors to look at under each id, class, tag or attribute name, and of those that have none. */
  readonly perKey: number;
  seen: number;
  wasCut: boolean;
}

/**
 * Bounds the product of elements and selectors. Unlike a script's budgets it counts only what was not cached, so
 * where it runs out depends on what has been read before.
 */
export class MatchingBudget implements Search {
  perKey = MAX_WORK;
  seen = 0;
  wasCut = false;
  private work = 0;
  private lastingWork = 0;
  private version = 0;

  constructor(private readonly changes: { readonly version: number }) {}

  /** Charges the last search, and the matcher's `work` on what it found. */
  charge(work: number): void {
    if (this.version !== this.changes.version) {
      this.version = this.changes.version;
      this.work = this.lastingWork;
    }
    const spent = this.seen + work;
    this.work += spent;
    if (spent > ORDINARY_WORK) this.lastingWork += spent - ORDINARY_WORK;
    this.seen = 0;
    if (this.work > MAX_WORK) this.perKey = REDUCED_SELECTORS_PER_KEY;
  }
}
