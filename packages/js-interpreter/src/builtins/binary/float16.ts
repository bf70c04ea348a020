// IEEE 754 binary16, which not every host has: a sign, 5 bits of exponent and 10 of fraction.
import { chargeSteps } from "../../runtime/index.js";
import { roundToHalf } from "../math.js";

const CONVERT_STEPS = 24;
const SIGN = 0x8000;
const INFINITY = 0x7c00;
const QUIET_NAN = 0x7e00;
const FRACTION_BITS = 10;
const IMPLICIT_ONE = 1 << FRACTION_BITS;
const SMALLEST = 2 ** -24;

export function encodeHalf(value: number): number {
  chargeSteps(CONVERT_STEPS);
  if (Number.isNaN(value)) return QUIET_NAN;
  const sign = value < 0 || Object.is(value, -0) ? SIGN : 0;
  let units = Math.abs(roundToHalf(value)) / SMALLEST;
  if (units === Number.POSITIVE_INFINITY) return sign | INFINITY;
  // The implicit one of a normal number carries into the exponent, so subnormals need no case of their own.
  let exponent = 0;
  for (; units >= IMPLICIT_ONE * 2; units /= 2) exponent++;
  return sign | ((exponent << FRACTION_BITS) + units);
}

export function decodeHalf(bits: number): number {
  chargeSteps(CONVERT_STEPS);
  const sign = bits & SIGN ? -1 : 1;
  const fraction = bits & (IMPLICIT_ONE - 1);
  const exponent = (bits & INFINITY) >> FRACTION_BITS;
  if ((bits & INFINITY) === INFINITY) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * SMALLEST * (exponent === 0 ? fraction : (IMPLICIT_ONE + fraction) * 2 ** (exponent - 1));
}
