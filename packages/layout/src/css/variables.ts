// https://drafts.csswg.org/css-variables/#using-variables
import { asciiLowercase, type CssTokens, Token } from "@stillpage/html-parser";
import { isTooDeep } from "./components.js";
import { isCustomProperty } from "./properties.js";

/** A `var()`, or an `env()`, whose name then has no leading dashes. */
export interface Reference {
  readonly name: string;
  readonly fallback: Template | null;
}

/** A value's source, cut at its references. */
export interface Template {
  readonly text: string;
  readonly parts: readonly (string | Reference)[];
}

/** Variables that refer to one another can double a value's length at each step. */
const MAX_EXPANSION = 256 * 1024;
/** Each element may have its own copy, so what a value joins to its longest variable, images apart, is bounded more tightly. */
const MAX_JOINED = 4 * 1024;
const IMAGE = /^url\((?:"[^"]*"|'[^']*'|[^)]*)\)$/i;

const SUBSTITUTION = /(?:var|env)\(/i;
const JOINS_LEFT = /[\w\x80-\uffff#@.+-]/;
const JOINS_RIGHT = /[\w\x80-\uffff%(.-]/;

export function hasReferences(template: Template): boolean {
  return template.parts.some((part) => typeof part !== "string");
}

export function mayHaveReferences(text: string): boolean {
  return SUBSTITUTION.test(text);
}

/** Null when the tokens are not a valid `<declaration-value>`. */
export function readTemplate(tokens: CssTokens, from: number, to: number, depth = 0): Template | null {
  const parts: (string | Reference)[] = [];
  const closers: number[] = [];
  const first = tokens.skipWhitespace(from, to);
  let end = Math.min(to, tokens.length);
  while (end > first && tokens.type(end - 1) === Token.whitespace) end--;
  let start = first;
  for (let index = first; index < end; index++) {
    const type = tokens.type(index);
    if (index === closers.at(-1)) {
      closers.pop();
    } else if (type === Token.function && /^(?:var|env)$/i.test(tokens.value(index))) {
      const reference = isTooDeep(tokens, depth + 1) ? null : readReference(tokens, index, depth);
      if (reference === null) return null;
      parts.push(tokens.text(start, index), reference);
      index = tokens.closer(index);
      start = index + 1;
    } else if (tokens.closer(index) !== index) {
      closers.push(tokens.closer(index));
    } else if (
      isForbidden(type) ||
      (closers.length === 0 && (type === Token.semicolon || tokens.isDelim(index, "!")))
    ) {
      return null;
    }
  }
  parts.push(tokens.text(start, end));
  return { text: tokens.text(first, end), parts: parts.filter((part) => part !== "") };
}

function isForbidden(type: Token): boolean {
  const isCloser = type === Token.closeParen || type === Token.closeSquare || type === Token.closeCurly;
  return isCloser || type === Token.badString || type === Token.badUrl;
}

function readReference(tokens: CssTokens, opener: number, depth: number): Reference | null {
  const end = tokens.closer(opener);
  const at = tokens.skipWhitespace(opener + 1, end);
  const name = at < end && tokens.type(at) === Token.ident ? tokens.value(at) : "";
  if (name === "" || isCustomProperty(name) !== (asciiLowercase(tokens.value(opener)) === "var")) return null;
  const next = tokens.skipWhitespace(at + 1, end);
  if (next === end) return { name, fallback: null };
  const fallback = tokens.type(next) === Token.comma ? readTemplate(tokens, next + 1, end, depth + 1) : null;
  return fallback && { name, fallback };
}

export interface Variables {
  lookUp(name: string): string | null;
  /** Set when a value is given up for its size. */
  isOverLimit: boolean;
}

/** Null when a reference has neither value nor fallback, or the result is too long. */
export function substitute({ parts }: Template, variables: Variables): string | null {
  let text = "";
  let last = "";
  let joined = 0;
  let longest = 0;
  for (const part of parts) {
    const piece = typeof part === "string" ? part : resolve(part, variables);
    if (piece === null || parts.length === 1) return piece;
    if (piece === "") continue;
    if (typeof part !== "string" && !IMAGE.test(piece)) {
      joined += piece.length;
      longest = Math.max(longest, piece.length);
    }
    if (text.length + piece.length > MAX_EXPANSION || joined - longest > MAX_JOINED) {
      variables.isOverLimit = true;
      return null;
    }
    // Substitution joins tokens, not text: `var(--n)px` is no length.
    text += JOINS_LEFT.test(last) && JOINS_RIGHT.test(piece[0]) ? `/**/${piece}` : piece;
    last = piece[piece.length - 1];
  }
  return text;
}

function resolve({ name, fallback }: Reference, variables: Variables): string | null {
  const value = isCustomProperty(name) ? variables.lookUp(name) : name.startsWith("safe-area-") ? "0px" : null;
  return value ?? (fallback && substitute(fallback, variables));
}
