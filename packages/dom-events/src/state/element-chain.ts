import { type Element, flatParentElement, type StatePseudoClass } from "@stillpage/html-parser";
import { documentState, notifyState } from "./document-state.js";

/** The element and its ancestors in the flat tree, innermost first. */
export function flatAncestry(element: Element | null): Element[] {
  const ancestry: Element[] = [];
  for (let current = element; current !== null; current = flatParentElement(current)) ancestry.push(current);
  return ancestry;
}

/** Space makes an element `:active` without its ancestors. */
export function isHeldByKey(element: Element): boolean {
  const { active } = documentState(element.document);
  return active.element === null && active.has(element);
}

export function releaseIfHeldByKey(element: Element): void {
  if (isHeldByKey(element)) documentState(element.document).active.moveTo(null);
}

/** A state that one element holds and its ancestors share, as with `:hover`. */
export class ElementChain {
  element: Element | null = null;
  private members = new Set<Element>();

  constructor(private readonly pseudoClass: StatePseudoClass) {}

  has(element: Element): boolean {
    return this.members.has(element);
  }

  /** `companion` shares the state without its ancestors, as a label's control does. */
  moveTo(element: Element | null, companion: Element | null = null): void {
    const previous = this.members;
    this.element = element;
    this.members = new Set(flatAncestry(element));
    if (companion !== null) this.members.add(companion);
    for (const each of previous) if (!this.members.has(each)) notifyState(each, this.pseudoClass);
    for (const each of this.members) if (!previous.has(each)) notifyState(each, this.pseudoClass);
  }
}
