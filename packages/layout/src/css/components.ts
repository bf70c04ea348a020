import { asciiLowercase, CssTokens, Token } from "@stillpage/html-parser";
import type { AbsoluteColor } from "./color-spaces.js";
import type { MathNode } from "./math-tree.js";

export interface NumberComponent {
  readonly kind: "number";
  readonly value: number;
  /** In lower case: "" for a plain number and "%" for a percentage. */
  readonly unit: string;
  readonly isInteger: boolean;
}

/** `name` is in lower case. A block is named by its opening bracket, and a group by the grammar rule that made it. */
export interface NestedComponent {
  readonly kind: "function" | "block" | "group";
  readonly name: string;
  readonly args: Value;
}

export interface MathComponent {
  readonly kind: "math";
  readonly tree: MathNode;
  /** The result is clamped to this, and rounded where the property takes an integer. */
  readonly least: number;
  readonly isInteger: boolean;
  /** There is no line 0, so a result of 0 is taken as 1. */
  readonly isGridLine?: boolean;
}

export interface ColorComponent {
  readonly kind: "color";
  readonly source: Component;
  /** Null when it depends on `currentcolor`. */
  readonly color: AbsoluteColor | null;
}

/** https://drafts.csswg.org/css-syntax-3/#component-value. Groups, math and colours come only from a grammar. */
export type Component =
  | { readonly kind: "ident"; readonly name: string; readonly text: string }
  | { readonly kind: "string" | "url" | "hash"; readonly text: string }
  | { readonly kind: "delim"; readonly text: string; readonly isSpaced: boolean }
  | NumberComponent
  | NestedComponent
  | MathComponent
  | ColorComponent;

/** Components without the white space between them. */
export type Value = readonly Component[];

/** Everything that reads a value recurses into its functions. */
const MAX_VALUE_DEPTH = 64;

export function isTooDeep(tokens: CssTokens, depth: number): boolean {
  if (depth > MAX_VALUE_DEPTH) tokens.isTooComplex = true;
  return depth > MAX_VALUE_DEPTH;
}

const NUMBER = /^[+-]?\d*(\.\d+)?(e[+-]?\d+)?/i;
export const LARGEST_NUMBER = 3.4028234663852886e38;

export const COMMA: Component = { kind: "delim", text: ",", isSpaced: false };
export const SLASH: Component = { kind: "delim", text: "/", isSpaced: false };

export function ident(name: string): Component {
  return { kind: "ident", name, text: name };
}

export function quantity(value: number, unit = ""): NumberComponent {
  return { kind: "number", value, unit, isInteger: Number.isInteger(value) };
}

/** The name of an identifier, or "". */
export function keywordOf(component: Component | undefined): string {
  return component?.kind === "ident" ? component.name : "";
}

export function isKeyword(value: Value, name: string): boolean {
  return value.length === 1 && keywordOf(value[0]) === name;
}

export function isDelim(component: Component | undefined, text: string): boolean {
  return component?.kind === "delim" && component.text === text;
}

export function splitOn(value: Value, delimiter: "," | "/"): Value[] {
  const parts: Component[][] = [[]];
  for (const component of value) {
    if (isDelim(component, delimiter)) parts.push([]);
    else parts[parts.length - 1].push(component);
  }
  return parts;
}

export function joinWithCommas(parts: readonly Value[]): Value {
  return parts.flatMap((part, index) => (index === 0 ? part : [COMMA, ...part]));
}

export function parseComponents(text: string): Value | null {
  const tokens = new CssTokens(text);
  return readComponents(tokens, 0, tokens.length);
}

/** Null when the tokens hold a bad string, a stray bracket or too deep a nest. */
export function readComponents(tokens: CssTokens, from: number, to: number, depth = 0): Value | null {
  if (isTooDeep(tokens, depth)) return null;
  const value: Component[] = [];
  for (let index = from; index < to; index = tokens.closer(index) + 1) {
    if (tokens.type(index) === Token.whitespace) continue;
    const component = readComponent(tokens, index, depth);
    if (component === null) return null;
    value.push(component);
  }
  return value;
}

function readComponent(tokens: CssTokens, index: number, depth: number): Component | null {
  switch (tokens.type(index)) {
    case Token.ident: {
      const text = tokens.value(index);
      return { kind: "ident", name: asciiLowercase(text), text };
    }
    case Token.number:
    case Token.percentage:
    case Token.dimension:
      return readNumber(tokens.text(index));
    case Token.string:
      return { kind: "string", text: tokens.value(index) };
    case Token.url:
      return { kind: "url", text: tokens.value(index) };
    case Token.hash:
      return { kind: "hash", text: tokens.value(index) };
    case Token.comma:
      return COMMA;
    case Token.delim:
    case Token.colon:
    case Token.semicolon: {
      const isSpaced = tokens.type(index - 1) === Token.whitespace && tokens.type(index + 1) === Token.whitespace;
      return { kind: "delim", text: tokens.text(index), isSpaced };
    }
    case Token.function:
    case Token.openParen:
    case Token.openSquare:
    case Token.openCurly:
      return readNested(tokens, index, depth);
    default:
      return null;
  }
}

function readNested(tokens: CssTokens, index: number, depth: number): Component | null {
  const args = readComponents(tokens, index + 1, tokens.closer(index), depth + 1);
  if (args === null) return null;
  const name = asciiLowercase(tokens.value(index));
  if (tokens.type(index) !== Token.function) return { kind: "block", name, args };
  if (name === "url" && args.length === 1 && args[0].kind === "string") return { kind: "url", text: args[0].text };
  return { kind: "function", name, args };
}

function readNumber(text: string): NumberComponent {
  const [digits, fraction, exponent] = NUMBER.exec(text) as RegExpExecArray;
  return {
    kind: "number",
    value: Math.max(-LARGEST_NUMBER, Math.min(Number(digits), LARGEST_NUMBER)),
    unit: asciiLowercase(text.slice(digits.length)),
    isInteger: fraction === undefined && exponent === undefined,
  };
}
