import {
  Attr,
  accessor,
  agent,
  type BuiltinClass,
  chargeBytes,
  chargeSteps,
  chargeString,
  constant,
  defineClass,
  describe,
  method,
  Size,
  SYMBOL_ASYNC_DISPOSE,
  SYMBOL_DISPOSE,
  toStringTag,
  toStringValue,
  typeError,
  type Value,
} from "../runtime/index.js";
import { thisPrimitive } from "./this-primitive.js";

const WELL_KNOWN = [
  "asyncIterator",
  "hasInstance",
  "isConcatSpreadable",
  "iterator",
  "match",
  "matchAll",
  "replace",
  "search",
  "species",
  "split",
  "toPrimitive",
  "toStringTag",
  "unscopables",
] as const;

const SYMBOL_STEPS = 16;

/** https://tc39.es/ecma262/#sec-symboldescriptivestring */
export function describeSymbol(symbol: symbol): string {
  chargeString(symbol.description?.length ?? 0);
  return symbol.toString();
}

function createSymbol(description: string | undefined): symbol {
  chargeSteps(SYMBOL_STEPS);
  chargeBytes(Size.String);
  return Symbol(description);
}

/** The registry is the interpreter's: the host's own would link unrelated pages. */
function registeredSymbol(_: Value, args: Value[]): symbol {
  const key = toStringValue(args[0]);
  const { symbolsByKey, keysBySymbol } = agent.interpreter;
  chargeSteps(key.length >> 2);
  let symbol = symbolsByKey.get(key);
  if (symbol === undefined) {
    chargeBytes(Size.TableEntry * 2);
    symbol = createSymbol(key);
    symbolsByKey.set(key, symbol);
    keysBySymbol.set(symbol, key);
  }
  return symbol;
}

/** https://tc39.es/ecma262/#sec-symbol-objects */
export const SymbolClass: BuiltinClass = defineClass(() => ({
  name: "Symbol",
  length: 0,
  call: (_, args) => createSymbol(args[0] === undefined ? undefined : toStringValue(args[0])),
  construct: () => {
    throw typeError("Symbol is not a constructor");
  },
  statics: [
    method("for", 1, registeredSymbol),
    method("keyFor", 1, (_, args) => {
      if (typeof args[0] !== "symbol") throw typeError(`${describe(args[0])} is not a symbol`);
      return agent.interpreter.keysBySymbol.get(args[0]);
    }),
    ...WELL_KNOWN.map((name) => constant(name, Symbol[name])),
    constant("dispose", SYMBOL_DISPOSE),
    constant("asyncDispose", SYMBOL_ASYNC_DISPOSE),
  ],
  members: [
    method("toString", 0, (thisValue) => describeSymbol(thisPrimitive(thisValue, "Symbol", "toString"))),
    method("valueOf", 0, (thisValue) => thisPrimitive(thisValue, "Symbol", "valueOf")),
    accessor("description", (thisValue) => thisPrimitive(thisValue, "Symbol", "description").description),
    method(Symbol.toPrimitive, 1, (thisValue) => thisPrimitive(thisValue, "Symbol", "valueOf"), Attr.Configurable),
    toStringTag("Symbol"),
  ],
}));
