import { Flag, formatFlags } from "../../regexp/flags.js";
import {
  Accessor,
  accessor,
  chargeSteps,
  chargeString,
  defineFunction,
  describe,
  expose,
  type Intrinsic,
  type JSObject,
  type Member,
  method,
  type NativeCall,
  NativeFunction,
  once,
  setOrThrow,
  toBoolean,
  toStringValue,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { builtinExec, matchNext, regExpExec, thisObject, thisRegExp } from "./exec.js";
import { match, matchAll, search } from "./match.js";
import { RegExpClass } from "./regexp.js";
import { isPristine, RegExpObject, toPattern } from "./regexp-object.js";
import { replace } from "./replace.js";
import { split } from "./split.js";

const FLAG_PROPERTIES: readonly [name: string, flag: Flag][] = [
  ["hasIndices", Flag.HasIndices],
  ["global", Flag.Global],
  ["ignoreCase", Flag.IgnoreCase],
  ["multiline", Flag.Multiline],
  ["dotAll", Flag.DotAll],
  ["unicode", Flag.Unicode],
  ["unicodeSets", Flag.UnicodeSets],
  ["sticky", Flag.Sticky],
];

const LINE_ESCAPES: Readonly<Record<string, string>> = { "\n": "n", "\r": "r", "\u2028": "u2028", "\u2029": "u2029" };

/** Null for `RegExp.prototype`, which the getters tolerate. */
function getterReceiver(value: Value, name: string): RegExpObject | null {
  if (value instanceof RegExpObject) return value;
  if (value === RegExpClass.prototype.of()) return null;
  const reason = typeof value === "object" && value !== null ? "non-RegExp object" : `non-object ${describe(value)}`;
  throw typeError(`RegExp.prototype.${name} getter called on ${reason}`);
}

/** https://tc39.es/ecma262/#sec-get-regexp.prototype.flags */
function getFlags(thisValue: Value): string {
  if (isPristine(thisValue)) return formatFlags(thisValue.pattern.flags);
  const regexp = thisObject(thisValue, "flags");
  return formatFlags(
    FLAG_PROPERTIES.reduce((flags, [name, flag]) => (toBoolean(regexp.get(name)) ? flags | flag : flags), 0),
  );
}

const flagGetters = once((): [name: string, get: NativeCall][] => [
  ["flags", getFlags],
  ...FLAG_PROPERTIES.map(([name, flag]): [string, NativeCall] => [
    name,
    (thisValue) => {
      const regexp = getterReceiver(thisValue, name);
      return regexp === null ? undefined : (regexp.pattern.flags & flag) !== 0;
    },
  ]),
]);

export function hasOriginalFlagGetters(prototype: JSObject): boolean {
  return flagGetters().every(([name, get]) => {
    const property = prototype.shape.find(name);
    const slot = property && prototype.readSlot(property);
    return slot instanceof Accessor && slot.getter instanceof NativeFunction && slot.getter.behaviour === get;
  });
}

/** https://tc39.es/ecma262/#sec-escaperegexppattern */
export function escapeSource(source: string): string {
  if (source === "") return "(?:)";
  chargeSteps(source.length * 4);
  chargeString(source.length);
  let inClass = false;
  return source.replace(/\\?[\n\r\u2028\u2029]|\\.|[/[\]]/g, (token) => {
    if (token === "[" || token === "]") inClass = token === "[";
    if (token === "/" && !inClass) return "\\/";
    const lineEscape = LINE_ESCAPES[token[token.length - 1]];
    return lineEscape === undefined ? token : `\\${lineEscape}`;
  });
}

export const RegExpExec: Intrinsic = defineFunction("exec", 1, (thisValue, args) =>
  builtinExec(thisRegExp(thisValue, "exec"), toStringValue(args[0])),
);

/** https://tc39.es/ecma262/#sec-regexp.prototype.test */
function test(thisValue: Value, args: Value[]): boolean {
  const regexp = thisObject(thisValue, "test");
  const input = toStringValue(args[0]);
  return isPristine(regexp) ? matchNext(regexp, input) : regExpExec(regexp, input) !== null;
}

/** https://tc39.es/ecma262/#sec-regexp.prototype.compile */
function compile(thisValue: Value, [source, flags]: Value[]): Value {
  const regexp = thisRegExp(thisValue, "compile");
  if (source instanceof RegExpObject && flags !== undefined) {
    throw typeError("Cannot supply flags when constructing one RegExp from another");
  }
  regexp.pattern = source instanceof RegExpObject ? source.pattern : toPattern(source, flags);
  setOrThrow(regexp, "lastIndex", 0);
  return regexp;
}

/** https://tc39.es/ecma262/#sec-properties-of-the-regexp-prototype-object */
export function regExpMembers(): Member[] {
  return [
    expose("exec", RegExpExec),
    ...flagGetters().map(([name, get]) => accessor(name, get)),
    accessor("source", (thisValue) => escapeSource(getterReceiver(thisValue, "source")?.pattern.source ?? "")),
    method("compile", 2, compile),
    method("toString", 0, (thisValue) => {
      const regexp = thisObject(thisValue, "toString");
      const source = toStringValue(regexp.get("source"));
      const flags = toStringValue(regexp.get("flags"));
      chargeString(source.length + flags.length + 2);
      return `/${source}/${flags}`;
    }),
    method("test", 1, test),
    method(Symbol.match, 1, match),
    method(Symbol.matchAll, 1, matchAll),
    method(Symbol.replace, 2, replace),
    method(Symbol.search, 1, search),
    method(Symbol.split, 2, split),
  ];
}
