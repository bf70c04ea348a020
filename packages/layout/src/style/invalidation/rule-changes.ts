import { type Document, type Element, filterDescendants } from "@stillpage/html-parser";
import { isSameMap } from "../difference.js";
import { ANY_ANCESTORS } from "../matching/ancestor-filter.js";
import { type PlacedRule, RuleIndex } from "../matching/rule-index.js";
import type { RuleSet } from "../matching/rule-set.js";

function isSameRule(a: PlacedRule, b: PlacedRule): boolean {
  return (
    a.selectors === b.selectors &&
    a.block === b.block &&
    a.layer.rank === b.layer.rank &&
    a.containers.length === b.containers.length
  );
}

/**
 * The elements that a rule which came or went could match, or null for all. Libraries that make CSS at run time add
 * a rule for each new component, and must not pay for a whole restyle each time.
 */
export function affectedByRules(document: Document, before: RuleSet, after: RuleSet): Element[] | null {
  if (!isSameMap(before.keyframes, after.keyframes)) return null;
  const shortest = Math.min(before.rules.length, after.rules.length);
  let head = 0;
  while (head < shortest && isSameRule(before.rules[head], after.rules[head])) head++;
  let tail = 0;
  while (
    head + tail < shortest &&
    isSameRule(before.rules.at(-1 - tail) as PlacedRule, after.rules.at(-1 - tail) as PlacedRule)
  )
    tail++;

  const index = new RuleIndex(document.mode === "quirks");
  for (const rule of [before, after].flatMap(({ rules }) => rules.slice(head, rules.length - tail))) {
    for (const selector of rule.selectors) {
      if (selector.part !== null) return null;
      index.add({ rule, selector }, selector.compounds[0].simples);
    }
  }
  const anyOne = { perKey: 1, seen: 0, wasCut: false };
  return filterDescendants(document, (element) => index.candidates(element, ANY_ANCESTORS, anyOne).length > 0);
}
