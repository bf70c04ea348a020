import { MAX_CODE_POINT } from "../../regexp/utf16.js";
import {
  type BuiltinClass,
  chargeSteps,
  chargeString,
  defineClass,
  describe,
  indexKey,
  lengthOf,
  method,
  rangeError,
  StringObject,
  toNumber,
  toObject,
  toStringValue,
  type Value,
} from "../../runtime/index.js";
import { describeSymbol } from "../symbol.js";
import { stringMembers } from "./prototype.js";
import { buildText } from "./text.js";

/** How many arguments go to a host function at once, since they take host stack. */
const CHUNK_LENGTH = 1024;

function toCodePoint(value: Value): number {
  const number = toNumber(value);
  if (Number.isInteger(number) && number >= 0 && number <= MAX_CODE_POINT) return number;
  throw rangeError(`Invalid code point ${describe(value)}`);
}

function toCodeUnit(value: Value): number {
  return toNumber(value) & 0xffff;
}

function fromCodes(args: Value[], convert: (value: Value) => number): string {
  if (args.length === 1) return String.fromCodePoint(convert(args[0]));
  chargeSteps(args.length * 4);
  chargeString(args.length * 2);
  let text = "";
  for (let start = 0; start < args.length; start += CHUNK_LENGTH) {
    const codes: number[] = [];
    const end = Math.min(start + CHUNK_LENGTH, args.length);
    for (let index = start; index < end; index++) codes.push(convert(args[index]));
    text += String.fromCodePoint(...codes);
  }
  return text;
}

/** https://tc39.es/ecma262/#sec-string.raw */
function raw(_: Value, args: Value[]): string {
  const literals = toObject(toObject(args[0]).get("raw"));
  const count = lengthOf(literals);
  return buildText((out) => {
    for (let index = 0; index < count; index++) {
      if (index > 0 && index < args.length) out.append(toStringValue(args[index]));
      out.append(toStringValue(literals.get(indexKey(index))));
    }
  });
}

/** https://tc39.es/ecma262/#sec-string-constructor */
export const StringClass: BuiltinClass = defineClass(() => ({
  name: "String",
  length: 1,
  call: (_, args) => {
    if (args.length === 0) return "";
    return typeof args[0] === "symbol" ? describeSymbol(args[0]) : toStringValue(args[0]);
  },
  construct: (args, newTarget) => {
    const text = args.length === 0 ? "" : toStringValue(args[0]);
    return new StringObject(StringClass.prototype.forNewTarget(newTarget), text);
  },
  createPrototype: (global) => new StringObject(global.objectPrototype, ""),
  statics: [
    method("fromCharCode", 1, (_, args) =>
      args.length === 1 ? String.fromCharCode(toNumber(args[0])) : fromCodes(args, toCodeUnit),
    ),
    method("fromCodePoint", 1, (_, args) => fromCodes(args, toCodePoint)),
    method("raw", 1, raw),
  ],
  members: stringMembers(),
}));
