import type { Element } from "./element.js";
import { compareTreeOrder } from "./traversal.js";

interface Entry {
  members: Set<Element>;
  /** While `members` is in tree order, the one that was added last. */
  last: Element | null;
  sorted: Element[] | null;
}

function inTreeOrder(entry: Entry): Set<Element> {
  if (entry.last === null) {
    entry.sorted = [...entry.members].sort(compareTreeOrder);
    entry.members = new Set(entry.sorted);
    entry.last = entry.sorted[entry.sorted.length - 1];
  }
  return entry.members;
}

const NONE: readonly Element[] = [];

/** The elements of one tree by `id`, or by `name`. Duplicates are put in tree order only when asked for. */
export class NameIndex {
  private readonly entries = new Map<string, Element | Entry>();

  add(key: string, element: Element): void {
    const entry = this.entries.get(key);
    if (entry === undefined) {
      this.entries.set(key, element);
    } else if ("members" in entry) {
      const { last, members } = entry;
      entry.last = last !== null && members.has(last) && compareTreeOrder(last, element) < 0 ? element : null;
      members.add(element);
      entry.sorted = null;
    } else {
      this.entries.set(key, { members: new Set([entry, element]), last: null, sorted: null });
    }
  }

  delete(key: string, element: Element): void {
    const entry = this.entries.get(key);
    if (entry !== undefined && "members" in entry && entry.members.size > 1) {
      entry.members.delete(element);
      entry.sorted = null;
    } else {
      this.entries.delete(key);
    }
  }

  has(key: string): boolean {
    return this.entries.has(key);
  }

  first(key: string): Element | null {
    const entry = this.entries.get(key);
    if (entry === undefined) return null;
    return "members" in entry ? (inTreeOrder(entry).values().next().value as Element) : entry;
  }

  /** In tree order. */
  all(key: string): readonly Element[] {
    const entry = this.entries.get(key);
    if (entry === undefined) return NONE;
    if (!("members" in entry)) return [entry];
    entry.sorted ??= [...inTreeOrder(entry)];
    return entry.sorted;
  }

  keys(): Iterable<string> {
    return this.entries.keys();
  }
}
