// https://html.spec.whatwg.org/multipage/input.html#the-min-and-max-attributes and #the-step-attribute
import { asciiLowercase, type Element } from "@stillpage/html-parser";
import { type InputType, inputType, isTemporalType } from "./input-type.js";
import { DAY, parseValidFloat, type Syntax, TEMPORAL_SYNTAX, WEEK } from "./microsyntax.js";

const SIGNIFICANT_DIGITS = 15;
/** How far from a step a value may lie, as a fraction of the step: Chromium's allowance for binary fractions. */
const STEP_TOLERANCE = 2 ** -24;
const NUMBER_SYNTAX: Syntax = { parse: parseValidFloat, format: String };

const STEPS: Partial<Record<InputType, { step: number; scale: number; base?: number }>> = {
  number: { step: 1, scale: 1 },
  range: { step: 1, scale: 1 },
  date: { step: 1, scale: DAY },
  month: { step: 1, scale: 1 },
  week: { step: 1, scale: WEEK, base: -3 * DAY },
  time: { step: 60, scale: 1000 },
  "datetime-local": { step: 60, scale: 1000 },
};

/** The values that a numeric or temporal input allows. */
export class StepRange {
  readonly syntax: Syntax;
  readonly min: number;
  readonly max: number;
  readonly base: number;
  readonly step: number;
  /** `step="any"`: no value is a mismatch, and `step` serves only the arrow keys. */
  readonly anyStep: boolean;
  /** A time range that passes midnight. */
  readonly reversed: boolean;

  /** Null for the types that have no numeric value. */
  static of(input: Element): StepRange | null {
    const type = inputType(input);
    const defaults = input.htmlTag === "input" ? STEPS[type] : undefined;
    return defaults === undefined ? null : new StepRange(input, type, defaults.step, defaults.scale, defaults.base);
  }

  private constructor(input: Element, type: InputType, defaultStep: number, scale: number, defaultBase = 0) {
    this.syntax = isTemporalType(type) ? TEMPORAL_SYNTAX[type] : NUMBER_SYNTAX;
    const read = (name: string): number | null => this.syntax.parse(input.attribute(name) ?? "");
    const isSlider = type === "range";
    this.min = read("min") ?? (isSlider ? 0 : -Infinity);
    this.max = isSlider ? Math.max(read("max") ?? 100, this.min) : (read("max") ?? Infinity);
    this.base = read("min") ?? read("value") ?? defaultBase;
    this.reversed = type === "time" && this.max < this.min;

    const attribute = input.attribute("step") ?? "";
    const given = parseValidFloat(attribute) ?? 0;
    const step = given > 0 ? given : defaultStep;
    this.anyStep = asciiLowercase(attribute) === "any";
    if (!isTemporalType(type)) this.step = step;
    else this.step = Math.max(1, scale === 1000 ? Math.round(step * scale) : Math.max(1, Math.round(step)) * scale);
  }

  isUnderflow(value: number): boolean {
    return value < this.min && (!this.reversed || value > this.max);
  }

  isOverflow(value: number): boolean {
    return value > this.max && (!this.reversed || value < this.min);
  }

  isMismatch(value: number): boolean {
    const steps = (value - this.base) / this.step;
    return !this.anyStep && Math.abs(steps - Math.round(steps)) > STEP_TOLERANCE;
  }

  /** The allowed value that `round` picks near `value`, `offset` steps further on. */
  align(value: number, round: (steps: number) => number, offset = 0): number {
    if (this.anyStep || !Number.isFinite(value)) return tidy(value + offset * this.step);
    const steps = (this.isMismatch(value) ? round : Math.round)(tidy((value - this.base) / this.step));
    const distance = (steps + offset) * this.step;
    const sum = this.base + distance;
    // Cancellation leaves noise, as in -0.3 + 3 * 0.1.
    return Math.abs(sum) < Math.abs(distance) * Number.EPSILON * 2 ? 0 : tidy(sum);
  }

  /** The nearest allowed value. */
  clamp(value: number): number {
    const bounded = Math.min(Math.max(value, this.min), this.max);
    const lowest = this.align(this.min, Math.ceil);
    const highest = this.align(this.max, Math.floor);
    return lowest > highest ? bounded : Math.min(Math.max(this.align(bounded, Math.round), lowest), highest);
  }

  /** https://html.spec.whatwg.org/multipage/input.html#dom-input-stepup. Null if the value is to stay. */
  stepFrom(value: number | null, count: number): number | null {
    if (this.align(this.min, Math.ceil) > this.max) return null;
    const stepped = this.clamp(this.align(value ?? 0, count < 0 ? Math.ceil : Math.floor, count));
    return value !== null && (stepped - value) * count < 0 ? null : stepped;
  }
}

/** Steps are decimal, so 0.1 + 0.2 must give 0.3. */
function tidy(number: number): number {
  return Number.isInteger(number) ? number + 0 : Number(number.toPrecision(SIGNIFICANT_DIGITS));
}
