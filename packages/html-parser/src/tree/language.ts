import { asciiLowercase } from "../strings.js";
import { type AncestorSearch, searchAncestors } from "./ancestor-search.js";
import type { Element } from "./element.js";
import { Namespace } from "./namespaces.js";
import type { Node } from "./node.js";
import { following, followingSkippingChildren, shadowIncludingParent } from "./traversal.js";

export type Direction = "ltr" | "rtl";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const OPAQUE_TO_AUTO = new Set(["bdi", "script", "style", "textarea"]);

function ownLanguage(node: Node | null): string | undefined {
  return node?.isElement()
    ? (node.findAttribute("lang", Namespace.xml) ?? node.findAttribute("lang"))?.value
    : undefined;
}

const LANGUAGE: AncestorSearch = {
  parentOf: shadowIncludingParent,
  accepts: (node) => ownLanguage(node) !== undefined,
};
const DIRECTION: AncestorSearch = {
  parentOf: shadowIncludingParent,
  accepts: (node) => node.isElement() && (node.htmlTag === "bdi" || dirState(node) !== null),
};

/** https://html.spec.whatwg.org/multipage/dom.html#language */
export function languageOf(element: Element): string {
  return ownLanguage(searchAncestors(element, LANGUAGE)) ?? "";
}

/** The element whose attribute or text gives `element` its direction. */
export function directionSource(element: Element): Element | null {
  return searchAncestors(element, DIRECTION) as Element | null;
}

/** https://html.spec.whatwg.org/multipage/dom.html#the-directionality. `value` is that of a form control. */
export function directionOf(element: Element, value?: string): Direction {
  const node = directionSource(element);
  if (node === null) return "ltr";
  const dir = dirState(node);
  if (dir === "ltr" || dir === "rtl") return dir;
  if (dir === "auto" && node === element && value !== undefined) return directionOfLetters(value) ?? "ltr";
  return directionOfText(node);
}

function dirState(element: Element): Direction | "auto" | null {
  const dir = asciiLowercase(element.attribute("dir") ?? "");
  return element.htmlTag !== "" && (dir === "ltr" || dir === "rtl" || dir === "auto") ? dir : null;
}

function directionOfLetters(text: string): Direction | null {
  const letter = /\p{L}/u.exec(text);
  return letter && (RIGHT_TO_LEFT.test(letter[0]) ? "rtl" : "ltr");
}

function directionOfText(root: Element): Direction {
  let node = root.firstChild;
  while (node !== null) {
    const direction = node.isText() ? directionOfLetters(node.data) : null;
    if (direction !== null) return direction;
    const opaque = node.isElement() && (OPAQUE_TO_AUTO.has(node.htmlTag) || dirState(node) !== null);
    node = opaque ? followingSkippingChildren(node, root) : following(node, root);
  }
  return "ltr";
}
