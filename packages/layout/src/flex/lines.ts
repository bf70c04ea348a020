import { clamp, snapNearest } from "../sizing/units.js";
import type { FlexItem } from "./item.js";

export interface FlexLine {
  readonly items: FlexItem[];
  /** The items' hypothetical outer sizes, with the gaps between them. */
  hypothetical: number;
  crossSize: number;
  /** From the start of the cross axis. */
  crossOffset: number;
  /** From the start and from the end of the line, to the baseline of the group that gathers there. */
  startBaseline: number;
  endBaseline: number;
}

/** https://drafts.csswg.org/css-flexbox/#algo-line-break */
export function breakLines(items: readonly FlexItem[], limit: number, gap: number): FlexLine[] {
  const lines: FlexLine[] = [];
  let line: FlexLine | undefined;
  for (const item of items) {
    const size = item.hypothetical + item.mainMargins;
    if (line === undefined || line.hypothetical + gap + size > limit) {
      line = {
        items: [],
        hypothetical: -gap,
        crossSize: 0,
        crossOffset: 0,
        startBaseline: -Infinity,
        endBaseline: -Infinity,
      };
      lines.push(line);
    }
    line.items.push(item);
    line.hypothetical += gap + size;
  }
  return lines;
}

/** Each round freezes an item, so contrived limits could cost the square of their number. */
const MAX_ROUNDS = 64;

/** Sets each item's `target`. https://drafts.csswg.org/css-flexbox/#resolve-flexible-lengths */
export function resolveFlexibleLengths({ items, hypothetical }: FlexLine, mainSize: number, gap: number): void {
  if (hypothetical === mainSize) return;
  const isGrowing = hypothetical < mainSize;
  const factorOf = (item: FlexItem): number => (isGrowing ? item.grow : item.shrink);
  const weightOf = (item: FlexItem): number => (isGrowing ? item.grow : item.shrink * (item.base - item.mainInset));
  const freeSpace = (): number =>
    items.reduce(
      (free, item) => free - item.mainMargins - (item.isFrozen ? item.target : item.base),
      mainSize - gap * (items.length - 1),
    );

  for (const item of items)
    item.isFrozen = factorOf(item) === 0 || (isGrowing ? item.base > item.hypothetical : item.base < item.hypothetical);
  const initialFree = freeSpace();
  let flexible = items.filter((item) => !item.isFrozen);
  for (let round = 0; flexible.length > 0 && round < MAX_ROUNDS; round++) {
    const factors = flexible.reduce((sum, item) => sum + factorOf(item), 0);
    let free = freeSpace();
    if (factors < 1 && Math.abs(initialFree * factors) < Math.abs(free)) free = initialFree * factors;
    if (free > 0 !== isGrowing) free = 0;

    // Each share is taken from what is left, so that the rounding errors do not add up.
    let weights = flexible.reduce((sum, item) => sum + weightOf(item), 0);
    const violations = new Array<number>(flexible.length);
    for (let index = flexible.length - 1; index >= 0; index--) {
      const item = flexible[index];
      const share = weights > 0 ? snapNearest(free * Math.min(1, weightOf(item) / weights)) : 0;
      free -= share;
      weights -= weightOf(item);
      item.target = clamp(item.base + share, item.min, item.max);
      violations[index] = item.target - item.base - share;
    }
    const total = violations.reduce((sum, each) => sum + each, 0);
    for (const [index, item] of flexible.entries()) item.isFrozen = total === 0 || violations[index] * total > 0;
    flexible = flexible.filter((item) => !item.isFrozen);
  }
}
