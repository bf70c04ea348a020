import { type DateFields, Field, fieldsFromTime, MS_PER_MINUTE, weekday } from "./calendar.js";
import type { TimeZone } from "./time-zone.js";

const WEEKDAY_NAMES = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
export const MONTH_NAMES = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

function pad(value: number, width = 2): string {
  return String(Math.abs(value)).padStart(width, "0");
}

function yearText(year: number): string {
  return `${year < 0 ? "-" : ""}${pad(year, 4)}`;
}

function clockText(fields: DateFields): string {
  return `${pad(fields[Field.Hours])}:${pad(fields[Field.Minutes])}:${pad(fields[Field.Seconds])}`;
}

/** https://tc39.es/ecma262/#sec-datestring */
export function formatDate(time: number, zone: TimeZone): string {
  const local = zone.toLocal(time);
  const [year, month, day] = fieldsFromTime(local);
  return `${WEEKDAY_NAMES[weekday(local)]} ${MONTH_NAMES[month]} ${pad(day)} ${yearText(year)}`;
}

/** https://tc39.es/ecma262/#sec-timezoneestring */
export function formatTime(time: number, zone: TimeZone): string {
  const offset = zone.offsetAt(time);
  const minutes = Math.trunc(offset / MS_PER_MINUTE);
  const offsetText = `${offset < 0 ? "-" : "+"}${pad(Math.trunc(minutes / 60))}${pad(minutes % 60)}`;
  return `${clockText(fieldsFromTime(time + offset))} GMT${offsetText} (${zone.nameAt(time)})`;
}

/** https://tc39.es/ecma262/#sec-todatestring */
export function formatDateTime(time: number, zone: TimeZone): string {
  return `${formatDate(time, zone)} ${formatTime(time, zone)}`;
}

/** https://tc39.es/ecma262/#sec-date.prototype.toutcstring */
export function formatUtc(time: number): string {
  const fields = fieldsFromTime(time);
  const [year, month, day] = fields;
  return `${WEEKDAY_NAMES[weekday(time)]}, ${pad(day)} ${MONTH_NAMES[month]} ${yearText(year)} ${clockText(fields)} GMT`;
}

/** https://tc39.es/ecma262/#sec-date-time-string-format */
export function formatIso(time: number): string {
  const fields = fieldsFromTime(time);
  const [year, month, day] = fields;
  const isoYear = year >= 0 && year <= 9999 ? pad(year, 4) : `${year < 0 ? "-" : "+"}${pad(year, 6)}`;
  return `${isoYear}-${pad(month + 1)}-${pad(day)}T${clockText(fields)}.${pad(fields[Field.Milliseconds], 3)}Z`;
}
