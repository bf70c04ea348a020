import { isSurrogate, MAX_CODE_UNIT } from "./utf16.js";

export const LONG_S = 0x17f;
export const KELVIN_SIGN = 0x212a;
const DOTLESS_I = 0x131;
const LAST_CASED_CODE_POINT = 0x1ffff;
const ASCII_CASE_BIT = 0x20;

type VariantTable = Map<number, number[]>;

// Derived from the host's Unicode data when a non-ASCII character is first compared without regard to case.
let legacyTable: VariantTable | undefined;
let unicodeTable: VariantTable | undefined;

/** https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch */
function legacyKey(character: string): string {
  const upper = character.toUpperCase();
  return upper.length === 1 && (character < "\x80" || upper >= "\x80") ? upper : character;
}

/** Two characters share a simple case folding when this round trip joins them, but for the Turkish dotless i. */
function unicodeKey(character: string): string {
  return character.charCodeAt(0) === DOTLESS_I ? character : character.toLowerCase().toUpperCase().toLowerCase();
}

function buildTable(last: number, keyOf: (character: string) => string): VariantTable {
  const cased = /[\p{Cased}\p{Changes_When_Casemapped}]/u;
  const groups = new Map<string, number[]>();
  const table: VariantTable = new Map();
  for (let codePoint = 0; codePoint <= last; codePoint++) {
    if (isSurrogate(codePoint)) continue;
    const character = String.fromCodePoint(codePoint);
    if (!cased.test(character)) continue;
    const key = keyOf(character);
    const group = groups.get(key) ?? [];
    group.push(codePoint);
    groups.set(key, group);
    table.set(codePoint, group);
  }
  return table;
}

function asciiVariants(codePoint: number, unicode: boolean): number[] {
  const lower = codePoint | ASCII_CASE_BIT;
  if (lower < 0x61 || lower > 0x7a) return [codePoint];
  const variants = [lower - ASCII_CASE_BIT, lower];
  if (unicode && lower === 0x73) variants.push(LONG_S);
  if (unicode && lower === 0x6b) variants.push(KELVIN_SIGN);
  return variants;
}

/** Every character that matches this one under the `i` flag, itself included, in ascending order. */
export function caseVariants(codePoint: number, unicode: boolean): readonly number[] {
  if (codePoint < 0x80) return asciiVariants(codePoint, unicode);
  if (unicode) {
    unicodeTable ??= buildTable(LAST_CASED_CODE_POINT, unicodeKey);
    return unicodeTable.get(codePoint) ?? [codePoint];
  }
  legacyTable ??= buildTable(MAX_CODE_UNIT, legacyKey);
  return legacyTable.get(codePoint) ?? [codePoint];
}

/** A string of the same length, equal for all texts that match each other under the `i` flag. */
export function foldCase(text: string, unicode: boolean): string {
  let folded = "";
  for (const character of text) {
    folded += String.fromCodePoint(caseVariants(character.codePointAt(0) as number, unicode)[0]);
  }
  return folded;
}
