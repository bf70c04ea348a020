// https://drafts.csswg.org/css-cascade-5/#computed: the steps that are the same for every property.
import { parseUrl } from "@stillpage/html-parser";
import { type Component, keywordOf, quantity, type Value } from "./components.js";
import { canonical, isQuantity, simplify } from "./math.js";
import type { MathNode, Quantity } from "./math-tree.js";
import { dimensionOf, fixedUnit, type LengthContext, pixelsPerUnit } from "./units.js";

/** Stands in for the source of a colour, so that it is written by its channels. */
export const COMPUTED_COLOR: Component = { kind: "hash", text: "" };

const LARGEST = 33_554_400;
const EDGE_PERCENTAGES: Readonly<Record<string, number>> = { left: 0, top: 0, center: 50, right: 100, bottom: 100 };

/** Lengths become pixels, angles degrees, times seconds, positions offsets and URLs absolute; math is folded. */
export function absolutize(value: Value, lengths: LengthContext, baseUrl: string | null): Value {
  let result: Component[] | null = null;
  for (let index = 0; index < value.length; index++) {
    const component = absolutizeComponent(value[index], lengths, baseUrl);
    if (component === value[index]) continue;
    result ??= [...value];
    result[index] = component;
  }
  return result ?? value;
}

function absolutizeComponent(component: Component, lengths: LengthContext, baseUrl: string | null): Component {
  switch (component.kind) {
    case "number": {
      const absolute = absoluteQuantity(component, lengths);
      return absolute === component ? component : quantity(absolute.value, absolute.unit);
    }
    case "math": {
      const tree = simplify(component.tree, (each) => absoluteQuantity(each, lengths));
      const folded = fold(tree, component.least, component.isInteger);
      return component.isGridLine && folded.kind === "number" && folded.value === 0 ? quantity(1) : folded;
    }
    case "color":
      return component.color === null ? component : { ...component, source: COMPUTED_COLOR };
    case "url": {
      const isAsWritten = baseUrl === null || /^(?:$|#|data:)/.test(component.text);
      return isAsWritten ? component : { kind: "url", text: parseUrl(component.text, baseUrl)?.href ?? component.text };
    }
    case "function":
      return { ...component, args: absolutize(component.args, lengths, baseUrl) };
    case "group":
      return positionOffset(absolutize(component.args, lengths, baseUrl));
    default:
      return component;
  }
}

function absoluteQuantity(amount: Quantity, lengths: LengthContext): Quantity {
  const { value, unit } = amount;
  if (fixedUnit(unit) !== undefined || dimensionOf(unit) === null) return canonical(amount);
  return { value: value * pixelsPerUnit(unit, lengths), unit: "px" };
}

/** https://drafts.csswg.org/css-values-4/#calc-range */
export function fold(whole: MathNode, least: number, isInteger: boolean): Component {
  const tree = withoutZeroPixels(whole);
  if (!isQuantity(tree)) return { kind: "math", tree, least, isInteger };
  const value = Math.max(least, -LARGEST, Math.min(tree.value || 0, LARGEST));
  return quantity(isInteger ? Math.round(value) : value, tree.unit);
}

/** A percentage plus no pixels computes to the percentage. */
function withoutZeroPixels(tree: MathNode): MathNode {
  if (isQuantity(tree) || tree.name !== "+" || tree.operands.length !== 2) return tree;
  const [first, second] = tree.operands;
  return isQuantity(first) && first.unit === "%" && isQuantity(second) && second.unit === "px" && second.value === 0
    ? first
    : tree;
}

function positionOffset([first, offset]: Value): Component {
  if (first.kind !== "ident") return first;
  const edge = EDGE_PERCENTAGES[keywordOf(first)];
  if (offset === undefined || edge === 0) return offset ?? quantity(edge, "%");
  const amount = offset.kind === "math" ? offset.tree : (offset as Quantity);
  const difference = {
    name: "+",
    operands: [
      { value: edge, unit: "%" },
      { name: "negate", operands: [amount] },
    ],
  };
  return fold(simplify(difference), Number.NEGATIVE_INFINITY, false);
}
