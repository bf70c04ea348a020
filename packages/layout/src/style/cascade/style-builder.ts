import type { Element } from "@stillpage/html-parser";
import { absolutize } from "../../css/absolutize.js";
import { type Component, ident, quantity, type Value } from "../../css/components.js";
import type { Declaration } from "../../css/declarations.js";
import { initialValue, type Longhand, longhand } from "../../css/properties.js";
import type { PropertySubset } from "../../css/property-subsets.js";
import { type Extent, type FontExtent, type LengthContext, QUIRKY_EM } from "../../css/units.js";
import { substitute } from "../../css/variables.js";
import type { WebFonts } from "../../font/web-fonts.js";
import type { ComputedStyle, StyleFields } from "../computed-style.js";
import { isSameData } from "../difference.js";
import { assignField, inheritFrom, useCurrentColor } from "../fields/assign.js";
import { toText } from "../fields/basic.js";
import { noteVariableSize } from "../limits.js";
import { adjustStyle, Trait } from "./adjust.js";
import { computeValue } from "./compute-value.js";
import { type Registrations, VariableResolver } from "./custom-properties.js";
import { computeFontSize, fontExtentOf } from "./font-size.js";
import { type RuleNode, Tier, tierOf } from "./rule-tree.js";
import { type Candidate, candidatesOf, pickWinners } from "./winners.js";

/** What computing a style needs from its document. */
export interface StyleSurroundings {
  readonly registrations: Registrations;
  readonly viewport: Extent;
  readonly webFonts: WebFonts | null;
  /** The style that `rem` refers to. */
  readonly rootStyle: ComputedStyle;
  /** The size that container units refer to. */
  containerExtent(element: Element): Extent;
  /** Parses the result of a substitution, which many elements share. */
  parseSubstituted(declaration: Declaration, text: string): Declaration | null;
}

/** Other properties depend on these, in this order. The font's size comes after its family. */
const FLOW_PROPERTIES = ["direction", "writing-mode"];
const EARLY_PROPERTIES = ["font-family", "font-weight", "font-style", "font-size", "line-height", "color"];
const APPLIED_FIRST = new Set([...FLOW_PROPERTIES, ...EARLY_PROPERTIES]);
/** These have the writing mode of their table. */
const TABLE_TRACK = /^table-(?:row|column|.*-group)$/;

/** Computes one style from the declarations that an element matches. */
export class StyleBuilder implements LengthContext {
  /** Whether the style depends on a property of the parent that is not inherited. */
  readsParent = false;
  /** Whether the style depends on this very element, through `attr()` or a container unit. */
  readsElement = false;
  /** Whether a value had a `var()`. */
  readsVariables = false;
  private readonly style: StyleFields;
  private readonly values = new Map<string, Value>();
  private inheritedValues: Map<string, Value> | null = null;
  private readonly declaredVariables = new Map<string, Declaration>();
  private readonly variables: VariableResolver;

  constructor(
    private readonly element: Element,
    private readonly parent: ComputedStyle,
    private readonly traits: number,
    private readonly surroundings: StyleSurroundings,
  ) {
    this.style = inheritFrom(parent);
    this.variables = new VariableResolver(this.declaredVariables, parent, surroundings.registrations, this);
  }

  font(): FontExtent {
    return fontExtentOf(this.style);
  }

  rootFont(): FontExtent {
    return fontExtentOf(this.traits & Trait.root ? this.style : this.surroundings.rootStyle);
  }

  viewport(): Extent {
    return this.surroundings.viewport;
  }

  container(): Extent {
    this.readsElement = true;
    return this.surroundings.containerExtent(this.element);
  }

  /** With a `subset`, no other property is given a value, and no custom property. */
  build(node: RuleNode, subset: PropertySubset | null): ComputedStyle {
    const { style, parent } = this;
    const candidates = candidatesOf(node, subset);
    let winners = pickWinners(candidates, style.writingMode, style.direction);
    winners.forEach(({ declaration }, name) => {
      if (declaration.property === null) this.declaredVariables.set(name, declaration);
    });

    for (const name of FLOW_PROPERTIES) this.apply(name, winners.get(name));
    if (style.writingMode !== parent.writingMode || style.direction !== parent.direction) {
      winners = pickWinners(candidates, style.writingMode, style.direction);
    }
    for (const name of EARLY_PROPERTIES) {
      if (name !== "font-size") {
        this.apply(name, winners.get(name));
        continue;
      }
      this.applyFontSize(winners.get(name));
      style.webFonts = this.surroundings.webFonts?.stackFor(style) ?? null;
    }
    useCurrentColor(style);
    winners.forEach((winner, name) => {
      if (winner.declaration.property === null || APPLIED_FIRST.has(name)) return;
      this.apply(name, winner);
      if (tierOf(winner.rank) !== Tier.userAgent) this.noteAuthored(name);
    });
    // Tables do not inherit the alignment that `<center>` and `align` give to blocks.
    if (this.traits & Trait.table && style.textAlign.startsWith("-webkit-"))
      this.store(longhand("text-align"), [ident("start")]);
    if (style.writingMode !== parent.writingMode && TABLE_TRACK.test(style.display) && !(this.traits & Trait.item))
      this.store(longhand("writing-mode"), [ident(parent.writingMode)]);
    return this.finish();
  }

