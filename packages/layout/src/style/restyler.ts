import { elementState } from "@stillpage/dom-events";
import { type Element, SelectorMatcher, type TreeScope } from "@stillpage/html-parser";
import { STANDARD_CONTEXT } from "../css/declarations.js";
import { CONTENT_PROPERTY, type PropertySubset, TEXT_PROPERTIES } from "../css/property-subsets.js";
import type { KeyframesRule } from "../css/rules.js";
import type { Extent } from "../css/units.js";
import type { WebFonts } from "../font/web-fonts.js";
import { Trait, traitsOf } from "./cascade/adjust.js";
import type { Registrations } from "./cascade/custom-properties.js";
import { StyleResolver } from "./cascade/resolver.js";
import type { RuleNode } from "./cascade/rule-tree.js";
import type { ComputedStyle } from "./computed-style.js";
import { Containers, isQueryContainer } from "./containers.js";
import { compareStyles, isSameData, StyleDamage } from "./difference.js";
import { type ElementStyle, existingStyleData, Flag, styleData, styleParent } from "./element-style.js";
import { initialStyle } from "./fields/assign.js";
import { presentationalHints } from "./hints/attributes.js";
import { inlineContext } from "./inline-style.js";
import { Invalidator } from "./invalidation/invalidator.js";
import { extendFilter, NO_ANCESTORS } from "./matching/ancestor-filter.js";
import { type CollectorHost, type MatchTrace, RuleCollector } from "./matching/collector.js";
import { MatchingBudget } from "./matching/matching-budget.js";
import type { PseudoElement, RuleSet } from "./matching/rule-set.js";
import { userAgentRules } from "./sheets/user-agent-rules.js";

export interface RestylerHost {
  readonly viewport: Extent;
  readonly registrations: Registrations;
  rulesOf(scope: TreeScope): RuleSet;
}

const MAX_COMPARISONS = 64;

function hasContent(rules: RuleNode): boolean {
  for (let node: RuleNode | null = rules; node !== null; node = node.parent) {
    if (node.block?.declarations.some((declaration) => declaration.name === "content")) return true;
  }
  return false;
}

/** Brings one element's style up to date, and those of its ancestors first. */
export class Restyler {
  readonly invalidator: Invalidator;
  readonly containers = new Containers(this);
  rootStyle = initialStyle();
  webFonts: WebFonts | null = null;
  /** The changes since they were last taken, kept only while someone tracks them. */
  changes: Map<Element, StyleDamage> | null = null;
  /** The properties that styles have: those that text needs, until `computeAllProperties`. */
  subset: PropertySubset | null = TEXT_PROPERTIES;
  /** A style was computed from `subset` that needs more, and so may be wrong. */
  needsAllProperties = false;
  /** Stands for this engine and its `subset`. An element with another's has no style yet. */
  private stamp = {};
  private readonly collector: RuleCollector;
  private readonly resolver = new StyleResolver(this);
  /** Elements that shared a style mostly share the next one too, and the two are compared once. */
  private readonly comparisons = new Map<
    ComputedStyle,
    { readonly style: ComputedStyle; readonly damage: StyleDamage }
  >();
  private lastGeneration = 1;
  /** Stands for the parent's generation above the root. */
  private rootGeneration = 1;
  private filtersStaleAt = 0;
  private isStylingPseudo = false;

  constructor(private readonly host: RestylerHost) {
    const matcher = new SelectorMatcher(elementState);
    this.invalidator = new Invalidator(matcher, () => this.collector.subject);
    this.collector = new RuleCollector(this.collectorHost(), matcher, new MatchingBudget(this.invalidator));
    matcher.watcher = this.invalidator;
  }

  get viewport(): Extent {
    return this.host.viewport;
  }

  get registrations(): Registrations {
    return this.host.registrations;
  }

  containerExtent(element: Element): Extent {
    return this.containers.extentFrom(this.isStylingPseudo ? element : styleParent(element));
  }

  findKeyframes(element: Element, name: string): KeyframesRule | undefined {
    const scopes = [element.shadowRoot, element.scope, element.document];
    return scopes
      .map((scope) => (scope === null ? undefined : this.host.rulesOf(scope).keyframes.get(name)))
      .find(Boolean);
  }

  noteReadsElement(element: Element): void {
    styleData(element).flags |= Flag.readsElement;
  }

  noteNeedsAllProperties(): void {
    this.needsAllProperties = this.subset !== null;
  }

  /** Discards the styles that were computed for text alone. */
  computeAllProperties(): void {
    this.subset = null;
    this.needsAllProperties = false;
    this.stamp = {};
    this.invalidateAll(null);
  }

