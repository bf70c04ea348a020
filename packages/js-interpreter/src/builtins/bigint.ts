import {
  type BuiltinClass,
  bigIntWords,
  chargeBytes,
  chargeSteps,
  chargeString,
  defineClass,
  type Member,
  method,
  rangeError,
  Size,
  toBigInt,
  toIndex,
  toPrimitive,
  toStringTag,
  typeError,
  type Value,
} from "../runtime/index.js";
import { formatNumber } from "./intl/locale-methods.js";
import { toRadix } from "./number.js";
import { thisPrimitive } from "./this-primitive.js";

const WORD_BITS = 64;
/** V8's limit. */
const MAX_BITS = 2 ** 30;

/** https://tc39.es/ecma262/#sec-bigint-constructor-number-value */
function convert(_: Value, args: Value[]): bigint {
  const primitive = toPrimitive(args[0], "number");
  if (typeof primitive !== "number") return toBigInt(primitive);
  if (!Number.isInteger(primitive)) {
    throw rangeError(`The number ${primitive} cannot be converted to a BigInt because it is not an integer`);
  }
  chargeBytes(Size.String);
  return BigInt(primitive);
}

/** https://tc39.es/ecma262/#sec-bigint.asintn */
function wrapMethod(name: "asIntN" | "asUintN"): Member {
  return method(name, 2, (_, args) => {
    const bits = toIndex(args[0], "Invalid value: not (convertible to) a safe integer");
    const value = toBigInt(args[1]);
    const fillsAllBits = name === "asUintN" && value < 0n;
    if (fillsAllBits && bits > MAX_BITS) throw rangeError("Maximum BigInt size exceeded");
    const words = bigIntWords(value) + (fillsAllBits ? bits / WORD_BITS : 0);
    chargeSteps(words * 2);
    chargeBytes(words * Size.Word);
    return BigInt[name](bits, value);
  });
}

/** https://tc39.es/ecma262/#sec-bigint.prototype.tostring */
function toDigits(thisValue: Value, args: Value[]): string {
  const value = thisPrimitive(thisValue, "BigInt", "toString");
  const radix = toRadix(args[0]);
  const words = bigIntWords(value);
  const isPowerOfTwo = (radix & (radix - 1)) === 0;
  chargeSteps((isPowerOfTwo ? words : words ** 1.5) * 32);
  chargeString((words * WORD_BITS) / Math.log2(radix));
  return value.toString(radix);
}

/** https://tc39.es/ecma262/#sec-bigint-objects */
export const BigIntClass: BuiltinClass = defineClass(() => ({
  name: "BigInt",
  length: 1,
  call: convert,
  construct: () => {
    throw typeError("BigInt is not a constructor");
  },
  statics: [wrapMethod("asUintN"), wrapMethod("asIntN")],
  members: [
    method("toLocaleString", 0, (thisValue, args) =>
      formatNumber(thisPrimitive(thisValue, "BigInt", "toLocaleString"), args[0], args[1]),
    ),
    method("toString", 0, toDigits),
    method("valueOf", 0, (thisValue) => thisPrimitive(thisValue, "BigInt", "valueOf")),
    toStringTag("BigInt"),
  ],
}));
