// Readers of WAI-ARIA attributes.
import { existingInternals } from "@stillpage/dom-events";
import {
  asciiLowercase,
  type Element,
  referencedElements,
  referenceTargetOf,
  splitOnWhitespace,
  stripWhitespace,
} from "@stillpage/html-parser";

/** https://w3c.github.io/aria/#global_states, less `aria-hidden` and those that are global only for legacy reasons. */
const GLOBAL_ATTRIBUTES = wordSet(`aria-atomic aria-braillelabel aria-brailleroledescription aria-busy aria-controls
  aria-current aria-describedby aria-description aria-details aria-flowto aria-keyshortcuts aria-label aria-labelledby
  aria-live aria-owns aria-relevant aria-roledescription`);

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(splitOnWhitespace(words));
}

/** Null if the attribute is absent or blank. */
export function textAttribute(element: Element, name: string): string | null {
  return stripWhitespace(element.attribute(name) ?? existingInternals(element)?.semantics.get(name) ?? "") || null;
}

/** In lower case. Null also for the keyword `undefined`. */
export function tokenAttribute(element: Element, name: string): string | null {
  const token = asciiLowercase(textAttribute(element, name) ?? "undefined");
  return token === "undefined" ? null : token;
}

export function booleanAttribute(element: Element, name: string): boolean | null {
  const token = tokenAttribute(element, name);
  return token === null ? null : token !== "false";
}

export function numberAttribute(element: Element, name: string): number | null {
  const number = Number(textAttribute(element, name) ?? Number.NaN);
  return Number.isFinite(number) ? number : null;
}

/** The elements that an attribute names, or else those that a custom element has set as its default. */
export function relatedElements(element: Element, name: string): Element[] {
  if (element.hasAttribute(name)) return referencedElements(element, name);
  return (existingInternals(element)?.references.get(name) ?? []).flatMap((each) => referenceTargetOf(each) ?? []);
}

/** Hiding the whole page is taken for a mistake. */
export function isAriaHidden(element: Element): boolean {
  return tokenAttribute(element, "aria-hidden") === "true" && element.htmlTag !== "html" && element.htmlTag !== "body";
}

export function hasGlobalAttribute(element: Element): boolean {
  return element.attributes.some(({ localName }) => GLOBAL_ATTRIBUTES.has(localName));
}

/** Whether the author has named the element, which some roles depend on. */
export function hasAuthoredName(element: Element): boolean {
  return (
    textAttribute(element, "aria-label") !== null ||
    textAttribute(element, "title") !== null ||
    relatedElements(element, "aria-labelledby").length > 0
  );
}
