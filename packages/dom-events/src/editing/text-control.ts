import type { Element } from "@stillpage/html-parser";
import { controlState, existingControlState, fireChange } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { isInput, isReadOnly } from "../controls/input-type.js";
import { normalizeNewlines } from "../controls/sanitize.js";
import { caretAt, selectAllText, setSelectionRange, textSelection } from "../controls/text-selection.js";
import { controlValue, editableText, setTypedText } from "../controls/value.js";
import { focusedElement } from "../focus/focus.js";
import { lengthLimit } from "../forms/validity.js";
import { describeElement, notify, quote } from "../notices.js";
import { deletionType, type Editor, fireBeforeInput, fireInput } from "./editor.js";
import { type Direction, type Granularity, moveSpan, type Span, spanToDelete } from "./movement.js";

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

export class TextControlEditor implements Editor {
  constructor(private readonly control: Element) {}

  insertText(text: string): void {
    this.insert(text, "insertText");
  }

  insertBreak(): void {
    this.insert("\n", "insertLineBreak");
  }

  delete(direction: Direction, granularity: Granularity): void {
    const inputType = deletionType(direction, granularity);
    if (!this.begin(inputType, null)) return;
    const [start, end] = spanToDelete(editableText(this.control), this.span(), direction, granularity);
    if (start === end) return;
    this.replace(start, end, "");
    fireInput(this.control, inputType, null);
  }

  move(direction: Direction, granularity: Granularity, extend: boolean): void {
    const [anchor, focus] = moveSpan(editableText(this.control), this.span(), direction, granularity, extend);
    if (focus < anchor) setSelectionRange(this.control, focus, anchor, "backward");
    else setSelectionRange(this.control, anchor, focus);
  }

  selectAll(): void {
    selectAllText(this.control);
  }

  private span(): Span {
    const { start, end, direction } = textSelection(this.control);
    return direction === "backward" ? [end, start] : [start, end];
  }

  private begin(inputType: string, data: string | null): boolean {
    const { control } = this;
    if (isReadOnly(control) || isDisabled(control)) {
      const reason = isDisabled(control) ? "disabled" : "read-only";
      notify("input-ignored", control, `${describeElement(control)} is ${reason}, so it was not edited.`);
      return false;
    }
    return fireBeforeInput(control, inputType, data) && focusedElement(control.document) === control;
  }

  private insert(text: string, inputType: string): void {
    const { control } = this;
    const carriesData = inputType === "insertText";
    if (!this.begin(inputType, carriesData ? text : null)) return;
    const { start, end } = textSelection(control);
    const old = editableText(control);
    const accepted = acceptedText(control, text, old.slice(0, start) + old.slice(end));
    if (accepted.length < normalizeNewlines(text).length) {
      const reason = isInput(control, "number") ? "it takes only numbers" : "it is at its maximum length";
      notify("input-ignored", control, `${describeElement(control)} did not take all of ${quote(text)}: ${reason}.`);
    }
    if (accepted === "" && start === end) return;
    this.replace(start, end, accepted);
    fireInput(control, inputType, carriesData ? accepted : null);
  }

  private replace(start: number, end: number, text: string): void {
    const old = editableText(this.control);
    setTypedText(this.control, old.slice(0, start) + text + old.slice(end));
    controlState(this.control).selection = caretAt(start + text.length);
  }
}
