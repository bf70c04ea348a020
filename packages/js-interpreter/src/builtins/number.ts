import {
  type BuiltinClass,
  chargeSteps,
  chargeString,
  constant,
  defineClass,
  defineFunction,
  expose,
  type Intrinsic,
  type Member,
  method,
  PrimitiveObject,
  rangeError,
  toInt32,
  toInteger,
  toNumeric,
  toStringValue,
  type Value,
} from "../runtime/index.js";
import { formatNumber } from "./intl/locale-methods.js";
import { thisPrimitive } from "./this-primitive.js";

const MAX_DIGITS = 100;
const FORMAT_STEPS = 30;
const STEPS_PER_DIGIT = 4;

const CONSTANTS = [
  "MAX_VALUE",
  "MIN_VALUE",
  "NaN",
  "NEGATIVE_INFINITY",
  "POSITIVE_INFINITY",
  "MAX_SAFE_INTEGER",
  "MIN_SAFE_INTEGER",
  "EPSILON",
] as const;

function textToParse(value: Value): string {
  const text = toStringValue(value);
  chargeSteps(STEPS_PER_DIGIT + text.length);
  return text;
}

export const ParseFloat: Intrinsic = defineFunction("parseFloat", 1, (_, args) =>
  Number.parseFloat(textToParse(args[0])),
);

export const ParseInt: Intrinsic = defineFunction("parseInt", 2, (_, args) =>
  Number.parseInt(textToParse(args[0]), toInt32(args[1])),
);

export function toRadix(value: Value): number {
  const radix = value === undefined ? 10 : toInteger(value);
  if (radix < 2 || radix > 36) throw rangeError("toString() radix argument must be between 2 and 36");
  return radix;
}

/** A number's spelling is short enough to be charged after it is made. */
function charged(digits: string): string {
  chargeSteps(FORMAT_STEPS + digits.length * STEPS_PER_DIGIT);
  chargeString(digits.length);
  return digits;
}

/** https://tc39.es/ecma262/#sec-number.prototype.tofixed, and the two that follow it. */
function digitsMethod(name: "toFixed" | "toExponential" | "toPrecision", minDigits: number): Member {
  return method(name, 1, (thisValue, args) => {
    const number = thisPrimitive(thisValue, "Number", name);
    if (args[0] === undefined) return charged(number[name]());
    const digits = toInteger(args[0]);
    if (name !== "toFixed" && !Number.isFinite(number)) return `${number}`;
    if (digits < minDigits || digits > MAX_DIGITS) {
      const subject = name === "toFixed" ? "digits argument" : "argument";
      throw rangeError(`${name}() ${subject} must be between ${minDigits} and ${MAX_DIGITS}`);
    }
    return charged(number[name](digits));
  });
}

function numberFrom(args: Value[]): number {
  return args.length === 0 ? 0 : Number(toNumeric(args[0]));
}

/** https://tc39.es/ecma262/#sec-number-objects */
export const NumberClass: BuiltinClass = defineClass(() => ({
  name: "Number",
  length: 1,
  call: (_, args) => numberFrom(args),
  construct: (args, newTarget) => {
    const number = numberFrom(args);
    return new PrimitiveObject(NumberClass.prototype.forNewTarget(newTarget), number);
  },
  createPrototype: (global) => new PrimitiveObject(global.objectPrototype, 0),
  statics: [
    method("isFinite", 1, (_, args) => Number.isFinite(args[0])),
    method("isInteger", 1, (_, args) => Number.isInteger(args[0])),
    method("isNaN", 1, (_, args) => Number.isNaN(args[0])),
    method("isSafeInteger", 1, (_, args) => Number.isSafeInteger(args[0])),
    expose("parseFloat", ParseFloat),
    expose("parseInt", ParseInt),
    ...CONSTANTS.map((name) => constant(name, Number[name])),
  ],
  members: [
    digitsMethod("toExponential", 0),
    digitsMethod("toFixed", 0),
    digitsMethod("toPrecision", 1),
    method("toString", 1, (thisValue, args) =>
      charged(thisPrimitive(thisValue, "Number", "toString").toString(toRadix(args[0]))),
    ),
    method("valueOf", 0, (thisValue) => thisPrimitive(thisValue, "Number", "valueOf")),
    method("toLocaleString", 0, (thisValue, args) =>
      formatNumber(thisPrimitive(thisValue, "Number", "toLocaleString"), args[0], args[1]),
    ),
  ],
}));
