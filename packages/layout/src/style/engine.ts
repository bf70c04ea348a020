import { watchState } from "@stillpage/dom-events";
import {
  type Document,
  type DocumentMode,
  type Element,
  flatChildren,
  type TreeObserver,
  type TreeScope,
} from "@stillpage/html-parser";
import { ruleKeyframes } from "../animation/css-keyframes.js";
import type { Effect, EffectKeyframe } from "../animation/effects.js";
import { type MediaEnvironment, matchesMedia, parseMediaQueries } from "../css/media.js";
import type { FontFaceRule } from "../css/rules.js";
import type { Extent } from "../css/units.js";
import { type WebFont, WebFonts } from "../font/web-fonts.js";
import { type Registrations, variableOf } from "./cascade/custom-properties.js";
import type { ComputedStyle, TextStyle } from "./computed-style.js";
import { isSameData, isSameMap, StyleDamage } from "./difference.js";
import { type ElementStyle, existingStyleData, Flag, styleData } from "./element-style.js";
import { affectedByRules } from "./invalidation/rule-changes.js";
import { reachesSideways } from "./invalidation/sideways.js";
import type { MatchTrace } from "./matching/collector.js";
import type { PseudoElement, RuleSet } from "./matching/rule-set.js";
import { Restyler } from "./restyler.js";
import { StyleSheetCache } from "./sheets/cache.js";
import { DocumentSheets } from "./sheets/document-sheets.js";

export type { PseudoElement };
export { StyleDamage };

export interface StyleOptions extends Partial<MediaEnvironment> {
  /** Shares parsed sheets with other documents. */
  readonly cache?: StyleSheetCache;
}

export interface StyleChange {
  readonly element: Element;
  readonly damage: StyleDamage;
}

export const DEFAULT_VIEWPORT: Extent = { width: 1280, height: 720 };

/** The styles of one document. It follows the tree by itself, and computes a style only when asked for it. */
export class StyleEngine {
  readonly sheets: DocumentSheets;
  private environment: MediaEnvironment;
  private readonly restyler: Restyler;
  private mode: DocumentMode;
  /** Until a style has been asked for, changes need no bookkeeping. */
  private hasStyles = false;
  private settledAt = 0;

  constructor(
    readonly document: Document,
    { cache = new StyleSheetCache(), viewport = DEFAULT_VIEWPORT, ...media }: StyleOptions = {},
  ) {
    this.environment = { ...media, viewport };
    this.mode = document.mode;
    this.restyler = new Restyler(this);
    this.sheets = new DocumentSheets(document, cache, this);
    document.observers.push(this.observer());
    watchState(document, (element, change) => {
      if (this.hasStyles) this.restyler.invalidator.featureChanged(element, `:${change}`);
    });
  }

  get media(): MediaEnvironment {
    return this.environment;
  }

  get viewport(): Extent {
    return this.environment.viewport;
  }

  /** Moves whenever a style may have changed. */
  get version(): number {
    return this.restyler.invalidator.version;
  }

  /** Whether a style has depended on a container's size. If so, lay out before showing a style to a script. */
  get dependsOnLayout(): boolean {
    return this.restyler.containers.areQueried;
  }

  /** Changes the viewport, the media type or the emulated preferences. */
  setMedia(changes: Partial<MediaEnvironment>): void {
    const old = this.environment;
    this.environment = { ...old, ...changes };
    if (!isSameData(this.environment, old) || !isSameData(old, this.environment)) this.sheets.reset();
  }

  /** Whether an attribute's change may restyle others through `+`, `~` or `:has()`. No cache affects the answer. */
  reachesSideways(element: Element, name: string, oldValue: string, value: string): boolean {
    this.settle();
    return reachesSideways(this.rulesOf(element.scope ?? this.document), name, oldValue, value);
  }

  /** The `@font-face` rules that apply to the document, in order. */
  get fontFaceRules(): readonly FontFaceRule[] {
    this.settle();
    return this.rulesOf(this.document).fontFaces;
  }

