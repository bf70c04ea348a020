import type { Element } from "@stillpage/html-parser";
import { controlState } from "../controls/control-state.js";
import { isInput } from "../controls/input-type.js";
import { customControl } from "../controls/internals.js";
import { valueAsNumber } from "../controls/numeric.js";
import { StepRange } from "../controls/step-range.js";
import { controlValue } from "../controls/value.js";
import { firstFailure, lengthLimit, type ValidityFlag, willValidate } from "./validity.js";

function missingValue(control: Element): string {
  if (control.htmlTag === "select") return "Please select an item in the list.";
  if (isInput(control, "checkbox")) return "Please check this box if you want to proceed.";
  if (isInput(control, "radio")) return "Please select one of these options.";
  return isInput(control, "file") ? "Please select a file." : "Please fill out this field.";
}

function wrongType(control: Element): string {
  if (isInput(control, "url")) return "Please enter a URL.";
  const value = controlValue(control);
  if (value.includes("@")) return "Please enter an email address.";
  return `Please include an '@' in the email address. '${value}' is missing an '@'.`;
}

function wrongLength(control: Element, advice: string): string {
  const { length } = controlValue(control);
  return `Please ${advice} (you are currently using ${length} character${length === 1 ? "" : "s"}).`;
}

function outOfRange(control: Element, limit: "min" | "max"): string {
  const bound = control.attribute(limit);
  if (isInput(control, "number"))
    return `Value must be ${limit === "min" ? "greater" : "less"} than or equal to ${bound}.`;
  return `Value must be ${bound} or ${limit === "min" ? "later" : "earlier"}.`;
}

function offStep(control: Element): string {
  const range = StepRange.of(control) as StepRange;
  const nearest = [Math.floor, Math.ceil]
    .map((round) => range.align(valueAsNumber(control), round))
    .filter((value) => !range.isUnderflow(value) && !range.isOverflow(value))
    .map(range.syntax.format);
  const hints = [
    "",
    ` The nearest valid value is ${nearest[0]}.`,
    ` The two nearest valid values are ${nearest.join(" and ")}.`,
  ];
  return `Please enter a valid value.${hints[nearest.length]}`;
}

// Pages show these to people and some compare them, so they read as Chromium's do.
const MESSAGES: Record<ValidityFlag, (control: Element) => string> = {
  customError: (control) => controlState(control).customError,
  badInput: (control) =>
    isInput(control, "number")
      ? "Please enter a number."
      : "Please enter a valid value. The field is incomplete or has an invalid date.",
  valueMissing: missingValue,
  typeMismatch: wrongType,
  patternMismatch: () => "Please match the requested format.",
  tooLong: (control) =>
    wrongLength(control, `shorten this text to ${lengthLimit(control, "maxlength")} characters or less`),
  tooShort: (control) =>
    wrongLength(control, `lengthen this text to ${lengthLimit(control, "minlength")} characters or more`),
  rangeUnderflow: (control) => outOfRange(control, "min"),
  rangeOverflow: (control) => outOfRange(control, "max"),
  stepMismatch: offStep,
};

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#dom-cva-validationmessage */
export function validationMessage(control: Element): string {
  const failure = willValidate(control) ? firstFailure(control) : null;
  return failure === null ? "" : (customControl(control)?.validity.message ?? MESSAGES[failure](control));
}
