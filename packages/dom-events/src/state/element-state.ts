// https://html.spec.whatwg.org/multipage/semantics-other.html#pseudo-classes

import type { Element, ElementState, StatePseudoClass } from "@stillpage/html-parser";
import { checkedInGroup, isChecked, isIndeterminate } from "../controls/checkable.js";
import { controlState } from "../controls/control-state.js";
import { canBeDisabled, isDisabled } from "../controls/disabled.js";
import { shownPlaceholder } from "../controls/display.js";
import { acceptsReadOnly, canBeRequired, isCheckable, isInput, isRequired } from "../controls/input-type.js";
import { existingInternals } from "../controls/internals.js";
import { isSelected, selectOf } from "../controls/select.js";
import { isContentEditable } from "../editing/editing-host.js";
import { hasFocus } from "../focus/focus.js";
import { holdsInvalidControl } from "../forms/fieldset-validity.js";
import { defaultButton, formOwner, isSubmitButton } from "../forms/owner.js";
import { invalidControlsIn } from "../forms/validation.js";
import { isValid, rangeState, willValidate } from "../forms/validity.js";
import { isModal } from "../widgets/dialog.js";
import { isPopoverOpen } from "../widgets/popover.js";
import { documentState } from "./document-state.js";

function isDefault(element: Element): boolean {
  if (element.htmlTag === "option") return element.hasAttribute("selected");
  if (isCheckable(element)) return element.hasAttribute("checked");
  const form = isSubmitButton(element) ? formOwner(element) : null;
  return form !== null && defaultButton(form) === element;
}

function matchesDisabled(element: Element): boolean {
  const select = element.htmlTag === "option" || element.htmlTag === "optgroup" ? selectOf(element) : null;
  return isDisabled(element) || (select !== null && isDisabled(select));
}

function matchesIndeterminate(element: Element): boolean {
  if (element.htmlTag === "progress") return !element.hasAttribute("value");
  if (isInput(element, "radio")) return checkedInGroup(element) === null;
  return isInput(element, "checkbox") && isIndeterminate(element);
}

/** Null for an element that is neither valid nor invalid. */
function validityOfElement(element: Element): boolean | null {
  if (element.htmlTag === "fieldset") return !holdsInvalidControl(element);
  if (element.htmlTag === "form") return invalidControlsIn(element).length === 0;
  return willValidate(element) ? isValid(element) : null;
}

function userValidity(element: Element): boolean | null {
  return willValidate(element) && controlState(element).userInteracted ? isValid(element) : null;
}

function isReadWrite(element: Element): boolean {
  if (element.htmlTag !== "input" && element.htmlTag !== "textarea") return isContentEditable(element);
  return acceptsReadOnly(element) && !element.hasAttribute("readonly") && !isDisabled(element);
}

const never = (): boolean => false;

const MATCHERS: Record<StatePseudoClass, (element: Element) => boolean> = {
  active: (element) => documentState(element.document).active.has(element),
  autofill: never,
  checked: (element) =>
    element.htmlTag === "option" ? isSelected(element) : isCheckable(element) && isChecked(element),
  default: isDefault,
  defined: (element) => element.isDefined,
  disabled: matchesDisabled,
  enabled: (element) => canBeDisabled(element) && !matchesDisabled(element),
  focus: (element) => hasFocus(element),
  "focus-visible": (element) => {
    const state = documentState(element.document);
    return state.focusVisible && state.focus.element === element;
  },
  "focus-within": (element) => documentState(element.document).focus.has(element),
  fullscreen: never,
  hover: (element) => documentState(element.document).hover.has(element),
  "in-range": (element) => rangeState(element) === "in-range",
  indeterminate: matchesIndeterminate,
  invalid: (element) => validityOfElement(element) === false,
  modal: (element) => isModal(element),
  open: (element) => (element.htmlTag === "details" || element.htmlTag === "dialog") && element.hasAttribute("open"),
  optional: (element) => (canBeRequired(element) || element.htmlTag === "button") && !isRequired(element),
  "out-of-range": (element) => rangeState(element) === "out-of-range",
  "picture-in-picture": never,
  "placeholder-shown": (element) => shownPlaceholder(element) !== null,
  "popover-open": (element) => isPopoverOpen(element),
  "read-only": (element) => element.htmlTag !== "" && !isReadWrite(element),
  "read-write": isReadWrite,
  required: (element) => isRequired(element),
  target: (element) => documentState(element.document).target === element,
  "user-invalid": (element) => userValidity(element) === false,
  "user-valid": (element) => userValidity(element) === true,
  valid: (element) => validityOfElement(element) === true,
  visited: never,
};

/** Answers the state pseudo-classes, for any document. */
export const elementState: ElementState = {
  matches: (element, state) => MATCHERS[state](element),
  hasCustomState: (element, name) => existingInternals(element)?.states.has(name) ?? false,
};
