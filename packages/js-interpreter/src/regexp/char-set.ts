import { caseVariants, KELVIN_SIGN, LONG_S } from "./case-folding.js";
import { MAX_CODE_POINT } from "./utf16.js";

/** Sorted, disjoint, half-open ranges, flattened: a code point is inside when an odd number of bounds are ≤ it. */
type Bounds = readonly number[];

/**
 * A set of code points. Those that involve Unicode data are a test and not a list, since listing a property means
 * asking the host about a million characters.
 */
export interface CharSet {
  readonly bounds: Bounds | null;
  /** The work of one call of `has`, in matcher operations. */
  readonly cost: number;
  has(codePoint: number): boolean;
}

const END = MAX_CODE_POINT + 1;
const HOST_TEST_COST = 8;
const MAX_CASE_VARIANTS = 4;

class RangeSet implements CharSet {
  readonly cost = 1;

  constructor(readonly bounds: Bounds) {}

  has(codePoint: number): boolean {
    const bounds = this.bounds;
    let low = 0;
    let high = bounds.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (bounds[middle] <= codePoint) low = middle + 1;
      else high = middle;
    }
    return (low & 1) === 1;
  }
}

function testedSet(cost: number, has: (codePoint: number) => boolean): CharSet {
  return { bounds: null, cost, has };
}

export function range(first: number, last: number): CharSet {
  return new RangeSet([first, last + 1]);
}

export const EMPTY: CharSet = new RangeSet([]);
export const EVERYTHING: CharSet = new RangeSet([0, END]);
export const DIGITS: CharSet = new RangeSet([0x30, 0x3a]);
export const WORD_CHARACTERS: CharSet = new RangeSet([0x30, 0x3a, 0x41, 0x5b, 0x5f, 0x60, 0x61, 0x7b]);
export const LINE_TERMINATORS: CharSet = new RangeSet([0x0a, 0x0b, 0x0d, 0x0e, 0x2028, 0x202a]);
export const WHITE_SPACE: CharSet = new RangeSet([
  0x09, 0x0e, 0x20, 0x21, 0xa0, 0xa1, 0x1680, 0x1681, 0x2000, 0x200b, 0x2028, 0x202a, 0x202f, 0x2030, 0x205f, 0x2060,
  0x3000, 0x3001, 0xfeff, 0xff00,
]);

// Unicode data, not page data: there are only so many property names.
const propertySets = new Map<string, CharSet>();

/** The characters of `\p{name}`, or null if the host's Unicode data lacks the property. */
export function propertySet(name: string): CharSet | null {
  const known = propertySets.get(name);
  if (known !== undefined) return known;
  const pattern = hostPattern(`\\p{${name}}`, "u");
  if (pattern === null) return null;
  const ascii = Array.from({ length: 0x80 }, (_, unit) => pattern.test(String.fromCharCode(unit)));
  const set = testedSet(HOST_TEST_COST, (codePoint) =>
    codePoint < 0x80 ? ascii[codePoint] : pattern.test(String.fromCodePoint(codePoint)),
  );
  propertySets.set(name, set);
  return set;
}

export function hostPattern(source: string, flags: string): RegExp | null {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

export function complement(set: CharSet): CharSet {
  if (set.bounds === null) return testedSet(set.cost + 1, (codePoint) => !set.has(codePoint));
  const bounds = set.bounds[0] === 0 ? set.bounds.slice(1) : [0].concat(set.bounds);
  if (bounds.at(-1) === END) bounds.pop();
  else bounds.push(END);
  return new RangeSet(bounds);
}

function mergeRanges(sets: readonly CharSet[]): CharSet {
  const ranges: [number, number][] = [];
  for (const { bounds } of sets) {
    if (bounds === null) continue;
    for (let index = 0; index < bounds.length; index += 2) ranges.push([bounds[index], bounds[index + 1]]);
  }
  ranges.sort((left, right) => left[0] - right[0]);
  const merged: number[] = [];
  for (const [start, end] of ranges) {
    const last = merged.length - 1;
    if (last < 0 || start > merged[last]) merged.push(start, end);
    else if (end > merged[last]) merged[last] = end;
  }
  return new RangeSet(merged);
}

export function union(sets: readonly CharSet[]): CharSet {
  if (sets.length === 1) return sets[0];
  const listed = mergeRanges(sets);
  const tested = sets.filter((set) => set.bounds === null);
  if (tested.length === 0) return listed;
  const cost = tested.reduce((sum, set) => sum + set.cost, 1);
  return testedSet(cost, (codePoint) => listed.has(codePoint) || tested.some((set) => set.has(codePoint)));
}

export function intersection(sets: readonly CharSet[]): CharSet {
  return complement(union(sets.map(complement)));
}

export function caseVariantSet(codePoint: number, unicode: boolean): CharSet {
  return union(caseVariants(codePoint, unicode).map((variant) => range(variant, variant)));
}

function asciiCaseClosure(set: CharSet, unicode: boolean): CharSet {
  const parts = [set];
  for (let upper = 0x41; upper <= 0x5a; upper++) {
    const lower = upper + 0x20;
    if (set.has(upper) !== set.has(lower)) parts.push(range(upper, upper), range(lower, lower));
  }
  if (unicode && (set.has(0x53) || set.has(0x73))) parts.push(range(LONG_S, LONG_S));
  if (unicode && (set.has(0x4b) || set.has(0x6b))) parts.push(range(KELVIN_SIGN, KELVIN_SIGN));
  return union(parts);
}

/** The characters that match some member of `set` under the `i` flag. */
export function caseClosure(set: CharSet, unicode: boolean): CharSet {
  if (set.bounds !== null && (set.bounds.at(-1) ?? 0) <= 0x80) return asciiCaseClosure(set, unicode);
  return testedSet(
    set.cost * MAX_CASE_VARIANTS,
    (codePoint) => set.has(codePoint) || caseVariants(codePoint, unicode).some((variant) => set.has(variant)),
  );
}
