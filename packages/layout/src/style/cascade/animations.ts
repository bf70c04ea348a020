// Animations jump to their end: https://drafts.csswg.org/css-animations-1/#animation-fill-mode
import { type Component, keywordOf, splitOn } from "../../css/components.js";
import type { DeclarationBlock } from "../../css/declarations.js";
import type { KeyframesRule } from "../../css/rules.js";
import type { ComputedStyle } from "../computed-style.js";
import { toNumber, toText } from "../fields/basic.js";

/** The keyframes that hold once the style's animations are over, the weakest first. */
export function finalKeyframes(
  style: ComputedStyle,
  find: (name: string) => KeyframesRule | undefined,
): DeclarationBlock[] {
  const list = (part: string): Component[] =>
    splitOn(style.values.get(`animation-${part}`) ?? [], ",").map(([first]) => first);
  return list("name").flatMap((name, index) => {
    const setting = (part: string): Component | undefined => list(part)[index % list(part).length];
    const count = setting("iteration-count");
    const fills = /^(?:forwards|both)$/.test(keywordOf(setting("fill-mode")));
    if (!fills || keywordOf(count) === "infinite" || keywordOf(setting("play-state")) === "paused") return [];
    const offset = finalOffset(toNumber(count, 1), keywordOf(setting("direction")));
    return (find(toText(name))?.frames ?? [])
      .filter((frame) => frame.offsets.includes(offset))
      .map((frame) => frame.block);
  });
}

/** Nothing is interpolated, so a last, partial iteration counts as a whole one. */
function finalOffset(count: number, direction: string): number {
  const isSecondOfPair = direction.startsWith("alternate") && count > 0 && Math.ceil(count) % 2 === 0;
  const isReversed = direction.endsWith("reverse") !== isSecondOfPair;
  return isReversed === (count === 0) ? 100 : 0;
}
