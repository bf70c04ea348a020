// https://drafts.csswg.org/css-conditional-3/#at-supports: the logic that @media, @supports and @container share.
import { asciiLowercase, CssTokens, parseSelectors, Token } from "@stillpage/html-parser";
import { isTooDeep, readComponents, type Value } from "./components.js";
import { parseProperty, readDeclaration, STANDARD_CONTEXT } from "./declarations.js";

/** What stands in brackets, or in a function, and is not itself a condition. */
export interface ConditionTest {
  readonly operator: "test";
  /** The function's name, or "(". */
  readonly name: string;
  readonly text: string;
  readonly value: Value;
}

export type Condition =
  ConditionTest | { readonly operator: "not" | "and" | "or"; readonly operands: readonly Condition[] };

/** The indices of the top-level tokens that are not white space. */
export function significantTokens(tokens: CssTokens, from: number, to: number): number[] {
  const indices: number[] = [];
  for (let index = from; index < to; index = tokens.closer(index) + 1) {
    if (tokens.type(index) !== Token.whitespace) indices.push(index);
  }
  return indices;
}

/** The identifier at `index` in lower case, or "". */
export function wordAt(tokens: CssTokens, index: number | undefined): string {
  return index !== undefined && tokens.type(index) === Token.ident ? asciiLowercase(tokens.value(index)) : "";
}

export function readCondition(tokens: CssTokens, indices: readonly number[], depth = 0): Condition | null {
  const isNegated = wordAt(tokens, indices[0]) === "not";
  const operator = isNegated ? "not" : wordAt(tokens, indices[1]);
  if (isTooDeep(tokens, depth) || (isNegated ? indices.length !== 2 : indices.length % 2 === 0)) return null;

  const operands: Condition[] = [];
  for (let at = isNegated ? 1 : 0; at < indices.length; at += 2) {
    const operand =
      at === 0 || wordAt(tokens, indices[at - 1]) === operator ? readOperand(tokens, indices[at], depth) : null;
    if (operand === null) return null;
    operands.push(operand);
  }
  if (indices.length === 1) return operands[0];
  return operator === "and" || operator === "or" || isNegated
    ? { operator: operator as "not" | "and" | "or", operands }
    : null;
}

function readOperand(tokens: CssTokens, index: number, depth: number): Condition | null {
  const type = tokens.type(index);
  if (type !== Token.openParen && type !== Token.function) return null;
  const [from, to] = [index + 1, tokens.closer(index)];
  const nested =
    type === Token.openParen ? readCondition(tokens, significantTokens(tokens, from, to), depth + 1) : null;
  if (nested !== null) return nested;
  const value = readComponents(tokens, from, to) ?? [];
  return { operator: "test", name: asciiLowercase(tokens.value(index)), text: tokens.text(from, to), value };
}

/** Three-valued: null is unknown. */
export function evaluateCondition(condition: Condition, test: (test: ConditionTest) => boolean | null): boolean | null {
  if (condition.operator === "test") return test(condition);
  const results = condition.operands.map((operand) => evaluateCondition(operand, test));
  if (condition.operator === "not") return results[0] === null ? null : !results[0];
  const decisive = condition.operator === "or";
  return results.includes(decisive) ? decisive : results.includes(null) ? null : !decisive;
}

function isSupported({ name, text }: ConditionTest): boolean {
  if (name === "selector") return parseSelectors(text, { strict: true })?.length === 1;
  const tokens = new CssTokens(text);
  return name === "(" && readDeclaration(tokens, 0, tokens.length, STANDARD_CONTEXT) !== null;
}

/** Null when the text is no condition. */
export function evaluateSupports(text: string): boolean | null {
  const tokens = new CssTokens(text);
  const condition = readCondition(tokens, significantTokens(tokens, 0, tokens.length));
  return condition && evaluateCondition(condition, isSupported);
}

/** https://drafts.csswg.org/css-conditional-3/#dom-css-supports: a condition, or a property and a value. */
export function supportsCss(conditionOrProperty: string, value?: string): boolean {
  if (value !== undefined) return parseProperty(conditionOrProperty, value, false, STANDARD_CONTEXT) !== null;
  return evaluateSupports(conditionOrProperty) ?? evaluateSupports(`(${conditionOrProperty})`) ?? false;
}
