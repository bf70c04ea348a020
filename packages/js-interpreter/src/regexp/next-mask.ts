import type { CharSet } from "./char-set.js";
import { Column } from "./program.js";

/** What may come next in the input: one bit for each `Column` of a lookup table. */
export type NextMask = bigint;

export const NOTHING: NextMask = 0n;
export const NON_ASCII: NextMask = 1n << BigInt(Column.NonAscii);
export const END_OF_INPUT: NextMask = 1n << BigInt(Column.End);
export const ASCII: NextMask = NON_ASCII - 1n;
export const ANYTHING: NextMask = ASCII | NON_ASCII | END_OF_INPUT;

const WORD_BITS = 26;

export function maskOfUnit(unit: number): NextMask {
  return unit < Column.NonAscii ? 1n << BigInt(unit) : NON_ASCII;
}

/** Exact for ASCII; beyond it, says only whether the set may have a member. */
export function maskOfSet(set: CharSet): NextMask {
  const { bounds } = set;
  let mask = NOTHING;
  if (bounds === null) {
    for (let unit = 0; unit < Column.NonAscii; unit++) if (set.has(unit)) mask |= maskOfUnit(unit);
    return mask | NON_ASCII;
  }
  for (let index = 0; index < bounds.length && bounds[index] < Column.NonAscii; index += 2) {
    mask |= maskOfUnit(bounds[index + 1]) - maskOfUnit(bounds[index]);
  }
  return (bounds.at(-1) ?? 0) > Column.NonAscii ? mask | NON_ASCII : mask;
}

export function forEachColumn(mask: NextMask, visit: (column: number) => void): void {
  let rest = mask;
  for (let base = 0; rest !== NOTHING; base += WORD_BITS) {
    for (let word = Number(BigInt.asUintN(WORD_BITS, rest)); word !== 0; word &= word - 1) {
      visit(base + 31 - Math.clz32(word & -word));
    }
    rest >>= BigInt(WORD_BITS);
  }
}