  /** For a change that any style may depend on. */
  invalidateAll(root: Element | null): void {
    this.resolver.clear();
    this.rootGeneration = ++this.lastGeneration;
    this.invalidator.version++;
    if (root !== null) this.invalidator.mark(root, Flag.subtreeStale);
  }

  /** Rules for these elements came or went. They may name classes that no ancestor filter has kept up with. */
  rulesChanged(affected: readonly Element[]): void {
    for (const element of affected) this.invalidator.mark(element, Flag.stale);
    this.filtersStaleAt = ++this.invalidator.version;
  }

  /** Undefined unless the element's style is known to be up to date. */
  current(element: Element): ElementStyle | undefined {
    const data = existingStyleData(element);
    return data?.checkedAt === this.invalidator.version && data.stamp === this.stamp ? data : undefined;
  }

  update(element: Element): ElementStyle {
    const path: Element[] = [];
    let parent: Element | null = element;
    for (; parent !== null && this.current(parent) === undefined; parent = styleParent(parent)) path.push(parent);
    for (let index = path.length - 1; index >= 0; index--) {
      this.refresh(path[index], parent);
      parent = path[index];
    }
    return styleData(element);
  }

  /** The element's style must be up to date. */
  withoutEffects(element: Element, { style, effects, rules, parentStyle }: ElementStyle): ComputedStyle {
    if (effects === undefined) return style as ComputedStyle;
    return this.resolver.resolve(element, rules as RuleNode, parentStyle as ComputedStyle, traitsOf(element));
  }

  /** The element's own style must be up to date. */
  computePseudo(element: Element, data: ElementStyle, pseudo: PseudoElement): ComputedStyle | null {
    const isGenerated = pseudo === "before" || pseudo === "after";
    // Many sheets give every `::before` a `box-sizing`, and few a `content`.
    if (isGenerated && !hasContent(this.collect(element, data, pseudo, CONTENT_PROPERTY))) return null;
    const style = this.resolvePseudo(element, data, this.collect(element, data, pseudo), isGenerated);
    return isGenerated && (style.content === "none" || style.display === "none") ? null : style;
  }

  /** The style that a pseudo-element has even when it makes no box. */
  inspectPseudo(element: Element, data: ElementStyle, pseudo: PseudoElement): ComputedStyle {
    const rules = this.collect(element, data, pseudo);
    return this.resolvePseudo(element, data, rules, pseudo === "before" || pseudo === "after");
  }

  traceMatches(element: Element, data: ElementStyle, pseudo: PseudoElement | null, trace: MatchTrace): void {
    this.collector.trace = trace;
    this.collect(element, data, pseudo);
    this.collector.trace = null;
  }

  private collect(element: Element, data: ElementStyle, pseudo: PseudoElement | null, subset = this.subset): RuleNode {
    return this.collector.collect(this.resolver.root, element, pseudo, data.ancestors, subset);
  }

  private resolvePseudo(element: Element, data: ElementStyle, rules: RuleNode, isGenerated: boolean): ComputedStyle {
    this.isStylingPseudo = true;
    const style = this.resolver.resolve(element, rules, data.style as ComputedStyle, isGenerated ? Trait.generated : 0);
    this.isStylingPseudo = false;
    return style;
  }

  private refresh(element: Element, parentElement: Element | null): void {
    const data = styleData(element);
    const parent = parentElement === null ? null : styleData(parentElement);
    const parentStyle = parent?.style ?? initialStyle();
    const parentGeneration = parent?.generation ?? this.rootGeneration;
    if (data.stamp !== this.stamp) this.adopt(data);
    const old = data.style;
    const isSubtreeStale = data.parentGeneration !== parentGeneration || (data.flags & Flag.subtreeStale) !== 0;
    const mustMatch =
      isSubtreeStale || (data.flags & Flag.stale) !== 0 || data.matchedAt < (parent?.childrenStaleAt ?? 0);
    data.checkedAt = this.invalidator.version;
    if (mustMatch || data.filteredAt < this.filtersStaleAt) this.refreshFilter(data, parentElement);
    if (!mustMatch && data.parentStyle === parentStyle) return;

    if (mustMatch) this.match(element, data, parentElement);
    data.parentStyle = parentStyle;
    data.parentGeneration = parentGeneration;
    const style = this.resolver.resolve(element, data.rules as RuleNode, parentStyle, traitsOf(element), data.effects);
    let damage = old === null ? StyleDamage.Boxes : this.compare(old, style);
    if (damage !== StyleDamage.None) data.style = style;
    const rescalesRem = element.parent === element.document && this.setRootStyle(style);
    const mustMatchBelow =
      isSubtreeStale || rescalesRem || (old !== null && old !== data.style && changesQueries(data, old));
    if (mustMatchBelow) {
      data.generation = ++this.lastGeneration;
      if (isQueryContainer(style)) this.containers.forgetAnswers(element);
    }
    if (old === null) return;

    const { queue } = this.invalidator;
    if (queue !== null && (mustMatchBelow || damage !== StyleDamage.None)) {
      data.flags |= Flag.childrenPending;
      queue.add(element);
    }
    damage = Math.max(damage, this.refreshPseudos(element, data));
    if (damage > (this.changes?.get(element) ?? StyleDamage.None)) this.changes?.set(element, damage);
  }

