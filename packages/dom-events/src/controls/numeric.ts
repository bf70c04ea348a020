// Inputs, progress bars and meters as numbers.
import { DomError, type Element } from "@stillpage/html-parser";
import { inputType, isInput } from "./input-type.js";
import { monthsSinceEpoch, parseFloatPrefix, utcDay } from "./microsyntax.js";
import { StepRange } from "./step-range.js";
import { controlValue, setControlValue } from "./value.js";

function requireRange(input: Element): StepRange {
  const range = StepRange.of(input);
  if (range === null) throw new DomError("InvalidStateError", "This input element does not support Number values.");
  return range;
}

export function valueAsNumber(input: Element): number {
  return StepRange.of(input)?.syntax.parse(controlValue(input)) ?? Number.NaN;
}

export function setValueAsNumber(input: Element, number: number): void {
  if (Math.abs(number) === Infinity) throw new DomError("TypeError", "The value provided is infinite.");
  const { syntax } = requireRange(input);
  setControlValue(input, Number.isNaN(number) ? "" : syntax.format(number));
}

function hasDate(input: Element): boolean {
  return isInput(input, "date", "month", "week", "time");
}

/** `valueAsDate` as a time value, or NaN. */
export function valueAsTime(input: Element): number {
  const number = hasDate(input) ? valueAsNumber(input) : Number.NaN;
  return inputType(input) === "month" ? utcDay(1970, number, 1) : number;
}

export function setValueAsTime(input: Element, time: number): void {
  if (!hasDate(input)) throw new DomError("InvalidStateError", "This input element does not support Date values.");
  setValueAsNumber(input, inputType(input) === "month" ? monthsSinceEpoch(time) : time);
}

/** The value `count` steps on, or null if it cannot move that way. */
export function steppedValue(input: Element, count: number): string | null {
  const range = requireRange(input);
  const stepped = range.stepFrom(range.syntax.parse(controlValue(input)), count);
  return stepped === null ? null : range.syntax.format(stepped);
}

/** https://html.spec.whatwg.org/multipage/input.html#dom-input-stepup. A negative count steps down. */
export function stepBy(input: Element, count: number): void {
  if (requireRange(input).anyStep) {
    throw new DomError("InvalidStateError", "This form element does not have an allowed value step.");
  }
  const value = steppedValue(input, count);
  if (value !== null) setControlValue(input, value);
}

/** Where a slider's thumb is, from 0 to 1. */
export function rangeFraction(input: Element): number {
  const { min, max } = requireRange(input);
  return max > min ? (valueAsNumber(input) - min) / (max - min) : 0;
}

function boundedAttribute(element: Element, name: string, fallback: number, min: number, max: number): number {
  return Math.min(Math.max(parseFloatPrefix(element.attribute(name)) ?? fallback, min), max);
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#concept-progress-value. `position` is -1 if unknown. */
export function progressValues(progress: Element): Record<"value" | "max" | "position", number> {
  const max = boundedAttribute(progress, "max", 1, 0, Infinity) || 1;
  const value = boundedAttribute(progress, "value", 0, 0, max);
  return { value, max, position: progress.hasAttribute("value") ? value / max : -1 };
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#concept-meter-minimum */
export function meterValues(meter: Element): Record<"value" | "min" | "max" | "low" | "high" | "optimum", number> {
  const min = boundedAttribute(meter, "min", 0, -Infinity, Infinity);
  const max = boundedAttribute(meter, "max", 1, min, Infinity);
  const low = boundedAttribute(meter, "low", min, min, max);
  const high = boundedAttribute(meter, "high", max, low, max);
  const optimum = boundedAttribute(meter, "optimum", (min + max) / 2, min, max);
  return { value: boundedAttribute(meter, "value", 0, min, max), min, max, low, high, optimum };
}
