/** How a new document enters the history: a number is a traversal by that many entries. */
export type HistoryMove = "push" | "replace" | "reload" | number;

export interface HistoryEntry {
  readonly id: number;
  url: string;
  title: string;
  /** Entries that share it belong to one document, and are walked without loading anything. */
  loaderId: string;
}

const MAX_ENTRIES = 50;

/** https://html.spec.whatwg.org/multipage/document-sequences.html#tn-session-history-entries, which outlive a Realm. */
export class TabHistory {
  entries: HistoryEntry[] = [];
  index = -1;
  private idsMade = 0;

  get current(): HistoryEntry {
    return this.entries[this.index];
  }

  at(delta: number): HistoryEntry | undefined {
    return this.entries[this.index + delta];
  }

  /** How many entries there would be on each side of a new document. */
  positionAfter(move: HistoryMove): { before: number; after: number } {
    if (move === "push") return { before: Math.min(this.index + 1, MAX_ENTRIES - 1), after: 0 };
    const before = Math.max(this.index + (typeof move === "number" ? move : 0), 0);
    return { before, after: Math.max(this.entries.length - 1 - before, 0) };
  }

  record(move: HistoryMove, url: string, loaderId = ""): void {
    if (typeof move === "number") this.go(move);
    if (move !== "push" && this.index >= 0) {
      Object.assign(this.current, { url, loaderId });
      return;
    }
    const entry = { id: ++this.idsMade, url, title: "", loaderId };
    this.entries = [...this.entries.slice(0, this.index + 1), entry].slice(-MAX_ENTRIES);
    this.index = this.entries.length - 1;
  }

  go(delta: number): void {
    if (this.at(delta) !== undefined) this.index += delta;
  }
}
