import {
  type AncestorSearch,
  type Document,
  type Element,
  flatParentElement,
  type Node,
  searchAncestors,
} from "@stillpage/html-parser";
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

function hasInertAttribute(node: Node): boolean {
  return node.isElement() && node.htmlTag !== "" && node.hasAttribute("inert");
}

/** Any dialog, since which one blocks is not a fact of the tree, and cannot be remembered with it. */
const INERT_OR_DIALOG: AncestorSearch = {
  parentOf: flatParentElement,
  accepts: (node) => hasInertAttribute(node) || (node as Element).htmlTag === "dialog",
};

/** https://html.spec.whatwg.org/multipage/interaction.html#inert */
export function isInert(element: Element): boolean {
  const dialog = blockingDialog(element.document);
  let found = searchAncestors(element, INERT_OR_DIALOG);
  while (found !== null) {
    if (hasInertAttribute(found)) return true;
    if (found === dialog) return false;
    const parent = flatParentElement(found);
    found = parent && searchAncestors(parent, INERT_OR_DIALOG);
  }
  return dialog !== null;
}
