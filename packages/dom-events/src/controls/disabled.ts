import {
  type AncestorSearch,
  type Element,
  findAncestor,
  flatParentElement,
  searchAncestors,
} from "@stillpage/html-parser";
import { customControl } from "./internals.js";

const DISABLEABLE = new Set(["button", "input", "select", "textarea", "fieldset", "optgroup", "option"]);

export function canBeDisabled(element: Element): boolean {
  return DISABLEABLE.has(element.htmlTag) || customControl(element) !== null;
}

export function firstChildWithTag(parent: Element, tag: string): Element | null {
  let child = parent.firstElementChild;
  while (child !== null && child.htmlTag !== tag) child = child.nextElementSibling;
  return child;
}

/** https://html.spec.whatwg.org/multipage/semantics-other.html#concept-element-disabled */
export function isDisabled(element: Element): boolean {
  if (!canBeDisabled(element)) return false;
  if (element.hasAttribute("disabled")) return true;
  if (element.htmlTag === "optgroup") return false;
  if (element.htmlTag !== "option") return isInDisabledFieldset(element);
  const group = findAncestor(element, ({ htmlTag }) => /^(?:optgroup|select|option|datalist|hr)$/.test(htmlTag));
  return group?.htmlTag === "optgroup" && group.hasAttribute("disabled");
}

const DISABLED_BY_PARENT: AncestorSearch = {
  parentOf: (node) => node.parentElement,
  accepts: (child) => {
    const parent = child.parentElement;
    if (parent?.htmlTag !== "fieldset" || !parent.hasAttribute("disabled")) return false;
    return (child as Element).htmlTag !== "legend" || child !== firstChildWithTag(parent, "legend");
  },
};

function isInDisabledFieldset(element: Element): boolean {
  return searchAncestors(element, DISABLED_BY_PARENT) !== null;
}

/** A disabled fieldset disables its controls, but takes clicks itself. */
export function isDisabledControl(element: Element): boolean {
  return element.htmlTag !== "fieldset" && isDisabled(element);
}

/** The disabled control that swallows a click on `element`, which may be inside it. */
export function disabledControlAt(element: Element): Element | null {
  let current: Element | null = element;
  while (current !== null && !isDisabledControl(current)) current = flatParentElement(current);
  return current;
}
