import {
  asciiLowercase,
  type ComplexSelector,
  type Element,
  type SelectorList,
  type SimpleSelector,
} from "@stillpage/html-parser";
import type { DeclarationBlock } from "../../css/declarations.js";
import type { ContainerQuery } from "../../css/rules.js";

/** A style rule with its place in the cascade. */
export interface PlacedRule {
  readonly selectorText: string;
  readonly selectors: SelectorList;
  readonly block: DeclarationBlock;
  readonly layer: { readonly rank: number };
  readonly order: number;
  /** One list for each enclosing `@container`. */
  readonly containers: readonly (readonly ContainerQuery[])[];
}

/** One selector of a rule. */
export interface RuleEntry {
  readonly rule: PlacedRule;
  readonly selector: ComplexSelector;
  /** Worked out when the entry is first a candidate. */
  ancestorBits: readonly number[] | null;
}

const RARITY: Readonly<Record<string, number>> = { id: 4, class: 3, type: 2, attribute: 1 };
const MAX_KEYS = 32;

/** Simple selectors of which every matching element has at least one. Null if there are none. */
function keysOf(simples: readonly SimpleSelector[]): SimpleSelector[] | null {
  let best: SimpleSelector | null = null;
  for (const simple of simples) {
    const rarity = simple.kind === "type" && simple.name === "*" ? 0 : (RARITY[simple.kind] ?? 0);
    if (rarity > (best === null ? 0 : RARITY[best.kind])) best = simple;
  }
  if (best !== null) return [best];
  for (const simple of simples) {
    if (simple.kind !== "is") continue;
    const alternatives = simple.list.map((selector) => keysOf(selector.compounds[0].simples));
    if (alternatives.every((keys) => keys !== null) && alternatives.flat().length <= MAX_KEYS)
      return alternatives.flat();
  }
  return null;
}

function addTo(buckets: Map<string, RuleEntry[]>, key: string, entry: RuleEntry): void {
  const bucket = buckets.get(key);
  if (bucket === undefined) buckets.set(key, [entry]);
  else if (bucket[bucket.length - 1] !== entry) bucket.push(entry);
}

/** Rules by what their subject must have, so that an element is tested against few of them. */
export class RuleIndex {
  private readonly ids = new Map<string, RuleEntry[]>();
  private readonly classes = new Map<string, RuleEntry[]>();
  private readonly tags = new Map<string, RuleEntry[]>();
  private readonly attributes = new Map<string, RuleEntry[]>();
  private readonly others: RuleEntry[] = [];

  constructor(private readonly isQuirks: boolean) {}

  add(entry: RuleEntry, subject: readonly SimpleSelector[]): void {
    const keys = keysOf(subject);
    if (keys === null) this.others.push(entry);
    for (const key of keys ?? []) {
      if (key.kind === "type") addTo(this.tags, key.lowerName, entry);
      else if (key.kind === "attribute") addTo(this.attributes, key.lowerName, entry);
      else if (key.kind === "id" || key.kind === "class")
        addTo(key.kind === "id" ? this.ids : this.classes, this.fold(key.name), entry);
    }
  }

  /** An entry may be visited more than once. */
  forEachBucket(element: Element, visit: (entries: readonly RuleEntry[] | undefined) => void): void {
    const isHtml = element.htmlTag !== "";
    visit(this.others);
    visit(this.tags.get(isHtml ? element.htmlTag : asciiLowercase(element.localName)));
    if (element.attributes.length === 0) return;
    if (element.id !== "") visit(this.ids.get(this.fold(element.id)));
    if (this.classes.size > 0) for (const name of element.classes) visit(this.classes.get(this.fold(name)));
    if (this.attributes.size === 0) return;
    for (const { localName } of element.attributes)
      visit(this.attributes.get(isHtml ? localName : asciiLowercase(localName)));
  }

  private fold(name: string): string {
    return this.isQuirks ? asciiLowercase(name) : name;
  }
}
