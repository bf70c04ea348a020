// https://html.spec.whatwg.org/multipage/dnd.html#the-drag-data-store, which the clipboard uses too.

import { fire } from "../events/dispatch.js";
import type { Event } from "../events/event.js";
import type { EventTarget } from "../events/target.js";
import type { FileEntry } from "../forms/entries.js";

export interface TransferItem {
  readonly type: string;
  readonly content: string | FileEntry;
}

/** "protected" shows the types and not the data. */
export type TransferMode = "read/write" | "read-only" | "protected" | "closed";
export type DropEffect = "none" | "copy" | "link" | "move";

/** One event's view of what is being dragged, copied or pasted. */
export class DataTransfer {
  dropEffect: DropEffect = "none";
  private stored: readonly TransferItem[];

  constructor(
    items: readonly TransferItem[] = [],
    public mode: TransferMode = "read/write",
    public effectAllowed = "none",
  ) {
    this.stored = items;
  }

  get items(): readonly TransferItem[] {
    return this.mode === "closed" ? [] : this.stored;
  }

  get isReadable(): boolean {
    return this.mode === "read/write" || this.mode === "read-only";
  }

  /** False, and no change, unless the transfer may be written. */
  replaceItems(items: readonly TransferItem[]): boolean {
    if (this.mode === "read/write") this.stored = items;
    return this.mode === "read/write";
  }

  /** Fires the event that carries this transfer, which a page that keeps it cannot read afterwards. */
  lendTo(
    target: EventTarget,
    event: Event,
  ): { readonly isCancelled: boolean; readonly items: readonly TransferItem[] } {
    try {
      return { isCancelled: !fire(target, event), items: this.stored };
    } finally {
      this.mode = "closed";
    }
  }
}

export function textOfType(items: readonly TransferItem[], type: string): string | null {
  const item = items.find((each) => each.type === type && typeof each.content === "string");
  return item === undefined ? null : (item.content as string);
}

export function filesAmong(items: readonly TransferItem[]): FileEntry[] {
  return items.flatMap(({ content }) => (typeof content === "string" ? [] : [content]));
}
