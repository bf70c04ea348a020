// Whole actions for an agent. Each does what a person could have done, or throws an InputError that says why not.
import type { Element } from "@stillpage/html-parser";
import { fireInputAndChange } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { type InputType, inputType, isInput, isReadOnly, isTextControl } from "../controls/input-type.js";
import { labeledControl } from "../controls/labels.js";
import { parseValidFloat } from "../controls/microsyntax.js";
import { normalizeNewlines, parseColor, sanitize } from "../controls/sanitize.js";
import { isMultiple, optionLabel, optionsOf, optionValue } from "../controls/select.js";
import { StepRange } from "../controls/step-range.js";
import { setFiles } from "../controls/value.js";
import { editingHostOf } from "../editing/editing-host.js";
import { editorOf } from "../editing/editor.js";
import { focus, focusedElement } from "../focus/focus.js";
import type { FileEntry } from "../forms/entries.js";
import { lengthLimit } from "../forms/validity.js";
import { describeElement, InputError, quote } from "../notices.js";
import { hostOf } from "../state/document-state.js";
import { blockingDialog, isInert } from "../state/top-layer.js";
import { chooseValue } from "./control-keys.js";
import type { Keyboard } from "./keyboard.js";
import { chooseOptions } from "./list-selection.js";

const MAX_LISTED_OPTIONS = 20;

/** The inputs that take a whole value from a picker, each with an example of one. */
const PICKER_EXAMPLES: Partial<Record<InputType, string>> = {
  date: "2024-12-31",
  month: "2024-12",
  week: "2024-W52",
  time: "23:59",
  "datetime-local": "2024-12-31T23:59",
  color: "#ff8800",
  range: "50",
};

type Refuse = (reason: string) => never;

function refusal(action: string, element: Element): Refuse {
  return (reason) => {
    throw new InputError(`Cannot ${action} ${describeElement(element)}: ${reason}`);
  };
}

function controlFor(element: Element): Element {
  return (element.htmlTag === "label" ? labeledControl(element) : null) ?? element;
}

function ensureUsable(control: Element, refuse: Refuse): void {
  if (isDisabled(control)) refuse("it is disabled");
  if (!control.isConnected || !hostOf(control)?.isRendered(control)) refuse("it is hidden");
  if (!isInert(control)) return;
  const dialog = blockingDialog(control.document);
  refuse(dialog === null ? "it is inert" : `it is behind the modal ${describeElement(dialog)}`);
}

function takeFocus(control: Element, refuse: Refuse): void {
  focus(control);
  const focused = focusedElement(control.document);
  if (focused !== control) refuse(`the page moved focus ${focused ? `to ${describeElement(focused)}` : "away"}`);
}

function ensureTakesText(control: Element, text: string, refuse: Refuse): void {
  if (control.htmlTag === "input" && /[\r\n]/.test(text)) refuse("it holds one line, and the text has a line break");
  if (isInput(control, "number") && text !== "" && parseValidFloat(text) === null) {
    refuse(`${quote(text)} is not a number`);
  }
  const limit = lengthLimit(control, "maxlength") ?? Infinity;
  const { length } = normalizeNewlines(text);
  if (length > limit) refuse(`it takes at most ${limit} characters, and the text has ${length}`);
}

function ensureTakesValue(input: Element, text: string, example: string, refuse: Refuse): void {
  const value = sanitize(input, text);
  if (isInput(input, "range")) {
    const { min, max, step } = StepRange.of(input) as StepRange;
    if (Number(value) === parseValidFloat(text)) return;
    refuse(`${quote(text)} is not a number from ${min} to ${max} in steps of ${step}`);
  }
  const isAccepted = isInput(input, "color") ? parseColor(input, text) !== null : value !== "" || text === "";
  if (!isAccepted) refuse(`${quote(text)} is not a valid value, such as ${example}`);
}

function whyNotFillable(element: Element): string {
  if (element.htmlTag === "select") return "it is a list: select one of its options";
  return isInput(element, "checkbox", "radio") ? "it takes no text: click it" : "it is not a text field";
}

/** Replaces all the text of a field, of a label's field, or of the editable region around `element`. */
export function fill(element: Element, text: string, keyboard: Keyboard): void {
  const control = controlFor(element);
  const example = control.htmlTag === "input" ? PICKER_EXAMPLES[inputType(control)] : undefined;
  const field = example !== undefined || isTextControl(control) ? control : editingHostOf(control);
  const refuse: Refuse = refusal("fill", field ?? control);
  if (field === null) refuse(whyNotFillable(control));
  ensureUsable(field, refuse);
  if (example === undefined) ensureTakesText(field, text, refuse);
  else ensureTakesValue(field, text, example, refuse);

  takeFocus(field, refuse);
  // Only now, because some pages lift `readonly` on focus to ward off autofill.
  if (isReadOnly(field)) refuse("it is read-only");
  if (example !== undefined) {
    chooseValue(field, text);
    return;
  }
  editorOf(field)?.selectAll();
  if (text === "") keyboard.press("Delete");
  else keyboard.insertText(text);
}

function listOptions(options: readonly Element[]): string {
  const listed = options.slice(0, MAX_LISTED_OPTIONS).map((option) => {
    const [value, label] = [optionValue(option), optionLabel(option)];
    return value === label ? quote(value) : `${quote(value)} (${quote(label)})`;
  });
  if (options.length > listed.length) listed.push(`and ${options.length - listed.length} more`);
  return listed.length === 0 ? "it has none" : `it has ${listed.join(", ")}`;
}

function findOption(select: Element, wanted: string, refuse: Refuse): Element {
  const options = optionsOf(select);
  const matches = [optionValue, optionLabel].flatMap((read) => options.filter((option) => read(option) === wanted));
  if (matches.length === 0) refuse(`no option has the value or label ${quote(wanted)}; ${listOptions(options)}`);
  return matches.find((option) => !isDisabled(option)) ?? refuse(`the option ${quote(wanted)} is disabled`);
}

/** Selects exactly the options with these values, or else these labels, and gives their values. */
export function selectOptions(element: Element, wanted: readonly string[]): string[] {
  const select = controlFor(element);
  const refuse: Refuse = refusal("select in", select);
  if (select.htmlTag !== "select") refuse("it is not a <select>");
  ensureUsable(select, refuse);
  if (wanted.length !== 1 && !isMultiple(select)) refuse(`it takes one option, not ${wanted.length}`);
  // Focus first, as a person would: some pages fill the list only then.
  takeFocus(select, refuse);
  const options = wanted.map((each) => findOption(select, each, refuse));
  chooseOptions(select, options);
  return options.map(optionValue);
}

/** As a file chooser does. The input may be hidden, as most styled ones are. */
export function setFilesByUser(element: Element, files: readonly FileEntry[]): void {
  const input = controlFor(element);
  const refuse: Refuse = refusal("give files to", input);
  if (!isInput(input, "file")) refuse("it is not a file input");
  if (isDisabled(input)) refuse("it is disabled");
  if (files.length > 1 && !input.hasAttribute("multiple")) refuse(`it takes one file, not ${files.length}`);
  setFiles(input, [...files]);
  fireInputAndChange(input);
}
