// A Bloom filter of the tags, ids and classes above an element. It rejects most descendant selectors at once.
import type { ComplexSelector, Element, SimpleSelector } from "@stillpage/html-parser";

export type AncestorFilter = readonly number[];

const WORDS = 8;
const BITS = WORDS * 32;
const MAX_REQUIRED_BITS = 4;
const [TAG_SEED, ID_SEED, CLASS_SEED] = [13, 17, 19];

export const NO_ANCESTORS: AncestorFilter = [0, 0, 0, 0, 0, 0, 0, 0];
export const ANY_ANCESTORS: AncestorFilter = [-1, -1, -1, -1, -1, -1, -1, -1];

/** Ignores case, as some names do. */
function bitOf(seed: number, name: string): number {
  let hash = seed;
  for (let index = 0; index < name.length; index++)
    hash = Math.imul(hash ^ (name.charCodeAt(index) | 0x20), 0x01000193);
  return (hash >>> 16) % BITS;
}

function has(filter: AncestorFilter, bit: number): boolean {
  return (filter[bit >> 5] & (1 << bit)) !== 0;
}

/** The filter for the children of `element`. */
export function extendFilter(filter: AncestorFilter, element: Element): AncestorFilter {
  const bits = element.classes.map((name) => bitOf(CLASS_SEED, name));
  bits.push(bitOf(TAG_SEED, element.localName));
  if (element.id !== "") bits.push(bitOf(ID_SEED, element.id));
  if (mayContain(filter, bits)) return filter;
  const extended = [...filter];
  for (const bit of bits) extended[bit >> 5] |= 1 << bit;
  return extended;
}

export function mayContain(filter: AncestorFilter, bits: readonly number[]): boolean {
  for (let index = 0; index < bits.length; index++) if (!has(filter, bits[index])) return false;
  return true;
}

/** Bits that the filter of any element that matches must have. */
export function requiredBits(selector: ComplexSelector, isAncestor = false, bits: number[] = []): number[] {
  let isAbove = isAncestor;
  for (const { simples, combinator } of selector.compounds) {
    for (const simple of simples) if (bits.length < MAX_REQUIRED_BITS) addBits(simple, isAbove, bits);
    isAbove = combinator === " " || combinator === ">";
  }
  return bits;
}

function addBits(simple: SimpleSelector, isAncestor: boolean, bits: number[]): void {
  if (simple.kind === "is" && simple.list.length === 1) requiredBits(simple.list[0], isAncestor, bits);
  if (!isAncestor) return;
  if (simple.kind === "class") bits.push(bitOf(CLASS_SEED, simple.name));
  else if (simple.kind === "id") bits.push(bitOf(ID_SEED, simple.name));
  else if (simple.kind === "type" && simple.name !== "*") bits.push(bitOf(TAG_SEED, simple.name));
}
