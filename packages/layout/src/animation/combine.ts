// https://drafts.csswg.org/css-values-4/#combining-values. Interpolation and addition are both weighted sums.
import { COMPUTED_COLOR, fold } from "../css/absolutize.js";
import { unpackColor } from "../css/color-spaces.js";
import { type Component, isKeyword, keywordOf, type NestedComponent, quantity, type Value } from "../css/components.js";
import { simplify } from "../css/math.js";
import type { MathNode } from "../css/math-tree.js";
import { serializeValue } from "../css/serialize.js";
import { toColor } from "../style/fields/basic.js";
import type { Color } from "../style/values.js";

export interface Blend {
  readonly weights: readonly [number, number];
  /** Which of the two gives what cannot be summed. */
  readonly nearer: 0 | 1;
  readonly currentColor: Color;
}

/** These hold numbers, but are discrete all the same. */
const DISCRETE = /^(?:grid-(?:row|column|auto)-|counter-|content$|quotes$|font-f|cursor$|list-style-type$|.*-image$)/;

/** What each argument of a function is when the function has no effect. Any other is 0. */
const NEUTRAL_AT_ONE = /^(?:scale|brightness|contrast|opacity|saturate)/;
const FUNCTION_LISTS = /^(?:transform|filter|backdrop-filter)$/;

function isLength(component: Component): boolean {
  return (
    component.kind === "math" || (component.kind === "number" && (component.unit === "px" || component.unit === "%"))
  );
}

function sumAmounts(a: Component, b: Component, { weights }: Blend): Component | null {
  if (a.kind === "number" && b.kind === "number" && a.unit === b.unit)
    return quantity(a.value * weights[0] + b.value * weights[1], a.unit);
  if (!isLength(a) || !isLength(b)) return null;
  const operands = [a, b].map((each, index): MathNode => {
    const tree = each.kind === "math" ? each.tree : (each as MathNode);
    return { name: "*", operands: [{ value: weights[index], unit: "" }, tree] };
  });
  return fold(simplify({ name: "+", operands }), Number.NEGATIVE_INFINITY, false);
}

/** In sRGB, with the channels multiplied by alpha. */
function sumColors(pair: readonly Component[], { weights, currentColor }: Blend): Component {
  const [a, b] = pair.map((each) => unpackColor(toColor(each, currentColor)));
  const alpha = Math.max(0, Math.min(a.alpha * weights[0] + b.alpha * weights[1], 1));
  const [red, green, blue] = a.channels.map((channel, index) =>
    alpha === 0 ? 0 : (channel * a.alpha * weights[0] + b.channels[index] * b.alpha * weights[1]) / alpha,
  );
  return { kind: "color", source: COMPUTED_COLOR, color: { space: "rgb", channels: [red, green, blue], alpha } };
}

function sumComponents(a: Component, b: Component, blend: Blend): Component | null {
  if (a.kind === "color" && b.kind === "color") return sumColors([a, b], blend);
  if (a.kind === "function" && b.kind === "function") {
    const args = a.name === b.name ? sumLists(a.args, b.args, blend) : null;
    return args && { ...a, args };
  }
  return sumAmounts(a, b, blend) ?? (serializeValue([a]) === serializeValue([b]) ? a : null);
}

function sumLists(a: Value, b: Value, blend: Blend): Value | null {
  if (a.length !== b.length) return null;
  const sums = a.map((each, index) => sumComponents(each, b[index], blend));
  return sums.every((each) => each !== null) ? sums : null;
}

function neutralLike(component: Component): Component {
  if (component.kind !== "function") return component;
  const neutral = (each: Component, index: number): Component => {
    const isDiagonal =
      component.name === "matrix" ? index % 6 === 0 : component.name === "matrix3d" && index % 10 === 0;
    const value = Number(isDiagonal || NEUTRAL_AT_ONE.test(component.name));
    if (each.kind === "math") return quantity(0, "px");
    return each.kind === "number" ? quantity(each.unit === "%" ? value * 100 : value, each.unit) : each;
  };
  return { ...component, args: component.args.map(neutral) };
}

/** The shorter list is filled up with functions that do nothing. */
function sumFunctionLists(pair: readonly Value[], blend: Blend): Value | null {
  const [a, b] = pair.map((value) => (isKeyword(value, "none") ? [] : value));
  if (blend.weights[0] === 1 && blend.weights[1] === 1 && a.length > 0) return [...a, ...b];
  const filled = (own: Value, other: Value): Value => [...own, ...other.slice(own.length).map(neutralLike)];
  return a.length + b.length === 0 ? null : sumLists(filled(a, b), filled(b, a), blend);
}

function isRepeat(component: Component): component is NestedComponent & { readonly name: "repeat" } {
  return component.kind === "function" && component.name === "repeat";
}

/** https://drafts.csswg.org/css-grid/#track-sizing: track by track, if the lists have the same shape. */
function sumTracks(pair: readonly Value[], blend: Blend): Value | null {
  if (pair.some(([first]) => /^(?:none|subgrid)$/.test(keywordOf(first)))) return null;
  const [a, b] = pair.map((value) => value.filter((each) => each.kind !== "block"));
  if (a.length !== b.length) return null;
  const sums = a.map((each, index) => sumTrack(each, b[index], blend));
  if (!sums.every((each) => each !== null)) return null;
  let next = 0;
  return pair[blend.nearer].map((each) => (each.kind === "block" ? each : sums[next++]));
}

function sumTrack(a: Component, b: Component, blend: Blend): Component | null {
  if (isRepeat(a) || isRepeat(b)) {
    if (!isRepeat(a) || !isRepeat(b) || a.args[0].kind === "ident") return null;
    if (serializeValue([a.args[0]]) !== serializeValue([b.args[0]])) return null;
    const tracks = sumTracks([a.args.slice(2), b.args.slice(2)], blend);
    return tracks && { kind: "function", name: "repeat", args: [...a.args.slice(0, 2), ...tracks] };
  }
  if (a.kind === "function" && b.kind === "function" && a.name === b.name)
    return { ...a, args: a.args.map((each, index) => sumTrack(each, b.args[index], blend) ?? each) };
  return sumAmounts(a, b, blend) ?? [a, b][blend.nearer];
}

/** Of two computed values of a property. Null when they can only be swapped. */
export function combineValues(name: string, a: Value, b: Value, blend: Blend): Value | null {
  if (DISCRETE.test(name)) return null;
  if (name === "grid-template-rows" || name === "grid-template-columns") return sumTracks([a, b], blend);
  if (FUNCTION_LISTS.test(name)) return sumFunctionLists([a, b], blend);
  if (name === "visibility" && blend.weights.every((weight) => weight > 0 && weight < 1))
    return [a, b].find((value) => isKeyword(value, "visible")) ?? null;
  return sumLists(a, b, blend);
}

/** Inside `calc()` a number that is out of its property's range is clamped, and rounded if it must be whole. */
export function serializeClamped(value: Value): string {
  const wrap = (component: Component): Component => {
    if (isRepeat(component))
      return { ...component, args: component.args.map((each, index) => (index > 0 ? wrap(each) : each)) };
    if (component.kind === "function") return { ...component, args: component.args.map(wrap) };
    if (component.kind !== "number") return component;
    if (component.unit === "fr") return quantity(Math.max(0, component.value), "fr");
    return { kind: "function", name: "calc", args: [component] };
  };
  return serializeValue(value.map(wrap));
}
