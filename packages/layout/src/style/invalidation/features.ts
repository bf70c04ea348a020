import { asciiLowercase, type ComplexSelector, type SelectorList, type SimpleSelector } from "@stillpage/html-parser";
import type { RuleSet } from "../matching/rule-set.js";

/** Whose style may change when an element gains or loses a feature. */
export const Effect = { self: 1, descendants: 2, siblings: 4, relatives: 8 } as const;

/** An effect that holds only for elements that pass `guard`, a type, class or id beside the feature. */
interface GuardedEffect {
  readonly guard: SimpleSelector;
  readonly effect: number;
}

const MAX_GUARDS = 64;
const MAX_BORROWED = 8;

/** What the selectors look at, by key: `.class`, `#id`, `[attribute` or `:state`, in lower case. It only grows. */
export class SelectorFeatures {
  /** How far a change can travel along `+` combinators. */
  longestSiblingChain = 0;
  hasSiblingRelatives = false;
  private readonly effects = new Map<string, number>();
  private readonly guarded = new Map<string, Map<string, GuardedEffect>>();
  private readonly seenSets = new WeakSet<RuleSet>();
  private readonly seenLists = new WeakSet<SelectorList>();
  private pending: RuleSet[] = [];
  /** Those of shared rule sets, which are consulted in place: a framework's have thousands of keys. */
  private readonly borrowed: SelectorFeatures[] = [];

  /** A page that never changes never pays for the analysis. */
  include(rules: RuleSet): void {
    if (this.seenSets.has(rules)) return;
    this.seenSets.add(rules);
    if (this.pending.push(rules) > MAX_GUARDS) this.analyse();
  }

  analyse(): void {
    if (this.pending.length === 0) return;
    for (const set of this.pending) {
      // A shared rule set is analysed once for all pages. Of an edited one, only the new rules need it.
      if (set.isShared) {
        set.features ??= new SelectorFeatures().addRules(set);
        this.merge(set.features);
      } else {
        this.addRules(set);
      }
    }
    this.pending = [];
  }

  effectOf(key: string, passes: (guard: SimpleSelector) => boolean): number {
    this.analyse();
    let total = this.effects.get(key) ?? 0;
    for (const other of this.borrowed) total |= other.effectOf(key, passes);
    const guards = this.guarded.get(key);
    if (guards === undefined) return total;
    for (const { guard, effect } of guards.values()) if (effect & ~total && passes(guard)) total |= effect;
    return total;
  }

  private addRules({ rules }: RuleSet): this {
    for (const { selectors } of rules) {
      if (this.seenLists.has(selectors)) continue;
      this.seenLists.add(selectors);
      for (const selector of selectors) this.addSelector(selector);
    }
    return this;
  }

  private merge(other: SelectorFeatures): void {
    this.longestSiblingChain = Math.max(this.longestSiblingChain, other.longestSiblingChain);
    this.hasSiblingRelatives ||= other.hasSiblingRelatives;
    if (this.borrowed.length < MAX_BORROWED) {
      this.borrowed.push(other);
      return;
    }
    for (const [key, effect] of other.effects) this.effects.set(key, (this.effects.get(key) ?? 0) | effect);
    for (const [key, guards] of other.guarded)
      for (const { guard, effect } of guards.values()) this.note(key, effect, guard);
  }

  private addSelector(selector: ComplexSelector): void {
    const crossesShadow = selector.slotted !== null || selector.part !== null;
    this.longestSiblingChain = Math.max(
      this.longestSiblingChain,
      this.addComplex(selector, crossesShadow ? Effect.descendants : Effect.self),
    );
    if (selector.slotted !== null) this.addList(selector.slotted, Effect.self);
    for (const simple of selector.trailing) this.addSimple(simple, Effect.self, undefined);
  }

  /** These give the number of `+` combinators that they met. */
  private addList(list: SelectorList, effect: number): number {
    return list.reduce((longest, selector) => Math.max(longest, this.addComplex(selector, effect)), 0);
  }

  private addComplex({ compounds }: ComplexSelector, subjectEffect: number): number {
    const isRelative = (subjectEffect & Effect.relatives) !== 0;
    let effect = subjectEffect;
    let chain = 0;
    for (const { simples, combinator } of compounds) {
      const guard =
        simples.find(({ kind }) => kind === "class" || kind === "id") ?? simples.find(({ kind }) => kind === "type");
      for (const simple of simples) chain += this.addSimple(simple, effect, guard);
      const isSibling = combinator === "+" || combinator === "~";
      if (combinator === "+") chain++;
      this.hasSiblingRelatives ||= isRelative && isSibling;
      // Outside `:is()`, a `:has()` argument only describes the anchor's relatives.
      const staysRelative = isRelative && compounds.at(-1)?.simples[0]?.kind === "anchor";
      effect = staysRelative
        ? subjectEffect
        : (subjectEffect & Effect.relatives) | (isSibling ? Effect.siblings : Effect.descendants);
    }
    return chain;
  }

  private addSimple(simple: SimpleSelector, effect: number, guard: SimpleSelector | undefined): number {
    switch (simple.kind) {
      case "class":
      case "id":
        return this.note(`${simple.kind === "id" ? "#" : "."}${asciiLowercase(simple.name)}`, effect, undefined);
      case "attribute":
        return this.note(`[${simple.lowerName}`, effect, guard);
      case "link":
        return this.note("[href", effect, guard);
      case "lang":
      case "dir":
        return this.note(`[${simple.kind}`, effect | Effect.descendants, undefined);
      case "state":
        return this.note(`:${simple.name}`, effect, guard);
      case "custom-state":
        return this.note(":state", effect, guard);
      case "empty":
        return this.note(":empty", effect, guard);
      case "is":
      case "not":
        return this.addList(simple.list, effect);
      case "has":
        return this.addList(simple.list, Effect.relatives);
      case "host":
        return this.addList(simple.list ?? [], effect);
      case "host-context":
        return this.addList(simple.list ?? [], Effect.descendants);
      case "nth":
        return typeof simple.among === "string" ? 0 : this.addList(simple.among, effect | Effect.siblings);
      default:
        return 0;
    }
  }

  private note(key: string, effect: number, guard: SimpleSelector | undefined): 0 {
    const guards = this.guarded.get(key);
    if (guard === undefined || !("name" in guard) || effect === Effect.self || (guards?.size ?? 0) >= MAX_GUARDS) {
      this.effects.set(key, (this.effects.get(key) ?? 0) | effect);
    } else {
      const name = `${guard.kind} ${guard.name}`;
      const anyNamespace = guard.kind === "type" ? { ...guard, namespace: undefined } : guard;
      const guarded = { guard: anyNamespace, effect: effect | (guards?.get(name)?.effect ?? 0) };
      this.guarded.set(key, (guards ?? new Map<string, GuardedEffect>()).set(name, guarded));
    }
    return 0;
  }
}
