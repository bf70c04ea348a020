import { summaryOf, topLayer } from "@stillpage/dom-events";
import { type Element, flatChildren, flatParentElement, Namespace, type Node, noteLimit } from "@stillpage/html-parser";
import type { LayoutHost } from "../host.js";
import { builtInContent, optionGroupLabel } from "../replaced/control-content.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { StyleEngine } from "../style/engine.js";
import { isRendered } from "../text/rendered.js";
import { usedStyleOf } from "../writing-mode/principal.js";
import { adopt, anonymousBox, fixUp, isIdleSpace } from "./anonymous.js";
import { Box, type BoxChild, TextBox } from "./box.js";
import type { BoxRegistry } from "./box-registry.js";
import { createBox, createElementBox } from "./create-box.js";
import { fieldsetContent } from "./fieldset-content.js";
import { createMarker, generatedContent } from "./generated.js";
import { anchorOf, firstGroup, inGroups, needsGroups, nextGroup } from "./groups.js";
import { hasManyChildren, isFlexOrGrid, isListItem } from "./traits.js";

/** Layout recurses. At this depth it takes about half of Node's stack. */
const DEFAULT_MAX_DEPTH = 384;

/** A change of writing mode takes more stack, and copies all the fragments below it. */
const TURN_COST = 15;

const HTML_TABLE_TAGS = ["table", "tbody", "thead", "tfoot", "tr", "td", "th"];

/** What `layoutData` holds for an element with `display: contents`. */
export class Contents {
  constructor(readonly owner: Box) {}
}

/** Makes boxes for the flat tree. An element's old box is kept if it has been set loose and is not disposed. */
export class BoxBuilder {
  /** The outermost elements that the depth limit has left out. Some may have gone or been hidden since. */
  private readonly tooDeep = new Set<Element>();
  /** Whether an element has been left out for `maxBoxes`. */
  isFull = false;
  private raised: ReadonlySet<Element> = new Set();

  constructor(
    private readonly styles: StyleEngine,
    private readonly host: LayoutHost,
    private readonly registry: BoxRegistry,
  ) {}

  get depthLimitHit(): boolean {
    for (const element of this.tooDeep) {
      if (element.document !== this.styles.document || !element.isConnected) this.tooDeep.delete(element);
      else if (isRendered(this.styles, element)) return true;
    }
    return false;
  }

  get hasNoRoom(): boolean {
    return this.registry.weight >= (this.host.maxBoxes ?? Number.POSITIVE_INFINITY);
  }

  /** Generates the children of the viewport, of an element's box or of a group again. */
  rebuild(box: Box): void {
    const old: BoxChild[] = [];
    const range = box.role === "group" ? rangeOf(box) : null;
    this.loosen(box, old, box.kind === "block" && hasManyChildren(box));
    if (range !== null && box.parent?.element) adopt(box, this.flowOf(box.parent, box.parent.element, ...range));
    else if (box.element !== null) this.fill(box, box.element);
    else this.fillViewport(box);
    for (const child of old) if (child.parent === null) this.registry.dispose(child);
  }

  /** A long paragraph knows its unchanged text by the boxes, so it `keepsText`. */
  private loosen(box: Box, out: BoxChild[], keepsText = false): void {
    for (const child of box.children) {
      if (child.isText ? !keepsText || child.node === null : child.element === null) {
        this.registry.forget(child);
        if (!child.isText) this.loosen(child, out);
      } else {
        child.parent = null;
        out.push(child);
      }
    }
  }

  /** https://drafts.csswg.org/css-position-4/#top-layer */
  private fillViewport(viewport: Box): void {
    const { document } = this.styles;
    const children: BoxChild[] = [];
    this.raised = new Set(topLayer(document));
    if (document.documentElement !== null) this.addElement(document.documentElement, viewport, 0, children);
    for (const element of this.raised) {
      if (!this.isDisplayed(element)) continue;
      const style = this.styles.pseudoStyleOf(element, "backdrop");
      if (style !== null && style.display !== "none") {
        children.push(this.registry.add(createBox(element, "backdrop", style, viewport.tree)));
      }
      this.addElement(element, viewport, 0, children);
    }
    adopt(viewport, fixUp(viewport, children));
  }

