import {
  chargeSteps,
  chargeString,
  describe,
  holding,
  iterate,
  toStringValue,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { pushPart } from "../string/patterns.js";
import { chargeUnicodeScan } from "../string/text.js";
import { askHost, HOST_CALL_STEPS, toIdentifier } from "./bridge.js";
import { boundMethod, hostMethod, type Service } from "./service.js";

const COMPARE_STEPS = 20;

export function compareWith(host: Intl.Collator, left: string, right: string): number {
  chargeSteps(COMPARE_STEPS);
  chargeUnicodeScan(left);
  chargeUnicodeScan(right);
  return host.compare(left, right);
}

/** https://tc39.es/ecma402/#collator-objects */
export const collator: Service<Intl.Collator> = {
  name: "Collator",
  isCallable: true,
  coercesOptions: true,
  options: {
    usage: "string",
    localeMatcher: "string",
    collation: "string",
    numeric: "boolean",
    caseFirst: "string",
    sensitivity: "string",
    ignorePunctuation: "boolean",
  },
  create: (locales, options) => new Intl.Collator(locales, options),
  supportedLocales: (locales, options) => Intl.Collator.supportedLocalesOf(locales, options),
  members: () => [
    boundMethod(collator, "compare", 2, (host, args) =>
      compareWith(host, toStringValue(args[0]), toStringValue(args[1])),
    ),
  ],
};

/** https://tc39.es/ecma402/#sec-createstringlistfromiterable */
function stringsOf(iterable: Value): string[] {
  const strings: string[] = [];
  if (iterable === undefined) return strings;
  let length = 0;
  holding(strings, () =>
    iterate(iterable, (item) => {
      if (typeof item !== "string") throw typeError(`Iterable yielded ${describe(item)} which is not a string`);
      pushPart(strings, item);
      length += item.length;
    }),
  );
  chargeString(length);
  // The host goes over what it has joined so far for each further item.
  chargeSteps(length * 4 + strings.length * (HOST_CALL_STEPS + length));
  return strings;
}

/** https://tc39.es/ecma402/#listformat-objects */
export const listFormat: Service<Intl.ListFormat> = {
  name: "ListFormat",
  options: { localeMatcher: "string", type: "string", style: "string" },
  create: (locales, options) => new Intl.ListFormat(locales, options),
  supportedLocales: (locales, options) => Intl.ListFormat.supportedLocalesOf(locales, options),
  members: () =>
    (["format", "formatToParts"] as const).map((name) =>
      hostMethod(listFormat, name, 1, (host, args) => {
        const strings = stringsOf(args[0]);
        return askHost(() => host[name](strings));
      }),
    ),
};

/** https://tc39.es/ecma402/#intl-displaynames-objects */
export const displayNames: Service<Intl.DisplayNames> = {
  name: "DisplayNames",
  length: 2,
  options: { localeMatcher: "string", style: "string", type: "string", fallback: "string", languageDisplay: "string" },
  create: (locales, options) => new Intl.DisplayNames(locales, options as unknown as Intl.DisplayNamesOptions),
  supportedLocales: (locales, options) => Intl.DisplayNames.supportedLocalesOf(locales, options),
  members: () => [
    hostMethod(displayNames, "of", 1, (host, args) => {
      const code = toIdentifier(args[0]);
      return askHost(() => host.of(code), HOST_CALL_STEPS * 4);
    }),
  ],
};
