import type { Element } from "@stillpage/html-parser";
import { isTextControl } from "../controls/input-type.js";
import type { TransferItem } from "../transfer/data-transfer.js";
import { ContentEditor } from "./content-editable.js";
import type { EditSource } from "./edit-events.js";
import { isEditingHost } from "./editing-host.js";
import type { HistoryDirection } from "./history.js";
import type { Direction, Granularity, Lines, Span } from "./movement.js";
import { TextControlEditor } from "./text-control.js";

/** What keys and commands do in a text control or an editable region. */
export interface Editor {
  readonly element: Element;
  /** The text that the offsets of `span` count in. */
  lines(): Lines;
  span(): Span;
  select(span: Span): void;
  insertText(text: string): void;
  /** Enter, where it does not submit a form. */
  insertBreak(lineOnly: boolean): void;
  /** A paste or a drop. */
  insertData(items: readonly TransferItem[], inputType: string): void;
  /** Deletes the selection, or else from the caret on. */
  delete(direction: Direction, granularity: Granularity, inputType?: string): void;
  move(direction: Direction, granularity: Granularity, extend: boolean): void;
  selectAll(): void;
  /** Says that an undo or a redo is coming. False if a listener cancels it. */
  announceHistory(direction: HistoryDirection): boolean;
}

export function editorOf(element: Element, source: EditSource = "user"): Editor | null {
  if (isTextControl(element)) return new TextControlEditor(element, source);
  return isEditingHost(element) ? new ContentEditor(element, source) : null;
}
