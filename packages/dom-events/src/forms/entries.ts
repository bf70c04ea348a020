// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constructing-the-form-data-set
import { asciiLowercase, DomError, directionOf, type Element } from "@stillpage/html-parser";
import { isChecked } from "../controls/checkable.js";
import { runOnce } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { acceptsLength, isButton, isCheckable, isInput, keywordOf } from "../controls/input-type.js";
import { customControl } from "../controls/internals.js";
import { optionValue, selectedOptions } from "../controls/select.js";
import { controlValue, filesOf } from "../controls/value.js";
import { TextControlEditor } from "../editing/text-control.js";
import { fire } from "../events/dispatch.js";
import { FormDataEvent } from "../events/html-events.js";
import { widgetState } from "../widgets/widget-state.js";
import { formControls, formOwner, isSubmitButton, isSubmittable } from "./owner.js";

export interface FileEntry {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array;
}

export type FormEntry = [name: string, value: string | FileEntry];

export const CONSTRUCTING_ENTRIES = "constructing entries";

/** https://html.spec.whatwg.org/multipage/form-elements.html#textarea-wrapping-transformation */
function wrappedValue(textarea: Element): string {
  const { text, wraps } = new TextControlEditor(textarea).lines();
  if (keywordOf(textarea.attribute("wrap"), ["hard"]) === null || !textarea.isConnected) return controlValue(textarea);
  const starts = [0, ...wraps()];
  return starts.map((start, index) => text.slice(start, starts[index + 1])).join("\n");
}

function valuesOf(control: Element, name: string, encoding: string): readonly (string | FileEntry)[] {
  if (control.htmlTag === "select") {
    const enabled = selectedOptions(control).filter((option) => !isDisabled(option));
    return enabled.map(optionValue);
  }
  if (isCheckable(control) && !isChecked(control)) return [];
  if (isInput(control, "file")) {
    const files = filesOf(control);
    return files.length > 0 ? files : [{ name: "", type: "application/octet-stream", bytes: new Uint8Array() }];
  }
  if (isInput(control, "hidden") && asciiLowercase(name) === "_charset_") return [encoding];
  // Chromium sends the label that the button shows.
  if (isInput(control, "submit")) return [control.attribute("value") ?? "Submit"];
  return [control.htmlTag === "textarea" ? wrappedValue(control) : controlValue(control)];
}

function entriesOf(control: Element, encoding: string): FormEntry[] {
  const name = control.attribute("name") ?? "";
  const custom = customControl(control);
  if (custom !== null) {
    if (Array.isArray(custom.value)) return custom.value;
    return name === "" || custom.value === null ? [] : [[name, custom.value]];
  }
  if (isInput(control, "image")) {
    const { x, y } = widgetState(control).clickedPoint;
    const prefix = name === "" ? "" : `${name}.`;
    return [
      [`${prefix}x`, String(x)],
      [`${prefix}y`, String(y)],
    ];
  }
  if (name === "") return [];
  const entries = valuesOf(control, name, encoding).map((value): FormEntry => [name, value]);
  const dirname = control.attribute("dirname");
  if (dirname && (acceptsLength(control) || isInput(control, "hidden", "submit"))) {
    entries.push([dirname, directionOf(control, controlValue(control))]);
  }
  return entries;
}

function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** Undefined if a `formdata` listener of this form is running. */
export function constructEntries(form: Element, submitter: Element | null, encoding: string): FormEntry[] | undefined {
  return runOnce(form, CONSTRUCTING_ENTRIES, () => {
    const entries = formControls(form)
      .filter((control) => (isSubmittable(control) || customControl(control) !== null) && !isDisabled(control))
      .filter((control) => control === submitter || !isButton(control))
      .flatMap((control) => entriesOf(control, encoding))
      .map(([name, value]): FormEntry => [wellFormed(name), typeof value === "string" ? wellFormed(value) : value]);
    fire(form, new FormDataEvent("formdata", { bubbles: true, entries }));
    return entries.map(([name, value]): FormEntry => [name, value]);
  });
}

export function ensureSubmitter(form: Element, submitter: Element): void {
  if (!isSubmitButton(submitter)) throw new DomError("TypeError", "The specified element is not a submit button.");
  if (formOwner(submitter) !== form) {
    throw new DomError("NotFoundError", "The specified element is not owned by this form element.");
  }
}

/** https://xhr.spec.whatwg.org/#dom-formdata */
export function formDataEntries(form: Element, submitter: Element | null = null): FormEntry[] {
  if (submitter !== null) ensureSubmitter(form, submitter);
  const entries = constructEntries(form, submitter, "UTF-8");
  if (entries === undefined) throw new DomError("InvalidStateError", "The form is constructing its entry list.");
  return entries;
}
