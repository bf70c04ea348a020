// https://drafts.csswg.org/css-values-4/#math
import { type Component, isDelim, keywordOf, splitOn, type Value } from "./components.js";
import { evaluateMath, type MathNode, type Quantity } from "./math-tree.js";
import { type Dimension, dimensionOf, fixedUnit } from "./units.js";

/** A tree whose result is `dimension` to the given power. A plain number has the power 0. */
interface Typed {
  readonly tree: MathNode;
  readonly dimension: Dimension;
  readonly power: number;
}

export interface MathOptions {
  /** What a percentage stands for: "percentage" where it stays one, null where none is allowed. */
  readonly percent: Dimension | null;
  /** Further constants, as the channels of a relative colour are. */
  readonly constants?: ReadonlyMap<string, number>;
}

const MANY = 256;

/** The least and most arguments, the dimension that they must have ("" for any) and the result's ("" for theirs). */
const FUNCTIONS = new Map<string, readonly [number, number, Dimension | "", Dimension | ""]>([
  ["min", [1, MANY, "", ""]],
  ["max", [1, MANY, "", ""]],
  ["hypot", [1, MANY, "", ""]],
  ["clamp", [3, 3, "", ""]],
  ["round", [1, 2, "", ""]],
  ["mod", [2, 2, "", ""]],
  ["rem", [2, 2, "", ""]],
  ["abs", [1, 1, "", ""]],
  ["sign", [1, 1, "", "number"]],
  ["pow", [2, 2, "number", ""]],
  ["sqrt", [1, 1, "number", ""]],
  ["exp", [1, 1, "number", ""]],
  ["log", [1, 2, "number", ""]],
  ["sin", [1, 1, "angle", "number"]],
  ["cos", [1, 1, "angle", "number"]],
  ["tan", [1, 1, "angle", "number"]],
  ["asin", [1, 1, "number", "angle"]],
  ["acos", [1, 1, "number", "angle"]],
  ["atan", [1, 1, "number", "angle"]],
  ["atan2", [2, 2, "", "angle"]],
]);

const CONSTANTS = new Map([
  ["e", Math.E],
  ["pi", Math.PI],
  ["infinity", Number.POSITIVE_INFINITY],
  ["-infinity", Number.NEGATIVE_INFINITY],
  ["nan", Number.NaN],
]);

const ROUNDING = /^(?:nearest|up|down|to-zero)$/;

/** The simplified tree of a math function whose result is a `dimension`, or null. */
export function parseMath(component: Component, dimension: Dimension, options: MathOptions): MathNode | null {
  const result = component.kind === "function" ? parseFunction(component.name, component.args, options) : null;
  return result?.dimension === dimension && result.power === powerOf(dimension) ? simplify(result.tree) : null;
}

function powerOf(dimension: Dimension): number {
  return dimension === "number" ? 0 : 1;
}

function typed(tree: MathNode, dimension: Dimension, power = powerOf(dimension)): Typed {
  return { tree, dimension: power === 0 ? "number" : dimension, power };
}

function agree(operands: readonly (Typed | null)[]): operands is Typed[] {
  const [first] = operands;
  return operands.every((each) => each !== null && each.dimension === first?.dimension && each.power === first.power);
}

function parseFunction(name: string, args: Value, options: MathOptions): Typed | null {
  if (name === "calc" || name === "-webkit-calc") return parseSum(args, options);
  const signature = FUNCTIONS.get(name);
  if (signature === undefined) return null;
  const [least, most, takes, gives] = signature;
  const parts = splitOn(args, ",");
  const rounding =
    name === "round" && ROUNDING.test(keywordOf(parts[0][0])) ? keywordOf(parts.shift()?.[0]) : "nearest";
  if (parts.length < least || parts.length > most) return null;

  const operands = parts.map((part) => parseSum(part, options));
  if (takes === "angle" && operands[0]?.dimension === "number") {
    const radians: MathNode = { name: "*", operands: [operands[0].tree, { value: 1, unit: "rad" }] };
    operands[0] = typed(radians, "angle");
  }
  if (!agree(operands) || (takes !== "" && operands[0].dimension !== takes)) return null;
  const tree = {
    name: rounding === "nearest" ? name : `round-${rounding}`,
    operands: operands.map((each) => each.tree),
  };
  return gives === "" ? typed(tree, operands[0].dimension, operands[0].power) : typed(tree, gives);
}

function parseSum(value: Value, options: MathOptions): Typed | null {
  const terms: (Typed | null)[] = [];
  let start = 0;
  for (let end = 0; end <= value.length; end++) {
    const next = value[end];
    if (next !== undefined && !(next.kind === "delim" && next.isSpaced && "+-".includes(next.text))) continue;
    const term = parseProduct(value.slice(start, end), options);
    const isNegated = term !== null && isDelim(value[start - 1], "-");
    terms.push(isNegated ? { ...term, tree: { name: "negate", operands: [term.tree] } } : term);
    start = end + 1;
  }
  if (!agree(terms)) return null;
  return terms.length === 1 ? terms[0] : { ...terms[0], tree: { name: "+", operands: terms.map((term) => term.tree) } };
}

