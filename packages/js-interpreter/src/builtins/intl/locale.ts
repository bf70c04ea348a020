import { accessor, type BuiltinClass, defineClass, method, toStringTag, type Value } from "../../runtime/index.js";
import { askHost, fromHost, HostBacked, type OptionTable, readOptions, toTag } from "./bridge.js";
import { thisBacked } from "./service.js";

const LOCALE_STEPS = 3000;

const PARTS = {
  language: "string",
  script: "string",
  region: "string",
  calendar: "string",
  collation: "string",
  hourCycle: "string",
  caseFirst: "string",
  numeric: "boolean",
  numberingSystem: "string",
} as const satisfies OptionTable;

function thisLocale(value: Value, memberName: string): Intl.Locale {
  return thisBacked<Intl.Locale>(value, "Locale", memberName).host;
}

/** https://tc39.es/ecma402/#locale-objects */
export const LocaleClass: BuiltinClass = defineClass(() => ({
  name: "Locale",
  length: 1,
  construct: (args, newTarget) => {
    const prototype = LocaleClass.prototype.forNewTarget(newTarget);
    const tag = toTag(args[0]);
    const options = readOptions(args[1], PARTS, true);
    const host = askHost(() => new Intl.Locale(tag, options), LOCALE_STEPS);
    return new HostBacked(prototype, "Locale", host);
  },
  members: [
    method("toString", 0, (thisValue) => {
      const locale = thisLocale(thisValue, "toString");
      return fromHost(askHost(() => locale.toString()));
    }),
    ...(["maximize", "minimize"] as const).map((name) =>
      method(name, 0, (thisValue) => {
        const locale = thisLocale(thisValue, name);
        const host = askHost(() => locale[name](), LOCALE_STEPS);
        return new HostBacked(LocaleClass.prototype.of(), "Locale", host);
      }),
    ),
    ...(["baseName", ...Object.keys(PARTS)] as (keyof typeof PARTS | "baseName")[]).map((name) =>
      accessor(name, (thisValue) => {
        const locale = thisLocale(thisValue, name);
        return fromHost(askHost(() => locale[name]));
      }),
    ),
    toStringTag("Intl.Locale"),
  ],
}));
