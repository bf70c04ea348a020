import { type Document, type Element, flatParentElement } from "@stillpage/html-parser";
import { isModal } from "../widgets/dialog.js";
import { documentState, notifyState } from "./document-state.js";

/** https://drafts.csswg.org/css-position-4/#top-layer, from bottom to top. */
export function topLayer(document: Document): readonly Element[] {
  return documentState(document).topLayer;
}

export function isInTopLayer(element: Element): boolean {
  return topLayer(element.document).includes(element);
}

export function setInTopLayer(element: Element, present: boolean, change: "modal" | "popover-open"): void {
  const state = documentState(element.document);
  const index = state.topLayer.lastIndexOf(element);
  if (index !== -1) state.topLayer.splice(index, 1);
  if (present) state.topLayer.push(element);
  if (change === "modal") state.blockingDialog = state.topLayer.findLast(isModal) ?? null;
  notifyState(element, change);
}

/** The modal dialog outside which everything is inert. */
export function blockingDialog(document: Document): Element | null {
  return documentState(document).blockingDialog;
}

/** https://html.spec.whatwg.org/multipage/interaction.html#inert */
export function isInert(element: Element): boolean {
  const dialog = blockingDialog(element.document);
  for (let current: Element | null = element; current !== null; current = flatParentElement(current)) {
    if (current.htmlTag !== "" && current.hasAttribute("inert")) return true;
    if (current === dialog) return false;
  }
  return dialog !== null;
}
