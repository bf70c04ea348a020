export const MS_PER_SECOND = 1000;
export const MS_PER_MINUTE = 60_000;
export const MS_PER_HOUR = 3_600_000;
export const MS_PER_DAY = 86_400_000;
export const MAX_TIME = 8.64e15;

const DAYS_PER_ERA = 146_097;
const YEARS_PER_ERA = 400;
/** From 1 March of year 0 to 1 January 1970. Years counted from March have their leap day last. */
const DAYS_BEFORE_EPOCH = 719_468;
const EPOCH_WEEKDAY = 4;
const MAX_YEAR = 1_000_000;

/** The place of each part in `DateFields`, which is also its place among the arguments of `Date.UTC`. */
export const enum Field {
  Year,
  Month,
  Day,
  Hours,
  Minutes,
  Seconds,
  Milliseconds,
}

/** Indexed by `Field`. Months count from 0 and days from 1. */
export type DateFields = number[];

function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

function daysBeforeYear(yearOfEra: number): number {
  return yearOfEra * 365 + Math.floor(yearOfEra / 4) - Math.floor(yearOfEra / 100) + Math.floor(yearOfEra / 400);
}

function daysBeforeMonth(monthFromMarch: number): number {
  return Math.floor((153 * monthFromMarch + 2) / 5);
}

/** https://tc39.es/ecma262/#sec-makeday */
function makeDay(year: number, month: number, day: number): number {
  const marchYear = year + Math.floor((month - 2) / 12);
  if (!(Math.abs(marchYear) <= MAX_YEAR)) return Number.NaN;
  return daysBeforeYear(marchYear) + daysBeforeMonth(modulo(month - 2, 12)) - DAYS_BEFORE_EPOCH + day - 1;
}

/**
 * Parts beyond their range carry over. The result is not finite if a part is not.
 * https://tc39.es/ecma262/#sec-makedate
 */
export function timeFromFields(fields: DateFields): number {
  const [year, month, day, hours, minutes, seconds, milliseconds] = fields.map(Math.trunc);
  const time = hours * MS_PER_HOUR + minutes * MS_PER_MINUTE + seconds * MS_PER_SECOND + milliseconds;
  return makeDay(year, month, day) * MS_PER_DAY + time;
}

export function fieldsFromTime(time: number): DateFields {
  const withinDay = modulo(time, MS_PER_DAY);
  const days = (time - withinDay) / MS_PER_DAY + DAYS_BEFORE_EPOCH;
  let marchYear = Math.floor((days * YEARS_PER_ERA) / DAYS_PER_ERA);
  if (daysBeforeYear(marchYear + 1) <= days) marchYear++;
  const dayOfYear = days - daysBeforeYear(marchYear);
  const monthFromMarch = Math.floor((5 * dayOfYear + 2) / 153);
  return [
    marchYear + (monthFromMarch >= 10 ? 1 : 0),
    (monthFromMarch + 2) % 12,
    dayOfYear - daysBeforeMonth(monthFromMarch) + 1,
    Math.floor(withinDay / MS_PER_HOUR),
    Math.floor(withinDay / MS_PER_MINUTE) % 60,
    Math.floor(withinDay / MS_PER_SECOND) % 60,
    withinDay % MS_PER_SECOND,
  ];
}

/** https://tc39.es/ecma262/#sec-weekday */
export function weekday(time: number): number {
  return modulo((time - modulo(time, MS_PER_DAY)) / MS_PER_DAY + EPOCH_WEEKDAY, 7);
}

/** https://tc39.es/ecma262/#sec-timeclip */
export function timeClip(time: number): number {
  return Math.abs(time) <= MAX_TIME ? Math.trunc(time) + 0 : Number.NaN;
}
