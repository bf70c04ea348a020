import type { DocumentContext } from "../protocol/records.js";
import type { Origin } from "../window/origin.js";

export type StorageKind = "local" | "session";

export class StorageArea {
  readonly items: Map<string, string>;
  /** Of the keys and values together, in characters. */
  length = 0;

  constructor(entries: DocumentContext["localStorage"] = []) {
    this.items = new Map(entries);
    for (const [key, value] of this.items) this.length += key.length + value.length;
  }
}

/** The Realm's copy of what the host stores for each origin. An opaque origin's lasts only as long as the Realm. */
export class StorageShelves {
  private readonly shelves = new Map<string | Origin, Record<StorageKind, StorageArea>>();

  /** What the Realm already holds for an origin is newer than what the host sends. */
  admit(origin: Origin, { localStorage, sessionStorage }: DocumentContext): void {
    if (this.shelves.has(keyOf(origin))) return;
    this.shelves.set(keyOf(origin), { local: new StorageArea(localStorage), session: new StorageArea(sessionStorage) });
  }

  area(origin: Origin, kind: StorageKind): StorageArea {
    return (this.shelves.get(keyOf(origin)) as Record<StorageKind, StorageArea>)[kind];
  }
}

function keyOf(origin: Origin): string | Origin {
  return origin.isOpaque ? origin : origin.serialized;
}
