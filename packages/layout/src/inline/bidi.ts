// https://www.unicode.org/reports/tr9/, with embeddings taken from `unicode-bidi` and treated as isolates.
// Explicit formatting characters other than the two marks are neutral.
import type { Box } from "../box/box.js";
import type { InlineItem, Paragraph } from "./paragraph.js";

enum Type {
  Left,
  Right,
  Number,
  Separator,
  Terminator,
  Mark,
  Neutral,
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;
const MARK = /\p{Mn}/u;
const DIGIT = /\p{Nd}/u;
const LETTER = /[\p{L}\p{Mc}\u200e\ud800-\udfff]/u;
const BRACKETS = "()[]{}";
const MAX_BRACKET_DEPTH = 63;

/** Characters at one embedding level. A nested isolate stands in it as one neutral, with offset -1. */
interface Sequence {
  readonly level: number;
  readonly override: boolean;
  readonly offsets: number[];
}

function typeOf(character: string): Type {
  if (DIGIT.test(character)) return Type.Number;
  if (MARK.test(character)) return Type.Mark;
  if (RIGHT_TO_LEFT.test(character) && character !== "،") return Type.Right;
  if (LETTER.test(character)) return Type.Left;
  if ("+-,./:،\u00a0".includes(character)) return Type.Separator;
  return "#$%°£¥€".includes(character) ? Type.Terminator : Type.Neutral;
}

function embeds({ style }: Box): boolean {
  return style.unicodeBidi !== "normal";
}

function newSequence({ style }: Box, outerLevel: number): Sequence {
  const level = style.direction === "rtl" ? (outerLevel + 1) | 1 : (outerLevel + 2) & ~1;
  return { level, override: style.unicodeBidi.endsWith("override"), offsets: [] };
}

/** Sets each item's level, splitting text where the level changes. */
export function resolveBidiLevels(paragraph: Paragraph): void {
  const { block, items, text } = paragraph;
  paragraph.bidirectional =
    block.style.direction === "rtl" ||
    RIGHT_TO_LEFT.test(text) ||
    paragraph.continued.some(({ style }) => style.direction === "rtl") ||
    items.some((item) => item.kind === "open" && item.box.style.direction === "rtl");
  if (!paragraph.bidirectional) return;

  const levels = new Uint16Array(text.length);
  const stack = [newSequence(block, -1)];
  const baseLevel = stack[0].level;
  const enter = (box: Box): void => {
    const outer = stack[stack.length - 1];
    outer.offsets.push(-1);
    stack.push(newSequence(box, outer.level));
  };
  for (const box of paragraph.continued) if (embeds(box)) enter(box);
  for (const item of items) {
    const current = stack[stack.length - 1];
    if (item.kind === "open" && embeds(item.box)) enter(item.box);
    else if (item.kind === "close" && embeds(item.box)) resolveSequence(text, stack.pop() ?? current, levels);
    else if (item.kind === "break") resolveSequence(text, current, levels);
    else for (let offset = item.start; offset < item.end; offset++) current.offsets.push(offset);
  }
  for (const sequence of stack) resolveSequence(text, sequence, levels);
  paragraph.items = items.flatMap((item) => splitByLevel(item, levels, baseLevel));
}

function resolveSequence(text: string, { level, override, offsets }: Sequence, levels: Uint16Array): void {
  const base = level & 1 ? Type.Right : Type.Left;
  const characters = offsets.map((offset) => (offset < 0 ? "\ufffc" : text[offset]));
  const types = characters.map((character) => (override ? base : typeOf(character)));
  resolveWeakTypes(types, base);
  resolveBrackets(characters, types, base);
  resolveNeutrals(types, base);
  offsets.forEach((offset, index) => {
    const raise = types[index] === base ? 0 : types[index] === Type.Number && base === Type.Left ? 2 : 1;
    if (offset >= 0) levels[offset] = level + raise;
  });
  offsets.length = 0;
}

/** Rules W1 to W7. */
function resolveWeakTypes(types: Type[], base: Type): void {
  for (let index = 0; index < types.length; index++) {
    const type = types[index];
    const previous = types[index - 1] ?? base;
    if (type === Type.Mark) types[index] = previous;
    const joinsNumbers = type === Type.Separator && types[index + 1] === Type.Number;
    if (previous === Type.Number && (joinsNumbers || type === Type.Terminator)) types[index] = Type.Number;
  }
  for (let index = types.length - 2; index >= 0; index--) {
    if (types[index] === Type.Terminator && types[index + 1] === Type.Number) types[index] = Type.Number;
  }
  let strong = base;
  types.forEach((type, index) => {
    if (type === Type.Left || type === Type.Right) strong = type;
    else if (type !== Type.Number) types[index] = Type.Neutral;
    else if (strong === Type.Left) types[index] = Type.Left;
  });
}

function directionOf(type: Type): Type {
  return type === Type.Number ? Type.Right : type;
}

/** Rule N0. */
function resolveBrackets(characters: readonly string[], types: Type[], base: Type): void {
  const open: { index: number; closer: string; before: Type }[] = [];
  const lastSeen = [-1, -1];
  let strong = base;
  characters.forEach((character, index) => {
    const bracket = BRACKETS.indexOf(character);
    if (types[index] !== Type.Neutral) {
      strong = directionOf(types[index]);
      lastSeen[strong] = index;
    } else if (bracket % 2 === 0 && open.length < MAX_BRACKET_DEPTH) {
      open.push({ index, closer: BRACKETS[bracket + 1], before: strong });
    } else if (open.at(-1)?.closer === character) {
      const opener = open.pop();
      if (opener === undefined || Math.max(...lastSeen) < opener.index) return;
      strong = lastSeen[base] > opener.index ? base : opener.before;
      types[opener.index] = strong;
      types[index] = strong;
    }
  });
}

/** Rules N1 and N2. */
function resolveNeutrals(types: Type[], base: Type): void {
  for (let start = 0; start < types.length; start++) {
    if (types[start] !== Type.Neutral) continue;
    let end = start;
    while (types[end] === Type.Neutral) end++;
    const before = directionOf(types[start - 1] ?? base);
    types.fill(before === directionOf(types[end] ?? base) ? before : base, start, end);
  }
}

function splitByLevel(item: InlineItem, levels: Uint16Array, baseLevel: number): InlineItem[] {
  if (item.kind !== "text") {
    item.level = item.kind === "atomic" ? levels[item.start] : baseLevel;
    return [item];
  }
  const parts: InlineItem[] = [];
  for (let start = item.start, end = start + 1; end <= item.end; end++) {
    if (end < item.end && levels[end] === levels[start]) continue;
    parts.push({ ...item, start, end, level: levels[start], offset: item.offset + start - item.start });
    start = end;
  }
  return parts;
}

/** Rule L2: puts what is on one line in left-to-right order, in place. */
export function reorderVisually<T extends { readonly level: number }>(pieces: T[]): void {
  const highest = pieces.reduce((level, piece) => Math.max(level, piece.level), 0);
  for (let level = highest; level > 0; level--) {
    for (let start = 0; start < pieces.length; start++) {
      let end = start;
      while (end < pieces.length && pieces[end].level >= level) end++;
      for (let left = start, right = end - 1; left < right; left++, right--) {
        [pieces[left], pieces[right]] = [pieces[right], pieces[left]];
      }
      start = end;
    }
  }
}
