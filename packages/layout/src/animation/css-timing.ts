// What the `transition-*` and `animation-*` properties of a style ask for. Running it is the caller's business.
import { keywordOf, splitOn, type Value } from "../css/components.js";
import { DeclarationBlock } from "../css/declarations.js";
import { canonicalName, longhand, longhands, physicalLonghand } from "../css/properties.js";
import { serializeValue } from "../css/serialize.js";
import { findShorthand } from "../css/shorthands/table.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { toNumber, toText } from "../style/fields/basic.js";
import { storedValue } from "../style/stored-value.js";
import { type EffectKeyframe, isAnimatable } from "./effects.js";

/** Times are in milliseconds. */
interface CssTiming {
  readonly duration: number;
  readonly delay: number;
  readonly easing: string;
}

export interface TransitionSettings extends CssTiming {
  readonly allowsDiscrete: boolean;
}

export interface AnimationSettings extends CssTiming {
  readonly name: string;
  readonly iterations: number;
  readonly direction: string;
  readonly fill: string;
  readonly composite: string;
  readonly isPaused: boolean;
}

const listOf = (style: ComputedStyle, name: string): Value[] => splitOn(storedValue(longhand(name), style), ",");

/** A list that is shorter than that of the names is repeated. */
function entryOf(style: ComputedStyle, name: string, index: number): Value {
  const list = listOf(style, name);
  return list[index % list.length];
}

function timingOf(style: ComputedStyle, prefix: string, index: number): CssTiming {
  const time = (part: string): number =>
    Math.round(toNumber(entryOf(style, `${prefix}-${part}`, index)[0]) * 1e6) / 1000;
  const easing = serializeValue(entryOf(style, `${prefix}-timing-function`, index));
  return { duration: time("duration"), delay: time("delay"), easing };
}

export function animationSettings(style: ComputedStyle): AnimationSettings[] {
  if (!style.values.has("animation-name")) return [];
  return listOf(style, "animation-name").flatMap(([name], index) => {
    if (keywordOf(name) === "none") return [];
    const keyword = (part: string): string => keywordOf(entryOf(style, `animation-${part}`, index)[0]);
    return {
      ...timingOf(style, "animation", index),
      name: toText(name),
      iterations: toNumber(entryOf(style, "animation-iteration-count", index)[0], Number.POSITIVE_INFINITY),
      direction: keyword("direction"),
      fill: keyword("fill-mode"),
      composite: keyword("composition"),
      isPaused: keyword("play-state") === "paused",
    };
  });
}

/** Whether an entry of `transition-property` takes in a physical longhand. */
function covers(entry: string, name: string, { writingMode, direction }: ComputedStyle): boolean {
  if (entry === "all") return true;
  const canonical = canonicalName(entry);
  const members = longhands().has(canonical) ? [canonical] : (findShorthand(canonical)?.longhands ?? []);
  return members.some((member) => physicalLonghand(longhand(member), writingMode, direction).name === name);
}

/** https://drafts.csswg.org/css-transitions-1/#matching-transition-property-value */
export function transitionSettings(style: ComputedStyle, name: string): TransitionSettings | null {
  const index = listOf(style, "transition-property").findLastIndex(([entry]) => covers(keywordOf(entry), name, style));
  if (index < 0) return null;
  const allowsDiscrete = keywordOf(entryOf(style, "transition-behavior", index)[0]) === "allow-discrete";
  return { ...timingOf(style, "transition", index), allowsDiscrete };
}

export function mayTransition({ values }: ComputedStyle): boolean {
  return values.has("transition-duration") || values.has("transition-delay");
}

export function longhandText(style: ComputedStyle, name: string): string {
  return serializeValue(storedValue(longhand(name), style));
}

/** The physical longhands whose computed values differ, in alphabetical order. */
export function changedLonghands(before: ComputedStyle, after: ComputedStyle): string[] {
  const names = new Set(before.fontSize === after.fontSize ? [] : ["font-size"]);
  for (const [a, b] of [
    [before.values, after.values],
    [before.inheritance.values, after.inheritance.values],
  ]) {
    if (a !== b) for (const name of [...a.keys(), ...b.keys()]) if (a.get(name) !== b.get(name)) names.add(name);
  }
  return [...names].filter((name) => longhandText(before, name) !== longhandText(after, name)).sort();
}

export function keyframeTexts({ values }: EffectKeyframe): ReadonlyMap<string, string> {
  if (!(values instanceof DeclarationBlock)) return values;
  const animated = values.declarations.filter(({ name }) => isAnimatable(name));
  return new Map(animated.map(({ name, value }) => [name, value === null ? "" : serializeValue(value)]));
}
