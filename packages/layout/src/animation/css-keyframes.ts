// The keyframes that CSS animations and transitions stand for.
import { longhand } from "../css/properties.js";
import type { KeyframesRule } from "../css/rules.js";
import { serializeValue } from "../css/serialize.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { storedValue } from "../style/stored-value.js";
import { combineValues } from "./combine.js";
import { type EffectKeyframe, isAnimatable } from "./effects.js";

/** https://drafts.csswg.org/css-animations-2/#keyframes. `easing` and `composite` are the animation's own. */
export function ruleKeyframes({ frames }: KeyframesRule, easing: string, composite: string): EffectKeyframe[] {
  return frames
    .flatMap(({ offsets, block }) => {
      const own = (name: string): string | undefined => {
        const value = block.declarations.find((each) => each.name === name)?.value;
        return value ? serializeValue(value) : undefined;
      };
      const settings = {
        easing: own("animation-timing-function") ?? easing,
        composite: own("animation-composition") ?? composite,
      };
      return offsets.map((offset) => ({ offset: offset / 100, ...settings, values: block }));
    })
    .sort((a, b) => a.offset - b.offset);
}

/** https://drafts.csswg.org/css-transitions-2/#transitionable. Null if a longhand cannot go from one style to the other. */
export function transitionKeyframes(
  name: string,
  before: ComputedStyle,
  after: ComputedStyle,
  allowsDiscrete: boolean,
): EffectKeyframe[] | null {
  const values = [before, after].map((style) => storedValue(longhand(name), style));
  const texts = values.map(serializeValue);
  if (texts[0] === texts[1] || !isAnimatable(name)) return null;
  const halfway = combineValues(name, values[0], values[1], {
    weights: [0.5, 0.5],
    nearer: 1,
    currentColor: after.color,
  });
  if (halfway === null && !allowsDiscrete) return null;
  return texts.map((text, offset) => ({
    offset,
    easing: "linear",
    composite: "replace",
    values: new Map([[name, text]]),
  }));
}
