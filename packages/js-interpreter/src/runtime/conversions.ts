import { agent, chargeBytes, chargeSteps } from "./agent.js";
import { describe } from "./describe.js";
import { isHtmlDda } from "./html-dda.js";
import type { JSObject } from "./object.js";
import { MAX_STRING_LENGTH, refuseString } from "./ropes.js";
import { rangeError, syntaxError, typeError } from "./throw.js";
import { Size } from "./tracer.js";
import { indexKey, isCallable, isNullish, isObject, type Key, type Primitive, stringKey, type Value } from "./value.js";
import { PrimitiveObject, StringObject } from "./wrappers.js";

const NUMBER_FORMAT_STEPS = 24;
const FRACTION_FORMAT_STEPS = 120;
/** A longer key is charged for being flattened, hashed and compared. */
export const MAX_FREE_KEY_LENGTH = 128;

/** Checks and charges a string that is about to be built. */
export function chargeString(length: number): void {
  if (length > MAX_STRING_LENGTH) refuseString(length);
  chargeSteps(length >> 4);
  chargeBytes(Size.String + length);
}

/** https://tc39.es/ecma262/#sec-toprimitive */
export function toPrimitive(value: Value, hint: "default" | "string" | "number" = "default"): Primitive {
  if (!isObject(value)) return value;
  const exotic = value.get(Symbol.toPrimitive);
  if (isNullish(exotic)) return ordinaryToPrimitive(value, hint === "string" ? "string" : "number");
  if (!isCallable(exotic)) throw typeError(`${describe(exotic)} is not a function`);
  const result = exotic.call(value, [hint]);
  if (isObject(result)) throw typeError("Cannot convert object to primitive value");
  return result;
}

/** https://tc39.es/ecma262/#sec-ordinarytoprimitive */
export function ordinaryToPrimitive(object: JSObject, hint: "string" | "number"): Primitive {
  for (const name of hint === "string" ? ["toString", "valueOf"] : ["valueOf", "toString"]) {
    const convert = object.get(name);
    if (!isCallable(convert)) continue;
    const result = convert.call(object, []);
    if (!isObject(result)) return result;
  }
  throw typeError("Cannot convert object to primitive value");
}

/** https://tc39.es/ecma262/#sec-tonumber */
export function toNumber(value: Value): number {
  if (typeof value === "number") return value;
  const numeric = toNumeric(value);
  if (typeof numeric === "bigint") throw typeError("Cannot convert a BigInt value to a number");
  return numeric;
}

/** https://tc39.es/ecma262/#sec-tonumeric */
export function toNumeric(value: Value): number | bigint {
  const primitive = toPrimitive(value, "number");
  if (typeof primitive === "number" || typeof primitive === "bigint") return primitive;
  if (typeof primitive === "symbol") throw typeError("Cannot convert a Symbol value to a number");
  if (typeof primitive === "string") chargeSteps(NUMBER_FORMAT_STEPS + (primitive.length >> 1));
  return Number(primitive);
}

/** https://tc39.es/ecma262/#sec-tointegerorinfinity */
export function toInteger(value: Value): number {
  return Math.trunc(toNumber(value)) || 0;
}

export function toInt32(value: Value): number {
  return toNumber(value) | 0;
}

export function toUint32(value: Value): number {
  return toNumber(value) >>> 0;
}

/** https://tc39.es/ecma262/#sec-tolength */
export function toLength(value: Value): number {
  return Math.min(Math.max(toInteger(value), 0), Number.MAX_SAFE_INTEGER);
}

/** https://tc39.es/ecma262/#sec-toindex */
export function toIndex(value: Value, message = "Invalid index"): number {
  const index = toInteger(value);
  if (index < 0 || index > Number.MAX_SAFE_INTEGER) throw rangeError(message);
  return index;
}

/** An argument of `slice` and its kin: negative counts from the end, and the result lies in 0 to `length`. */
export function toRelativeIndex(value: Value, length: number, ifUndefined: number): number {
  if (value === undefined) return ifUndefined;
  const index = toInteger(value);
  return index < 0 ? Math.max(length + index, 0) : Math.min(index, length);
}

/** https://tc39.es/ecma262/#sec-tobigint */
export function toBigInt(value: Value): bigint {
  const primitive = toPrimitive(value, "number");
  if (typeof primitive === "bigint") return primitive;
  if (typeof primitive === "boolean") return primitive ? 1n : 0n;
  if (typeof primitive !== "string") throw typeError(`Cannot convert ${describe(primitive)} to a BigInt`);
  chargeSteps(NUMBER_FORMAT_STEPS + primitive.length * 32);
  try {
    return BigInt(primitive);
  } catch {
    throw syntaxError(`Cannot convert ${describe(primitive)} to a BigInt`);
  }
}

/** An upper bound, within a factor of two, on the 64-bit words of a BigInt. */
export function bigIntWords(value: bigint): number {
  let words = 1;
  while (BigInt.asIntN(words * 64, value) !== value) words *= 2;
  return words;
}

/** https://tc39.es/ecma262/#sec-tostring */
export function toStringValue(value: Value): string {
  if (typeof value === "string") return value;
  const primitive = toPrimitive(value, "string");
  if (typeof primitive === "symbol") throw typeError("Cannot convert a Symbol value to a string");
  if (typeof primitive === "bigint") chargeSteps(bigIntWords(primitive) ** 1.5 * 32);
  else
    chargeSteps(
      typeof primitive === "number" && (primitive | 0) !== primitive ? FRACTION_FORMAT_STEPS : NUMBER_FORMAT_STEPS,
    );
  return `${primitive}`;
}

/** https://tc39.es/ecma262/#sec-topropertykey */
export function toKey(value: Value): Key {
  if (typeof value === "number" && value >>> 0 === value) return indexKey(value);
  if (typeof value === "string") {
    if (value.length > MAX_FREE_KEY_LENGTH) chargeSteps(value.length >> 3);
    return stringKey(value);
  }
  const primitive = toPrimitive(value, "string");
  return typeof primitive === "symbol" ? primitive : stringKey(toStringValue(primitive));
}

/** https://tc39.es/ecma262/#sec-toobject */
export function toObject(value: Value): JSObject {
  if (isObject(value)) return value;
  if (isNullish(value)) throw typeError("Cannot convert undefined or null to object");
  const prototype = agent.global.prototypeOfPrimitive(value);
  return typeof value === "string" ? new StringObject(prototype, value) : new PrimitiveObject(prototype, value);
}

/** https://tc39.es/ecma262/#sec-typeof-operator */
export function typeOf(value: Value): string {
  if (isHtmlDda(value)) return "undefined";
  return isCallable(value) ? "function" : typeof value;
}
