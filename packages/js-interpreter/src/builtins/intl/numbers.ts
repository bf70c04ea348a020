import { bigIntWords, chargeSteps, toNumber, toPrimitive, typeError, type Value } from "../../runtime/index.js";
import { askHost, type OptionTable, toIdentifier } from "./bridge.js";
import { boundMethod, hostMethod, type Service } from "./service.js";

/** What TypeScript's declarations for ES2023 lack. */
interface RangeSelector {
  selectRange(start: number, end: number): string;
}

type Amount = number | bigint | Intl.StringNumericLiteral;

const DIGITS_PER_WORD = 20;
export const RANGE_STEPS = 10_000;

/** https://tc39.es/ecma402/#sec-setnfdigitoptions */
const DIGIT_OPTIONS: OptionTable = {
  minimumIntegerDigits: "number",
  minimumFractionDigits: "number",
  maximumFractionDigits: "number",
  minimumSignificantDigits: "number",
  maximumSignificantDigits: "number",
  roundingIncrement: "number",
  roundingMode: "string",
  roundingPriority: "string",
  trailingZeroDisplay: "string",
};

/** https://tc39.es/ecma402/#sec-tointlmathematicalvalue */
export function toAmount(value: Value): Amount {
  const primitive = toPrimitive(value, "number");
  if (typeof primitive === "bigint") {
    chargeSteps((bigIntWords(primitive) * DIGITS_PER_WORD) ** 2);
    return primitive;
  }
  if (typeof primitive !== "string") return toNumber(primitive);
  chargeSteps(primitive.length ** 2);
  // Older hosts would spell out every digit of "1e999999999".
  const rounded = Number(primitive);
  return Number.isFinite(rounded) && rounded !== 0 ? (primitive as Intl.StringNumericLiteral) : rounded;
}

/** The two ends of a range, which must both be given. */
export function toRange<T>(args: Value[], convert: (value: Value) => T): [T, T] {
  if (args[0] === undefined) throw typeError("Invalid start : undefined");
  if (args[1] === undefined) throw typeError("Invalid end : undefined");
  return [convert(args[0]), convert(args[1])];
}

/** https://tc39.es/ecma402/#numberformat-objects */
export const numberFormat: Service<Intl.NumberFormat> = {
  name: "NumberFormat",
  isCallable: true,
  coercesOptions: true,
  options: {
    localeMatcher: "string",
    numberingSystem: "string",
    style: "string",
    currency: "string",
    currencyDisplay: "string",
    currencySign: "string",
    unit: "string",
    unitDisplay: "string",
    notation: "string",
    ...DIGIT_OPTIONS,
    compactDisplay: "string",
    useGrouping: "stringOrBoolean",
    signDisplay: "string",
  },
  create: (locales, options) => new Intl.NumberFormat(locales, options),
  supportedLocales: (locales, options) => Intl.NumberFormat.supportedLocalesOf(locales, options),
  members: () => [
    boundMethod(numberFormat, "format", 1, (host, args) => {
      const amount = toAmount(args[0]);
      return askHost(() => host.format(amount));
    }),
    hostMethod(numberFormat, "formatToParts", 1, (host, args) => {
      const amount = toAmount(args[0]);
      return askHost(() => host.formatToParts(amount));
    }),
    ...(["formatRange", "formatRangeToParts"] as const).map((name) =>
      hostMethod(numberFormat, name, 2, (host, args) => {
        const [start, end] = toRange(args, toAmount);
        return askHost(() => host[name](start, end), RANGE_STEPS);
      }),
    ),
  ],
};

/** https://tc39.es/ecma402/#pluralrules-objects */
export const pluralRules: Service<Intl.PluralRules> = {
  name: "PluralRules",
  coercesOptions: true,
  options: { localeMatcher: "string", type: "string", notation: "string", compactDisplay: "string", ...DIGIT_OPTIONS },
  create: (locales, options) => new Intl.PluralRules(locales, options),
  supportedLocales: (locales, options) => Intl.PluralRules.supportedLocalesOf(locales, options),
  members: () => [
    hostMethod(pluralRules, "select", 1, (host, args) => {
      const count = toNumber(args[0]);
      return askHost(() => host.select(count));
    }),
    hostMethod(pluralRules, "selectRange", 2, (host, args) => {
      const [start, end] = toRange(args, toNumber);
      return askHost(() => (host as Intl.PluralRules & RangeSelector).selectRange(start, end), RANGE_STEPS);
    }),
  ],
};

/** https://tc39.es/ecma402/#relativetimeformat-objects */
export const relativeTimeFormat: Service<Intl.RelativeTimeFormat> = {
  name: "RelativeTimeFormat",
  coercesOptions: true,
  options: { localeMatcher: "string", numberingSystem: "string", style: "string", numeric: "string" },
  create: (locales, options) => new Intl.RelativeTimeFormat(locales, options),
  supportedLocales: (locales, options) => Intl.RelativeTimeFormat.supportedLocalesOf(locales, options),
  members: () =>
    (["format", "formatToParts"] as const).map((name) =>
      hostMethod(relativeTimeFormat, name, 2, (host, args) => {
        const count = toNumber(args[0]);
        const unit = toIdentifier(args[1]) as Intl.RelativeTimeFormatUnit;
        return askHost(() => host[name](count, unit));
      }),
    ),
};
