// Undo and redo. An edit is kept as the steps that take back its changes, and undoing it is recorded in the same way.
import {
  type Element,
  forEachShadowIncluding,
  insertBefore,
  isInclusiveAncestor,
  remove,
  type TreeObserver,
} from "@stillpage/html-parser";
import type { Span } from "./movement.js";

/** In characters. What is kept here is outside the scripts' heap budget, so it has a bound of its own. */
const MAX_WEIGHT = 2_000_000;
const CHANGE_WEIGHT = 100;

export type HistoryDirection = "undo" | "redo";

export interface Edit {
  /** The text control or the editing host. */
  readonly owner: Element;
  readonly reverts: (() => void)[];
  readonly before: Span;
  after: Span;
  weight: number;
  /** More typing from where it ended is part of it. */
  isOpen: boolean;
}

export class History {
  private readonly stacks: Record<HistoryDirection, Edit[]> = { undo: [], redo: [] };
  private current: Edit | null = null;

  next(direction: HistoryDirection): Edit | undefined {
    return this.stacks[direction].findLast(({ owner }) => owner.isConnected);
  }

  /** Runs `change`, and says whether it changed anything. */
  record(owner: Element, selection: () => Span, isTyping: boolean, change: () => void): boolean {
    const before = selection();
    const edit = this.capture({ owner, reverts: [], before, after: before, weight: 0, isOpen: isTyping }, change);
    if (edit.reverts.length === 0) return false;
    edit.after = selection();
    const { undo, redo } = this.stacks;
    const last = undo.at(-1);
    if (isTyping && last?.isOpen && last.owner === owner && String(last.after) === String(before)) {
      for (const revert of edit.reverts) last.reverts.push(revert);
      Object.assign(last, { after: edit.after, weight: last.weight + edit.weight });
    } else {
      undo.push(edit);
    }
    redo.length = 0;
    let weight = 0;
    const lastDropped = undo.findLastIndex((each) => {
      weight += each.weight;
      return weight > MAX_WEIGHT;
    });
    undo.splice(0, lastDropped + 1);
    return true;
  }

  /** Takes back `edit`, which `next` gave. */
  revert(edit: Edit, direction: HistoryDirection): void {
    this.stacks[direction] = this.stacks[direction].filter((each) => each !== edit);
    const inverse = {
      owner: edit.owner,
      reverts: [],
      before: edit.after,
      after: edit.before,
      weight: 0,
      isOpen: false,
    };
    this.capture(inverse, () => {
      for (const revert of edit.reverts.toReversed()) revert();
    });
    this.stacks[direction === "undo" ? "redo" : "undo"].push(inverse);
  }

  /** For a change that the tree does not show. */
  note(weight: number, revert: () => void): void {
    if (this.current === null) return;
    this.current.reverts.push(revert);
    this.current.weight += weight + CHANGE_WEIGHT;
  }

  private capture(edit: Edit, change: () => void): Edit {
    const { observers } = edit.owner.document;
    const [outer, observer] = [this.current, this.observer()];
    this.current = edit;
    if (outer === null) observers.push(observer);
    try {
      change();
    } finally {
      this.current = outer;
      if (outer === null) observers.splice(observers.indexOf(observer), 1);
    }
    return edit;
  }

  /** A script may have changed the tree since, so each step first checks that it still makes sense. */
  private observer(): TreeObserver {
    return {
      inserted: (node) => this.note(0, () => remove(node)),
      removing: (node) => {
        const { parent, nextSibling } = node;
        let weight = 0;
        forEachShadowIncluding(node, (each) => {
          weight += CHANGE_WEIGHT + (each.isCharacterData() ? each.data.length : 0);
        });
        this.note(weight, () => {
          if (parent !== null && !isInclusiveAncestor(node, parent))
            insertBefore(parent, node, nextSibling?.parent === parent ? nextSibling : null);
        });
      },
      dataChanged: (node, oldData, offset, removed, inserted) => {
        const lost = oldData.slice(offset, offset + removed);
        // A slice may keep the whole of its string alive.
        this.note(removed === 0 ? 0 : oldData.length, () => {
          if (offset <= node.data.length) node.replaceData(offset, inserted, lost);
        });
      },
      attributeChanged: (element, { localName }, oldValue) =>
        this.note(oldValue?.length ?? 0, () =>
          oldValue === null ? element.removeAttribute(localName) : element.setAttribute(localName, oldValue),
        ),
    };
  }
}
