import { agent, chargeSteps, chargeString, Intrinsic, typeError, type Value } from "../../runtime/index.js";
import { chargeUnicodeScan } from "../string/text.js";
import { askHost, canonicalLocales, type HostOptions, readOptions, withDefaultLocale } from "./bridge.js";
import { dateTimeFormat, formatTimeWith } from "./dates.js";
import { numberFormat, toAmount } from "./numbers.js";
import { CREATE_STEPS, type Service } from "./service.js";
import { collator, compareWith } from "./texts.js";

/** Which parts a `toLocale…String` method of Date shows unless the options choose. */
export type DateParts = "date" | "time" | "any";

const MAX_RECENT_FORMATTERS = 32;
const MAX_RECENT_KEY_LENGTH = 1024;
const DATE_FIELDS = ["weekday", "year", "month", "day"];
const TIME_FIELDS = ["dayPeriod", "hour", "minute", "second", "fractionalSecondDigits"];

/** A table calls these methods with the same arguments for every row, and a formatter is slow to make. */
const RecentFormatters = new Intrinsic(() => new Map<string, unknown>());

function formatterFor<Host>(
  service: Service<Host>,
  locales: Value,
  optionsValue: Value,
  complete?: (options: HostOptions) => void,
): Host {
  const { hooks } = agent.interpreter;
  const tags = canonicalLocales(locales);
  const options = readOptions(optionsValue, service.options, true);
  complete?.(options);
  const isPlain = locales === undefined && optionsValue === undefined && complete === undefined;
  const key = `${service.name} ${hooks.locale()} ${isPlain ? "" : JSON.stringify([hooks.timeZone(), tags, options])}`;
  chargeSteps(key.length * 2);
  const recent = RecentFormatters.of();
  const known = recent.get(key);
  if (known !== undefined) return known as Host;
  const created = askHost(() => service.create(withDefaultLocale(tags), options), CREATE_STEPS);
  if (recent.size >= MAX_RECENT_FORMATTERS) recent.clear();
  if (key.length <= MAX_RECENT_KEY_LENGTH) recent.set(key, created);
  return created;
}

function charged(text: string): string {
  chargeString(text.length);
  return text;
}

/** https://tc39.es/ecma402/#sup-String.prototype.localeCompare */
export function localeCompare(left: string, right: string, locales: Value, options: Value): number {
  return compareWith(formatterFor(collator, locales, options), left, right);
}

/** https://tc39.es/ecma402/#sec-transform-case */
export function toLocaleCase(text: string, name: "toLocaleLowerCase" | "toLocaleUpperCase", locales: Value): string {
  const [locale] = withDefaultLocale(canonicalLocales(locales));
  chargeUnicodeScan(text);
  return askHost(() => text[name](locale));
}

/** https://tc39.es/ecma402/#sup-number.prototype.tolocalestring */
export function formatNumber(value: number | bigint, locales: Value, options: Value): string {
  const host = formatterFor(numberFormat, locales, options);
  const amount = toAmount(value);
  return charged(askHost(() => host.format(amount)));
}

/** https://tc39.es/ecma402/#sec-createdatetimeformat, where it fills in the fields that are missing. */
function addDefaultFields(options: HostOptions, parts: DateParts): void {
  if (parts === "date" && "timeStyle" in options) throw typeError("Invalid option : timeStyle");
  if (parts === "time" && "dateStyle" in options) throw typeError("Invalid option : dateStyle");
  const choices = [
    "dateStyle",
    "timeStyle",
    ...(parts === "time" ? [] : DATE_FIELDS),
    ...(parts === "date" ? [] : TIME_FIELDS),
  ];
  if (choices.some((name) => name in options)) return;
  if (parts !== "time") Object.assign(options, { year: "numeric", month: "numeric", day: "numeric" });
  if (parts !== "date") Object.assign(options, { hour: "numeric", minute: "numeric", second: "numeric" });
}

/** https://tc39.es/ecma402/#sup-date.prototype.tolocalestring */
export function formatInstant(time: number, parts: DateParts, locales: Value, options: Value): string {
  const host = formatterFor(dateTimeFormat, locales, options, (read) => addDefaultFields(read, parts));
  return formatTimeWith(host, time);
}
