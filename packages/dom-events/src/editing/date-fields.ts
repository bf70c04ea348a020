// Typing into the fields of a date or time input, which come in the order of Chromium's en-US locale.
import type { Element } from "@stillpage/html-parser";
import { controlChanged, controlState, fireInputAndChange } from "../controls/control-state.js";
import { inputType, isReadOnly, type TemporalType } from "../controls/input-type.js";
import { sanitize } from "../controls/sanitize.js";
import { controlValue } from "../controls/value.js";
import { describeElement, notify, quote } from "../notices.js";

type Field = "year" | "month" | "week" | "day" | "hour" | "minute" | "half";
type Values = Partial<Record<Field, number>>;

/** What has been typed, which gives a value only once every field is full. */
export interface DateDraft {
  readonly values: Values;
  index: number;
  digits: string;
}

const FIELDS: Record<TemporalType, readonly Field[]> = {
  date: ["month", "day", "year"],
  month: ["month", "year"],
  week: ["week", "year"],
  time: ["hour", "minute", "half"],
  "datetime-local": ["month", "day", "year", "hour", "minute", "half"],
};
const MAXIMA: Record<Field, number> = { year: 275_760, month: 12, week: 53, day: 31, hour: 12, minute: 59, half: 1 };
const FOUR_DIGIT_YEAR = 9999;
const NOON = 12;

function fieldsOf(input: Element): readonly Field[] {
  return FIELDS[inputType(input) as TemporalType];
}

function split(value: string): Values {
  const [, year, week, month, day] = /^(\d{4,})-(?:W(\d\d)|(\d\d)(?:-(\d\d))?)/.exec(value)?.map(Number) ?? [];
  const [, hour, minute] = /(\d\d):(\d\d)/.exec(value)?.map(Number) ?? [];
  const clock = hour === undefined ? {} : { hour: hour % NOON || NOON, minute, half: Number(hour >= NOON) };
  return { year, week, month, day, ...clock };
}

function join(input: Element, values: Values): string {
  if (fieldsOf(input).some((field) => values[field] === undefined)) return "";
  const { year, week, month, day, hour = 0, minute, half = 0 } = values;
  const pad = (number: number | undefined, length = 2): string => String(number).padStart(length, "0");
  const yearAndMonth = `${pad(year, 4)}-${pad(month)}`;
  const time = `${pad((hour % NOON) + half * NOON)}:${pad(minute)}`;
  const texts: Record<TemporalType, string> = {
    date: `${yearAndMonth}-${pad(day)}`,
    month: yearAndMonth,
    week: `${pad(year, 4)}-W${pad(week)}`,
    time,
    "datetime-local": `${yearAndMonth}-${pad(day)}T${time}`,
  };
  return sanitize(input, texts[inputType(input) as TemporalType]);
}

function draftOf(input: Element): DateDraft {
  const state = controlState(input);
  state.dateDraft ??= { values: split(controlValue(input)), index: 0, digits: "" };
  return state.dateDraft;
}

function setField(input: Element, field: Field, value: number | undefined): void {
  const { values } = draftOf(input);
  const old = controlValue(input);
  values[field] = value;
  controlState(input).value = join(input, values);
  controlChanged(input);
  if (controlValue(input) !== old) fireInputAndChange(input);
}

/** False if there is no field that way. */
function moveField(input: Element, step: number): boolean {
  const draft = draftOf(input);
  draft.digits = "";
  if (fieldsOf(input)[draft.index + step] === undefined) return false;
  draft.index += step;
  return true;
}

function typeDigit(input: Element, field: Field, digit: string): void {
  const draft = draftOf(input);
  const max = field === "year" && /^\d{4}-/.test(input.attribute("max") ?? "") ? FOUR_DIGIT_YEAR : MAXIMA[field];
  draft.digits += digit;
  const number = Math.min(Number(draft.digits), max);
  if (number * 10 > max || draft.digits.length >= String(max).length) moveField(input, 1);
  setField(input, field, number);
}

export function typeInDateField(input: Element, character: string): void {
  const draft = draftOf(input);
  const field = fieldsOf(input)[draft.index];
  const ignore = (reason: string): void =>
    notify("input-ignored", input, `${describeElement(input)} ignored ${quote(character)}: ${reason}.`);
  if (isReadOnly(input)) ignore("it is read-only");
  else if (field === "half" && /^[ap]$/i.test(character)) setField(input, field, Number(/p/i.test(character)));
  else if (field !== "half" && /^\d$/.test(character)) typeDigit(input, field, character);
  else if (!/^[ ,/:-]$/.test(character)) ignore(`it expects ${field === "half" ? "A or P" : `the ${field}`}`);
  else if (draft.digits !== "") moveField(input, 1);
}

/** A field wraps round. An empty year stays empty: Chromium would start from today's. */
function stepField(input: Element, step: number): void {
  moveField(input, 0);
  const { values, index } = draftOf(input);
  const field = fieldsOf(input)[index];
  const [min, max, value] = [field === "minute" || field === "half" ? 0 : 1, MAXIMA[field], values[field]];
  if (value === undefined && field === "year") {
    notify("unsupported", input, `The empty year of ${describeElement(input)} cannot be stepped: type it.`);
    return;
  }
  const next = value === undefined ? undefined : value + step;
  const passesNoon = field === "hour" && value === (step > 0 ? NOON - 1 : NOON);
  if (passesNoon && values.half !== undefined) values.half = 1 - values.half;
  setField(input, field, next !== undefined && next >= min && next <= max ? next : step > 0 ? min : max);
}

/** Tab goes from field to field only in the middle of typing, since nothing shows an agent which field it is in. */
export function dateKeyDown(input: Element, key: string, shift: boolean): boolean {
  if (key === "Tab") return controlState(input).dateDraft !== null && moveField(input, shift ? -1 : 1);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    moveField(input, key === "ArrowLeft" ? -1 : 1);
    return true;
  }
  if ((key === "ArrowUp" || key === "ArrowDown") && !isReadOnly(input)) {
    stepField(input, key === "ArrowUp" ? 1 : -1);
    return true;
  }
  if ((key !== "Backspace" && key !== "Delete") || isReadOnly(input)) return false;
  moveField(input, 0);
  setField(input, fieldsOf(input)[draftOf(input).index], undefined);
  return true;
}

/** Some fields are filled, and they make no value. */
export function hasIncompleteDate(input: Element): boolean {
  const { dateDraft } = controlState(input);
  if (dateDraft === null || controlValue(input) !== "") return false;
  return fieldsOf(input).some((field) => dateDraft.values[field] !== undefined);
}
