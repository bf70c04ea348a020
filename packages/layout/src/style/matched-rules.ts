import { CssTokens, type Element } from "@stillpage/html-parser";
import { declarationTexts } from "../css/declaration-list.js";
import { tidySelectors } from "../css/rule-text.js";
import { Tier } from "./cascade/rule-tree.js";
import type { PseudoElement, StyleEngine } from "./engine.js";
import type { PlacedRule } from "./matching/rule-index.js";

export interface MatchedRule {
  readonly origin: "user-agent" | "author";
  readonly selectors: readonly string[];
  /** The indices of the selectors that match. */
  readonly matching: readonly number[];
  readonly declarations: readonly { readonly name: string; readonly value: string; readonly important: boolean }[];
}

/** The style rules that match an element, the weakest first, for an inspector. The `style` attribute is no rule. */
export function matchedRules(
  styles: StyleEngine,
  element: Element,
  pseudo: PseudoElement | null = null,
): MatchedRule[] {
  const matches = new Map<PlacedRule, { tier: number; matching: Set<number> }>();
  styles.traceMatches(element, pseudo, ({ rule, selector }, tier) => {
    const matching = matches.get(rule)?.matching ?? new Set();
    // A rule ranks by its most specific selector that matches, which comes last.
    matches.delete(rule);
    matches.set(rule, { tier, matching: matching.add(rule.selectors.indexOf(selector)) });
  });
  return Array.from(matches, ([rule, { tier, matching }]) => {
    const tokens = new CssTokens(rule.selectorText);
    return {
      origin: tier === Tier.userAgent ? "user-agent" : "author",
      selectors: tokens.splitOnCommas(0, tokens.length).map((range) => tidySelectors(tokens.text(...range))),
      matching: [...matching].sort((a, b) => a - b),
      declarations: declarationTexts(rule.block.declarations),
    };
  });
}
