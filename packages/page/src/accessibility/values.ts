import {
  controlValue,
  displayedText,
  isInput,
  isTextControl,
  meterValues,
  optionLabel,
  progressValues,
  selectedOptions,
} from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import { numberAttribute, wordSet } from "./aria.js";

export interface Range {
  readonly value: number | null;
  readonly min: number | null;
  readonly max: number | null;
}

const RANGE_ROLES = wordSet("slider spinbutton scrollbar progressbar meter");
const DEFAULT_MAX = 100;

function nativeRange(element: Element, role: string): Range {
  if (element.htmlTag === "meter") return meterValues(element);
  if (element.htmlTag === "progress") {
    const { value, max, position } = progressValues(element);
    return { value: position < 0 ? null : value, min: 0, max };
  }
  const [min, max] = role === "spinbutton" ? [null, null] : [0, DEFAULT_MAX];
  if (!isInput(element, "range", "number")) return { value: null, min, max };
  const text = controlValue(element);
  return {
    value: text === "" ? null : Number(text),
    min: numberAttribute(element, "min") ?? min,
    max: numberAttribute(element, "max") ?? max,
  };
}

/** Null unless the role has a numeric value. */
export function rangeOf(element: Element, role: string): Range | null {
  if (!RANGE_ROLES.has(role)) return null;
  const native = nativeRange(element, role);
  return {
    value: numberAttribute(element, "aria-valuenow") ?? native.value,
    min: numberAttribute(element, "aria-valuemin") ?? native.min,
    max: numberAttribute(element, "aria-valuemax") ?? native.max,
  };
}

/** What a form control holds, with a password as bullets. Null for any other element. */
export function nativeValue(element: Element): string | null {
  if (isTextControl(element) || isInput(element, "file")) return displayedText(element);
  if (isInput(element, "color", "date", "datetime-local", "month", "time", "week")) return controlValue(element);
  return element.htmlTag === "select" ? selectedOptions(element).map(optionLabel).join(" ") : null;
}
