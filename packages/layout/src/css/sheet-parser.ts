// https://drafts.csswg.org/css-syntax-3/#parse-stylesheet and https://drafts.csswg.org/css-nesting-1/
import { asciiLowercase, CssTokens, parseSelectorTokens, type SelectorList, Token } from "@stillpage/html-parser";
import {
  readContainerQueries,
  readImport,
  readKeyframes,
  readLayerNames,
  readNamespace,
  readProperty,
} from "./at-rules.js";
import { evaluateSupports } from "./conditions.js";
import { DeclarationBlock, type ParseContext } from "./declarations.js";
import type { Rule, StyleRule } from "./rules.js";

const MAX_RULE_DEPTH = 32;
/** Each `&` repeats the parent's selectors, so the cost of matching can multiply at every level. */
const MAX_NESTED_WEIGHT = 10_000;

const INERT_RULE =
  /^(?:page|counter-style|font-(?:feature|palette)-values|starting-style|view-transition|position-try)$/;

/** `parent` is the selectors of the style rule that the text stands in, if any. Invalid rules are left out. */
export function parseRules(text: string, context: ParseContext, parent?: SelectorList): Rule[] {
  return parseSheet(text, context, parent).rules;
}

export interface ParsedSheet {
  readonly rules: Rule[];
  /** Whether a rule was left out for its depth, or for the size of its selectors. */
  readonly isTooComplex: boolean;
}

export function parseSheet(text: string, context: ParseContext, parent?: SelectorList): ParsedSheet {
  const tokens = new CssTokens(text, { skipsDeclarations: true });
  const rules = new SheetParser(tokens, context).rules(0, tokens.length, parent, 0);
  return { rules, isTooComplex: tokens.isTooComplex };
}

class SheetParser {
  private readonly namespaces = new Map<string, string>();
  private readonly weights = new Map<SelectorList, number>();
  /** `@import` and `@namespace` are valid only before other rules. */
  private isInPreamble = true;

  constructor(
    private readonly tokens: CssTokens,
    private readonly context: ParseContext,
  ) {}

  /** Inside a style rule, each run of declarations becomes a rule with the parent's selectors. */
  rules(from: number, to: number, parent: SelectorList | undefined, depth: number): Rule[] {
    const { tokens } = this;
    const rules: Rule[] = [];
    let run = -1;
    const endRun = (end: number): void => {
      if (parent !== undefined && run !== -1) rules.push(this.styleRule(null, parent, run, end, []));
      run = -1;
    };
    if (depth === MAX_RULE_DEPTH) tokens.isTooComplex = true;
    for (let at = from; at < to && depth < MAX_RULE_DEPTH; ) {
      const type = tokens.type(at);
      if (type === Token.whitespace || (depth === 0 && (type === Token.cdo || type === Token.cdc))) {
        at++;
        continue;
      }
      const isAtRule = type === Token.atKeyword;
      const isVariable = parent !== undefined && type === Token.ident && tokens.text(at).startsWith("--");
      const end = this.preludeEnd(at, to, isAtRule || parent !== undefined, !isVariable);
      const hasBlock = end < to && tokens.type(end) === Token.openCurly;
      if (isAtRule || hasBlock) {
        endRun(at);
        const rule = isAtRule
          ? this.atRule(at, end, hasBlock, parent, depth)
          : this.qualifiedRule(at, end, parent, depth);
        if (rule !== null) rules.push(rule);
      } else if (run === -1 && end > at) {
        run = at;
      }
      at = (hasBlock ? tokens.closer(end) : end) + 1;
    }
    endRun(to);
    return rules;
  }

  private preludeEnd(from: number, to: number, endsAtSemicolon: boolean, endsAtBlock: boolean): number {
    for (let index = from; index < to; index = this.tokens.closer(index) + 1) {
      const type = this.tokens.type(index);
      if ((endsAtBlock && type === Token.openCurly) || (endsAtSemicolon && type === Token.semicolon)) return index;
    }
    return to;
  }

  private styleRule(
    selectorText: string | null,
    selectors: SelectorList,
    from: number,
    to: number,
    children: Rule[],
  ): StyleRule {
    return {
      kind: "style",
      selectorText,
      selectors,
      block: new DeclarationBlock(this.tokens.text(from, to), this.context),
      children,
    };
  }

  private qualifiedRule(
    from: number,
    opener: number,
    parent: SelectorList | undefined,
    depth: number,
  ): StyleRule | null {
    const { tokens, namespaces } = this;
    const selectors = parseSelectorTokens(tokens, from, opener, { parent, namespaces });
    if (selectors === null) return null;
    const selectorText = tokens.text(from, opener);
    if (parent !== undefined) {
      const weight =
        (this.weights.get(parent) ?? parent.length) *
        (selectors.length - 1 + Math.max(1, selectorText.split("&").length - 1));
      if (weight > MAX_NESTED_WEIGHT) {
        tokens.isTooComplex = true;
        return null;
      }
      this.weights.set(selectors, weight);
    }
    this.isInPreamble = false;
    const closer = tokens.closer(opener);
    if (this.preludeEnd(opener + 1, closer, false, true) === closer)
      return this.styleRule(selectorText, selectors, opener + 1, closer, []);

    const children = this.rules(opener + 1, closer, selectors, depth + 1);
    const [first] = children;
    if (first?.kind === "style" && first.selectorText === null)
      return { ...first, selectorText, children: children.slice(1) };
    return this.styleRule(selectorText, selectors, 0, 0, children);
  }

  private atRule(
    at: number,
    end: number,
    hasBlock: boolean,
    parent: SelectorList | undefined,
    depth: number,
  ): Rule | null {
    const { tokens } = this;
    const name = asciiLowercase(tokens.value(at));
    const prelude = tokens.text(at + 1, end).trim();
    if (!hasBlock) return this.statement(name, prelude, `${tokens.text(at, end)};`, depth);

    this.isInPreamble = false;
    const closer = tokens.closer(end);
    const children = (): Rule[] => this.rules(end + 1, closer, parent, depth + 1);
    if (name === "media") return { kind: name, prelude, children: children() };
    if (name === "supports") {
      const isSupported = evaluateSupports(prelude);
      return isSupported === null ? null : { kind: name, prelude, isSupported, children: children() };
    }
    if (name === "container") {
      const queries = readContainerQueries(prelude);
      return queries && { kind: name, prelude, queries, children: children() };
    }
    if (name === "layer") {
      const names = prelude === "" ? [[]] : readLayerNames(prelude);
      return names?.length === 1 ? { kind: name, prelude, name: names[0], children: children() } : null;
    }
    if (parent !== undefined) return null;
    const text = tokens.text(at, closer + 1);
    if (name === "keyframes" || name === "-webkit-keyframes")
      return readKeyframes(text, prelude, tokens, end, this.context);
    if (name === "property") return readProperty(text, prelude, tokens, end);
    if (name === "font-face") return { kind: "font-face", text, baseUrl: this.context.baseUrl };
    return INERT_RULE.test(name) ? { kind: "inert", text, name } : null;
  }

  private statement(name: string, prelude: string, text: string, depth: number): Rule | null {
    if (name === "layer") {
      const names = readLayerNames(prelude);
      return names && { kind: "layer-statement", text, names };
    }
    if (!this.isInPreamble || depth > 0) return null;
    if (name === "import") return readImport(text, prelude);
    const namespace = name === "namespace" ? readNamespace(prelude) : null;
    if (namespace === null) return null;
    this.namespaces.set(...namespace);
    return { kind: "inert", text, name };
  }
}
