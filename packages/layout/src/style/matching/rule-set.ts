import type { SelectorList, SimpleSelector } from "@stillpage/html-parser";
import { type MediaEnvironment, matchesMedia, parseMediaQueries } from "../../css/media.js";
import type { PropertySubset } from "../../css/property-subsets.js";
import type { FontFaceRule, ImportRule, KeyframesRule, PropertyRule, Rule, StyleRule } from "../../css/rules.js";
import { UNLAYERED } from "../cascade/rule-tree.js";
import type { SelectorFeatures } from "../invalidation/features.js";
import { type PlacedRule, type RuleEntry, RuleIndex } from "./rule-index.js";

/** How a selector reaches its subject: within its own tree, or across a shadow boundary. */
export type Reach = "own" | "host" | "slotted" | "part";

const PSEUDO_ELEMENTS = [
  "before",
  "after",
  "marker",
  "backdrop",
  "placeholder",
  "file-selector-button",
  "details-content",
] as const;
export type PseudoElement = (typeof PSEUDO_ELEMENTS)[number];

type RuleIndexes = Readonly<Record<Reach, Map<PseudoElement | null, RuleIndex>>>;

/** Null for the pseudo-elements that get no style here. */
export function pseudoElementNamed(name: string): PseudoElement | null {
  if (name === "-webkit-input-placeholder") return "placeholder";
  if (name === "-webkit-file-upload-button") return "file-selector-button";
  return PSEUDO_ELEMENTS.find((each) => each === name) ?? null;
}

/** https://drafts.csswg.org/css-cascade-5/#layer-ordering */
class Layer {
  rank = UNLAYERED;
  private readonly sublayers = new Map<string | number, Layer>();

  /** No name makes a new, anonymous layer. */
  descend(name: readonly string[]): Layer {
    let layer: Layer = this;
    for (const part of name.length === 0 ? [this.sublayers.size] : name) {
      const sublayer = layer.sublayers.get(part) ?? new Layer();
      layer.sublayers.set(part, sublayer);
      layer = sublayer;
    }
    return layer;
  }

  rankSublayers(): void {
    const strongestFirst: Layer[] = [];
    for (const pending: Layer[] = [this]; pending.length > 0; ) {
      const layer = pending.pop() as Layer;
      strongestFirst.push(layer);
      for (const sublayer of layer.sublayers.values()) pending.push(sublayer);
    }
    for (const [index, layer] of strongestFirst.entries()) layer.rank = Math.max(0, UNLAYERED - index);
  }
}

/** A sheet's rules, and the way to those of the sheets that it imports. */
export interface RuleSource {
  readonly rules: readonly Rule[];
  open(rule: ImportRule): RuleSource | null;
}

function mentionsHost(simples: readonly SimpleSelector[]): boolean {
  return simples.some(
    (simple) =>
      simple.kind === "host" ||
      simple.kind === "host-context" ||
      (simple.kind === "is" && simple.list.some((selector) => mentionsHost(selector.compounds[0].simples))),
  );
}

/** The rules of a list of sheets that apply in the present media. */
export class RuleSet {
  readonly keyframes = new Map<string, KeyframesRule>();
  readonly registrations = new Map<string, PropertyRule>();
  readonly fontFaces: FontFaceRule[] = [];
  readonly rules: PlacedRule[] = [];
  /** Whether other documents may use this set too. If so, it keeps its `features` for them. */
  isShared = false;
  features: SelectorFeatures | null = null;
  private readonly selectorTexts = new Map<SelectorList, string>();
  private readonly mediaAnswers = new Map<string, boolean>();
  /** Each is built on first use. */
  private readonly indexes = new Map<PropertySubset | null, RuleIndexes>();

  constructor(
    sheets: readonly RuleSource[],
    private readonly media: MediaEnvironment,
    private readonly isQuirks: boolean,
  ) {
    const unlayered = new Layer();
    for (const sheet of sheets) this.addRules(sheet.rules, sheet, unlayered, []);
    unlayered.rankSublayers();
  }