  private isDisplayed(element: Element): boolean {
    for (let ancestor: Element | null = element; ancestor !== null; ancestor = flatParentElement(ancestor)) {
      if (this.styles.styleOf(ancestor).display === "none") return false;
      if (ancestor === element.document.documentElement) return true;
    }
    return false;
  }

  private fill(box: Box, element: Element): void {
    if (box.kind === "replaced" || box.kind === "line-break" || box.kind === "word-break") return;
    const builtIn = builtInContent(box, element, this.styles);
    if (builtIn !== null || (box.style.contentVisibility === "hidden" && box.kind !== "inline")) {
      adopt(box, fixUp(box, builtIn ?? []));
      return;
    }
    const marker = isListItem(box) ? this.markerOf(box, element) : null;
    let children = this.flowOf(box, element, null, null);
    if (needsGroups(box, element) && !marker?.isInlineLevel) children = inGroups(box, children);
    if (marker !== null) children.unshift(marker);
    adopt(box, children);
  }

  /** The boxes for the children from `first` up to `end`. Null stands for the edge, with its pseudo-element. */
  private flowOf(box: Box, element: Element, first: Node | null, end: Node | null): BoxChild[] {
    const children: BoxChild[] = [];
    const depth = box.depth + depthCost(box);
    if (first === null) this.addPseudo(element, "before", box, children);
    if (first === null && end === null) this.addChildren(element, box.pageStyle, box, depth, children);
    else this.addSiblings(first ?? element.firstChild, end, box.pageStyle, box, depth, children);
    if (end === null) this.addPseudo(element, "after", box, children);
    return box.tag === "fieldset" ? fieldsetContent(box, children) : this.heldBy(box, children);
  }

  /** Columns drop their content. A box that stayed known to its node could later be rebuilt in place of the real one. */
  private heldBy(box: Box, children: BoxChild[]): BoxChild[] {
    const held = fixUp(box, children);
    if (box.kind === "column" || box.kind === "column-group") {
      const kept = new Set(held);
      for (const child of children) if (!kept.has(child)) this.registry.dispose(child);
    }
    return held;
  }

  private addChildren(element: Element, style: ComputedStyle, box: Box, depth: number, out: BoxChild[]): void {
    if (element.htmlTag === "details") {
      this.addDetails(element, style, box, depth, out);
    } else if (element.shadowRoot !== null || element.htmlTag === "slot") {
      for (const child of flatChildren(element)) this.addNode(child, style, box, depth, out);
    } else {
      if (element.htmlTag === "optgroup") out.push(optionGroupLabel(box, element));
      this.addSiblings(element.firstChild, null, style, box, depth, out);
    }
  }

  private addSiblings(
    first: Node | null,
    end: Node | null,
    style: ComputedStyle,
    box: Box,
    depth: number,
    out: BoxChild[],
  ): void {
    for (let child = first; child !== null && child !== end; child = child.nextSibling)
      this.addNode(child, style, box, depth, out);
  }

  /** https://html.spec.whatwg.org/multipage/rendering.html#the-details-and-summary-elements */
  private addDetails(details: Element, style: ComputedStyle, box: Box, depth: number, out: BoxChild[]): void {
    const summary = summaryOf(details);
    const isClosed = this.styles.pseudoStyleOf(details, "details-content")?.contentVisibility === "hidden";
    if (summary === null) out.push(labelBlock(box, isClosed ? "► Details" : "▼ Details"));
    else this.addNode(summary, style, box, depth, out);
    const slot = anonymousBox(box, "block", "block");
    const content: BoxChild[] = [];
    for (let child = isClosed ? null : details.firstChild; child !== null; child = child.nextSibling) {
      if (child !== summary) this.addNode(child, style, box, depth, content);
    }
    out.push(adopt(slot, fixUp(slot, content)));
  }