  private compare(old: ComputedStyle, style: ComputedStyle): StyleDamage {
    if (old === style) return StyleDamage.None;
    const known = this.comparisons.get(old);
    if (known?.style === style) return known.damage;
    const damage = compareStyles(old, style);
    if (this.comparisons.size === MAX_COMPARISONS) this.comparisons.clear();
    this.comparisons.set(old, { style, damage });
    return damage;
  }

  private adopt(data: ElementStyle): void {
    data.stamp = this.stamp;
    data.style = data.otherPseudos = null;
    data.before = data.after = undefined;
    data.parentGeneration = -1;
    data.childrenStaleAt = data.skipCheckedAt = 0;
  }

  private refreshFilter(data: ElementStyle, parentElement: Element | null): void {
    data.filteredAt = this.invalidator.version;
    data.filterForChildren = null;
    data.ancestors = NO_ANCESTORS;
    if (parentElement === null) return;
    const parent = styleData(parentElement);
    parent.filterForChildren ??= extendFilter(parent.ancestors, parentElement);
    data.ancestors = parent.filterForChildren;
  }

  private match(element: Element, data: ElementStyle, parentElement: Element | null): void {
    data.container = null;
    if (parentElement !== null) {
      const parent = styleData(parentElement);
      data.container = isQueryContainer(parent.style as ComputedStyle) ? parentElement : parent.container;
    }
    data.flags &= ~(Flag.stale | Flag.subtreeStale);
    data.matchedAt = this.invalidator.version;
    data.rules = this.collect(element, data, null);
  }

  /** Whether `rem` and `rlh` changed. */
  private setRootStyle(style: ComputedStyle): boolean {
    const old = this.rootStyle;
    this.rootStyle = style;
    if (old.fontSize === style.fontSize && isSameData(old.lineHeight, style.lineHeight)) return false;
    this.resolver.clear();
    return true;
  }

  private refreshPseudos(element: Element, data: ElementStyle): StyleDamage {
    let total = StyleDamage.None;
    const refresh = (pseudo: PseudoElement, old: ComputedStyle | null): ComputedStyle | null => {
      const style = this.computePseudo(element, data, pseudo);
      const damage =
        old !== null && style !== null
          ? compareStyles(old, style)
          : old === style
            ? StyleDamage.None
            : StyleDamage.Boxes;
      total = Math.max(total, damage);
      return damage === StyleDamage.None ? old : style;
    };
    if (data.before !== undefined) data.before = refresh("before", data.before);
    if (data.after !== undefined) data.after = refresh("after", data.after);
    for (const [pseudo, old] of data.otherPseudos ?? []) data.otherPseudos?.set(pseudo, refresh(pseudo, old));
    return total;
  }

  private matters(declarations: string): boolean {
    return declarations !== "" && (this.subset === null || this.subset.mayBeSetIn(declarations));
  }

  private watched(rules: RuleSet): RuleSet {
    this.invalidator.features.include(rules);
    return rules;
  }

  private collectorHost(): CollectorHost {
    return {
      userAgentRules: (element) => this.watched(userAgentRules(element, this.subset)),
      authorRules: (scope) => this.watched(this.host.rulesOf(scope)),
      hints: (element) => {
        const text = presentationalHints(element);
        return this.matters(text) ? this.resolver.intern(text, STANDARD_CONTEXT) : null;
      },
      inlineStyle: (element) => {
        const text = element.attribute("style") ?? "";
        const { inline } = styleData(element);
        return this.matters(text)
          ? this.resolver.intern(text, inlineContext(element), inline?.text === text ? inline.block : null)
          : null;
      },
      matchesContainer: (element, isPseudo, query) => {
        this.noteNeedsAllProperties();
        return this.subset === null && this.containers.matches(element, isPseudo, query);
      },
    };
  }
}

/** Whether container queries below the element may now answer otherwise. */
function changesQueries(data: ElementStyle, old: ComputedStyle): boolean {
  const style = data.style as ComputedStyle;
  if (data.flags & Flag.styleQueried) return true;
  if (!isQueryContainer(old) && !isQueryContainer(style)) return false;
  return (
    old.containerType !== style.containerType ||
    old.fontSize !== style.fontSize ||
    !isSameData(old.containerName, style.containerName)
  );
}
