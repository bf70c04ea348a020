import { isInert, selectOf } from "@stillpage/dom-events";
import { type Element, flatChildren, flatParentElement, type Node, referencedElements } from "@stillpage/html-parser";
import { alternativeTexts, isRendered, type StyleEngine } from "@stillpage/layout";
import type { Window } from "@stillpage/web-platform";
import { isAriaHidden, wordSet } from "./aria.js";

/** A little deeper than the HTML parser nests. Only scripts build more. */
export const MAX_DEPTH = 600;

/** An input or an image has no room for owned children. */
const CANNOT_OWN = wordSet("input textarea select img br hr iframe");

/** Spares most pages the search for owners. */
function mayBeOwned(element: Element): boolean {
  return element.hasAttribute("id") || element.rare?.isAssigned === true;
}

interface Ownership {
  readonly ownerOf: Map<Node, Element>;
  readonly ownedBy: Map<Element, Element[]>;
}

/** One document's flat tree as `aria-owns` rearranges it. Valid until the page changes. */
export class Structure {
  readonly styles: StyleEngine;
  #alternatives: ReturnType<typeof alternativeTexts> | null = null;
  #ownership: Ownership | null = null;

  constructor(readonly window: Window) {
    this.styles = window.styles;
  }

  /** Those of its own that no other element has taken, then those that it has taken. Hidden ones are included. */
  *childrenOf(element: Element): Generator<Node> {
    for (const child of flatChildren(element)) {
      if (!child.isElement() || !mayBeOwned(child) || !this.#owners().ownerOf.has(child)) yield child;
    }
    if (element.hasAttribute("aria-owns")) yield* this.#owners().ownedBy.get(element) ?? [];
  }

  /** Alternative text that holds a counter. Nothing else in the tree needs boxes. */
  countedText(element: Element, part: "before" | "after"): string | undefined {
    this.#alternatives ??= alternativeTexts(this.window.layout.boxTree());
    return this.#alternatives.get(element)?.[part];
  }

  /** https://w3c.github.io/accname/#dfn-hidden */
  isHidden(element: Element): boolean {
    if (!isRendered(this.styles, element) || this.styles.styleOf(element).visibility !== "visible") return true;
    return this.#isAtOrBelow(element, isAriaHidden, flatParentElement);
  }

  /** Too deep counts as below: nothing that deep is in the tree. */
  #isAtOrBelow(start: Element, matches: (each: Element) => boolean, up: (each: Element) => Element | null): boolean {
    let depth = 0;
    for (let each: Element | null = start; each !== null; each = up(each)) {
      if (matches(each) || depth++ > MAX_DEPTH) return true;
    }
    return false;
  }

  #owners(): Ownership {
    this.#ownership ??= this.#resolveOwnership();
    return this.#ownership;
  }

  /** https://w3c.github.io/aria/#aria-owns. The first claim wins, and one that would close a cycle is void. */
  #resolveOwnership(): Ownership {
    const ownerOf = new Map<Node, Element>();
    const ownedBy = new Map<Element, Element[]>();
    const parentOf = (element: Element): Element | null => ownerOf.get(element) ?? flatParentElement(element);
    for (const owner of this.#claimants()) {
      const owned: Element[] = [];
      for (const target of referencedElements(owner, "aria-owns")) {
        if (ownerOf.has(target) || (target.htmlTag === "option" && selectOf(target) !== null)) continue;
        if (this.#isAtOrBelow(owner, (each) => each === target, parentOf)) continue;
        if (!isRendered(this.styles, target) || isInert(target)) continue;
        ownerOf.set(target, owner);
        owned.push(target);
      }
      ownedBy.set(owner, owned);
    }
    return { ownerOf, ownedBy };
  }

  #claimants(): Element[] {
    const claimants: Element[] = [];
    const pending: Node[] = [this.window.document];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (node.isElement() && node.hasAttribute("aria-owns") && !CANNOT_OWN.has(node.htmlTag)) claimants.push(node);
      const children = flatChildren(node);
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index]);
    }
    return claimants.filter((claimant) => !this.isHidden(claimant) && !isInert(claimant));
  }
}
