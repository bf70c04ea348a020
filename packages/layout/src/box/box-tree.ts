import { selectOf, topLayer, watchState } from "@stillpage/dom-events";
import {
  type Document,
  type Element,
  filterDescendants,
  forEachShadowIncluding,
  Namespace,
  type Node,
  noteLimit,
  type ShadowRoot,
} from "@stillpage/html-parser";
import type { LayoutHost } from "../host.js";
import type { Point, Size } from "../sizing/units.js";
import { anonymousStyle } from "../style/anonymous.js";
import { StyleFields } from "../style/computed-style.js";
import { isSameData } from "../style/difference.js";
import { StyleDamage, type StyleEngine } from "../style/engine.js";
import { usedStyleOf } from "../writing-mode/principal.js";
import { isTurned, setStyle, type TurnedStyles } from "../writing-mode/turn-box.js";
import type { TurnedFragments } from "../writing-mode/turn-fragments.js";
import { readsAttribute } from "./attributes.js";
import { Box, type BoxChild, TextBox, type TreeFacts } from "./box.js";
import { BoxBuilder, Contents } from "./box-builder.js";
import { BoxRegistry } from "./box-registry.js";
import { updateCounters } from "./counters.js";
import { isDerivedFromStyle } from "./create-box.js";
import { endsCleanly, firstGroup, hasGroups, mayStartGroup, needsGroups } from "./groups.js";
import { invalidateLayout, invalidateOverflow } from "./invalidate.js";
import { restyle } from "./restyle.js";
import { isListItem, ownerOf } from "./traits.js";

/** How far to look for a sibling with a box before rebuilding all of the parent's children instead. */
const MAX_SIBLING_SEARCH = 512;
const MAX_LABEL_DEPTH = 32;

/** A document's boxes, kept in step with its nodes and styles. A change rebuilds the children of one box. */
export class BoxTree implements TreeFacts {
  readonly document: Document;
  readonly viewport: Box;
  /** What was last asked for. It outlives boxes, so that a rebuilt element stays scrolled. */
  readonly scrollOffsets = new Map<Element | Document, Point>();
  overflowSource: Element | null = null;
  readonly turnedStyles: TurnedStyles = new WeakMap();
  readonly turnedFragments: TurnedFragments = new WeakMap();
  /** The size that `viewportForLines` gave, if it was asked. */
  private linesRoom: Size | null = null;
  private readonly registry = new BoxRegistry();
  private readonly builder: BoxBuilder;
  private readonly stale = new Set<Box>();
  private readonly staleSlots = new Set<ShadowRoot>();
  private raised: readonly Element[] = [];
  private changed = true;

  constructor(
    private readonly styles: StyleEngine,
    private readonly host: LayoutHost,
  ) {
    this.document = styles.document;
    this.builder = new BoxBuilder(styles, host, this.registry);
    this.viewport = new Box("block", "viewport", null, anonymousStyle(new StyleFields(), "block"), this);
    this.stale.add(this.viewport);
    this.observe();
  }

  get quirks(): boolean {
    return this.document.mode === "quirks";
  }

  get lineHeightQuirks(): boolean {
    return this.document.mode !== "no-quirks";
  }

  get outOfFlow(): ReadonlySet<Box> {
    return this.registry.outOfFlow;
  }

  get spans(): TreeFacts["spans"] {
    return this.registry.spans;
  }

  get depthLimitHit(): boolean {
    return this.builder.depthLimitHit;
  }

  get boxLimitHit(): boolean {
    return this.builder.isFull;
  }

  viewportForLines(): Size {
    this.linesRoom = this.styles.viewport;
    return this.linesRoom;
  }

  boxOf(node: Node): BoxChild | null {
    const data = node.layoutData;
    return (data instanceof Box || data instanceof TextBox) && node.document === this.document ? data : null;
  }

  /** Brings the boxes up to date, and says whether any changed. Outside markers get their numbers only `forPainting`. */
  update(forPainting: boolean): boolean {
    for (const { element, damage } of this.styles.takeChanges()) this.styleChanged(element, damage);
    if (this.linesRoom !== null && !isSameData(this.linesRoom, this.styles.viewport)) {
      this.linesRoom = null;
      this.replaceAll();
    }
    let { changed } = this;
    if (changed) this.rebuildWithinLimit();
    const { registry } = this;
    if (changed && registry.spans.settle()) {
      this.rebuildAll();
    }
    if (
      registry.countersAreStale &&
      registry.templated.size > 0 &&
      (forPainting || (changed && registry.countersAffectLayout()))
    ) {
      updateCounters(this.viewport);
      registry.countersAreStale = false;
      changed = true;
    }
    return changed;
  }