  /** Text in these fonts is measured with their metrics. Of two that are alike, the later one is used. */
  setWebFonts(fonts: readonly WebFont[]): void {
    this.restyler.webFonts = fonts.length === 0 ? null : new WebFonts(fonts);
    this.restyler.invalidateAll(this.document.documentElement);
  }

  matchesMedia(query: string): boolean {
    return matchesMedia(parseMediaQueries(query), this.environment);
  }

  /** Also for an element that is detached or under `display: none`. */
  styleOf(element: Element): ComputedStyle {
    return this.dataOf(element).style as ComputedStyle;
  }

  /**
   * The part of `styleOf` that reading text needs. While no more is asked of this engine, the other properties are
   * neither parsed nor computed, and rules that set only those are not matched.
   */
  textStyleOf(element: Element, pseudo?: "details-content"): TextStyle {
    const data = this.partialDataOf(element);
    const style = (pseudo === undefined ? data.style : this.otherPseudoStyle(element, data, pseudo)) as TextStyle;
    if (!this.restyler.needsAllProperties) return style;
    this.restyler.computeAllProperties();
    return this.textStyleOf(element, pseudo);
  }

  /** The style that the element would have without `setEffects`. */
  baseStyleOf(element: Element): ComputedStyle {
    return this.restyler.withoutEffects(element, this.dataOf(element));
  }

  /** Shows animations as they are at one moment, the weakest first, until the next call for that element. */
  setEffects(element: Element, effects: readonly Effect[]): void {
    styleData(element).effects = effects.length === 0 ? undefined : effects;
    this.restyler.invalidator.mark(element, Flag.stale);
  }

  /** The keyframes that `animation-name` refers to on an element. Null if no rule has that name. */
  keyframesOf(element: Element, name: string, easing: string, composite: string): EffectKeyframe[] | null {
    this.settle();
    const rule = this.restyler.findKeyframes(element, name);
    return rule === undefined ? null : ruleKeyframes(rule, easing, composite);
  }

  /** Null for a `::before` or `::after` that makes no box. The other pseudo-elements always have a style. */
  pseudoStyleOf(element: Element, pseudo: PseudoElement): ComputedStyle | null {
    const data = this.dataOf(element);
    if (pseudo === "before" || pseudo === "after") {
      if (data[pseudo] === undefined) data[pseudo] = this.restyler.computePseudo(element, data, pseudo);
      return data[pseudo];
    }
    return this.otherPseudoStyle(element, data, pseudo);
  }

  /** The style that `getComputedStyle` shows for a pseudo-element, whether it makes a box or not. */
  inspectPseudoStyle(element: Element, pseudo: PseudoElement): ComputedStyle {
    return this.pseudoStyleOf(element, pseudo) ?? this.restyler.inspectPseudo(element, this.dataOf(element), pseudo);
  }

  /** A custom property's computed value in a style of this document. */
  variableOf(style: ComputedStyle, name: string): string | null {
    return variableOf(style, name, this.registrations);
  }

  /**
   * Brings every whole style that was asked for up to date, and gives those that changed since the last call. Inserted
   * and removed elements need not be among them. There can be only one caller: the layout.
   */
  takeChanges(): readonly StyleChange[] {
    const { restyler } = this;
    if (restyler.subset !== null) restyler.computeAllProperties();
    restyler.invalidator.queue ??= new Set();
    restyler.changes ??= new Map();
    const { queue } = restyler.invalidator;
    this.settle();
    for (const element of queue) {
      if (element.isConnected && element.document === this.document) this.passOn(element);
      queue.delete(element);
    }
    if (restyler.changes.size === 0) return [];
    const changes = Array.from(restyler.changes, ([element, damage]) => ({ element, damage }));
    restyler.changes.clear();
    return changes;
  }

  /** Call after a layout, with each container's content size. True if styles changed, so that another is needed. */
  updateContainerSizes(sizeOf: (container: Element) => Extent | null): boolean {
    const affected = this.restyler.containers.resize(sizeOf);
    for (const container of affected) this.invalidate(container);
    return affected.length > 0;
  }

