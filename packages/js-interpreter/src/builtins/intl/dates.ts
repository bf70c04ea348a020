import { agent, toNumber, type Value } from "../../runtime/index.js";
import { currentTime } from "../date.js";
import { askHost } from "./bridge.js";
import { RANGE_STEPS, toRange } from "./numbers.js";
import { boundMethod, hostMethod, type Service } from "./service.js";

const FORMAT_STEPS = 1000;

/** Chromium keeps the plain space before "PM" that pages parse, where newer locale data has a narrow one. */
function withPlainSpaces(text: string): string {
  return text.replaceAll("\u202f", " ");
}

export function formatTimeWith(host: Intl.DateTimeFormat, time: number): string {
  return withPlainSpaces(askHost(() => host.format(time), FORMAT_STEPS));
}

function toInstant(value: Value): number {
  return value === undefined ? currentTime() : toNumber(value);
}

/** https://tc39.es/ecma402/#datetimeformat-objects */
export const dateTimeFormat: Service<Intl.DateTimeFormat> = {
  name: "DateTimeFormat",
  isCallable: true,
  coercesOptions: true,
  options: {
    localeMatcher: "string",
    calendar: "string",
    numberingSystem: "string",
    hour12: "boolean",
    hourCycle: "string",
    timeZone: "string",
    weekday: "string",
    era: "string",
    year: "string",
    month: "string",
    day: "string",
    dayPeriod: "string",
    hour: "string",
    minute: "string",
    second: "string",
    fractionalSecondDigits: "number",
    timeZoneName: "string",
    formatMatcher: "string",
    dateStyle: "string",
    timeStyle: "string",
  },
  create: (locales, options) =>
    new Intl.DateTimeFormat(locales, { timeZone: agent.interpreter.hooks.timeZone(), ...options }),
  supportedLocales: (locales, options) => Intl.DateTimeFormat.supportedLocalesOf(locales, options),
  members: () => [
    boundMethod(dateTimeFormat, "format", 1, (host, args) => formatTimeWith(host, toInstant(args[0]))),
    hostMethod(dateTimeFormat, "formatToParts", 1, (host, args) => {
      const time = toInstant(args[0]);
      const parts = askHost(() => host.formatToParts(time), FORMAT_STEPS);
      return parts.map((part) => ({ ...part, value: withPlainSpaces(part.value) }));
    }),
    ...(["formatRange", "formatRangeToParts"] as const).map((name) =>
      hostMethod(dateTimeFormat, name, 2, (host, args) => {
        const [start, end] = toRange(args, toNumber);
        return askHost(() => host[name](start, end), RANGE_STEPS);
      }),
    ),
  ],
};
