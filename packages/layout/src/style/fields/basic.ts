// From computed component values to the types of `ComputedStyle`. The values are valid and absolute.
import { parseColor } from "../../css/color.js";
import { packColor, unpackColor } from "../../css/color-spaces.js";
import { type Component, keywordOf, splitOn, type Value } from "../../css/components.js";
import { isQuantity } from "../../css/math.js";
import { serializeValue } from "../../css/serialize.js";
import { type Color, type ColorStop, clampLength, type Image, type Length, type Pair, percentage } from "../values.js";

export function toNumber(component: Component | undefined, otherwise = 0): number {
  return component?.kind === "number" ? component.value : otherwise;
}

/** A number, or a percentage as a fraction. */
export function toFraction(component: Component): number {
  return component.kind === "number" && component.unit === "%" ? component.value / 100 : toNumber(component);
}

export function toText(component: Component | undefined): string {
  return component !== undefined && "text" in component ? component.text : "";
}

export function toLength(component: Component | undefined): Length {
  if (component?.kind === "number") {
    return component.unit === "%" ? percentage(clampLength(component.value)) : clampLength(component.value);
  }
  if (component?.kind !== "math") return 0;
  const { tree } = component;
  if (isQuantity(tree) || tree.name !== "+" || !tree.operands.every(isQuantity))
    return { px: 0, percent: 0, expression: tree };
  const terms = tree.operands;
  const amount = (unit: string): number => clampLength(terms.find((term) => term.unit === unit)?.value ?? 0);
  return { px: amount("px"), percent: amount("%"), expression: null };
}

/** For the properties that take a keyword or one number or length. */
export function toScalar(component: Component): Length | string {
  return component.kind === "ident" ? component.name : toLength(component);
}

export function toPair([first, second = first]: Value): Pair<Length> {
  return [toLength(first), toLength(second)];
}

export function toColor(component: Component | undefined, current: Color): Color {
  if (component?.kind !== "color" || keywordOf(component.source) === "currentcolor") return current;
  const color = component.color ?? parseColor(component.source, unpackColor(current));
  return color === null ? current : packColor(color);
}

/** For inherited properties, where `currentcolor` means each element's own colour. */
export function toInheritedColor(component: Component, current: Color): Color | "currentcolor" {
  return component.kind === "color" && keywordOf(component.source) !== "currentcolor"
    ? toColor(component, current)
    : "currentcolor";
}

const SIDE_ANGLES: Readonly<Record<string, number>> = {
  top: 0,
  "right top": 45,
  right: 90,
  "bottom right": 135,
  bottom: 180,
  "bottom left": 225,
  left: 270,
  "left top": 315,
};

function gradientAngle(prelude: Value, isPrefixed: boolean): number {
  const angle = prelude.find((each) => each.kind === "number");
  if (angle !== undefined) return isPrefixed ? 90 - angle.value : angle.value;
  const sides = prelude.map(keywordOf).filter((name) => Object.hasOwn(SIDE_ANGLES, name));
  const towards = SIDE_ANGLES[sides.sort().join(" ")];
  // The prefixed syntax names where the gradient starts.
  return towards === undefined ? 180 : isPrefixed ? (towards + 180) % 360 : towards;
}

export function toImage(component: Component, current: Color): Image | null {
  if (component.kind === "url") return { kind: "url", url: component.text };
  if (component.kind !== "function") return null;
  const { name, args } = component;
  if (name.endsWith("image-set"))
    return args[0].kind === "string" ? { kind: "url", url: args[0].text } : toImage(args[0], current);

  const parts = splitOn(args, ",");
  const stops = parts.flatMap(([color, ...positions]): ColorStop[] => {
    if (color?.kind !== "color") return [];
    const placed = name.includes("conic") || positions.length === 0 ? [null] : positions.map(toLength);
    return placed.map((position) => ({ color: toInheritedColor(color, current), position }));
  });
  if (stops.length === 0) return null;
  const prelude = parts[0][0].kind === "color" ? [] : parts[0];
  const direction = name.includes("linear") ? gradientAngle(prelude, name.startsWith("-webkit-")) : "radial";
  return { kind: "gradient", direction, stops, text: serializeValue([component]) };
}