  /** Gives an element a new box at the next update. */
  replaceBox(element: Element): void {
    const data = element.layoutData;
    this.childChanged(element);
    if (data instanceof Box) {
      if (data.parent?.role === "viewport") this.markStale(data.parent);
      this.registry.dispose(data);
    }
  }

  private replaceAll(): void {
    for (const child of this.viewport.children) this.registry.dispose(child);
    this.markStale(this.viewport);
  }

  private rebuildAll(): void {
    this.replaceAll();
    this.builder.isFull = false;
    this.rebuildStale();
  }

  /** Which elements are left out must not depend on the order of changes, so a full tree is always built in one go. */
  private rebuildWithinLimit(): void {
    const { builder } = this;
    const isFresh = this.registry.weight === 0 && !builder.isFull;
    const hasRebuilt = this.rebuildStale();
    if (!isFresh && hasRebuilt && (builder.isFull || builder.hasNoRoom)) this.rebuildAll();
    if (builder.isFull)
      noteLimit(
        this.document,
        "max_boxes",
        `The page has more than ${this.host.maxBoxes} boxes; later elements have none, and are not drawn`,
      );
  }

  /** False if no box was stale. */
  private rebuildStale(): boolean {
    for (const root of this.staleSlots) {
      for (const slot of filterDescendants(root, ({ htmlTag }) => htmlTag === "slot")) this.childrenChanged(slot, null);
    }
    this.staleSlots.clear();
    this.updateViewport();
    // Outermost first, which spares the work below a box that goes, and a parent before its groups.
    const order = (box: Box): number =>
      box.role === "viewport" ? -1 : ownerOf(box).depth + Number(box.role === "group") / 2;
    for (const box of [...this.stale].sort((a, b) => order(a) - order(b))) {
      if (box.disposed) continue;
      this.builder.rebuild(box);
      if (box.role === "group" && box.parent !== null && !endsCleanly(box)) this.builder.rebuild(box.parent);
      invalidateLayout(box);
    }
    const wasStale = this.stale.size > 0;
    this.stale.clear();
    this.changed = false;
    return wasStale;
  }

  private updateViewport(): void {
    const raised = topLayer(this.document);
    for (const element of this.raised) if (!raised.includes(element)) this.replaceBox(element);
    for (const element of raised) if (!this.raised.includes(element)) this.replaceBox(element);
    // An ancestor's `display` decides whether an element of the top layer shows.
    if (raised.length > 0 || this.raised.length > 0) this.stale.add(this.viewport);
    this.raised = [...raised];

    const root = this.document.documentElement;
    if (root === null) return;
    const rootStyle = usedStyleOf(root, this.styles);
    if (rootStyle.writingMode !== this.viewport.style.writingMode) this.replaceAll();
    setStyle(this.viewport, anonymousStyle(rootStyle, "block"));
    // https://drafts.csswg.org/css-overflow/#overflow-propagation
    const source =
      rootStyle.overflowX === "visible" && rootStyle.overflowY === "visible" ? (this.document.body ?? root) : root;
    if (source === this.overflowSource) return;
    for (const element of [source, this.overflowSource]) {
      if (element?.layoutData instanceof Box) invalidateLayout(element.layoutData);
    }
    this.overflowSource = source;
  }

  private styleChanged(element: Element, damage: StyleDamage): void {
    const box = element.layoutData;
    this.changed = true;
    if (!(box instanceof Box)) {
      if (box !== undefined || damage === StyleDamage.Boxes) this.childChanged(element);
      return;
    }
    const affectsLayout = damage !== StyleDamage.Paint || isTurned(box);
    if (damage === StyleDamage.Boxes || isDerivedFromStyle(box)) {
      this.replaceBox(element);
      return;
    }
    restyle(box, usedStyleOf(element, this.styles), this.styles, affectsLayout, this.registry.spans);
    if (affectsLayout) invalidateLayout(box);
    else invalidateOverflow(box);
    if (affectsLayout && isListItem(box) && box.style.listStylePosition === "inside") this.markStale(box);
  }