  private finish(): ComputedStyle {
    const { style, parent, inheritedValues } = this;
    const [variables, localVariables] = this.variables.finish();
    if (this.variables.isOverLimit) noteVariableSize(this.element);
    if (localVariables.size > 0) style.localVariables = localVariables;
    if (this.values.size > 0) style.values = this.values;
    const isSameFont = isSameData(style.fontSizeOrigin, parent.fontSizeOrigin) && style.webFonts === parent.webFonts;
    if (inheritedValues !== null || variables !== parent.inheritance.variables || !isSameFont) {
      style.inheritance = { values: inheritedValues ?? parent.inheritance.values, variables, anonymous: null };
    }
    this.readsParent ||= this.variables.readsParent;
    adjustStyle(style, parent, this.traits);
    return style;
  }

  private noteAuthored(name: string): void {
    if (name.startsWith("background-")) this.style.hasAuthorBackground = true;
    else if (name.startsWith("border-") && name !== "border-collapse" && name !== "border-spacing")
      this.style.hasAuthorBorder = true;
  }

  /** The specified value, or null when it is what the style already has: inherited or initial. */
  private specify(property: Longhand, written: Declaration): Value | null {
    let declaration: Declaration | null = written;
    if (written.template !== null) {
      this.readsVariables = true;
      const text = substitute(written.template, this.variables);
      declaration = text === null ? null : this.surroundings.parseSubstituted(written, text);
    }
    if (declaration === null) return null;
    if (declaration.keyword === "") return declaration.value;
    if (property.isInherited) return declaration.keyword === "initial" ? initialValue(property) : null;
    if (declaration.keyword !== "inherit") return null;

    this.readsParent = true;
    const { name } = property;
    if (name === "display") return this.parent.display.split(" ").map(ident);
    if (
      name.startsWith("border") &&
      name.endsWith("width") &&
      !this.parent.values.has(name.replace("width", "style"))
    ) {
      return [quantity(0, "px")];
    }
    return this.parent.values.get(name) ?? null;
  }

  private apply(name: string, winner: Candidate | undefined): void {
    if (winner === undefined) return;
    const { declaration } = winner;
    const property = longhand(name);
    let specified = this.specify(property, declaration);
    if (specified === null) return;
    if (name === "content") specified = specified.map((each) => this.replaceAttribute(each));
    const first = specified[0];
    if (first.kind === "number" && first.unit === QUIRKY_EM) {
      if (name === "margin-top") this.style.marginTopIsQuirky = true;
      if (name === "margin-bottom") this.style.marginBottomIsQuirky = true;
    }
    const absolute = absolutize(specified, this, declaration.context.baseUrl ?? this.element.document.baseUrl);
    this.store(property, computeValue(name, absolute, this.style, this.parent));
  }

  private applyFontSize(winner: Candidate | undefined): void {
    const { style, parent } = this;
    if (winner === undefined && style.fontFamily === parent.fontFamily) return;
    const property = longhand("font-size");
    const specified = winner === undefined ? null : this.specify(property, winner.declaration);
    computeFontSize(style, specified, this, this.element.document.mode === "quirks");
    if (style.fontSize !== parent.fontSize) this.store(property, [quantity(style.fontSize, "px")]);
  }

  private store(property: Longhand, computed: Value): void {
    const { name } = property;
    if (property.isInherited) {
      const inherited = this.parent.inheritance.values;
      if (isSameData(computed, (this.inheritedValues ?? inherited).get(name))) return;
      this.inheritedValues ??= new Map(inherited);
      this.inheritedValues.set(name, computed);
    } else {
      this.values.set(name, computed);
    }
    assignField(this.style, property, computed);
  }

  /** https://drafts.csswg.org/css-values-5/#attr-notation, for strings only. */
  private replaceAttribute(component: Component): Component {
    if (component.kind !== "function" || component.name !== "attr") return component;
    this.readsElement = true;
    const [name, , fallback] = component.args;
    const written = name.kind === "ident" ? (this.element.isHtmlInHtmlDocument ? name.name : name.text) : "";
    return { kind: "string", text: this.element.attribute(written) ?? toText(fallback) };
  }
}
