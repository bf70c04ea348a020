import type { Element } from "@stillpage/html-parser";
import { existingControlState, fireChange } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { isInput, isReadOnly } from "../controls/input-type.js";
import { normalizeNewlines } from "../controls/sanitize.js";
import { moveCaret, selectAllText, setSelectionRange, textSelection } from "../controls/text-selection.js";
import { controlValue, editableText, setTypedText } from "../controls/value.js";
import { focusedElement } from "../focus/focus.js";
import { lengthLimit } from "../forms/validity.js";
import { describeElement, notify, quote } from "../notices.js";
import { hostOf } from "../state/document-state.js";
import { type TransferItem, textOfType } from "../transfer/data-transfer.js";
import {
  deletionType,
  type EditDetails,
  type EditSource,
  fireBeforeInput,
  fireInput,
  HISTORY_TYPES,
  isTyping,
} from "./edit-events.js";
import { editingState } from "./editing-state.js";
import type { Editor } from "./editor.js";
import type { HistoryDirection } from "./history.js";
import {
  type Direction,
  type Granularity,
  type Lines,
  moveSpan,
  type Span,
  spanToDelete,
  wrapsAmong,
} from "./movement.js";

/** Fires `change` if a person's edits have altered the value since the last one. */
export function commitEdits(control: Element): void {
  const state = existingControlState(control);
  if (state?.dateDraft) Object.assign(state.dateDraft, { index: 0, digits: "" });
  if (state === undefined || state.valueBeforeEdits === null) return;
  const changed = state.valueBeforeEdits !== controlValue(control);
  state.valueBeforeEdits = null;
  if (changed) fireChange(control);
}

/** A number has one point and one exponent at most. */
function numberCharacters(text: string, kept: string): string {
  const used = new Set(kept.toLowerCase().match(/[.e]/g));
  return text.replace(/[^\d+-]/g, (character) => {
    const mark = character.toLowerCase();
    if ((mark !== "." && mark !== "e") || used.has(mark)) return "";
    used.add(mark);
    return character;
  });
}

/** The part of `text` that the control takes beside the text that it keeps. */
function acceptedText(control: Element, text: string, kept: string): string {
  const lines = normalizeNewlines(text);
  if (isInput(control, "number")) return numberCharacters(lines, kept);
  const shaped = control.htmlTag === "textarea" ? lines : lines.replaceAll("\n", " ");
  const room = Math.max(0, (lengthLimit(control, "maxlength") ?? Infinity) - kept.length);
  return shaped.length <= room ? shaped : shaped.slice(0, room).replace(/[\ud800-\udbff]$/, "");
}

/** Undo does nothing once a script has set another value. */
function setUndoably(control: Element, text: string): void {
  const old = editableText(control);
  setTypedText(control, text);
  editingState(control.document).history.note(old.length, () => {
    if (editableText(control) === text) setUndoably(control, old);
  });
}

export class TextControlEditor implements Editor {
  constructor(
    readonly element: Element,
    private readonly source: EditSource = "user",
  ) {}

  lines(): Lines {
    const { element } = this;
    const text = editableText(element);
    return { text, wraps: () => wrapsAmong(text === "" ? [] : (hostOf(element)?.linePieces?.(element) ?? []), text) };
  }

  span(): Span {
    const { start, end, direction } = textSelection(this.element);
    return direction === "backward" ? [end, start] : [start, end];
  }

  select([anchor, focus]: Span): void {
    if (anchor === focus) moveCaret(this.element, anchor);
    else if (focus < anchor) setSelectionRange(this.element, focus, anchor, "backward");
    else setSelectionRange(this.element, anchor, focus);
  }

  insertText(text: string): void {
    this.insert(text, { inputType: "insertText", data: text });
  }

  insertBreak(): void {
    if (this.element.htmlTag === "textarea") this.insert("\n", { inputType: "insertLineBreak" });
  }

  insertData(items: readonly TransferItem[], inputType: string): void {
    const text = textOfType(items, "text/plain") ?? "";
    this.insert(text, { inputType, data: text });
  }

  delete(direction: Direction, granularity: Granularity, inputType = deletionType(direction, granularity)): void {
    if (!this.begin({ inputType })) return;
    const [start, end] = spanToDelete(this.lines(), this.span(), direction, granularity);
    if (start !== end) this.replace(start, end, "", { inputType });
  }

  move(direction: Direction, granularity: Granularity, extend: boolean): void {
    this.select(
      moveSpan(this.lines(), this.span(), direction, granularity, extend, editingState(this.element.document)),
    );
  }

  selectAll(): void {
    selectAllText(this.element);
  }

  announceHistory(direction: HistoryDirection): boolean {
    return this.source === "script" || fireBeforeInput(this.element, { inputType: HISTORY_TYPES[direction] });
  }

  private begin(details: EditDetails): boolean {
    const { element: control } = this;
    if (isReadOnly(control) || isDisabled(control)) {
      const reason = isDisabled(control) ? "disabled" : "read-only";
      notify("input-ignored", control, `${describeElement(control)} is ${reason}, so it was not edited.`);
      return false;
    }
    return (
      this.source === "script" || (fireBeforeInput(control, details) && focusedElement(control.document) === control)
    );
  }

  private insert(text: string, details: EditDetails): void {
    const { element: control } = this;
    if (!this.begin(details)) return;
    const { start, end } = textSelection(control);
    const old = editableText(control);
    const accepted = acceptedText(control, text, old.slice(0, start) + old.slice(end));
    if (accepted.length < normalizeNewlines(text).length) {
      const reason = isInput(control, "number") ? "it takes only numbers" : "it is at its maximum length";
      notify("input-ignored", control, `${describeElement(control)} did not take all of ${quote(text)}: ${reason}.`);
    }
    if (accepted === "" && start === end) return;
    this.replace(start, end, accepted, details.data === undefined ? details : { ...details, data: accepted });
  }

  private replace(start: number, end: number, text: string, details: EditDetails): void {
    const { element: control } = this;
    const old = editableText(control);
    editingState(control.document).history.record(
      control,
      () => this.span(),
      isTyping(details),
      () => {
        setUndoably(control, old.slice(0, start) + text + old.slice(end));
        moveCaret(control, start + text.length);
      },
    );
    fireInput(control, details);
  }
}
