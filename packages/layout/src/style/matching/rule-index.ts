import {
  asciiLowercase,
  type ComplexSelector,
  type Element,
  type SelectorList,
  type SimpleSelector,
} from "@stillpage/html-parser";
import type { DeclarationBlock } from "../../css/declarations.js";
import type { ContainerQuery } from "../../css/rules.js";
import { type AncestorFilter, mayContain, requiredBits } from "./ancestor-filter.js";
import type { Search } from "./matching-budget.js";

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
}

/** Entries that all need one bit of the ancestor filter, or with an empty `mask` none. */
interface Group {
  readonly word: number;
  readonly mask: number;
  readonly entries: RuleEntry[];
  /** For each entry, the other bits that it needs. */
  readonly otherBits: (readonly number[] | null)[];
}

/** The entries under one key. However many there are, an element passes over those for other ancestors in 256 tests. */
class Bucket {
  /** Worked out when an element first has the key. */
  private groups: Group[] | null = null;

  constructor(readonly entries: RuleEntry[]) {}

  addCandidates(filter: AncestorFilter, found: RuleEntry[], search: Search): void {
    this.groups ??= groupByAncestor(this.entries);
    const { groups } = this;
    let left = search.perKey;
    for (let at = 0; at < groups.length; at++) {
      const { word, mask, entries, otherBits } = groups[at];
      if ((filter[word] & mask) !== mask) continue;
      const count = Math.min(entries.length, left);
      for (let index = 0; index < count; index++) {
        const bits = otherBits[index];
        if (bits === null || mayContain(filter, bits)) found.push(entries[index]);
      }
      left -= count;
      search.seen += count;
      if (count === entries.length) continue;
      search.wasCut = true;
      return;
    }
  }
}

function groupByAncestor(entries: readonly RuleEntry[]): Group[] {
  const groups = new Map<number | undefined, Group>();
  for (const entry of entries) {
    const bits = requiredBits(entry.selector);
    const bit: number | undefined = bits[0];
    let group = groups.get(bit);
    if (group === undefined) {
      group = { word: (bit ?? 0) >> 5, mask: bit === undefined ? 0 : 1 << bit, entries: [], otherBits: [] };
      groups.set(bit, group);
    }
    group.entries.push(entry);
    group.otherBits.push(bits.length > 1 ? bits.slice(1) : null);
  }
  return [...groups.values()];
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

function addTo(buckets: Map<string, Bucket>, key: string, entry: RuleEntry): void {
  const entries = buckets.get(key)?.entries;
  if (entries === undefined) buckets.set(key, new Bucket([entry]));
  else if (entries[entries.length - 1] !== entry) entries.push(entry);
}

/** Rules by what their subject and its ancestors must have, so that an element is tested against few of them. */
export class RuleIndex {
  private readonly ids = new Map<string, Bucket>();
  private readonly classes = new Map<string, Bucket>();
  private readonly tags = new Map<string, Bucket>();
  private readonly attributes = new Map<string, Bucket>();
  private readonly others = new Bucket([]);

  constructor(private readonly isQuirks: boolean) {}

  /** Add all entries before asking for candidates. */
  add(entry: RuleEntry, subject: readonly SimpleSelector[]): void {
    const keys = keysOf(subject);
    if (keys === null) this.others.entries.push(entry);
    for (const key of keys ?? []) {
      if (key.kind === "type") addTo(this.tags, key.lowerName, entry);
      else if (key.kind === "attribute") addTo(this.attributes, key.lowerName, entry);
      else if (key.kind === "id" || key.kind === "class")
        addTo(key.kind === "id" ? this.ids : this.classes, this.fold(key.name), entry);
    }
  }

  /** The entries that may match an element, in no order. One may be there more than once. */
  candidates(element: Element, filter: AncestorFilter, search: Search): RuleEntry[] {
    const found: RuleEntry[] = [];
    const { htmlTag, attributes } = element;
    this.others.addCandidates(filter, found, search);
    this.tags.get(htmlTag || asciiLowercase(element.localName))?.addCandidates(filter, found, search);
    if (attributes.length === 0) return found;
    if (element.id !== "") this.ids.get(this.fold(element.id))?.addCandidates(filter, found, search);
    if (this.classes.size > 0) {
      const { classes } = element;
      for (let at = 0; at < classes.length; at++)
        this.classes.get(this.fold(classes[at]))?.addCandidates(filter, found, search);
    }
    if (this.attributes.size === 0) return found;
    for (let at = 0; at < attributes.length; at++) {
      const { localName } = attributes[at];
      this.attributes.get(htmlTag === "" ? asciiLowercase(localName) : localName)?.addCandidates(filter, found, search);
    }
    return found;
  }

  private fold(name: string): string {
    return this.isQuirks ? asciiLowercase(name) : name;
  }
}
