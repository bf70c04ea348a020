import { childText, DomError, descendantText, type Element, replaceAllWithText } from "@stillpage/html-parser";
import type { FileEntry } from "../forms/entries.js";
import { controlChanged, controlState, existingControlState } from "./control-state.js";
import { inputType, isInput, parseInputType, showsSelection, valueMode } from "./input-type.js";
import { sanitize } from "./sanitize.js";
import { optionValue, selectedOptions, setSelectValue } from "./select.js";
import { caretAt } from "./text-selection.js";

function dirtyOrDefault(control: Element): string {
  const dirty = existingControlState(control)?.value ?? null;
  if (dirty !== null) return dirty;
  return sanitize(control, control.htmlTag === "textarea" ? childText(control) : (control.attribute("value") ?? ""));
}

function inputValue(input: Element): string {
  switch (valueMode(inputType(input))) {
    case "value":
      return dirtyOrDefault(input);
    case "default":
      return input.attribute("value") ?? "";
    case "default/on":
      return input.attribute("value") ?? "on";
    case "filename":
      return filesOf(input).length === 0 ? "" : `C:\\fakepath\\${filesOf(input)[0].name}`;
  }
}

/** The `value` that a script reads from an input, textarea, select, option, output or button. */
export function controlValue(control: Element): string {
  switch (control.htmlTag) {
    case "input":
      return inputValue(control);
    case "textarea":
      return dirtyOrDefault(control);
    case "select": {
      const [option] = selectedOptions(control);
      return option === undefined ? "" : optionValue(option);
    }
    case "option":
      return optionValue(control);
    case "output":
      return descendantText(control);
    default:
      return control.attribute("value") ?? "";
  }
}

/** The text that the caret moves in. */
export function editableText(control: Element): string {
  return existingControlState(control)?.typedText ?? controlValue(control);
}

/** Sets `value` as a script does: no event fires. */
export function setControlValue(control: Element, value: string): void {
  const mode = control.htmlTag === "input" ? valueMode(inputType(control)) : control.htmlTag;
  if (mode === "value" || mode === "textarea") setDirtyValue(control, value);
  else if (mode === "select") setSelectValue(control, value);
  else if (mode === "output") setOutputValue(control, value);
  else if (mode !== "filename") control.setAttribute("value", value);
  else if (value === "") setFiles(control, []);
  else throw new DomError("InvalidStateError", "A file input's value may only be set to the empty string.");
}

function setDirtyValue(control: Element, text: string): void {
  const state = controlState(control);
  const oldText = editableText(control);
  state.value = sanitize(control, text);
  state.typedText = null;
  // A controlled input writes its value back at each key, which must not send the caret to the first field.
  if (state.value !== oldText) state.dateDraft = null;
  if (state.value !== oldText) state.selection = caretAt(state.value.length);
  controlChanged(control);
}

/** Sets the text as a person's edit does. The caller fires the events. */
export function setTypedText(control: Element, text: string): void {
  const state = controlState(control);
  state.valueBeforeEdits ??= controlValue(control);
  // A number keeps its value while a person is between its point and its fraction.
  state.value = sanitize(control, isInput(control, "number") ? text.replace(/^(-?\d+)\.$/, "$1") : text);
  state.typedText = text;
  controlChanged(control);
}

export function resetValue(control: Element): void {
  const state = controlState(control);
  const oldText = editableText(control);
  state.value = null;
  state.typedText = null;
  state.dateDraft = null;
  state.valueBeforeEdits = null;
  if (state.files.length > 0) state.files = [];
  if (controlValue(control) !== oldText) state.selection = caretAt(controlValue(control).length);
}

export function filesOf(input: Element): readonly FileEntry[] {
  return controlState(input).files;
}

export function setFiles(input: Element, files: readonly FileEntry[]): void {
  controlState(input).files = files;
  controlChanged(input);
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#concept-output-default-value */
export function outputDefaultValue(output: Element): string {
  return controlState(output).value ?? descendantText(output);
}

export function setOutputDefaultValue(output: Element, value: string): void {
  const state = controlState(output);
  if (state.value === null) replaceAllWithText(output, value);
  else state.value = value;
}

function setOutputValue(output: Element, value: string): void {
  controlState(output).value = outputDefaultValue(output);
  replaceAllWithText(output, value);
}

const SANITIZING_ATTRIBUTES = new Set(["min", "max", "step", "multiple"]);

export function inputAttributeChanged(input: Element, name: string, oldValue: string | null): void {
  const state = existingControlState(input);
  if (state === undefined) return;
  if (name === "type") typeChanged(input, oldValue);
  else if (state.value !== null && SANITIZING_ATTRIBUTES.has(name)) state.value = sanitize(input, state.value);
}

/** https://html.spec.whatwg.org/multipage/input.html#input-type-change */
function typeChanged(input: Element, oldAttribute: string | null): void {
  const type = inputType(input);
  if (type === parseInputType(oldAttribute)) return;
  const state = controlState(input);
  const { value } = state;
  const mode = valueMode(type);
  state.value = value !== null && mode === "value" ? sanitize(input, value) : null;
  if (state.typedText !== state.value) state.typedText = null;
  if (!showsSelection(parseInputType(oldAttribute)) && showsSelection(type)) state.selection = caretAt(0);
  state.dateDraft = null;
  state.files = [];
  if (value && (mode === "default" || mode === "default/on")) input.setAttribute("value", value);
}
