/** A number with its unit in lower case: "" for a plain number and "%" for a percentage. */
export interface Quantity {
  readonly value: number;
  readonly unit: string;
}

/** `name` is a math function's name, or one of "+", "*", "negate" and "invert". */
export interface MathOperation {
  readonly name: string;
  readonly operands: readonly MathNode[];
}

/** https://drafts.csswg.org/css-values-4/#calc-internal */
export type MathNode = Quantity | MathOperation;

const RADIANS_PER_DEGREE = Math.PI / 180;

function roundTo(round: (value: number) => number): (values: number[]) => number {
  return ([value, step = 1]) => round(value / Math.abs(step)) * Math.abs(step);
}

/** Angles are in degrees. The parser turns a plain number given to `sin()` and the like into degrees first. */
const OPERATIONS: Readonly<Record<string, (values: number[]) => number>> = {
  "+": (values) => values.reduce((sum, value) => sum + value),
  "*": (values) => values.reduce((product, value) => product * value),
  negate: ([value]) => -value,
  invert: ([value]) => 1 / value,
  min: (values) => values.reduce((least, value) => Math.min(least, value)),
  max: (values) => values.reduce((most, value) => Math.max(most, value)),
  clamp: ([least, value, most]) => Math.max(least, Math.min(value, most)),
  round: roundTo(Math.round),
  "round-up": roundTo(Math.ceil),
  "round-down": roundTo(Math.floor),
  "round-to-zero": roundTo(Math.trunc),
  mod: ([value, step]) => value - step * Math.floor(value / step),
  rem: ([value, step]) => value % step,
  abs: ([value]) => Math.abs(value),
  sign: ([value]) => Math.sign(value),
  pow: ([base, exponent]) => base ** exponent,
  sqrt: ([value]) => Math.sqrt(value),
  exp: ([value]) => Math.exp(value),
  log: ([value, base = Math.E]) => Math.log(value) / Math.log(base),
  hypot: (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0)),
  sin: ([angle]) => Math.sin(angle * RADIANS_PER_DEGREE),
  cos: ([angle]) => Math.cos(angle * RADIANS_PER_DEGREE),
  tan: ([angle]) => Math.tan(angle * RADIANS_PER_DEGREE),
  asin: ([value]) => Math.asin(value) / RADIANS_PER_DEGREE,
  acos: ([value]) => Math.acos(value) / RADIANS_PER_DEGREE,
  atan: ([value]) => Math.atan(value) / RADIANS_PER_DEGREE,
  atan2: ([y, x]) => Math.atan2(y, x) / RADIANS_PER_DEGREE,
};

/** `convert` turns each quantity into its type's canonical unit. */
export function evaluateMath(node: MathNode, convert: (value: number, unit: string) => number): number {
  if ("unit" in node) return convert(node.value, node.unit);
  return OPERATIONS[node.name](node.operands.map((operand) => evaluateMath(operand, convert)));
}
