import type { Element } from "@stillpage/html-parser";
import type { DateDraft } from "../editing/date-fields.js";
import { fire } from "../events/dispatch.js";
import type { FileEntry } from "../forms/entries.js";
import { formOwner } from "../forms/owner.js";
import { documentState, isWatched, notifyState, type StateChange } from "../state/document-state.js";
import type { WidgetState } from "../widgets/widget-state.js";
import type { RadioGroup } from "./checkable.js";
import type { Internals } from "./internals.js";
import type { SelectState } from "./select.js";
import type { TextSelection } from "./text-selection.js";

const NO_FILES: readonly FileEntry[] = [];
const AT_START: TextSelection = { start: 0, end: 0, direction: "forward" };

/** What this package keeps in an element's `controlData`: the state that attributes do not show. */
export class ControlState {
  /** The dirty value. While it is null, the value follows the default. */
  value: string | null = null;
  /** What a person typed, which may be no valid value, such as "1e" in a number field. Null once a script sets it. */
  typedText: string | null = null;
  /** The value before the edits that no `change` event has yet announced. */
  valueBeforeEdits: string | null = null;
  dateDraft: DateDraft | null = null;
  selection = AT_START;
  /** Checkedness, or an option's selectedness. */
  checked: boolean;
  checkedIsDirty = false;
  indeterminate = false;
  files = NO_FILES;
  customError = "";
  /** On a fieldset: what the search of one around it has found. */
  holdsInvalid: { readonly version: number; readonly answer: boolean } | null = null;
  /** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#user-validity */
  userInteracted = false;
  /** Tab comes back to this button of a radio group that has none checked. */
  wasTabStop = false;
  radioGroup: RadioGroup | null = null;
  /** The options at the fixed and the moving end of what a person last chose in a list. */
  chosenEnds: readonly [Element, Element] | null = null;
  select: SelectState | null = null;
  widget: WidgetState | null = null;
  internals: Internals | null = null;
  /** A form's or a fieldset's controls, as of one version of the tree. */
  controls: { readonly version: number; readonly list: readonly Element[] } | null = null;
  /** The algorithms now running or queued for this element that must not be entered again. */
  running: Set<string> | null = null;

  constructor(element: Element) {
    this.checked = element.hasAttribute(element.htmlTag === "option" ? "selected" : "checked");
  }
}

export function controlState(element: Element): ControlState {
  if (element.controlData === undefined) {
    documentState(element.document);
    element.controlData ??= new ControlState(element);
  }
  return element.controlData as ControlState;
}

export function existingControlState(element: Element): ControlState | undefined {
  return element.controlData as ControlState | undefined;
}

export function isRunning(element: Element, algorithm: string): boolean {
  return existingControlState(element)?.running?.has(algorithm) ?? false;
}

/** Runs `steps`, unless a listener has come back into the same algorithm for the same element. */
export function runOnce<Result>(element: Element, algorithm: string, steps: () => Result): Result | undefined {
  const state = controlState(element);
  state.running ??= new Set();
  if (state.running.has(algorithm)) return undefined;
  state.running.add(algorithm);
  try {
    return steps();
  } finally {
    state.running.delete(algorithm);
  }
}

/** https://html.spec.whatwg.org/multipage/input.html#the-input-element:concept-node-clone-ext */
export function copyControlState(source: Element, copy: Element): void {
  const state = existingControlState(source);
  if (state === undefined || (source.htmlTag !== "input" && source.htmlTag !== "textarea")) return;
  const { value, checked, checkedIsDirty, indeterminate } = state;
  Object.assign(controlState(copy), { value, checked, checkedIsDirty, indeterminate });
}

const STATES_OF_VALUE: StateChange[] = [
  "value",
  "placeholder-shown",
  "valid",
  "invalid",
  "user-valid",
  "user-invalid",
  "in-range",
  "out-of-range",
];

/** Tells the watchers of all that follows from a control's value. */
export function controlChanged(control: Element): void {
  documentState(control.document).controlVersion++;
  if (!isWatched(control)) return;
  notifyState(control, ...STATES_OF_VALUE);
  notifyContainers(control);
}

/** Forms and fieldsets are valid when their controls are. */
export function notifyContainers(control: Element): void {
  notifyForm(control);
  notifyFieldsetsAround(control);
}

export function notifyForm(control: Element): void {
  const form = isWatched(control) ? formOwner(control) : null;
  if (form !== null) notifyState(form, "valid", "invalid");
}

export function notifyFieldsetsAround(element: Element): void {
  if (!isWatched(element)) return;
  for (let ancestor = element.parentElement; ancestor !== null; ancestor = ancestor.parentElement) {
    if (ancestor.htmlTag === "fieldset") notifyState(ancestor, "valid", "invalid");
  }
}

/** A number that moves on whenever a list of checked or selected controls may have changed without the tree. */
export function controlVersion(element: Element): number {
  return documentState(element.document).controlVersion;
}

export function fireChange(control: Element): void {
  controlState(control).userInteracted = true;
  controlChanged(control);
  fire(control, "change", { bubbles: true });
}

/** What follows a choice that is complete at once, such as a tick. */
export function fireInputAndChange(control: Element): void {
  fire(control, "input", { bubbles: true, composed: true });
  fireChange(control);
}
