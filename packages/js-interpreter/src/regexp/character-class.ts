import type { AST } from "@eslint-community/regexpp";
import { foldCase } from "./case-folding.js";
import {
  type CharSet,
  caseClosure,
  caseVariantSet,
  complement,
  DIGITS,
  EMPTY,
  EVERYTHING,
  hostPattern,
  intersection,
  LINE_TERMINATORS,
  propertySet,
  range,
  union,
  WHITE_SPACE,
  WORD_CHARACTERS,
} from "./char-set.js";
import { PatternError } from "./errors.js";
import { Flag } from "./flags.js";

/** The members of a `v`-mode class that are not exactly one character long. */
export interface StringSet {
  /** The lengths that a member may have, in code units. */
  readonly lengths: readonly number[];
  readonly cost: number;
  has(text: string): boolean;
}

export interface ClassContents {
  readonly characters: CharSet;
  readonly strings: StringSet | null;
}

type ClassNode = AST.CharacterClassElement | AST.CharacterClass | AST.CharacterSet;

/** The longest emoji sequence has 15 code units. */
const EMOJI_LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
const EMOJI_TEST_COST = 200;

const stringProperties = new Map<string, ClassContents>();

function onlyCharacters(characters: CharSet): ClassContents {
  return { characters, strings: null };
}

function isUnicode(flags: number): boolean {
  return (flags & Flag.EitherUnicode) !== 0;
}

function closed(set: CharSet, flags: number): CharSet {
  return flags & Flag.IgnoreCase ? caseClosure(set, isUnicode(flags)) : set;
}

/** https://tc39.es/ecma262/#sec-wordcharacters */
export function wordCharacters(flags: number): CharSet {
  return closed(WORD_CHARACTERS, flags);
}

function stringProperty(name: string): ClassContents {
  const known = stringProperties.get(name);
  if (known !== undefined) return known;
  const pattern = hostPattern(`^\\p{${name}}$`, "v");
  if (pattern === null) throw new PatternError("Invalid property name");
  // The host tries thousands of sequences in turn, so most text is turned away before it.
  const plausible = /^\p{Emoji}(?:$|[^\0-\x7f])/u;
  const has = (text: string): boolean => plausible.test(text) && pattern.test(text);
  const contents: ClassContents = {
    characters: { bounds: null, cost: EMOJI_TEST_COST, has: (codePoint) => has(String.fromCodePoint(codePoint)) },
    strings: { lengths: EMOJI_LENGTHS, cost: EMOJI_TEST_COST, has: (text) => has(text) && [...text].length > 1 },
  };
  stringProperties.set(name, contents);
  return contents;
}

function property(node: AST.UnicodePropertyCharacterSet, flags: number): ClassContents {
  if (node.strings) return stringProperty(node.key);
  const set = propertySet(node.value === null ? node.key : `${node.key}=${node.value}`);
  if (set === null) throw new PatternError("Invalid property name");
  if (!node.negate) return onlyCharacters(closed(set, flags));
  return onlyCharacters(flags & Flag.UnicodeSets ? complement(closed(set, flags)) : closed(complement(set), flags));
}

function characterSet(node: AST.CharacterSet, flags: number): ClassContents {
  if (node.kind === "property") return property(node, flags);
  if (node.kind === "any") return onlyCharacters(flags & Flag.DotAll ? EVERYTHING : complement(LINE_TERMINATORS));
  const set = node.kind === "word" ? wordCharacters(flags) : node.kind === "digit" ? DIGITS : WHITE_SPACE;
  return onlyCharacters(node.negate ? complement(set) : set);
}

function character(codePoint: number, flags: number): CharSet {
  return flags & Flag.IgnoreCase ? caseVariantSet(codePoint, isUnicode(flags)) : range(codePoint, codePoint);
}

function stringDisjunction(node: AST.ClassStringDisjunction, flags: number): ClassContents {
  const fold = (text: string): string => (flags & Flag.IgnoreCase ? foldCase(text, true) : text);
  const characters = [EMPTY];
  const members = new Set<string>();
  for (const { elements } of node.alternatives) {
    if (elements.length === 1) characters.push(character(elements[0].value, flags));
    else members.add(fold(elements.map(({ value }) => String.fromCodePoint(value)).join("")));
  }
  const lengths = [...new Set([...members].map((member) => member.length))];
  const cost = lengths.reduce((longest, length) => Math.max(longest, length), 1);
  return { characters: union(characters), strings: { lengths, cost, has: (text) => members.has(fold(text)) } };
}

function stringsOf(operands: readonly ClassContents[]): StringSet[] {
  return operands.flatMap(({ strings }) => strings ?? []);
}

function combinedStrings(sets: readonly StringSet[], has: (text: string) => boolean): StringSet | null {
  if (sets.length === 0) return null;
  const lengths = [...new Set(sets.flatMap((set) => set.lengths))];
  return { lengths, cost: sets.reduce((sum, set) => sum + set.cost, 1), has };
}

function unionOf(operands: readonly ClassContents[]): ClassContents {
  const sets = stringsOf(operands);
  return {
    characters: union(operands.map(({ characters }) => characters)),
    strings: combinedStrings(sets, (text) => sets.some((set) => set.has(text))),
  };
}

/** Chains of `&&` and `--` nest to the left without bound, so they are flattened and not walked recursively. */
function operandsOf(expression: AST.ClassIntersection | AST.ClassSubtraction, flags: number): ClassContents[] {
  const operands: ClassContents[] = [];
  let node: AST.ClassIntersection | AST.ClassSubtraction | AST.ClassSetOperand = expression;
  for (; node.type === "ClassIntersection" || node.type === "ClassSubtraction"; node = node.left) {
    operands.push(classContents(node.right, flags));
  }
  operands.push(classContents(node, flags));
  return operands.reverse();
}

function setExpression(expression: AST.ClassIntersection | AST.ClassSubtraction, flags: number): ClassContents {
  const operands = operandsOf(expression, flags);
  const sets = stringsOf(operands);
  if (expression.type === "ClassIntersection") {
    const inAll = (text: string): boolean => sets.every((set) => set.has(text));
    return {
      characters: intersection(operands.map(({ characters }) => characters)),
      strings: sets.length === operands.length ? combinedStrings(sets, inAll) : null,
    };
  }
  const { characters, strings } = operands[0];
  const removed = unionOf(operands.slice(1));
  return {
    characters: intersection([characters, complement(removed.characters)]),
    strings: strings && combinedStrings(sets, (text) => strings.has(text) && !removed.strings?.has(text)),
  };
}

function negatedIf(negate: boolean, contents: ClassContents): ClassContents {
  return negate ? onlyCharacters(complement(contents.characters)) : contents;
}

/**
 * What a class matches, with the `i` flag already applied.
 * https://tc39.es/ecma262/#sec-compiletocharset
 */
export function classContents(node: ClassNode, flags: number): ClassContents {
  switch (node.type) {
    case "Character":
      return onlyCharacters(character(node.value, flags));
    case "CharacterClassRange":
      return onlyCharacters(closed(range(node.min.value, node.max.value), flags));
    case "CharacterSet":
      return characterSet(node, flags);
    case "ClassStringDisjunction":
      return stringDisjunction(node, flags);
    case "CharacterClass":
      return negatedIf(node.negate, unionOf(node.elements.map((element) => classContents(element, flags))));
    case "ExpressionCharacterClass":
      return negatedIf(node.negate, setExpression(node.expression, flags));
  }
}