  private observe(): void {
    this.document.observers.push({
      inserted: (node) => this.nodeMoved(node),
      removing: (node) => {
        this.nodeMoved(node);
        if (node.isConnected) this.forgetSubtree(node);
      },
      dataChanged: (node) => this.childChanged(node),
      attributeChanged: (element, { localName }) => this.attributeChanged(element, localName),
      shadowAttached: ({ host }) => this.replaceBox(host),
      slotAssigned: ({ scope }) => scope?.isShadowRoot() && this.replaceBox(scope.host),
    });
    watchState(this.document, (element, change) => {
      if (change === "value") this.replaceBox(element);
      // The top layer, or how a control looks.
      else this.changed = true;
    });
  }

  private forgetSubtree(root: Node): void {
    forEachShadowIncluding(root, (node) => {
      if (node.layoutData instanceof Box) this.registry.dispose(node.layoutData);
      node.layoutData = undefined;
      if (node.isElement() && this.scrollOffsets.size > 0) this.scrollOffsets.delete(node);
    });
  }

  private nodeMoved(node: Node): void {
    this.childChanged(node);
    if (!node.isConnected || !node.scope?.isShadowRoot() || !node.isElement()) return;
    if (node.htmlTag === "slot" || node.firstChild !== null) this.slotsChanged(node.scope);
  }

  private attributeChanged(element: Element, name: string): void {
    if (!element.isConnected) return;
    const slotted = name === "slot" ? element.parentElement?.shadowRoot : name === "name" ? element.scope : null;
    if (slotted?.isShadowRoot()) this.slotsChanged(slotted);
    // What is inside an <svg> is drawn from its attributes.
    if (element.namespace === Namespace.svg) this.changed = true;
    if (readsAttribute(element, name)) this.replaceBox(element);
  }

  private slotsChanged(root: ShadowRoot): void {
    this.staleSlots.add(root);
    this.changed = true;
  }

  /** Something about `node` changed that the children of its parent's box depend on. */
  private childChanged(node: Node): void {
    if (!node.isConnected) return;
    const shadowRoot = node.parentElement?.shadowRoot;
    if (shadowRoot && labelledBy(shadowRoot.host) === null) this.slotsChanged(shadowRoot);
    else this.childrenChanged(node.parent?.isShadowRoot() ? node.parent.host : node.parent, node);
  }

  private childrenChanged(parent: Node | null, child: Node | null): void {
    if (parent === null) return;
    this.changed = true;
    if (!parent.isElement()) {
      this.markStale(this.viewport);
      return;
    }
    const select = labelledBy(parent);
    const data = parent.layoutData;
    if (select !== null) this.replaceBox(select);
    else if (data instanceof Contents) this.markStale(data.owner);
    else if (data instanceof Box) this.markStale((child === null ? null : this.groupAt(data, parent, child)) ?? data);
  }

  /** The one group that a change at `child` touches, if it is that simple. */
  private groupAt(box: Box, element: Element, child: Node): Box | null {
    if (!hasGroups(box) || !needsGroups(box, element) || mayStartGroup(child) || this.stale.has(box)) return null;
    let sibling: Node | null = child;
    for (let steps = 0; sibling !== null && steps < MAX_SIBLING_SEARCH; steps++) {
      let holder = this.boxOf(sibling)?.parent ?? null;
      while (holder !== null && holder.parent !== box) holder = holder.parent;
      if (holder?.role === "group") return holder;
      sibling = sibling.previousSibling;
    }
    return sibling === null ? firstGroup(box) : null;
  }

  private markStale(box: Box): void {
    this.stale.add(box);
    this.changed = true;
  }
}

/** The select or the lone option whose text, and so whose size, comes from what is inside `element`. */
function labelledBy(element: Element): Element | null {
  let holder: Element | null = element;
  for (let steps = 0; holder !== null && holder.layoutData === undefined && steps < MAX_LABEL_DEPTH; steps++) {
    holder = holder.parentElement;
  }
  if (holder?.htmlTag === "option") return selectOf(holder) ?? holder;
  return holder?.htmlTag === "select" ? holder : null;
}
