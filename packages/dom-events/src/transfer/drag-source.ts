// What a press can drag, and the data that it starts with.
import { type Element, hrefOf, isLink, resolveUrl, serializeNode } from "@stillpage/html-parser";
import { isTextControl, keywordOf } from "../controls/input-type.js";
import { isContentEditable } from "../editing/editing-host.js";
import { hostOf } from "../state/document-state.js";
import { flatAncestry } from "../state/element-chain.js";
import type { TransferItem } from "./data-transfer.js";

/** https://html.spec.whatwg.org/multipage/dnd.html#dom-draggable */
export function isDraggable(element: Element): boolean {
  const keyword = keywordOf(element.attribute("draggable"), ["true", "false"]);
  if (keyword !== null) return keyword === "true";
  return element.htmlTag === "img" || (element.htmlTag === "a" && element.hasAttribute("href"));
}

function startsDrag(element: Element): boolean {
  const byStyle = hostOf(element)?.computedValue?.(element, "-webkit-user-drag") ?? "auto";
  if (byStyle !== "auto") return byStyle === "element";
  return isDraggable(element) && !(isLink(element) && isContentEditable(element));
}

/** Null where a drag selects text or works a control. */
export function dragSourceAt(pressed: Element): Element | null {
  if (pressed.htmlTag === "select" || isTextControl(pressed) || pressed.attribute("type") === "range") return null;
  return flatAncestry(pressed).find(startsDrag) ?? null;
}

/** A link or an image brings its address and its markup. */
export function initialDragData(source: Element): TransferItem[] {
  const address = source.htmlTag === "img" ? source.attribute("src") : isLink(source) ? hrefOf(source) : null;
  const url = address === null ? null : resolveUrl(source.document, address);
  if (url === null) return [];
  return [
    ...(source.htmlTag === "img" ? [] : [{ type: "text/plain", content: url.href }]),
    { type: "text/uri-list", content: url.href },
    { type: "text/html", content: serializeNode(source) },
  ];
}
