import { stripAndCollapseWhitespace } from "../strings.js";
import { Text } from "./character-data.js";
import type { Document } from "./document.js";
import type { Element } from "./element.js";
import { replaceAll } from "./mutation.js";
import { Namespace } from "./namespaces.js";
import type { Node, ParentNode } from "./node.js";
import { findDescendant, following } from "./traversal.js";

/** https://dom.spec.whatwg.org/#concept-descendant-text-content */
export function descendantText(root: Node): string {
  let text = "";
  for (let node = root.firstChild; node !== null; node = following(node, root)) if (node.isText()) text += node.data;
  return text;
}

/** https://dom.spec.whatwg.org/#concept-child-text-content */
export function childText(parent: Node): string {
  let text = "";
  for (let node = parent.firstChild; node !== null; node = node.nextSibling) if (node.isText()) text += node.data;
  return text;
}

/** https://dom.spec.whatwg.org/#string-replace-all */
export function replaceAllWithText(parent: ParentNode, text: string): void {
  replaceAll(parent, text === "" ? null : new Text(parent.document, text));
}

/** https://html.spec.whatwg.org/multipage/dom.html#the-title-element-2 */
export function titleElement(document: Document): Element | null {
  const root = document.documentElement;
  if (root?.namespace !== Namespace.svg) return findDescendant(document, (element) => element.htmlTag === "title");
  return root.childElements().find((child) => child.localName === "title" && child.namespace === Namespace.svg) ?? null;
}

/** https://html.spec.whatwg.org/multipage/dom.html#document.title */
export function documentTitle(document: Document): string {
  const title = titleElement(document);
  return title === null ? "" : stripAndCollapseWhitespace(childText(title));
}