function parseProduct(value: Value, options: MathOptions): Typed | null {
  if (value.length % 2 === 0) return null;
  const operands: MathNode[] = [];
  let dimension: Dimension = "number";
  let power = 0;
  for (let index = 0; index < value.length; index += 2) {
    const divides = isDelim(value[index - 1], "/");
    const factor = index === 0 || divides || isDelim(value[index - 1], "*") ? parseFactor(value[index], options) : null;
    if (factor === null || (power !== 0 && factor.power !== 0 && factor.dimension !== dimension)) return null;
    if (factor.power !== 0) dimension = factor.dimension;
    power += divides ? -factor.power : factor.power;
    operands.push(divides ? { name: "invert", operands: [factor.tree] } : factor.tree);
  }
  return typed(operands.length === 1 ? operands[0] : { name: "*", operands }, dimension, power);
}

function parseFactor(component: Component, options: MathOptions): Typed | null {
  if (component.kind === "function") return parseFunction(component.name, component.args, options);
  if (component.kind === "block") return component.name === "(" ? parseSum(component.args, options) : null;
  if (component.kind === "number") {
    const { value, unit } = component;
    const dimension = unit === "%" ? options.percent : dimensionOf(unit);
    return dimension === null ? null : typed({ value, unit }, dimension);
  }
  const value = options.constants?.get(keywordOf(component)) ?? CONSTANTS.get(keywordOf(component));
  return value === undefined ? null : typed({ value, unit: "" }, "number");
}

export function isQuantity(node: MathNode): node is Quantity {
  return "unit" in node;
}

/** https://drafts.csswg.org/css-values-4/#calc-simplification. `resolve` replaces the quantities that it knows. */
export function simplify(node: MathNode, resolve?: (quantity: Quantity) => Quantity): MathNode {
  if (isQuantity(node)) return canonical(resolve?.(node) ?? node);
  const { name } = node;
  const operands = node.operands.map((operand) => simplify(operand, resolve));
  if (name === "+") return sum(operands);
  if (name === "negate") return product([{ value: -1, unit: "" }, operands[0]]);
  if (name === "*") return product(operands);

  const [first] = operands;
  if (!isQuantity(first) || !operands.every((each) => isQuantity(each) && each.unit === first.unit))
    return { name, operands };
  const isKnown = name === "invert" ? first.unit === "" : fixedUnit(first.unit) !== undefined;
  if (!isKnown) return { name, operands };
  const gives = FUNCTIONS.get(name)?.[3];
  const unit = gives === "number" ? "" : gives === "angle" ? "deg" : first.unit;
  return { value: evaluateMath({ name, operands }, (value) => value), unit };
}

export function canonical(quantity: Quantity): Quantity {
  const fixed = fixedUnit(quantity.unit);
  return fixed === undefined || fixed[1] === quantity.unit
    ? quantity
    : { value: quantity.value * fixed[2], unit: fixed[1] };
}

function flatten(name: string, operands: readonly MathNode[]): MathNode[] {
  return operands.flatMap((operand) => (!isQuantity(operand) && operand.name === name ? operand.operands : [operand]));
}

function sum(operands: readonly MathNode[]): MathNode {
  const totals = new Map<string, number>();
  const others: MathNode[] = [];
  for (const term of flatten("+", operands)) {
    if (isQuantity(term)) totals.set(term.unit, (totals.get(term.unit) ?? 0) + term.value);
    else others.push(term);
  }
  const terms = [
    ...[...totals].sort(([a], [b]) => (a < b ? -1 : 1)).map(([unit, value]) => ({ value, unit })),
    ...others,
  ];
  return terms.length === 1 ? terms[0] : { name: "+", operands: terms };
}

function product(operands: readonly MathNode[]): MathNode {
  let scale = 1;
  const factors: MathNode[] = [];
  for (const factor of flatten("*", operands)) {
    if (isQuantity(factor) && factor.unit === "") scale *= factor.value;
    else factors.push(factor);
  }
  if (factors.length > 1) return cancelUnits(scale, factors);
  const [only = { value: 1, unit: "" }] = factors;
  if (isQuantity(only)) return { value: only.value * scale, unit: only.unit };
  if (only.name === "+") return sum(only.operands.map((term) => product([{ value: scale, unit: "" }, term])));
  return scale === 1 ? only : { name: "*", operands: [{ value: scale, unit: "" }, only] };
}

/** Folds products such as `10px / 2px * 1deg`. */
function cancelUnits(scale: number, factors: readonly MathNode[]): MathNode {
  const tree = { name: "*", operands: scale === 1 ? factors : [{ value: scale, unit: "" }, ...factors] };
  const powers = new Map<string, number>();
  for (const factor of factors) {
    const divides = !isQuantity(factor) && factor.name === "invert";
    const base = divides ? factor.operands[0] : factor;
    if (!isQuantity(base)) return tree;
    powers.set(base.unit, (powers.get(base.unit) ?? 0) + (divides ? -1 : 1));
  }
  const left = [...powers].filter(([, power]) => power !== 0);
  if (left.length > 1 || (left.length === 1 && left[0][1] !== 1)) return tree;
  return { value: evaluateMath(tree, (value) => value), unit: left[0]?.[0] ?? "" };
}