  private addNode(node: Node, parentStyle: ComputedStyle, parent: Box, depth: number, out: BoxChild[]): void {
    if (node.isElement()) {
      if (!this.raised.has(node)) this.addElement(node, parent, depth, out);
    } else if (node.isText() && !isIdleSpace(node.data, parentStyle, parent, out.at(-1))) {
      const old = node.layoutData;
      const isKept =
        old instanceof TextBox && old.parent === null && old.text === node.data && old.style === parentStyle;
      const text = isKept ? old : new TextBox(node, node.data, parentStyle);
      node.layoutData = text;
      out.push(text);
    }
  }

  private addElement(element: Element, parent: Box, depth: number, out: BoxChild[]): void {
    const maxDepth = this.host.maxDepth ?? DEFAULT_MAX_DEPTH;
    if (depth >= maxDepth) {
      if (this.styles.styleOf(element).display !== "none")
        noteLimit(element, "layout_depth", `Elements nested more than ${maxDepth} deep have no box, and are not drawn`);
      this.tooDeep.add(element);
      return;
    }
    if (this.tooDeep.size > 0) this.tooDeep.delete(element);
    const old = element.layoutData;
    if (old instanceof Box && old.parent === null && old.depth === depth && !old.disposed) {
      old.parent = parent;
      out.push(old);
      return;
    }
    element.layoutData = undefined;
    const style = depth === 0 ? usedStyleOf(element, this.styles) : this.styles.styleOf(element);
    if (style.display === "none" || (element.namespace === Namespace.svg && element.localName !== "svg")) return;
    if (this.hasNoRoom) {
      this.isFull = true;
      return;
    }
    if (style.display === "contents") {
      element.layoutData = new Contents(parent);
      this.addPseudo(element, "before", parent, out);
      this.addChildren(element, style, parent, depth + 1, out);
      this.addPseudo(element, "after", parent, out);
      return;
    }
    const box = createElementBox(element, style, parent.tree, this.host);
    box.depth = depth;
    box.parent = parent;
    element.layoutData = box;
    out.push(this.register(box, parent));
    this.fill(box, element);
  }

  private register(box: Box, parent: Box): Box {
    if (isFlexOrGrid(parent)) box.isFloat = false;
    return this.registry.add(box);
  }

  private addPseudo(element: Element, pseudo: "before" | "after", parent: Box, out: BoxChild[]): void {
    const style = this.styles.pseudoStyleOf(element, pseudo);
    if (style === null || typeof style.content === "string") return;
    const box = createBox(element, pseudo, style, parent.tree);
    const content = generatedContent(box, element, style.content, this.host);
    this.registry.addTexts(content);
    adopt(box, this.heldBy(box, content));
    out.push(this.register(box, parent));
  }

  private markerOf(item: Box, element: Element): Box | null {
    const style = this.styles.pseudoStyleOf(element, "marker");
    const marker = style === null ? null : createMarker(item, element, style, this.host);
    if (marker !== null) this.registry.addTexts(marker.children);
    return marker;
  }
}

/** A table or one of its parts counts double where CSS alone makes it one, as it may come with anonymous boxes. */
function depthCost({ style, tag, parent }: Box): number {
  const turns = parent !== null && parent.style.writingMode !== style.writingMode;
  return (style.display.includes("table") && !HTML_TABLE_TAGS.includes(tag) ? 2 : 1) + (turns ? TURN_COST : 0);
}

function labelBlock(parent: Box, text: string): Box {
  const block = anonymousBox(parent, "block", "block");
  return adopt(block, [new TextBox(null, text, block.style)]);
}

/** The elements at which a group and the next one start. */
function rangeOf(group: Box): [Element | null, Element | null] {
  const next = nextGroup(group);
  const isFirst = group.parent === null || firstGroup(group.parent) === group;
  return [isFirst ? null : anchorOf(group), next === null ? null : anchorOf(next)];
}
