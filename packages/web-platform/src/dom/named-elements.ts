import { compareTreeOrder, type Document, type Element } from "@stillpage/html-parser";
import type { HostValue } from "../idl/index.js";
import { frameOf } from "../navigation/frame-owners.js";
import { ElementCollection } from "./collections.js";
import { chargeVisits } from "./metering.js";

const NAMED_TAGS = new Set(["embed", "form", "iframe", "img", "object"]);

/** Merges two lists that are each in tree order. */
export function inTreeOrder(first: readonly Element[], second: readonly Element[]): Element[] {
  chargeVisits(first.length + second.length);
  if (first.length === 0 || second.length === 0) return [...first, ...second];
  return [...new Set([...first, ...second])].sort(compareTreeOrder);
}

/** https://html.spec.whatwg.org/multipage/dom.html#dom-document-nameditem */
export function namedOnDocument(document: Document, name: string): HostValue {
  if (!document.names.has(name) && !document.ids.has(name)) return undefined;
  const find = (): Element[] =>
    inTreeOrder(
      document.names.all(name).filter((element) => NAMED_TAGS.has(element.htmlTag)),
      document.ids
        .all(name)
        .filter((element) => element.htmlTag === "object" || (element.htmlTag === "img" && element.attribute("name"))),
    );
  const elements = find();
  if (elements.length > 1) return new ElementCollection(document, find);
  return elements.length === 0 ? undefined : (frameOf(elements[0]) ?? elements[0]);
}
