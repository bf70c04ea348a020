// https://html.spec.whatwg.org/multipage/interaction.html#contenteditable
import { type AncestorSearch, type Document, type Element, searchAncestors } from "@stillpage/html-parser";
import { keywordOf } from "../controls/input-type.js";
import { documentState } from "../state/document-state.js";

export type EditableState = "true" | "false" | "plaintext-only" | "inherit";

export function editableState(element: Element): EditableState {
  const value = element.htmlTag === "" ? null : element.attribute("contenteditable");
  return value === "" ? "true" : (keywordOf(value, ["true", "false", "plaintext-only"]) ?? "inherit");
}

export function isDesignMode(document: Document): boolean {
  return documentState(document).designMode;
}

export function setDesignMode(document: Document, isOn: boolean): void {
  documentState(document).designMode = isOn;
}

function isDesignedBody(element: Element): boolean {
  return element.htmlTag === "body" && element === element.document.body && isDesignMode(element.document);
}

/** The outermost element of the editable region that holds `element`. */
export function editingHostOf(element: Element): Element | null {
  let host: Element | null = null;
  for (let current: Element | null = element; current !== null; current = current.parentElement) {
    const state = editableState(current);
    if (state === "false") break;
    if (state !== "inherit" || isDesignedBody(current)) host = current;
  }
  return host;
}

const STATED: AncestorSearch = {
  parentOf: (node) => node.parentElement,
  accepts: (node) => editableState(node as Element) !== "inherit",
};

export function isContentEditable(element: Element): boolean {
  if (isDesignMode(element.document)) return editingHostOf(element) !== null;
  const stated = searchAncestors(element, STATED);
  return stated !== null && editableState(stated as Element) !== "false";
}

export function isEditingHost(element: Element): boolean {
  return (editableState(element) !== "inherit" || isDesignedBody(element)) && editingHostOf(element) === element;
}
