// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constraints
import { type Element, enclosingTag, parseInteger, parseUrl } from "@stillpage/html-parser";
import { isChecked, radioGroup } from "../controls/checkable.js";
import { controlChanged, controlState } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { acceptsLength, isButton, isInput, isReadOnly, isRequired } from "../controls/input-type.js";
import { customControl } from "../controls/internals.js";
import { normalizeNewlines } from "../controls/sanitize.js";
import { isDropDown, optionsOf, optionValue, selectedOptions } from "../controls/select.js";
import { StepRange } from "../controls/step-range.js";
import { controlValue } from "../controls/value.js";
import { hasIncompleteDate } from "../editing/date-fields.js";
import { hostOf } from "../state/document-state.js";
import { isSubmitButton, isSubmittable } from "./owner.js";

const EMAIL_USER = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+$/;
const DOMAIN_LABEL = /^[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?$/;
const enclosingDatalist = enclosingTag("datalist");

/** https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address */
function isEmailAddress(text: string): boolean {
  const parts = text.split("@", 3);
  if (parts.length !== 2 || !EMAIL_USER.test(parts[0])) return false;
  return parts[1].split(".").every((label) => DOMAIN_LABEL.test(label));
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#candidate-for-constraint-validation */
export function willValidate(element: Element): boolean {
  const isCustom = customControl(element) !== null;
  if (!(isCustom || isSubmittable(element)) || isInput(element, "hidden") || isDisabled(element)) return false;
  if (isButton(element) && !isSubmitButton(element)) return false;
  const heedsReadOnly = isCustom || element.htmlTag === "input" || element.htmlTag === "textarea";
  if (heedsReadOnly && element.hasAttribute("readonly")) return false;
  return enclosingDatalist(element) === null;
}

function isSelectMissing(select: Element): boolean {
  const [selected] = selectedOptions(select);
  if (selected === undefined) return true;
  const mayBePlaceholder = isDropDown(select) && selected === optionsOf(select)[0] && selected.parent === select;
  return mayBePlaceholder && optionValue(selected) === "";
}

function valueMissing(control: Element): boolean {
  if (isInput(control, "radio")) {
    const { required, checked } = radioGroup(control);
    return required && checked === null && Boolean(control.attribute("name"));
  }
  if (!isRequired(control)) return false;
  if (control.htmlTag === "select") return isSelectMissing(control);
  if (isInput(control, "checkbox")) return !isChecked(control);
  return controlValue(control) === "" && (isInput(control, "file") || !(isReadOnly(control) || isDisabled(control)));
}

function valuesOf(input: Element): string[] {
  const value = controlValue(input);
  if (value === "") return [];
  return isInput(input, "email") && input.hasAttribute("multiple") ? value.split(",") : [value];
}

function typeMismatch(control: Element): boolean {
  if (isInput(control, "email")) return !valuesOf(control).every(isEmailAddress);
  return isInput(control, "url") && valuesOf(control).some((value) => parseUrl(value) === null);
}

function patternMismatch(control: Element): boolean {
  const pattern = control.htmlTag === "input" ? control.attribute("pattern") : null;
  if (pattern === null || !acceptsLength(control)) return false;
  return valuesOf(control).some((value) => hostOf(control)?.matchesPattern(pattern, value) === false);
}

export function lengthLimit(control: Element, name: "minlength" | "maxlength"): number | null {
  const limit = acceptsLength(control) ? parseInteger(control.attribute(name)) : null;
  return limit !== null && limit >= 0 ? limit : null;
}

/** Length limits judge only what a person has typed. */
function typedLength(control: Element): number {
  return controlState(control).typedText === null ? 0 : controlValue(control).length;
}

function breaksRange(control: Element, test: "isUnderflow" | "isOverflow" | "isMismatch"): boolean {
  const range = StepRange.of(control);
  const value = range?.syntax.parse(controlValue(control)) ?? null;
  return range !== null && value !== null && range[test](value);
}

/** In the order in which Chromium chooses the message. */
const CONSTRAINTS = {
  customError: (control: Element): boolean => controlState(control).customError !== "",
  badInput: (control: Element): boolean =>
    isInput(control, "number")
      ? Boolean(controlState(control).typedText) && controlValue(control) === ""
      : hasIncompleteDate(control),
  valueMissing,
  typeMismatch,
  patternMismatch,
  tooLong: (control: Element): boolean => typedLength(control) > (lengthLimit(control, "maxlength") ?? Infinity),
  tooShort: (control: Element): boolean =>
    typedLength(control) > 0 && typedLength(control) < (lengthLimit(control, "minlength") ?? 0),
  rangeUnderflow: (control: Element): boolean => breaksRange(control, "isUnderflow"),
  rangeOverflow: (control: Element): boolean => breaksRange(control, "isOverflow"),
  stepMismatch: (control: Element): boolean => breaksRange(control, "isMismatch"),
};

export type ValidityFlag = keyof typeof CONSTRAINTS;
export const VALIDITY_FLAGS = Object.keys(CONSTRAINTS) as readonly ValidityFlag[];

export function suffersFrom(control: Element, flag: ValidityFlag): boolean {
  return customControl(control)?.validity.flags.includes(flag) ?? CONSTRAINTS[flag](control);
}

export function firstFailure(control: Element): ValidityFlag | null {
  return VALIDITY_FLAGS.find((flag) => suffersFrom(control, flag)) ?? null;
}

export function isValid(control: Element): boolean {
  return firstFailure(control) === null;
}

export function setCustomValidity(control: Element, message: string): void {
  controlState(control).customError = normalizeNewlines(message);
  controlChanged(control);
}

/** Null for an element that has no range. */
export function rangeState(element: Element): "in-range" | "out-of-range" | null {
  const range = element.htmlTag === "input" ? StepRange.of(element) : null;
  if (range === null || (range.min === -Infinity && range.max === Infinity) || !willValidate(element)) return null;
  return suffersFrom(element, "rangeUnderflow") || suffersFrom(element, "rangeOverflow") ? "out-of-range" : "in-range";
}
