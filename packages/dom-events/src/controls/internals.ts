// What a custom element says of itself: https://html.spec.whatwg.org/multipage/custom-elements.html#element-internals
import type { Element } from "@stillpage/html-parser";
import type { FileEntry, FormEntry } from "../forms/entries.js";
import type { ValidityFlag } from "../forms/validity.js";
import { documentState, notifyState } from "../state/document-state.js";
import { controlChanged, controlState, existingControlState } from "./control-state.js";

export interface CustomValidity {
  readonly flags: readonly ValidityFlag[];
  readonly message: string;
  /** Takes the focus when the problem is reported. */
  readonly anchor: Element | null;
}

/** https://html.spec.whatwg.org/multipage/custom-elements.html#form-associated-custom-element */
export interface CustomControl {
  /** A list of entries brings its own names. */
  value: string | FileEntry | FormEntry[] | null;
  validity: CustomValidity;
  /** Its form is being reset. Must run no script. */
  readonly onReset: () => void;
}

export class Internals {
  /** For `:state()`. */
  readonly states = new Set<string>();
  /** The values of `role` and `aria-…` that hold while the element lacks those attributes. */
  readonly semantics = new Map<string, string>();
  /** The same for the attributes that name elements. */
  readonly references = new Map<string, readonly Element[]>();
  control: CustomControl | null = null;
}

export function internalsOf(element: Element): Internals {
  const state = controlState(element);
  state.internals ??= new Internals();
  return state.internals;
}

export function existingInternals(element: Element): Internals | null {
  return existingControlState(element)?.internals ?? null;
}

/** Null unless the element is a form-associated custom element. */
export function customControl(element: Element): CustomControl | null {
  return existingInternals(element)?.control ?? null;
}

/** Makes the element a form control, or with null an ordinary element again. */
export function setFormAssociated(element: Element, onReset: (() => void) | null): void {
  internalsOf(element).control = onReset && {
    value: null,
    validity: { flags: [], message: "", anchor: null },
    onReset,
  };
  // The lists of a form's controls and of labels are kept by this number.
  element.document.family.version++;
  if (element.hasAttribute("form")) documentState(element.document).hasRemoteControls = true;
  notifyState(element, "disabled", "enabled");
  controlChanged(element);
}

export function setValidity(element: Element, validity: CustomValidity): void {
  const control = customControl(element);
  if (control !== null) control.validity = validity;
  controlChanged(element);
}
