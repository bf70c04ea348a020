// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constraint-validation
import type { Element } from "@stillpage/html-parser";
import { checkedInGroup, radioGroup } from "../controls/checkable.js";
import { isInput } from "../controls/input-type.js";
import { customControl } from "../controls/internals.js";
import { fire } from "../events/dispatch.js";
import { focus } from "../focus/focus.js";
import { focusableArea } from "../focus/focusable.js";
import { describeElement, notify, quote } from "../notices.js";
import { formControls } from "./owner.js";
import { validationMessage } from "./validation-message.js";
import { isValid, willValidate } from "./validity.js";

const MAX_NOTICES = 20;

function isInvalid(control: Element): boolean {
  return willValidate(control) && !isValid(control);
}

export function invalidControlsIn(formOrFieldset: Element): Element[] {
  return formControls(formOrFieldset).filter(isInvalid);
}

function invalidControlsOf(element: Element): Element[] {
  return element.htmlTag === "form" ? invalidControlsIn(element) : [element].filter(isInvalid);
}

/** Fires `invalid` at each, and returns those for which no listener cancelled it. */
function announce(controls: readonly Element[]): Element[] {
  return controls.filter((control) => fire(control, "invalid", { cancelable: true }));
}

/** For a form or for one control. */
export function checkValidity(element: Element): boolean {
  const invalid = invalidControlsOf(element);
  announce(invalid);
  return invalid.length === 0;
}

function explain(control: Element): string {
  const message = validationMessage(control);
  const pattern = control.attribute("pattern");
  const hint = pattern !== null && message.includes("format") ? ` The pattern is ${quote(pattern)}.` : "";
  return `${describeElement(control)} is invalid: ${JSON.stringify(message)}${hint}`;
}

/** A group that lacks a choice is one problem, however many buttons it has. */
function repeatsItsGroup(control: Element): boolean {
  if (!isInput(control, "radio") || checkedInGroup(control) !== null) return false;
  return radioGroup(control).members.find(willValidate) !== control;
}

/** As `checkValidity`, and the host is told what a browser would show in a bubble. `outcome` opens each notice. */
export function reportValidity(element: Element, outcome = ""): boolean {
  const invalid = invalidControlsOf(element);
  for (const control of invalid.filter((each) => !repeatsItsGroup(each)).slice(0, MAX_NOTICES)) {
    notify("form-invalid", control, outcome + explain(control));
  }
  const first = announce(invalid)
    .map((control) => customControl(control)?.validity.anchor ?? control)
    .find((control) => focusableArea(control) !== null);
  if (first !== undefined) focus(first);
  return invalid.length === 0;
}
