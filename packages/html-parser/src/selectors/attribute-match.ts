import { asciiLowercase, splitOnWhitespace } from "../strings.js";
import type { Element } from "../tree/element.js";
import type { AttributeOperator, AttributeSelector } from "./ast.js";

/** https://drafts.csswg.org/selectors-4/#attribute-selectors */
export function matchesAttribute(element: Element, selector: AttributeSelector): boolean {
  if (element.attributes.length === 0) return false;
  const isHtml = element.isHtmlInHtmlDocument;
  const name = isHtml ? selector.lowerName : selector.name;
  const ignoreCase = selector.ignoreCase === "html" ? isHtml : selector.ignoreCase;
  for (const { localName, namespace, value } of element.attributes) {
    if (localName !== name || (selector.namespace !== undefined && selector.namespace !== namespace)) continue;
    const matched = ignoreCase
      ? compare(selector.operator, asciiLowercase(value), asciiLowercase(selector.value))
      : compare(selector.operator, value, selector.value);
    if (matched) return true;
  }
  return false;
}

const USUAL_WORK = 128;

/** What a test costs, in compounds, if that is far more than usual, and otherwise 0. */
export function attributeWork(
  { attributes }: Element,
  { operator, ignoreCase, lowerName, name }: AttributeSelector,
): number {
  let work = attributes.length;
  const readsAll = operator === "*=" || operator === "~=" || (operator !== "" && ignoreCase !== false);
  for (let at = 0; readsAll && at < attributes.length; at++) {
    const { localName, value } = attributes[at];
    if (localName === lowerName || localName === name) work += value.length >> 3;
  }
  return work > USUAL_WORK ? work : 0;
}

function compare(operator: AttributeOperator, value: string, wanted: string): boolean {
  switch (operator) {
    case "":
      return true;
    case "=":
      return value === wanted;
    case "~=":
      return value.includes(wanted) && splitOnWhitespace(value).includes(wanted);
    case "|=":
      return value === wanted || value.startsWith(`${wanted}-`);
    case "^=":
      return wanted !== "" && value.startsWith(wanted);
    case "$=":
      return wanted !== "" && value.endsWith(wanted);
    case "*=":
      return wanted !== "" && value.includes(wanted);
  }
}
