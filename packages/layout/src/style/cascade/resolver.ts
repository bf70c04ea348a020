import type { Element } from "@stillpage/html-parser";
import { type Effect, sampleEffects } from "../../animation/effects.js";
import { type Declaration, DeclarationBlock, type ParseContext, parseProperty } from "../../css/declarations.js";
import type { PropertySubset } from "../../css/property-subsets.js";
import type { KeyframesRule } from "../../css/rules.js";
import type { ComputedStyle } from "../computed-style.js";
import { inlineContext } from "../inline-style.js";
import { noteTooComplex } from "../limits.js";
import { Trait } from "./adjust.js";
import { finalKeyframes } from "./animations.js";
import { RuleNode, rankOf, Tier } from "./rule-tree.js";
import { StyleBuilder, type StyleSurroundings } from "./style-builder.js";

/** A script that keeps writing new inline styles must not grow the caches without end. */
const MAX_CACHED_ENTRIES = 8192;

const NO_EFFECTS: readonly Effect[] = [];

export interface ResolverHost extends Omit<StyleSurroundings, "parseSubstituted"> {
  /** The properties to compute: null for all. */
  readonly subset: PropertySubset | null;
  /** The style cannot be told from `subset` alone. */
  noteNeedsAllProperties(): void;
  findKeyframes(element: Element, name: string): KeyframesRule | undefined;
  /** The element's style depends on its attributes or its container. */
  noteReadsElement(element: Element): void;
}

/** Turns matched rules into styles, computing each distinct one once. */
export class StyleResolver {
  root = new RuleNode();
  private entries = 0;
  private readonly blocks = new Map<string, DeclarationBlock>();
  private readonly substituted = new Map<string, readonly Declaration[] | null>();

  constructor(private readonly host: ResolverHost) {}

  /** Call when something changes that all styles may depend on. Every element must then match its rules again. */
  clear(): void {
    this.root = new RuleNode();
    this.entries = 0;
    this.blocks.clear();
    this.substituted.clear();
  }

  /** Equal texts give one block, so that their elements can share a style. */
  intern(text: string, context: ParseContext, parsed: DeclarationBlock | null = null): DeclarationBlock {
    let block = this.blocks.get(text);
    if (block === undefined) {
      block = parsed ?? new DeclarationBlock(text, context);
      this.count();
      this.blocks.set(text, block);
    }
    return block;
  }

  resolve(
    element: Element,
    rules: RuleNode,
    parent: ComputedStyle,
    ownTraits: number,
    effects = NO_EFFECTS,
  ): ComputedStyle {
    const traits = parent.blockifiesChildren ? ownTraits | Trait.item : ownTraits;
    let style = this.lookUp(element, rules, parent, traits);
    let animated = rules;
    if (style.values.has("animation-fill-mode") && style.values.has("animation-name") && style.display !== "none") {
      const isRunning = (name: string): boolean => effects.some(({ animationName }) => animationName === name);
      for (const block of finalKeyframes(style, (name) =>
        isRunning(name) ? undefined : this.host.findKeyframes(element, name),
      )) {
        animated = animated.child(block, rankOf(Tier.animation, 0));
      }
      style = this.lookUp(element, animated, parent, traits);
    }
    if (effects.length === 0) return style;
    if (this.host.subset !== null) {
      this.host.noteNeedsAllProperties();
      return style;
    }
    // These nodes hang outside the tree, which would keep one for every moment of the animation.
    const styleWith = (block: DeclarationBlock): ComputedStyle =>
      this.lookUp(element, new RuleNode(animated, block, rankOf(Tier.animation, 1)), parent, traits);
    return styleWith(sampleEffects(effects, { base: style, context: inlineContext(element), styleWith }));
  }

  private lookUp(element: Element, rules: RuleNode, parent: ComputedStyle, traits: number): ComputedStyle {
    const node = traits === 0 ? rules : rules.child(null, traits);
    const known = node.styles?.get(node.readsParent ? parent : parent.inheritance);
    if (known !== undefined) return known;

    const builder = new StyleBuilder(element, parent, traits, this.surroundings());
    const style = builder.build(node, this.host.subset);
    for (let step: RuleNode | null = node; step !== null; step = step.parent)
      if (step.block?.wasTooComplexFor(this.host.subset)) noteTooComplex(element);
    if (builder.readsVariables) this.host.noteNeedsAllProperties();
    if (builder.readsElement) {
      this.host.noteReadsElement(element);
      return style;
    }
    node.readsParent ||= builder.readsParent;
    node.styles ??= new Map();
    node.styles.set(node.readsParent ? parent : parent.inheritance, style);
    if (node.styles.size > MAX_CACHED_ENTRIES / 8) node.styles.clear();
    this.count();
    return style;
  }

  private count(): void {
    if (++this.entries > MAX_CACHED_ENTRIES) this.clear();
  }

  private surroundings(): StyleSurroundings {
    const { registrations, viewport, rootStyle, webFonts } = this.host;
    const containerExtent = (element: Element): StyleSurroundings["viewport"] => this.host.containerExtent(element);
    return { registrations, viewport, rootStyle, webFonts, containerExtent, parseSubstituted: this.parseSubstituted };
  }

  private readonly parseSubstituted = (
    { name, writtenName, context }: Declaration,
    text: string,
  ): Declaration | null => {
    const key = `${writtenName}:${text}`;
    let declarations = this.substituted.get(key);
    if (declarations === undefined) {
      declarations = parseProperty(writtenName, text, false, context);
      this.count();
      this.substituted.set(key, declarations);
    }
    return declarations?.find((each) => each.name === name) ?? null;
  };
}
