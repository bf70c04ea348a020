import {
  assignedSlot,
  type Element,
  type SelectorMatcher,
  splitOnWhitespace,
  type TreeScope,
} from "@stillpage/html-parser";
import type { DeclarationBlock } from "../../css/declarations.js";
import type { PropertySubset } from "../../css/property-subsets.js";
import type { ContainerQuery } from "../../css/rules.js";
import { INLINE_LAYER, type RuleNode, rankOf, Tier, UNLAYERED } from "../cascade/rule-tree.js";
import { noteMatchingCut } from "../limits.js";
import { type AncestorFilter, NO_ANCESTORS } from "./ancestor-filter.js";
import type { MatchingBudget } from "./matching-budget.js";
import type { RuleEntry } from "./rule-index.js";
import type { PseudoElement, Reach, RuleSet } from "./rule-set.js";

export type MatchTrace = (entry: RuleEntry, tier: number) => void;

export interface CollectorHost {
  userAgentRules(element: Element): RuleSet;
  authorRules(scope: TreeScope): RuleSet;
  hints(element: Element): DeclarationBlock | null;
  inlineStyle(element: Element): DeclarationBlock | null;
  matchesContainer(element: Element, isPseudo: boolean, query: ContainerQuery): boolean;
}

/** Slots and parts can be forwarded from tree to tree; each takes a tier. */
const MAX_FORWARDING = 60;

function byPrecedence(a: RuleEntry, b: RuleEntry): number {
  return (
    a.rule.layer.rank - b.rule.layer.rank ||
    a.selector.specificity - b.selector.specificity ||
    a.rule.order - b.rule.order
  );
}

function hostOf(scope: TreeScope | null): Element | null {
  return scope?.isShadowRoot() ? scope.host : null;
}

/** Finds the declaration blocks that apply to an element, in cascade order. */
export class RuleCollector {
  /** The element whose rules are being collected. */
  subject: Element | null = null;
  /** Hears of each selector that matches, in cascade order. */
  trace: MatchTrace | null = null;
  private pseudo: PseudoElement | null = null;
  private subset: PropertySubset | null = null;
  private filter = NO_ANCESTORS;
  /** What the selectors' compounds describe: the subject, its slot or a host above it. */
  private origin: Element | null = null;
  private partNames: readonly string[] = [];

  constructor(
    private readonly host: CollectorHost,
    private readonly matcher: SelectorMatcher,
    private readonly budget: MatchingBudget,
  ) {}

  /** With a `subset`, blocks that set none of its properties may be left out. */
  collect(
    root: RuleNode,
    element: Element,
    pseudo: PseudoElement | null,
    filter: AncestorFilter,
    subset: PropertySubset | null,
  ): RuleNode {
    const { host } = this;
    this.subject = this.origin = element;
    this.pseudo = pseudo;
    this.filter = filter;
    this.subset = subset;
    const scope = element.scope ?? element.document;

    let node = this.add(root, host.userAgentRules(element), "own", null, Tier.userAgent);
    const hints = pseudo === null ? host.hints(element) : null;
    if (hints !== null) node = node.child(hints, rankOf(Tier.hints, UNLAYERED));
    if (element.shadowRoot !== null)
      node = this.add(node, host.authorRules(element.shadowRoot), "host", element, Tier.shadow);
    if (element.parentElement?.shadowRoot) node = this.addSlotted(node, element);
    this.origin = element;
    node = this.add(node, host.authorRules(scope), "own", hostOf(scope), Tier.own);
    const inline = pseudo === null ? host.inlineStyle(element) : null;
    if (inline !== null) node = node.child(inline, rankOf(Tier.own, INLINE_LAYER));
    return scope.isShadowRoot() ? this.addParts(node, element) : node;
  }

  /** https://drafts.csswg.org/css-scoping/#slotted-pseudo */
  private addSlotted(start: RuleNode, element: Element): RuleNode {
    const slots: Element[] = [];
    for (let slot = assignedSlot(element); slot !== null && slots.length < MAX_FORWARDING; slot = assignedSlot(slot))
      slots.push(slot);
    let node = start;
    for (let index = slots.length - 1; index >= 0; index--) {
      const scope = slots[index].scope as TreeScope;
      this.origin = slots[index];
      node = this.add(node, this.host.authorRules(scope), "slotted", hostOf(scope), Tier.own - 1 - index);
    }
    return node;
  }

  /** https://drafts.csswg.org/css-shadow-parts/#part */
  private addParts(start: RuleNode, element: Element): RuleNode {
    let node = start;
    this.partNames = splitOnWhitespace(element.attribute("part") ?? "");
    let shadowHost = hostOf(element.scope);
    for (
      let tier = Tier.own + 1;
      shadowHost !== null && this.partNames.length > 0 && tier < Tier.own + MAX_FORWARDING;
      tier++
    ) {
      const outer = shadowHost.scope ?? shadowHost.document;
      this.origin = shadowHost;
      node = this.add(node, this.host.authorRules(shadowHost.shadowRoot as TreeScope), "part", shadowHost, tier);
      node = this.add(node, this.host.authorRules(outer), "part", hostOf(outer), tier);
      const mappings = (shadowHost.attribute("exportparts") ?? "")
        .split(",")
        .map((each) => each.split(":").map((name) => name.trim()));
      this.partNames = mappings
        .filter(([inner]) => this.partNames.includes(inner))
        .map(([inner, exposed = inner]) => exposed);
      shadowHost = hostOf(outer);
    }
    return node;
  }

  private add(start: RuleNode, rules: RuleSet, reach: Reach, shadowHost: Element | null, tier: number): RuleNode {
    const index = rules.indexesFor(this.subset)[reach].get(this.pseudo);
    if (index === undefined) return start;
    const { budget, matcher } = this;
    const subject = this.subject as Element;
    const { work } = matcher;
    const matched = index.candidates(subject, this.filter, budget);
    if (budget.wasCut) noteMatchingCut(subject);
    matcher.host = shadowHost;
    let count = 0;
    let isSorted = true;
    for (let at = 0; at < matched.length; at++) {
      const entry = matched[at];
      if (!this.matches(entry)) continue;
      isSorted &&= count === 0 || byPrecedence(matched[count - 1], entry) <= 0;
      matched[count++] = entry;
    }
    budget.charge(matcher.work - work);
    const sorted = isSorted ? matched : matched.slice(0, count).sort(byPrecedence);
    let node = start;
    for (let at = 0; at < count; at++) {
      const { block, layer } = sorted[at].rule;
      if (node.block !== block || node === start) node = node.child(block, rankOf(tier, layer.rank));
      this.trace?.(sorted[at], tier);
    }
    return node;
  }

  private matches({ selector, rule: { containers } }: RuleEntry): boolean {
    const { matcher } = this;
    const subject = this.subject as Element;
    if (selector.part !== null) {
      if (
        !selector.part.every((name) => this.partNames.includes(name)) ||
        !matcher.matchesAll(subject, selector.trailing)
      )
        return false;
    }
    if (selector.slotted !== null && !matcher.matchesList(subject, selector.slotted)) return false;
    if (!matcher.matches(this.origin as Element, selector)) return false;
    if (containers.length === 0) return true;
    return containers.every((queries) =>
      queries.some((query) => this.host.matchesContainer(subject, this.pseudo !== null, query)),
    );
  }
}
