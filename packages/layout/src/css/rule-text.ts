// https://drafts.csswg.org/cssom/#serialize-a-css-rule
import { CssTokens, Token } from "@stillpage/html-parser";
import { serializeDeclarations } from "./declaration-list.js";
import { normalizeMediaQueries } from "./media.js";
import type { Rule } from "./rules.js";

/** A selector list with its white space made regular. */
export function tidySelectors(text: string): string {
  const tokens = new CssTokens(text);
  let result = "";
  let squareEnd = -1;
  // Spaces are counted by token, since one at the end of an escape belongs to the name.
  let wantsSpace = false;
  let hasOpened = true;
  for (let index = 0; index < tokens.length; index++) {
    const type = tokens.type(index);
    if (type === Token.whitespace) {
      wantsSpace = true;
      continue;
    }
    const piece = tokens.text(index);
    if (type === Token.openSquare) squareEnd = tokens.closer(index);
    const isCombinator = index > squareEnd && /^[>+~]$/.test(piece);
    const isTight = hasOpened || type === Token.comma || type === Token.closeParen;
    result += (wantsSpace || isCombinator) && !isTight ? ` ${piece}` : piece;
    wantsSpace = isCombinator || type === Token.comma;
    hasOpened = type === Token.function;
  }
  return result;
}

/** Rules that have no parts to edit are given as they were written. */
export function serializeRule(rule: Rule): string {
  if ("text" in rule) return rule.text;
  const children = rule.children.map(serializeRule);
  const block = (lines: readonly string[]): string => `{\n${lines.map((line) => `  ${line}\n`).join("")}}`;
  if (rule.kind !== "style") {
    const prelude = rule.kind === "media" ? normalizeMediaQueries(rule.prelude) : rule.prelude;
    return `@${rule.kind} ${prelude && `${prelude} `}${block(children)}`;
  }
  const declarations = serializeDeclarations(rule.block.declarations);
  if (rule.selectorText === null) return declarations;
  const body =
    children.length > 0
      ? block([declarations, ...children].filter(Boolean))
      : `{ ${declarations && `${declarations} `}}`;
  return `${tidySelectors(rule.selectorText)} ${body}`;
}
