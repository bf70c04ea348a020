import { defineObject, expose, type Intrinsic, method, toStringTag } from "../../runtime/index.js";
import { askHost, canonicalLocales, fromHost, toIdentifier } from "./bridge.js";
import { dateTimeFormat } from "./dates.js";
import { LocaleClass } from "./locale.js";
import { numberFormat, pluralRules, relativeTimeFormat } from "./numbers.js";
import { segmenter } from "./segmenter.js";
import { CREATE_STEPS, defineService } from "./service.js";
import { collator, displayNames, listFormat } from "./texts.js";

type ValueKind = Parameters<typeof Intl.supportedValuesOf>[0];

/** https://tc39.es/ecma402/#intl-object */
export const IntlObject: Intrinsic = defineObject(() => [
  method("getCanonicalLocales", 1, (_, args) => fromHost(canonicalLocales(args[0]))),
  method("supportedValuesOf", 1, (_, args) => {
    const kind = toIdentifier(args[0]) as ValueKind;
    return fromHost(askHost(() => Intl.supportedValuesOf(kind), CREATE_STEPS * 10));
  }),
  expose("DateTimeFormat", defineService(dateTimeFormat)),
  expose("NumberFormat", defineService(numberFormat)),
  expose("Collator", defineService(collator)),
  expose("PluralRules", defineService(pluralRules)),
  expose("RelativeTimeFormat", defineService(relativeTimeFormat)),
  expose("ListFormat", defineService(listFormat)),
  expose("Locale", LocaleClass),
  expose("DisplayNames", defineService(displayNames)),
  expose("Segmenter", defineService(segmenter)),
  toStringTag("Intl"),
]);
