import type { Element } from "@stillpage/html-parser";
import { STANDARD_CONTEXT } from "../../css/declarations.js";
import { parseRules } from "../../css/sheet-parser.js";
import { RuleSet } from "../matching/rule-set.js";
import { FOREIGN_SHEET, htmlSheet, QUIRKS_SHEET } from "./user-agent-sheet.js";

const ANY_MEDIA = { viewport: { width: 0, height: 0 } };

// Parsed on first use, and the same for every document.
let standard: RuleSet | undefined;
let quirks: RuleSet | undefined;
let foreign: RuleSet | undefined;

function build(text: string): RuleSet {
  const rules = new RuleSet([{ rules: parseRules(text, STANDARD_CONTEXT), open: () => null }], ANY_MEDIA, false);
  rules.isShared = true;
  return rules;
}

export function userAgentRules(element: Element): RuleSet {
  if (element.htmlTag === "") {
    foreign ??= build(FOREIGN_SHEET);
    return foreign;
  }
  if (element.document.mode === "quirks") {
    quirks ??= build(htmlSheet() + QUIRKS_SHEET);
    return quirks;
  }
  standard ??= build(htmlSheet());
  return standard;
}
