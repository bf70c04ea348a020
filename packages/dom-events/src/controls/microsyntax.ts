// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html: numbers, dates and times.
import type { TemporalType } from "./input-type.js";

export const DAY = 86_400_000;
export const WEEK = 7 * DAY;
const EPOCH_YEAR = 1970;
const MAX_TIME = 8.64e15;

function finiteOrNull(number: number): number | null {
  return Number.isFinite(number) ? number + 0 : null;
}

/** https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#valid-floating-point-number */
export function parseValidFloat(text: string): number | null {
  return /^-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text) ? finiteOrNull(Number(text)) : null;
}

/** https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-floating-point-number-values */
export function parseFloatPrefix(text: string | null): number | null {
  const match = /^[\t\n\f\r ]*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)/i.exec(text ?? "");
  return match === null ? null : finiteOrNull(Number(match[1]));
}

/** Unlike `Date.UTC`, takes the years below 100 as they are. */
export function utcDay(year: number, monthIndex: number, day: number): number {
  return new Date(0).setUTCFullYear(year, monthIndex, day);
}

function parseDate(text: string): number | null {
  const [, year, month, day] = /^(\d{4,})-(\d\d)-(\d\d)$/.exec(text)?.map(Number) ?? [];
  const time = utcDay(year, month - 1, day);
  return year > 0 && new Date(time).getUTCMonth() === month - 1 ? time : null;
}

function parseMonth(text: string): number | null {
  const time = parseDate(`${text}-01`);
  return time === null ? null : monthsSinceEpoch(time);
}

export function monthsSinceEpoch(time: number): number {
  const date = new Date(time);
  return (date.getUTCFullYear() - EPOCH_YEAR) * 12 + date.getUTCMonth();
}

function mondayOf(time: number): number {
  return Math.floor(time / DAY) * DAY - ((new Date(time).getUTCDay() + 6) % 7) * DAY;
}

/** A week belongs to the year that holds its Thursday. */
function yearOfWeek(monday: number): number {
  return new Date(monday + 3 * DAY).getUTCFullYear();
}

function parseWeek(text: string): number | null {
  const [, year, week] = /^(\d{4,})-W(\d\d)$/.exec(text)?.map(Number) ?? [];
  const monday = mondayOf(utcDay(year, 0, 4)) + (week - 1) * WEEK;
  return year > 0 && yearOfWeek(monday) === year ? monday : null;
}

function parseTime(text: string): number | null {
  const match = /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d{1,3})?))?$/.exec(text);
  if (match === null) return null;
  return (Number(match[1]) * 60 + Number(match[2])) * 60_000 + Math.round(Number(match[3] ?? 0) * 1000);
}

function parseDateTime(text: string): number | null {
  const parts = text.split(/[T ]/, 3);
  if (parts.length !== 2) return null;
  const date = parseDate(parts[0]);
  const time = parseTime(parts[1]);
  return date === null || time === null || date + time > MAX_TIME ? null : date + time;
}

const pad = (number: number, length = 2): string => String(number).padStart(length, "0");

function formatDate(time: number): string {
  const date = new Date(time);
  const year = date.getUTCFullYear();
  return year > 0 ? `${pad(year, 4)}-${pad(date.getUTCMonth() + 1)}-${pad(date.getUTCDate())}` : "";
}

function formatWeek(time: number): string {
  const monday = mondayOf(time);
  const year = yearOfWeek(monday);
  return year > 0 ? `${pad(year, 4)}-W${pad((monday - mondayOf(utcDay(year, 0, 4))) / WEEK + 1)}` : "";
}

function formatTime(time: number): string {
  const clock = new Date(((time % DAY) + DAY) % DAY).toISOString().slice(11, 23);
  return clock.replace(/(?::00)?\.000$/, "");
}

function formatDateTime(time: number): string {
  const date = formatDate(time);
  return date === "" ? "" : `${date}T${formatTime(time)}`;
}

export interface Syntax {
  /** Null for text that is not a valid value. */
  parse(text: string): number | null;
  /** "" for a number that no value stands for. */
  format(number: number): string;
}

export const TEMPORAL_SYNTAX: Record<TemporalType, Syntax> = {
  date: { parse: parseDate, format: formatDate },
  month: { parse: parseMonth, format: (months) => formatDate(utcDay(EPOCH_YEAR, months, 1)).slice(0, -3) },
  week: { parse: parseWeek, format: formatWeek },
  time: { parse: parseTime, format: formatTime },
  "datetime-local": { parse: parseDateTime, format: formatDateTime },
};
