import type { CharSet } from "./char-set.js";
import type { StringSet } from "./character-class.js";
import { ANYTHING, ASCII, maskOfSet, type NextMask, NOTHING } from "./next-mask.js";

/** What a term needs of the next character, which lets the matcher skip branches that cannot succeed. */
interface Outlook {
  /** What can be next when the term consumes something. */
  readonly first: NextMask;
  /** What can be next when it consumes nothing. */
  readonly pass: NextMask;
}

/** The capturing groups inside a term: `from` up to, but without, `to`. */
export interface GroupSpan {
  readonly from: number;
  readonly to: number;
}

export type Edge = "inputStart" | "inputEnd" | "lineStart" | "lineEnd";

export type SetTerm = Outlook & { readonly kind: "set"; readonly set: CharSet };
export type RepeatTerm = Outlook & {
  readonly kind: "repeat";
  readonly body: Term;
  readonly min: number;
  readonly max: number;
  readonly greedy: boolean;
  readonly groups: GroupSpan;
};
export type LookTerm = Outlook & {
  readonly kind: "look";
  readonly body: Term;
  readonly behind: boolean;
  readonly negate: boolean;
  readonly groups: GroupSpan;
};

/** A pattern with its flags applied and its classes evaluated. */
export type Term =
  | SetTerm
  | RepeatTerm
  | LookTerm
  | (Outlook &
      (
        | { readonly kind: "sequence"; readonly terms: readonly Term[] }
        | { readonly kind: "choice"; readonly terms: readonly Term[] }
        | { readonly kind: "capture"; readonly body: Term; readonly group: number }
        | { readonly kind: "edge"; readonly edge: Edge }
        | { readonly kind: "wordBoundary"; readonly set: CharSet; readonly negate: boolean }
        | { readonly kind: "backreference"; readonly groups: readonly AstGroup[]; readonly ignoreCase: boolean }
        | { readonly kind: "string"; readonly strings: StringSet; readonly length: number }
      ));

/** A capturing group, known by its offset in the pattern, since a reference may precede it. */
export interface AstGroup {
  readonly start: number;
}

/** What can be next where `term` matches, if `follow` says what can be next after it. */
export function startMask(term: Term, follow: NextMask): NextMask {
  return term.pass === NOTHING ? term.first : term.first | (term.pass & follow);
}

export function setTerm(set: CharSet): SetTerm {
  return { kind: "set", first: maskOfSet(set), pass: NOTHING, set };
}

export function sequence(terms: readonly Term[]): Term {
  if (terms.length === 1) return terms[0];
  let first = NOTHING;
  let pass = ANYTHING;
  for (let index = 0; index < terms.length && pass !== NOTHING; index++) {
    first |= pass & terms[index].first;
    pass &= terms[index].pass;
  }
  return { kind: "sequence", first, pass, terms };
}

export function choice(terms: readonly Term[]): Term {
  if (terms.length === 1) return terms[0];
  let first = NOTHING;
  let pass = NOTHING;
  for (const term of terms) {
    first |= term.first;
    pass |= term.pass;
  }
  return { kind: "choice", first, pass, terms };
}

export function repeat(body: Term, min: number, max: number, greedy: boolean, groups: GroupSpan): RepeatTerm {
  return { kind: "repeat", first: body.first, pass: min === 0 ? ANYTHING : body.pass, body, min, max, greedy, groups };
}

export function look(body: Term, behind: boolean, negate: boolean, groups: GroupSpan): LookTerm {
  let pass = ANYTHING;
  if (!behind && !negate) pass = startMask(body, ANYTHING);
  else if (!behind && body.kind === "set") pass = ANYTHING ^ (body.first & ASCII);
  return { kind: "look", first: NOTHING, pass, body, behind, negate, groups };
}
