import type { AST } from "@eslint-community/regexpp";
import { LINE_TERMINATORS, union } from "./char-set.js";
import { type ClassContents, classContents, wordCharacters } from "./character-class.js";
import { Flag } from "./flags.js";
import { ANYTHING, END_OF_INPUT, maskOfSet, NOTHING } from "./next-mask.js";
import { UNBOUNDED } from "./program.js";
import { choice, look, repeat, type SetTerm, sequence, setTerm, type Term } from "./terms.js";

function modifierBits(modifiers: AST.ModifierFlags | null): number {
  if (modifiers === null) return 0;
  const { ignoreCase, multiline, dotAll } = modifiers;
  return (ignoreCase ? Flag.IgnoreCase : 0) | (multiline ? Flag.Multiline : 0) | (dotAll ? Flag.DotAll : 0);
}

/** Joins neighbouring one-character alternatives, so that `(?:.|\n)*` becomes a simple run. */
function mergeSets(alternatives: readonly Term[]): Term[] {
  const merged: Term[] = [];
  let pending: SetTerm[] = [];
  const flush = (): void => {
    if (pending.length > 0) merged.push(pending.length === 1 ? pending[0] : setTerm(union(pending.map((t) => t.set))));
    pending = [];
  };
  for (const term of alternatives) {
    if (term.kind === "set") {
      pending.push(term);
    } else {
      flush();
      merged.push(term);
    }
  }
  flush();
  return merged;
}

/** A class tries its longest strings first, then single characters, then the empty string. */
function classTerm({ characters, strings }: ClassContents): Term {
  if (strings === null) return setTerm(characters);
  const terms = strings.lengths
    .filter((length) => length > 0)
    .sort((left, right) => right - left)
    .map((length): Term => ({ kind: "string", first: ANYTHING, pass: NOTHING, strings, length }));
  terms.push(setTerm(characters));
  if (strings.has("")) terms.push(sequence([]));
  return choice(terms);
}

/** Turns regexpp's tree into terms, numbering the groups on the way. */
export class Lowering {
  groupCount = 1;
  hasBackreference = false;
  readonly groupNames = new Map<string, number[]>();
  readonly groupAtOffset = new Map<number, number>();
  private readonly classes = new Map<string, Term>();

  disjunction(alternatives: readonly AST.Alternative[], flags: number): Term {
    const terms: Term[] = [];
    for (const { elements } of alternatives) {
      const parts: Term[] = [];
      for (const element of elements) parts.push(this.element(element, flags));
      terms.push(sequence(parts));
    }
    return terms.length === 1 ? terms[0] : choice(mergeSets(terms));
  }

  private element(node: AST.Element, flags: number): Term {
    switch (node.type) {
      case "Character":
      case "CharacterSet":
      case "CharacterClass":
      case "ExpressionCharacterClass":
        return this.characterClass(node, flags);
      case "Group": {
        const { add = null, remove = null } = node.modifiers ?? {};
        return this.disjunction(node.alternatives, (flags | modifierBits(add)) & ~modifierBits(remove));
      }
      case "CapturingGroup":
        return this.capture(node, flags);
      case "Quantifier": {
        const from = this.groupCount;
        const body = this.element(node.element, flags);
        const groups = { from, to: this.groupCount };
        return repeat(body, Math.min(node.min, UNBOUNDED), Math.min(node.max, UNBOUNDED), node.greedy, groups);
      }
      case "Backreference": {
        this.hasBackreference = true;
        const groups = node.ambiguous ? node.resolved : [node.resolved];
        const ignoreCase = (flags & Flag.IgnoreCase) !== 0;
        return { kind: "backreference", first: ANYTHING, pass: ANYTHING, groups, ignoreCase };
      }
      case "Assertion":
        return this.assertion(node, flags);
    }
  }

  private characterClass(
    node: AST.Character | AST.CharacterSet | AST.CharacterClass | AST.ExpressionCharacterClass,
    flags: number,
  ): Term {
    const key = node.type === "Character" ? `${flags}=${node.value}` : `${flags}:${node.raw}`;
    let term = this.classes.get(key);
    if (term === undefined) {
      term = classTerm(classContents(node, flags));
      this.classes.set(key, term);
    }
    return term;
  }

  private capture(node: AST.CapturingGroup, flags: number): Term {
    const group = this.groupCount++;
    this.groupAtOffset.set(node.start, group);
    if (node.name !== null) {
      const namesakes = this.groupNames.get(node.name) ?? [];
      namesakes.push(group);
      this.groupNames.set(node.name, namesakes);
    }
    const body = this.disjunction(node.alternatives, flags);
    return { kind: "capture", first: body.first, pass: body.pass, body, group };
  }

  private assertion(node: AST.Assertion, flags: number): Term {
    const multiline = (flags & Flag.Multiline) !== 0;
    switch (node.kind) {
      case "start":
        return { kind: "edge", first: NOTHING, pass: ANYTHING, edge: multiline ? "lineStart" : "inputStart" };
      case "end": {
        const pass = multiline ? END_OF_INPUT | maskOfSet(LINE_TERMINATORS) : END_OF_INPUT;
        return { kind: "edge", first: NOTHING, pass, edge: multiline ? "lineEnd" : "inputEnd" };
      }
      case "word":
        return {
          kind: "wordBoundary",
          first: NOTHING,
          pass: ANYTHING,
          set: wordCharacters(flags),
          negate: node.negate,
        };
      case "lookahead":
      case "lookbehind": {
        const from = this.groupCount;
        const body = this.disjunction(node.alternatives, flags);
        return look(body, node.kind === "lookbehind", node.negate, { from, to: this.groupCount });
      }
    }
  }
}
