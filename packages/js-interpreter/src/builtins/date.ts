import {
  type DateFields,
  Field,
  fieldsFromTime,
  MS_PER_MINUTE,
  timeClip,
  timeFromFields,
  weekday,
} from "../date/calendar.js";
import { formatDate, formatDateTime, formatIso, formatTime, formatUtc } from "../date/format.js";
import { parseDate } from "../date/parse.js";
import { TimeZone } from "../date/time-zone.js";
import {
  Attr,
  agent,
  type BuiltinClass,
  chargeSteps,
  chargeString,
  defineClass,
  defineFunction,
  describe,
  expose,
  Intrinsic,
  incompatibleReceiver,
  invoke,
  isObject,
  JSObject,
  type Member,
  method,
  ordinaryToPrimitive,
  rangeError,
  toNumber,
  toObject,
  toPrimitive,
  toStringValue,
  typeError,
  type Value,
} from "../runtime/index.js";
import { type DateParts, formatInstant } from "./intl/locale-methods.js";

const FIELD_NAMES = ["FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"];
const CALENDAR_STEPS = 50;
const FORMAT_STEPS = 200;
const PARSE_STEPS_PER_CHARACTER = 25;
const LEGACY_CENTURY = 1900;

export class DateObject extends JSObject {
  constructor(
    prototype: JSObject,
    /** Milliseconds since the epoch, or NaN. */
    public time: number,
  ) {
    super(prototype);
  }

  override get className(): string {
    return "Date";
  }
}

export function createDate(time: number): DateObject {
  return new DateObject(DateClass.prototype.of(), timeClip(time));
}

const ZoneInUse = new Intrinsic((): { zone?: TimeZone } => ({}));

/** The host may change its answer at any time. */
function localZone(): TimeZone {
  const { hooks } = agent.interpreter;
  const [id, locale] = [hooks.timeZone(), hooks.locale()];
  const inUse = ZoneInUse.of();
  if (inUse.zone?.id !== id || inUse.zone.locale !== locale) inUse.zone = new TimeZone(id, locale, chargeSteps);
  return inUse.zone;
}

export function currentTime(): number {
  return timeClip(Math.floor(agent.interpreter.hooks.now()));
}

function thisDate(value: Value): DateObject {
  if (!(value instanceof DateObject)) throw typeError("this is not a Date object.");
  return value;
}

function wallClock(time: number, isLocal: boolean): number {
  chargeSteps(CALENDAR_STEPS);
  return isLocal ? localZone().toLocal(time) : time;
}

function instantOf(fields: DateFields, isLocal: boolean): number {
  chargeSteps(CALENDAR_STEPS);
  const time = timeFromFields(fields);
  return timeClip(isLocal ? localZone().toUtc(time) : time);
}

/** https://tc39.es/ecma262/#sec-makefullyear */
function fullYear(year: number): number {
  const whole = Math.trunc(year);
  return whole >= 0 && whole <= 99 ? LEGACY_CENTURY + whole : year;
}

/** https://tc39.es/ecma262/#sec-date.utc */
function instantFromArguments(args: Value[], isLocal: boolean): number {
  const fields = [Number.NaN, 0, 1, 0, 0, 0, 0].map((absent, at) => (at < args.length ? toNumber(args[at]) : absent));
  fields[Field.Year] = fullYear(fields[Field.Year]);
  return instantOf(fields, isLocal);
}

function parse(text: string): number {
  chargeSteps(FORMAT_STEPS + text.length * PARSE_STEPS_PER_CHARACTER);
  return parseDate(text, localZone());
}

/** https://tc39.es/ecma262/#sec-date */
function initialTime(args: Value[]): number {
  if (args.length === 0) return currentTime();
  if (args.length > 1) return instantFromArguments(args, true);
  if (args[0] instanceof DateObject) return args[0].time;
  const primitive = toPrimitive(args[0]);
  return typeof primitive === "string" ? parse(primitive) : timeClip(toNumber(primitive));
}

function getter(name: string, isLocal: boolean, read: (wallTime: number, time: number) => number): Member {
  return method(name, 0, (thisValue) => {
    const { time } = thisDate(thisValue);
    return Number.isNaN(time) ? time : read(wallClock(time, isLocal), time);
  });
}

/** Replaces the fields from `first` on. Only a new year can revive an invalid date. */
function setFields(date: DateObject, time: number, first: Field, values: number[], isLocal: boolean): number {
  if (Number.isNaN(time) && first !== Field.Year) return time;
  const fields = fieldsFromTime(Number.isNaN(time) ? 0 : wallClock(time, isLocal));
  fields.splice(first, values.length, ...values);
  date.time = instantOf(fields, isLocal);
  return date.time;
}

