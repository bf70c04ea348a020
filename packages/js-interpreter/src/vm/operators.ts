import { Op, TypeTag } from "../compiler/opcodes.js";
import {
  bigIntWords,
  chargeBytes,
  chargeSteps,
  concatenate,
  isLooselyNull,
  isNullish,
  isObject,
  type Primitive,
  rangeError,
  Size,
  toNumeric,
  toPrimitive,
  toStringValue,
  typeError,
  type Value,
} from "../runtime/index.js";

/** V8 allows 2³⁰ bits. */
const MAX_BIGINT_WORDS = 2 ** 24;
const POWER_STEPS = 16;

export function hasType(value: Value, tag: TypeTag): boolean {
  if (typeof value === "object")
    return tag <= TypeTag.Function && tag === (value?.isCallable() ? TypeTag.Function : TypeTag.Object);
  if (typeof value === "string") return tag === TypeTag.String;
  if (typeof value === "number") return tag === TypeTag.Number;
  if (value === undefined) return tag === TypeTag.Undefined;
  if (typeof value === "boolean") return tag === TypeTag.Boolean;
  return tag === (typeof value === "symbol" ? TypeTag.Symbol : TypeTag.BigInt);
}

/** https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator, for `+`. */
export function add(leftValue: Value, rightValue: Value): Value {
  if (typeof leftValue === "string" && typeof rightValue === "string") return concatenate(leftValue, rightValue);
  const left = toPrimitive(leftValue);
  const right = toPrimitive(rightValue);
  if (typeof left === "string" || typeof right === "string")
    return concatenate(toStringValue(left), toStringValue(right));
  return arithmetic(Op.Add, left, right);
}

export function arithmetic(op: Op, leftValue: Value, rightValue: Value): number | bigint {
  const left = toNumeric(leftValue);
  const right = toNumeric(rightValue);
  if (typeof left !== typeof right) throw typeError("Cannot mix BigInt and other types, use explicit conversions");
  if (typeof left === "bigint") chargeBigInt(op, left, right as bigint);
  else if (op === Op.Exponentiate) chargeSteps(POWER_STEPS);
  else if (op === Op.Remainder) chargeRemainder(left, right as number);
  // The host's operators mean the same for two BigInts, and throw the same RangeErrors.
  return apply(op, left as number, right as number);
}

function apply(op: Op, left: number, right: number): number {
  switch (op) {
    case Op.Add:
      return left + right;
    case Op.Subtract:
      return left - right;
    case Op.Multiply:
      return left * right;
    case Op.Divide:
      return left / right;
    case Op.Remainder:
      return left % right;
    case Op.Exponentiate:
      return left ** right;
    case Op.BitAnd:
      return left & right;
    case Op.BitOr:
      return left | right;
    case Op.BitXor:
      return left ^ right;
    case Op.ShiftLeft:
      return left << right;
    case Op.ShiftRight:
      return left >> right;
    default:
      return left >>> right;
  }
}

/** The host divides bit by bit, so the work follows the size of the quotient, up to 2,000 bits. */
function chargeRemainder(left: number, right: number): void {
  const quotient = Math.abs(left / right);
  chargeSteps(quotient < 2 ** 32 ? 4 : quotient < 2 ** 64 ? 32 : 1200);
}

function chargeBigInt(op: Op, left: bigint, right: bigint): void {
  if (op === Op.ShiftRightUnsigned) throw typeError("BigInts have no unsigned right shift, use >> instead");
  const [leftWords, rightWords] = [bigIntWords(left), bigIntWords(right)];
  let words = leftWords + rightWords;
  let work = words;
  if (op === Op.Exponentiate && (left > 1n || left < -1n)) {
    const bits = leftWords > 1 ? leftWords * 64 : Math.log2(Math.abs(Number(left)));
    words = 1 + (bits * Math.max(Number(right), 0)) / 64;
    work = words ** 1.5;
  } else if ((op === Op.ShiftLeft || op === Op.ShiftRight) && left !== 0n) {
    words += Math.max(op === Op.ShiftLeft ? Number(right) : -Number(right), 0) / 64;
    work = words;
  } else if (op === Op.Multiply || op === Op.Divide || op === Op.Remainder) {
    work = words * Math.sqrt(Math.min(leftWords, rightWords)) * 2;
  }
  chargeSteps(16 + work);
  if (words > MAX_BIGINT_WORDS) throw rangeError("Maximum BigInt size exceeded");
  chargeBytes(Size.String + words * Size.Word);
}

/** For an operator with one operand. */
export function toChargedNumeric(value: Value): number | bigint {
  const numeric = toNumeric(value);
  if (typeof numeric === "bigint") chargeBigInt(Op.Add, numeric, 0n);
  return numeric;
}

function chargeComparison(left: Value, right: Value): void {
  if (typeof left === "string" && typeof right === "string") {
    chargeSteps(Math.min(left.length, right.length) >> 4);
    return;
  }
  const hasBigInt = typeof left === "bigint" || typeof right === "bigint";
  for (const side of [left, right]) {
    if (typeof side === "string") chargeSteps(8 + side.length * (hasBigInt ? 32 : 1));
    else if (typeof side === "bigint") chargeSteps(8 + bigIntWords(side));
  }
}

/** https://tc39.es/ecma262/#sec-isstrictlyequal */
export function strictlyEqual(left: Value, right: Value): boolean {
  if (typeof left === typeof right) chargeComparison(left, right);
  return left === right;
}

/** https://tc39.es/ecma262/#sec-islooselyequal */
export function looselyEqual(leftValue: Value, rightValue: Value): boolean {
  if (isNullish(leftValue) || isNullish(rightValue)) return isLooselyNull(leftValue) && isLooselyNull(rightValue);
  if (isObject(leftValue) && isObject(rightValue)) return leftValue === rightValue;
  const left = toPrimitive(leftValue);
  const right = toPrimitive(rightValue);
  chargeComparison(left, right);
  // biome-ignore lint/suspicious/noDoubleEquals: on primitives, the host's operator is the one being implemented.
  return left == right;
}

/** https://tc39.es/ecma262/#sec-islessthan */
export function compare(op: Op, leftValue: Value, rightValue: Value): boolean {
  const first: Primitive = toPrimitive(leftValue, "number");
  const second: Primitive = toPrimitive(rightValue, "number");
  if (typeof first === "symbol" || typeof second === "symbol")
    throw typeError("Cannot convert a Symbol value to a number");
  chargeComparison(first, second);
  const [left, right] = [first as number, second as number];
  if (op === Op.IfLess) return left < right;
  if (op === Op.IfGreater) return left > right;
  return op === Op.IfLessOrEqual ? left <= right : left >= right;
}
