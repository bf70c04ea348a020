import { type DocumentFragment, Element, filterDescendants, remove } from "@stillpage/html-parser";
import { unwrap } from "../editing/tree-edits.js";
import { hostOf } from "../state/document-state.js";

const KEPT_TAG =
  /^(?:p|div|span|h[1-6r]|br|[ou]l|li|d[ltd]|blockquote|pre|code|table|thead|tbody|tfoot|t[rdh]|a|img|b|strong|i|em|u|s|strike|su[bp]|font|mark)$/;
const DROPPED_TAG = /^(?:script|style|template|title|iframe|noscript|object|textarea|select|)$/;
const KEPT_ATTRIBUTE = /^(?:class|style|title|dir|lang|alt|width|height|colspan|rowspan|start|color|face|size)$/;
const HARMLESS_ADDRESS = /^(?:https?:|mailto:|tel:|data:image\/|[^:]*$)/i;

/** Pasted or dropped markup may come from a frame of another origin, so only text and its formatting are kept. */
export function parseForeignMarkup({ document }: Element, markup: string): DocumentFragment | null {
  const context = new Element(document.templateDocument(), "div");
  const fragment = hostOf(document)?.parseMarkup?.(context, markup) ?? null;
  for (const element of fragment === null ? [] : filterDescendants(fragment, () => true)) {
    if (DROPPED_TAG.test(element.htmlTag)) remove(element);
    else if (!KEPT_TAG.test(element.htmlTag)) unwrap(element);
    for (const { localName, value } of [...element.attributes]) {
      const isKept = /^(?:href|src)$/.test(localName) ? HARMLESS_ADDRESS.test(value) : KEPT_ATTRIBUTE.test(localName);
      if (!isKept) element.removeAttribute(localName);
    }
  }
  return fragment;
}