/** https://tc39.es/ecma262/#sec-date.prototype.sethours, and its kin. */
function setter(name: string, first: Field, isLocal: boolean): Member {
  const length = (first <= Field.Day ? Field.Day : Field.Milliseconds) - first + 1;
  return method(name, length, (thisValue, args) => {
    const date = thisDate(thisValue);
    const { time } = date;
    const values = args.length === 0 ? [Number.NaN] : Array.from(args.slice(0, length), toNumber);
    return setFields(date, time, first, values, isLocal);
  });
}

function fieldMethods(infix: string, isLocal: boolean): Member[] {
  return [
    ...FIELD_NAMES.flatMap((name, field) => [
      getter(`get${infix}${name}`, isLocal, (wallTime) => fieldsFromTime(wallTime)[field]),
      setter(`set${infix}${name}`, field, isLocal),
    ]),
    getter(`get${infix}Day`, isLocal, weekday),
  ];
}

function spell(time: number, format: (time: number, zone: TimeZone) => string): string {
  if (Number.isNaN(time)) return "Invalid Date";
  chargeSteps(FORMAT_STEPS);
  const text = format(time, localZone());
  chargeString(text.length);
  return text;
}

function localeMethod(name: string, parts: DateParts): Member {
  return method(name, 0, (thisValue, args) =>
    spell(thisDate(thisValue).time, (time) => formatInstant(time, parts, args[0], args[1])),
  );
}

const ToUtcString: Intrinsic = defineFunction("toUTCString", 0, (value) => spell(thisDate(value).time, formatUtc));

function toIsoString(thisValue: Value): string {
  const { time } = thisDate(thisValue);
  if (Number.isNaN(time)) throw rangeError("Invalid time value");
  return spell(time, formatIso);
}

/** https://tc39.es/ecma262/#sec-date.prototype.tojson */
function toJson(thisValue: Value): Value {
  const object = toObject(thisValue);
  const time = toPrimitive(object, "number");
  return typeof time === "number" && !Number.isFinite(time) ? null : invoke(object, "toISOString");
}

/** https://tc39.es/ecma262/#sec-date.prototype-%symbol.toprimitive% */
function dateToPrimitive(thisValue: Value, [hint]: Value[]): Value {
  if (!isObject(thisValue)) throw incompatibleReceiver("Date.prototype [ @@toPrimitive ]", thisValue);
  if (hint !== "string" && hint !== "number" && hint !== "default") throw typeError(`Invalid hint: ${describe(hint)}`);
  return ordinaryToPrimitive(thisValue, hint === "number" ? "number" : "string");
}

/** https://tc39.es/ecma262/#sec-date-objects */
export const DateClass: BuiltinClass = defineClass(() => ({
  name: "Date",
  length: 7,
  call: () => spell(currentTime(), formatDateTime),
  construct: (args, newTarget) => {
    const time = initialTime(args);
    return new DateObject(DateClass.prototype.forNewTarget(newTarget), time);
  },
  statics: [
    method("now", 0, currentTime),
    method("parse", 1, (_, args) => parse(toStringValue(args[0]))),
    method("UTC", 7, (_, args) => instantFromArguments(args, false)),
  ],
  members: [
    method("toString", 0, (thisValue) => spell(thisDate(thisValue).time, formatDateTime)),
    method("toDateString", 0, (thisValue) => spell(thisDate(thisValue).time, formatDate)),
    method("toTimeString", 0, (thisValue) => spell(thisDate(thisValue).time, formatTime)),
    method("toISOString", 0, toIsoString),
    expose("toUTCString", ToUtcString),
    expose("toGMTString", ToUtcString),
    ...fieldMethods("", true),
    ...fieldMethods("UTC", false),
    method("getTime", 0, (thisValue) => thisDate(thisValue).time),
    method("valueOf", 0, (thisValue) => thisDate(thisValue).time),
    method("setTime", 1, (thisValue, args) => {
      const date = thisDate(thisValue);
      date.time = timeClip(toNumber(args[0]));
      return date.time;
    }),
    getter("getTimezoneOffset", true, (wallTime, time) => (time - wallTime) / MS_PER_MINUTE),
    getter("getYear", true, (wallTime) => fieldsFromTime(wallTime)[Field.Year] - LEGACY_CENTURY),
    method("setYear", 1, (thisValue, args) => {
      const date = thisDate(thisValue);
      return setFields(date, date.time, Field.Year, [fullYear(toNumber(args[0]))], true);
    }),
    method("toJSON", 1, toJson),
    localeMethod("toLocaleString", "any"),
    localeMethod("toLocaleDateString", "date"),
    localeMethod("toLocaleTimeString", "time"),
    method(Symbol.toPrimitive, 1, dateToPrimitive, Attr.Configurable),
  ],
}));
