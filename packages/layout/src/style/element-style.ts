import { type Element, flatParentElement } from "@stillpage/html-parser";
import type { Effect } from "../animation/effects.js";
import type { DeclarationBlock } from "../css/declarations.js";
import type { RuleNode } from "./cascade/rule-tree.js";
import type { ComputedStyle } from "./computed-style.js";
import { type AncestorFilter, NO_ANCESTORS } from "./matching/ancestor-filter.js";
import type { PseudoElement } from "./matching/rule-set.js";

/** What the style engine keeps on an element. Times are the engine's `version`. */
export class ElementStyle {
  /** Tells who computed the style, and with which properties: an element can move to another document. */
  stamp: object | null = null;
  style: ComputedStyle | null = null;
  rules: RuleNode | null = null;
  parentStyle: ComputedStyle | null = null;
  /** The animations that are laid over the cascade, the weakest first. */
  effects: readonly Effect[] | undefined = undefined;
  /** Undefined until asked for. */
  before: ComputedStyle | null | undefined = undefined;
  after: ComputedStyle | null | undefined = undefined;
  otherPseudos: Map<PseudoElement, ComputedStyle | null> | null = null;

  checkedAt = 0;
  matchedAt = 0;
  /** Children that were matched before this time must be matched again. */
  childrenStaleAt = 0;
  /** Takes a new, unique value whenever all descendants must be matched again. */
  generation = 0;
  parentGeneration = -1;
  /** Bits of `Flag`. */
  flags = 0;

  ancestors: AncestorFilter = NO_ANCESTORS;
  /** When `ancestors` was worked out. */
  filteredAt = 0;
  filterForChildren: AncestorFilter | null = null;
  /** The nearest ancestor that a container query could ask. */
  container: Element | null = null;

  /** The `style` attribute as CSSOM last parsed or wrote it. */
  inline: { readonly text: string; readonly block: DeclarationBlock } | null = null;
  /** When `Flag.skipped` was worked out. */
  skipCheckedAt = 0;
}

export const Flag = {
  stale: 1,
  subtreeStale: 2,
  /** Tracked changes have yet to be passed on to the children. */
  childrenPending: 4,
  /** A child was tested against its nearest siblings, those before it, or those after it. */
  nearest: 8,
  preceding: 16,
  following: 32,
  /** Such a test was made for the sake of a child's descendant. */
  deepSiblingTests: 64,
  /** The style depends on the element's attributes or container. */
  readsElement: 128,
  /** A style query looked at this element's custom properties. */
  styleQueried: 256,
  skipped: 512,
} as const;

export function existingStyleData(element: Element): ElementStyle | undefined {
  return element.styleData as ElementStyle | undefined;
}

export function styleData(element: Element): ElementStyle {
  element.styleData ??= new ElementStyle();
  return element.styleData as ElementStyle;
}

/** An element that the flat tree leaves out inherits from its parent all the same. */
export function styleParent(element: Element): Element | null {
  return flatParentElement(element) ?? element.parentElement;
}
