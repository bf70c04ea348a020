import type { Element } from "@stillpage/html-parser";
import { STANDARD_CONTEXT } from "../../css/declarations.js";
import type { PropertySubset } from "../../css/property-subsets.js";
import { parseRules } from "../../css/sheet-parser.js";
import { RuleSet } from "../matching/rule-set.js";
import { FOREIGN_SHEET, htmlSheet, QUIRKS_SHEET } from "./user-agent-sheet.js";

const ANY_MEDIA = { viewport: { width: 0, height: 0 } };

const SHEETS = {
  standard: htmlSheet,
  quirks: () => htmlSheet() + QUIRKS_SHEET,
  foreign: () => FOREIGN_SHEET,
};

/** Parsed on first use, and the same for every document. */
const built: Record<keyof typeof SHEETS, Map<PropertySubset | null, RuleSet>> = {
  standard: new Map(),
  quirks: new Map(),
  foreign: new Map(),
};

function build(sheet: string, subset: PropertySubset | null): RuleSet {
  // These sheets nest nothing, and have no brace in a string.
  const kept = sheet.split("}").filter((rule) => subset?.mayBeSetIn(rule) ?? true);
  const source = { rules: parseRules(kept.join("}"), STANDARD_CONTEXT), open: () => null };
  const rules = new RuleSet([source], ANY_MEDIA, false);
  rules.isShared = true;
  return rules;
}

/** With a `subset`, the rules that set none of its properties are left out, which spares a new process their selectors. */
export function userAgentRules(element: Element, subset: PropertySubset | null): RuleSet {
  const kind = element.htmlTag === "" ? "foreign" : element.document.mode === "quirks" ? "quirks" : "standard";
  let rules = built[kind].get(subset);
  if (rules === undefined) {
    rules = build(SHEETS[kind](), subset);
    built[kind].set(subset, rules);
  }
  return rules;
}