  /** Restyles a subtree after a change that no observer hears of, such as a custom state. */
  invalidate(element: Element): void {
    this.restyler.invalidator.mark(element, Flag.subtreeStale);
    this.restyler.invalidator.featureChanged(element, ":state");
  }

  // The rest is for this package alone.

  get hasUnmeasuredContainers(): boolean {
    return this.restyler.containers.hasUnmeasured;
  }

  traceMatches(element: Element, pseudo: PseudoElement | null, trace: MatchTrace): void {
    this.restyler.traceMatches(element, this.dataOf(element), pseudo, trace);
  }

  get registrations(): Registrations {
    return this.rulesOf(this.document).registrations;
  }

  rulesOf(scope: TreeScope): RuleSet {
    return this.sheets.rulesOf(scope);
  }

  sheetsChanged(everywhere: boolean): void {
    if (everywhere) this.restyler.invalidateAll(this.document.documentElement);
    else this.restyler.invalidator.version++;
  }

  private dataOf(element: Element): ElementStyle {
    if (this.restyler.subset !== null) this.restyler.computeAllProperties();
    return this.partialDataOf(element);
  }

  /** With the properties that are being computed so far. */
  private partialDataOf(element: Element): ElementStyle {
    const data = this.restyler.current(element);
    if (data !== undefined) return data;
    this.settle();
    return this.restyler.update(element);
  }

  private otherPseudoStyle(element: Element, data: ElementStyle, pseudo: PseudoElement): ComputedStyle | null {
    data.otherPseudos ??= new Map();
    const style = data.otherPseudos.get(pseudo) ?? this.restyler.computePseudo(element, data, pseudo);
    data.otherPseudos.set(pseudo, style);
    return style;
  }

  private passOn(element: Element): void {
    const data = this.dataOf(element);
    if (!(data.flags & Flag.childrenPending)) return;
    data.flags &= ~Flag.childrenPending;
    for (const child of flatChildren(element)) {
      if (child.isElement() && existingStyleData(child)?.style) this.dataOf(child);
    }
  }

  /** Does the invalidation that was put off until a style was needed. */
  private settle(): void {
    if (this.settledAt === this.version) return;
    this.hasStyles = true;
    if (this.mode !== this.document.mode) this.sheets.reset();
    this.mode = this.document.mode;
    for (const [scope, before] of this.sheets.settle()) {
      if (scope.isShadowRoot()) this.invalidate(scope.host);
      else this.documentRulesChanged(before);
    }
    this.restyler.invalidator.settleRelatives();
    this.settledAt = this.version;
  }

  private documentRulesChanged(before: RuleSet): void {
    const { document, restyler } = this;
    const after = this.rulesOf(document);
    const affected = isSameMap(before.registrations, after.registrations)
      ? affectedByRules(document, before, after)
      : null;
    if (affected === null) restyler.invalidateAll(document.documentElement);
    else restyler.rulesChanged(affected);
  }

  private observer(): TreeObserver {
    const { sheets } = this;
    const { invalidator } = this.restyler;
    return {
      inserted: (node) => sheets.subtreeMoved(node, node.scope, true),
      removed: (node, oldParent) => {
        if (oldParent.scope !== null) sheets.subtreeMoved(node, oldParent.scope, false);
      },
      childrenChanged: (change) => {
        if (change.parent.isElement()) sheets.ownerChanged(change.parent, null);
        if (this.hasStyles) invalidator.childrenChanged(change);
      },
      attributeChanged: (element, attribute, oldValue, value) => {
        sheets.ownerChanged(element, attribute.localName);
        if (this.hasStyles) invalidator.attributeChanged(element, attribute, oldValue, value);
      },
      dataChanged: (node, oldData) => {
        const parent = node.parentElement;
        if (parent === null || !node.isText()) return;
        sheets.ownerChanged(parent, null);
        invalidator.textChanged();
        if (this.hasStyles && (oldData === "" || node.data === "")) invalidator.featureChanged(parent, ":empty");
      },
      shadowAttached: (shadowRoot) => this.invalidate(shadowRoot.host),
      slotAssigned: ({ scope }) => scope?.isShadowRoot() && this.invalidate(scope.host),
    };
  }
}
