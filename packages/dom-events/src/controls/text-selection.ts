// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#textFieldSelection
import { DomError, type Element } from "@stillpage/html-parser";
import { fire } from "../events/dispatch.js";
import { hostOf } from "../state/document-state.js";
import { controlChanged, controlState, existingControlState } from "./control-state.js";
import { isTextControl } from "./input-type.js";
import { editableText, setControlValue } from "./value.js";

export interface TextSelection {
  readonly start: number;
  readonly end: number;
  /** Chromium has a third direction, "none", only on macOS. */
  readonly direction: "forward" | "backward";
}

export type SelectionMode = "select" | "start" | "end" | "preserve";

export function caretAt(offset: number): TextSelection {
  return { start: offset, end: offset, direction: "forward" };
}

export function textSelection(control: Element): TextSelection {
  const { selection } = controlState(control);
  const { length } = editableText(control);
  return selection.end <= length ? selection : { ...selection, start: Math.min(selection.start, length), end: length };
}

/** A selection that shorter text has cut stays so when the text grows again. */
export function defaultTextChanged(textarea: Element): void {
  const state = existingControlState(textarea);
  if (state !== undefined && state.selection.end > 0) state.selection = textSelection(textarea);
  controlChanged(textarea);
}

/** However often the selection changes in one task, the event fires once. */
function queueSelectionChange(control: Element): void {
  const type = "selectionchange";
  const host = hostOf(control);
  const state = controlState(control);
  state.running ??= new Set();
  if (host === null || state.running.has(type)) return;
  state.running.add(type);
  host.queueTask(() => {
    state.running?.delete(type);
    fire(control, type, { bubbles: true });
  });
}

function store(control: Element, from: number, to: number, towards: string, firesSelect: boolean): void {
  const old = textSelection(control);
  const end = Math.min(to, editableText(control).length);
  const start = Math.min(from, end);
  const direction = towards === "backward" ? "backward" : "forward";
  controlState(control).selection = { start, end, direction };
  if (start === old.start && end === old.end && direction === old.direction) return;
  if (firesSelect) hostOf(control)?.queueTask(() => fire(control, "select", { bubbles: true }));
  queueSelectionChange(control);
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#set-the-selection-range */
export function setSelectionRange(control: Element, from: number, to: number, towards = "forward"): void {
  store(control, from, to, towards, true);
}

/** As a person does, which is no `select` event. */
export function moveCaret(control: Element, offset: number): void {
  store(control, offset, offset, "forward", false);
}

export function selectAllText(control: Element): void {
  if (isTextControl(control)) setSelectionRange(control, 0, Infinity);
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#dom-textarea/input-setrangetext */
export function setRangeText(control: Element, text: string, from: number, to: number, mode: SelectionMode): void {
  if (from > to) throw new DomError("IndexSizeError", `The start (${from}) is larger than the end (${to}).`);
  const old = textSelection(control);
  const value = editableText(control);
  const start = Math.min(from, value.length);
  const end = Math.min(to, value.length);
  const newEnd = start + text.length;
  setControlValue(control, value.slice(0, start) + text + value.slice(end));
  controlState(control).selection = old;

  const follow = (offset: number, inside: number): number => {
    if (offset > end) return offset + newEnd - end;
    return offset > start ? inside : offset;
  };
  if (mode === "preserve") setSelectionRange(control, follow(old.start, start), follow(old.end, newEnd));
  else setSelectionRange(control, mode === "end" ? newEnd : start, mode === "start" ? start : newEnd);
}
