import { expose, type Member, method, toNumber } from "../runtime/index.js";
import { BigIntClass } from "./bigint.js";
import { BooleanClass } from "./boolean.js";
import { DateClass } from "./date.js";
import { IntlObject } from "./intl/intl.js";
import { JsonObject } from "./json/json.js";
import { MathObject } from "./math.js";
import { NumberClass, ParseFloat, ParseInt } from "./number.js";
import { RegExpClass } from "./regexp/regexp.js";
import { StringClass } from "./string/string.js";
import { SymbolClass } from "./symbol.js";
import { uriFunctions } from "./uri.js";

export { createRegExpLiteral } from "./regexp/regexp-object.js";
export { BigIntClass, NumberClass, StringClass, SymbolClass };

/** The global properties that deal with text, numbers and dates. */
export function textGlobals(): Member[] {
  return [
    expose("Boolean", BooleanClass),
    expose("Number", NumberClass),
    expose("BigInt", BigIntClass),
    expose("String", StringClass),
    expose("Symbol", SymbolClass),
    expose("RegExp", RegExpClass),
    expose("Date", DateClass),
    expose("Math", MathObject),
    expose("JSON", JsonObject),
    expose("Intl", IntlObject),
    expose("parseFloat", ParseFloat),
    expose("parseInt", ParseInt),
    method("isFinite", 1, (_, args) => Number.isFinite(toNumber(args[0]))),
    method("isNaN", 1, (_, args) => Number.isNaN(toNumber(args[0]))),
    ...uriFunctions(),
  ];
}
