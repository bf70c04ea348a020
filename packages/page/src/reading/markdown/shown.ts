import { summaryOf } from "@stillpage/dom-events";
import { type Element, flatChildren, Namespace, type Node } from "@stillpage/html-parser";
import type { ComputedStyle } from "@stillpage/layout";

/** Their children are a fallback, or are shown by the element in its own way. */
const REPLACED = new Set(["audio", "canvas", "embed", "iframe", "meter", "progress", "select", "textarea", "video"]);
const UNDRAWN_SVG = new Set([
  "clipPath",
  "defs",
  "desc",
  "marker",
  "mask",
  "metadata",
  "pattern",
  "script",
  "style",
  "symbol",
  "title",
]);

/** The children that a browser would draw if their own styles let it. */
export function shownChildren(element: Element, style: ComputedStyle): readonly Node[] {
  if (style.contentVisibility === "hidden" || REPLACED.has(element.htmlTag)) return [];
  if (element.namespace === Namespace.svg && UNDRAWN_SVG.has(element.localName)) return [];
  if (element.htmlTag !== "details" || element.hasAttribute("open")) return flatChildren(element);
  const summary = summaryOf(element);
  return summary === null ? [] : [summary];
}

/** Whether the element starts a line of its own. An inline element that a flex or grid parent made a block does not. */
export function isBlockLevel({ display, wasInline }: ComputedStyle): boolean {
  return !wasInline && display !== "contents" && !display.includes("inline") && !display.startsWith("ruby");
}
