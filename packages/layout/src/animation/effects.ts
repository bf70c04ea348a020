// https://drafts.csswg.org/web-animations-1/#the-effect-value-of-a-keyframe-animation-effect
import type { Value } from "../css/components.js";
import { type Declaration, DeclarationBlock, type ParseContext, parseProperty } from "../css/declarations.js";
import { type Longhand, physicalLonghand } from "../css/properties.js";
import { serializeValue } from "../css/serialize.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { storedValue } from "../style/stored-value.js";
import { combineValues, serializeClamped } from "./combine.js";
import { ease } from "./easing.js";

export interface EffectKeyframe {
  /** From 0 to 1. */
  readonly offset: number;
  /** Applies up to the next keyframe. */
  readonly easing: string;
  /** "add" and "accumulate" sum with the value below. Any other replaces it. */
  readonly composite: string;
  /** By the names that CSS gives the properties. Shorthands may be among them. */
  readonly values: ReadonlyMap<string, string> | DeclarationBlock;
}

/** An animation at one moment. Its timing is the caller's business. */
export interface Effect {
  /** In order of offset. */
  readonly keyframes: readonly EffectKeyframe[];
  /** How far the present iteration has come, before `easing`. Null while the animation has no effect. */
  readonly progress: number | null;
  readonly easing?: string;
  /** Of the implied keyframe at offset 0. */
  readonly startEasing?: string;
  /** The CSS animation that this stands for, which then does not jump to its end. */
  readonly animationName?: string;
}

/** What the cascade of one element lends. */
export interface EffectTarget {
  readonly base: ComputedStyle;
  readonly context: ParseContext;
  styleWith(block: DeclarationBlock): ComputedStyle;
}

/** One property in one keyframe. A null value is the one below. */
interface Stop {
  readonly offset: number;
  readonly easing: string;
  readonly adds: boolean;
  readonly value: Value | null;
  readonly declaration: Declaration | null;
}

const NOT_ANIMATABLE =
  /^(?:animation-|transition-|direction$|unicode-bidi$|writing-mode$|text-orientation$|will-change$|contain$)/;

export function isAnimatable(name: string): boolean {
  return !NOT_ANIMATABLE.test(name);
}

function blockOf({ values }: EffectKeyframe, context: ParseContext): DeclarationBlock {
  if (values instanceof DeclarationBlock) return values;
  const declarations = [...values].flatMap(([name, text]) => parseProperty(name, text, false, context) ?? []);
  return new DeclarationBlock(declarations, context);
}

/** The keyframes of each physical longhand and custom property, with those that are implied at the ends. */
function stopsByProperty(
  { keyframes, startEasing = "linear" }: Effect,
  target: EffectTarget,
): Map<Longhand | string, Stop[]> {
  const { base } = target;
  const stops = new Map<Longhand | string, Stop[]>();
  for (const keyframe of keyframes) {
    const block = blockOf(keyframe, target.context);
    const style = target.styleWith(block);
    const { offset, easing, composite } = keyframe;
    const adds = composite === "add" || composite === "accumulate";
    for (const declaration of block.declarations) {
      if (declaration.isImportant || !isAnimatable(declaration.name)) continue;
      const property = declaration.property && physicalLonghand(declaration.property, base.writingMode, base.direction);
      const list = stops.get(property ?? declaration.name) ?? [];
      stops.set(property ?? declaration.name, list);
      list.push({ offset, easing, adds, value: property && storedValue(property, style), declaration });
    }
  }
  const implied = { easing: startEasing, adds: false, value: null, declaration: null };
  for (const list of stops.values()) {
    if (list[0].offset > 0) list.unshift({ ...implied, offset: 0 });
    if (list[list.length - 1].offset < 1) list.push({ ...implied, offset: 1 });
  }
  return stops;
}

function intervalAt(stops: readonly Stop[], progress: number): [from: Stop, to: Stop, share: number] {
  const index = Math.max(
    0,
    stops.findLastIndex(({ offset }) => offset <= progress && offset < 1),
  );
  const [from, to] = [stops[index], stops[index + 1]];
  const last = stops[stops.length - 1];
  if (progress >= 1 && to !== last) return [last, last, 1];
  return [
    from,
    to,
    to.offset === from.offset ? 0 : ease(from.easing, (progress - from.offset) / (to.offset - from.offset)),
  ];
}

function valueBetween(
  name: string,
  [from, to, share]: [Stop, Stop, number],
  below: Value,
  { color }: ComputedStyle,
): Value {
  const [start, end] = [from, to].map(({ value, adds }) => {
    if (value === null || !adds) return value ?? below;
    return combineValues(name, below, value, { weights: [1, 1], nearer: 1, currentColor: color }) ?? value;
  });
  // An element shows for as long as it animates to or from `display: none`.
  const showsThroughout = name === "display" && share > 0 && share < 1;
  const [isStartHidden, isEndHidden] = [start, end].map((each) => showsThroughout && serializeValue(each) === "none");
  const nearer = isStartHidden || (share >= 0.5 && !isEndHidden) ? 1 : 0;
  return (
    combineValues(name, start, end, { weights: [1 - share, share], nearer, currentColor: color }) ??
    [start, end][nearer]
  );
}

/** What the effects, the weakest first, add to the cascade. */
export function sampleEffects(effects: readonly Effect[], target: EffectTarget): DeclarationBlock {
  const { base, context } = target;
  const values = new Map<Longhand, Value>();
  const declarations: Declaration[] = [];
  for (const effect of effects) {
    if (effect.progress === null) continue;
    const progress = ease(effect.easing ?? "linear", effect.progress);
    for (const [property, stops] of stopsByProperty(effect, target)) {
      const interval = intervalAt(stops, progress);
      if (typeof property === "string") {
        const { declaration } = interval[interval[2] < 0.5 ? 0 : 1];
        if (declaration !== null) declarations.push(declaration);
      } else {
        values.set(
          property,
          valueBetween(property.name, interval, values.get(property) ?? storedValue(property, base), base),
        );
      }
    }
  }
  for (const [{ name }, value] of values) {
    const parsed =
      parseProperty(name, serializeClamped(value), false, context) ??
      parseProperty(name, serializeValue(value), false, context);
    declarations.push(...(parsed ?? []));
  }
  return new DeclarationBlock(declarations, context);
}