  /** Of the rules that may set a property of `subset`, or with null of all rules. */
  indexesFor(subset: PropertySubset | null): RuleIndexes {
    let indexes = this.indexes.get(subset);
    if (indexes === undefined) {
      const rules = subset === null ? this.rules : this.rules.filter(({ block }) => block.maySet(subset));
      indexes = indexRules(rules, this.isQuirks);
      this.indexes.set(subset, indexes);
    }
    return indexes;
  }

  private addRules(
    rules: readonly Rule[],
    sheet: RuleSource,
    layer: Layer,
    containers: PlacedRule["containers"],
  ): void {
    for (const rule of rules) {
      switch (rule.kind) {
        case "style":
          this.addStyleRule(rule, layer, containers);
          if (rule.children.length === 0) break;
          this.selectorTexts.set(rule.selectors, rule.selectorText ?? "");
          this.addRules(rule.children, sheet, layer, containers);
          break;
        case "media":
        case "supports":
          if (rule.kind === "media" ? this.matchesMedia(rule.prelude) : rule.isSupported) {
            this.addRules(rule.children, sheet, layer, containers);
          }
          break;
        case "container":
          this.addRules(rule.children, sheet, layer, [...containers, rule.queries]);
          break;
        case "layer":
          this.addRules(rule.children, sheet, layer.descend(rule.name), containers);
          break;
        case "layer-statement":
          for (const name of rule.names) layer.descend(name);
          break;
        case "import":
          this.addImport(rule, sheet, layer);
          break;
        case "keyframes":
          this.keyframes.set(rule.name, rule);
          break;
        case "property":
          this.registrations.set(rule.name, rule);
          break;
        case "font-face":
          this.fontFaces.push(rule);
          break;
        case "inert":
          break;
      }
    }
  }

  /** A framework repeats a few breakpoints hundreds of times. */
  private matchesMedia(text: string): boolean {
    const matches = this.mediaAnswers.get(text) ?? matchesMedia(parseMediaQueries(text), this.media);
    this.mediaAnswers.set(text, matches);
    return matches;
  }

  private addImport(rule: ImportRule, sheet: RuleSource, outer: Layer): void {
    if (!rule.isSupported || !matchesMedia(rule.media, this.media)) return;
    const layer = rule.layer === null ? outer : outer.descend(rule.layer);
    const imported = sheet.open(rule);
    if (imported !== null) this.addRules(imported.rules, imported, layer, []);
  }

  private addStyleRule(
    { selectorText, selectors, block }: StyleRule,
    layer: Layer,
    containers: PlacedRule["containers"],
  ): void {
    // The declarations after a nested rule have the selectors of the rule that they stand in.
    const text = selectorText ?? this.selectorTexts.get(selectors) ?? "";
    this.rules.push({ selectorText: text, selectors, block, layer, order: this.rules.length, containers });
  }
}

function indexRules(rules: readonly PlacedRule[], isQuirks: boolean): RuleIndexes {
  const indexes: RuleIndexes = { own: new Map(), host: new Map(), slotted: new Map(), part: new Map() };
  const indexOf = (reach: Reach, pseudo: PseudoElement | null): RuleIndex => {
    let index = indexes[reach].get(pseudo);
    if (index === undefined) {
      index = new RuleIndex(isQuirks);
      indexes[reach].set(pseudo, index);
    }
    return index;
  };
  const add = (entry: RuleEntry): void => {
    const { pseudoElement, trailing, part, slotted, compounds } = entry.selector;
    const pseudo = pseudoElement === null ? null : pseudoElementNamed(pseudoElement);
    if (pseudoElement !== null && (pseudo === null || (trailing.length > 0 && part === null))) return;
    if (part !== null) indexOf("part", pseudo).add(entry, []);
    else if (slotted !== null) indexOf("slotted", pseudo).add(entry, slotted[0].compounds[0].simples);
    else indexOf("own", pseudo).add(entry, compounds[0].simples);
    if (part === null && slotted === null && mentionsHost(compounds[0].simples)) indexOf("host", pseudo).add(entry, []);
  };
  for (const rule of rules) for (const selector of rule.selectors) add({ rule, selector });
  return indexes;
}
