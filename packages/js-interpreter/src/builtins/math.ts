import {
  agent,
  chargeSteps,
  constant,
  defineObject,
  describe,
  type Intrinsic,
  iterate,
  method,
  toNumber,
  toStringTag,
  typeError,
  type Value,
} from "../runtime/index.js";

const CONSTANTS = ["E", "LN10", "LN2", "LOG10E", "LOG2E", "PI", "SQRT1_2", "SQRT2"] as const;

const UNARY_FUNCTIONS = [
  "acos",
  "acosh",
  "asin",
  "asinh",
  "atan",
  "atanh",
  "cbrt",
  "clz32",
  "cos",
  "cosh",
  "exp",
  "expm1",
  "fround",
  "log",
  "log10",
  "log1p",
  "log2",
  "sign",
  "sin",
  "sinh",
  "tan",
  "tanh",
] as const;

const HALF_FRACTION_BITS = 10;
const HALF_MIN_EXPONENT = -14;
const HALF_MAX = 65504;
const DOUBLE_FRACTION_BITS = 52;
const DOUBLE_MIN_EXPONENT = -1074;
const EXACT_ADDITION_STEPS = 300;

/** https://tc39.es/ecma262/#sec-math.f16round */
export function roundToHalf(value: number): number {
  const magnitude = Math.abs(value);
  if (!(magnitude < 2 * HALF_MAX)) return value * Number.POSITIVE_INFINITY;
  const exponent = Math.max(Math.floor(Math.log2(magnitude)), HALF_MIN_EXPONENT);
  // Adding this pushes the surplus bits out of a double, which rounds them to even.
  const shifter = 2 ** (exponent - HALF_FRACTION_BITS + DOUBLE_FRACTION_BITS);
  const rounded = magnitude + shifter - shifter;
  return Math.sign(value) * (rounded > HALF_MAX ? Number.POSITIVE_INFINITY : rounded);
}

/** A finite double as a whole number of the smallest doubles. */
function toUnits(value: number, view: DataView): bigint {
  view.setFloat64(0, Math.abs(value));
  const bits = view.getBigUint64(0);
  const exponent = bits >> BigInt(DOUBLE_FRACTION_BITS);
  const fraction = BigInt.asUintN(DOUBLE_FRACTION_BITS, bits);
  const units = exponent === 0n ? fraction : (fraction | (1n << BigInt(DOUBLE_FRACTION_BITS))) << (exponent - 1n);
  return value < 0 ? -units : units;
}

function fromUnits(units: bigint): number {
  if (units < 0n) return -fromUnits(-units);
  const dropped = Math.max(units.toString(2).length - 64, 0);
  const kept = units >> BigInt(dropped);
  // The lowest bit remembers that something was dropped, so that only a true tie rounds to even.
  const sticky = kept << BigInt(dropped) === units ? 0n : 1n;
  return Number(kept | sticky) * 2 ** (dropped + DOUBLE_MIN_EXPONENT);
}

/** https://tc39.es/ecma262/#sec-math.sumprecise */
function sumPrecise(_: Value, args: Value[]): number {
  const view = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  let units = 0n;
  // Zeros, infinities and NaN add exactly as doubles.
  let special = -0;
  iterate(args[0], (value) => {
    if (typeof value !== "number") throw typeError(`${describe(value)} is not a number`);
    chargeSteps(EXACT_ADDITION_STEPS);
    const isOrdinary = Number.isFinite(value) && value !== 0;
    special += isOrdinary ? 0 : value;
    if (isOrdinary) units += toUnits(value, view);
  });
  return special === 0 && units !== 0n ? fromUnits(units) : special;
}

function max(_: Value, args: Value[]): number {
  chargeSteps(args.length);
  let result = Number.NEGATIVE_INFINITY;
  for (const arg of args) result = Math.max(result, toNumber(arg));
  return result;
}

function min(_: Value, args: Value[]): number {
  chargeSteps(args.length);
  let result = Number.POSITIVE_INFINITY;
  for (const arg of args) result = Math.min(result, toNumber(arg));
  return result;
}

/** More arguments than this would take too much of the host's stack. */
const MAX_HOST_ARGUMENTS = 1024;

function hypot(_: Value, args: Value[]): number {
  chargeSteps(args.length * 4);
  const numbers = Array.from(args, toNumber);
  if (numbers.length <= MAX_HOST_ARGUMENTS) return Math.hypot(...numbers);
  return numbers.reduce((total, number) => Math.hypot(total, number));
}

/** https://tc39.es/ecma262/#sec-math-object */
export const MathObject: Intrinsic = defineObject(() => [
  // The common ones are written out, so that the host inlines each.
  method("abs", 1, (_, args) => Math.abs(toNumber(args[0]))),
  method("ceil", 1, (_, args) => Math.ceil(toNumber(args[0]))),
  method("floor", 1, (_, args) => Math.floor(toNumber(args[0]))),
  method("round", 1, (_, args) => Math.round(toNumber(args[0]))),
  method("sqrt", 1, (_, args) => Math.sqrt(toNumber(args[0]))),
  method("trunc", 1, (_, args) => Math.trunc(toNumber(args[0]))),
  ...UNARY_FUNCTIONS.map((name) => {
    const compute = Math[name];
    return method(name, 1, (_, args) => compute(toNumber(args[0])));
  }),
  method("atan2", 2, (_, args) => Math.atan2(toNumber(args[0]), toNumber(args[1]))),
  method("f16round", 1, (_, args) => roundToHalf(toNumber(args[0]))),
  method("hypot", 2, hypot),
  method("imul", 2, (_, args) => Math.imul(toNumber(args[0]), toNumber(args[1]))),
  method("max", 2, max),
  method("min", 2, min),
  method("pow", 2, (_, args) => toNumber(args[0]) ** toNumber(args[1])),
  method("random", 0, () => agent.interpreter.hooks.random()),
  method("sumPrecise", 1, sumPrecise),
  ...CONSTANTS.map((name) => constant(name, Math[name])),
  toStringTag("Math"),
]);
