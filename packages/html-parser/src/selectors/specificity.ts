// https://drafts.csswg.org/selectors-4/#specificity-rules
import type { SelectorList } from "./ast.js";

const COMPONENT_MAX = 0x3ff;
/** The top bit of each component. Without any, a sum cannot carry. */
const HALF_FULL = 0x20080200;

export const TYPE_SPECIFICITY = 1;
export const CLASS_SPECIFICITY = 1 << 10;
export const ID_SPECIFICITY = 1 << 20;

/** Each component saturates, so that a thousand classes never outweigh an id. */
export function addSpecificity(a: number, b: number): number {
  if (((a | b) & HALF_FULL) === 0) return a + b;
  let sum = 0;
  for (let shift = 0; shift < 30; shift += 10) {
    sum |= Math.min(((a >> shift) & COMPONENT_MAX) + ((b >> shift) & COMPONENT_MAX), COMPONENT_MAX) << shift;
  }
  return sum;
}

export function maxSpecificity(list: SelectorList): number {
  return list.reduce((max, selector) => Math.max(max, selector.specificity), 0);
}
