// https://w3c.github.io/clipboard-apis/#clipboard-actions. The clipboard is the page's own, and never the system's.
import { type Document, type Element, serializeChildren } from "@stillpage/html-parser";
import { isInput, isReadOnly, isTextControl } from "../controls/input-type.js";
import { type EditingState, editingState } from "../editing/editing-state.js";
import type { Editor } from "../editing/editor.js";
import { ordered } from "../editing/movement.js";
import { renderedTextOf } from "../editing/rendered-text.js";
import { NO_BREAK_SPACE } from "../editing/white-space.js";
import { ClipboardEvent, USER_EVENT } from "../events/ui-events.js";
import { focusedElement } from "../focus/focus.js";
import { describeElement, notify, quote } from "../notices.js";
import { elementAt } from "../ranges/boundary.js";
import { cloneContents } from "../ranges/contents.js";
import { selectionOf } from "../ranges/selection.js";
import { hostOf } from "../state/document-state.js";
import { DataTransfer, type TransferItem, textOfType } from "./data-transfer.js";

function tabState(document: Document): EditingState {
  const owner = hostOf(document)?.frameOwner?.();
  return owner ? tabState(owner.document) : editingState(document);
}

function eventTarget(document: Document): Element | null {
  const focused = focusedElement(document);
  if (focused !== null && isTextControl(focused)) return focused;
  return elementAt(selectionOf(document).range?.start) ?? focused ?? document.body;
}

function selectedItems(document: Document, editor: Editor | null): TransferItem[] {
  if (editor !== null && isTextControl(editor.element)) {
    const content = editor.lines().text.slice(...ordered(editor.span()));
    return content === "" || isInput(editor.element, "password") ? [] : [{ type: "text/plain", content }];
  }
  const { range } = selectionOf(document);
  if (range === null || range.collapsed) return [];
  return [
    { type: "text/plain", content: renderedTextOf(range).replaceAll(NO_BREAK_SPACE, " ") },
    { type: "text/html", content: serializeChildren(cloneContents(range)) },
  ];
}

/** A listener that cancels the event supplies the data itself. */
export function copySelection(document: Document, editor: Editor | null, cuts: boolean): void {
  const target = eventTarget(document);
  if (target === null) return;
  const clipboardData = new DataTransfer();
  const event = new ClipboardEvent(cuts ? "cut" : "copy", { ...USER_EVENT, clipboardData });
  const { isCancelled, items: supplied } = clipboardData.lendTo(target, event);
  if (!isCancelled && cuts && (editor === null || isReadOnly(editor.element))) return;
  const items = isCancelled ? supplied : selectedItems(document, editor);
  if (items.length === 0) return;
  tabState(document).clipboard = items;
  notify("copied", target, `${quote(textOfType(items, "text/plain") ?? "")} was copied to the page's own clipboard.`);
  if (cuts && !isCancelled) editor?.delete(-1, "character", "deleteByCut");
}

export function paste(document: Document, editor: Editor | null, asPlainText: boolean): void {
  const target = eventTarget(document);
  if (target === null) return;
  const items = tabState(document).clipboard.filter(({ type }) => !asPlainText || type === "text/plain");
  if (items.length === 0) {
    notify("input-ignored", target, "Nothing was pasted: the clipboard holds only what was copied in this page.");
    return;
  }
  const clipboardData = new DataTransfer(items, "read-only");
  if (clipboardData.lendTo(target, new ClipboardEvent("paste", { ...USER_EVENT, clipboardData })).isCancelled) return;
  if (editor !== null) editor.insertData(items, "insertFromPaste");
  else notify("input-ignored", target, `Nothing was pasted: ${describeElement(target)} is not editable.`);
}
