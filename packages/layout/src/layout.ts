import type { Document, Element, Node, Text } from "@stillpage/html-parser";
import type { Box, BoxChild } from "./box/box.js";
import { BoxTree } from "./box/box-tree.js";
import { isInlineBox, isScrollContainer } from "./box/traits.js";
import { borderArea, contentArea, marginArea, paddingArea } from "./geometry/areas.js";
import { clipsAround } from "./geometry/clipping.js";
import { Coordinates } from "./geometry/coordinates.js";
import {
  boundsOf,
  clientMetricsOf,
  type Metrics,
  NO_METRICS,
  type OffsetMetrics,
  offsetMetricsOf,
  rounded,
} from "./geometry/element-metrics.js";
import { type Matrix, mapQuad, mapRect, type Quad, quadBounds } from "./geometry/matrix.js";
import { type ScrollIntoViewOptions, scrollersAround, scrollIntoView } from "./geometry/scrolling.js";
import { textPieces } from "./geometry/text-ranges.js";
import { usedValueReader } from "./geometry/used-values.js";
import type { LayoutHost } from "./host.js";
import { Placement } from "./position/placement.js";
import type { AnyFragment } from "./sizing/fragment.js";
import { ORIGIN, type Point, type Rect, type Size } from "./sizing/units.js";
import type { StyleEngine } from "./style/engine.js";
import { owningSvg, svgPartBox } from "./svg/part-boxes.js";

/** Each pass can settle one more level of nested query containers. */
const MAX_CONTAINER_PASSES = 8;

export interface BoxModel {
  readonly content: Quad;
  readonly padding: Quad;
  readonly border: Quad;
  readonly margin: Quad;
  /** Of the border box, before transforms. */
  readonly width: number;
  readonly height: number;
}

/**
 * The geometry of one document. Every method first lays out whatever has changed since the last call. Rectangles and
 * quads are in the viewport's coordinates.
 */
export class Layout {
  private readonly tree: BoxTree;
  private readonly placement: Placement;
  private readonly coordinates: Coordinates;
  private laidOutFor: Size | null = null;

  constructor(
    readonly styles: StyleEngine,
    private readonly host: LayoutHost = {},
  ) {
    this.tree = new BoxTree(styles, host);
    this.placement = new Placement(this.tree);
    this.coordinates = new Coordinates(this.tree, this.placement);
  }

  /** Moves on whenever anything that shows may have changed. */
  get version(): number {
    this.update();
    return this.placement.version + this.coordinates.scrollVersion;
  }

  /** Whether an element that would be shown is left out for being nested deeper than `maxDepth`. */
  get depthLimitHit(): boolean {
    this.update();
    return this.tree.depthLimitHit;
  }

  /** Whether an element that would be shown is left out because the document has `maxBoxes` boxes before it. */
  get boxLimitHit(): boolean {
    this.update();
    return this.tree.boxLimitHit;
  }

  /** Says that an image of this element has loaded or failed. */
  imageChanged(element: Element): void {
    this.tree.replaceBox(element);
  }

  hasBox(node: Node): boolean {
    return this.fragmentsOf(node).length > 0;
  }

  /** The border box of each fragment. */
  quads(node: Node): Quad[] {
    return this.fragmentsOf(node).map((piece) => mapQuad(this.coordinates.clientMatrixOf(piece), borderArea(piece)));
  }

  clientRects(node: Node): Rect[] {
    return this.quads(node).map(quadBounds);
  }

  /** Null when the node has no box. */
  boundingRect(node: Node): Rect | null {
    return boundsOf(this.clientRects(node));
  }

  /** What cuts off a node within `root`, or within the viewport. Null if it has no box, or `root` does not contain that. */
  clipsAround(node: Node, root: Element | null): Rect[] | null {
    const [fragment] = this.fragmentsOf(node);
    return fragment === undefined ? null : clipsAround(fragment, root, this.coordinates);
  }

  /** The rectangles of a text node's data from `start` to `end`. */
  textRects(text: Text, start: number, end: number): Rect[] {
    const box = this.boxOf(text);
    if (!box?.isText) return [];
    return textPieces(box, start, end).map(({ fragment, rect }) =>
      mapRect(this.coordinates.clientMatrixOf(fragment), rect),
    );
  }

  boxModel(element: Element): BoxModel | null {
    const box = this.elementBox(element);
    const bounds = boundsOf(box?.fragments ?? []);
    if (!box?.fragment || bounds === null) return null;
    const whole = Object.assign(box.fragment.copy(), {
      x: bounds.x,
      y: bounds.y,
      width: bounds.width,
      height: bounds.height,
    });
    const matrix = this.coordinates.clientMatrixOf(whole);
    const [content, padding, border, margin] = [contentArea, paddingArea, borderArea, marginArea].map((area) =>
      mapQuad(matrix, area(whole)),
    );
    return { content, padding, border, margin, width: whole.width, height: whole.height };
  }

  /** What `ResizeObserver` measures: the content box from the padding edge, and the border box. Null for an inline box. */
  untransformedBox(element: Element): { content: Rect; border: Size } | null {
    const box = this.elementBox(element);
    if (!box?.fragment || box.kind === "inline") return null;
    const { width, height, padding } = box.fragment;
    return { content: { ...contentArea(box.fragment), x: padding.left, y: padding.top }, border: { width, height } };
  }

  /** `offsetParent`, `offsetLeft`, `offsetTop`, `offsetWidth` and `offsetHeight`. */
  offsetMetrics(element: Element): OffsetMetrics {
    const box = this.elementBox(element);
    return box === null ? { parent: null, ...NO_METRICS } : offsetMetricsOf(box, element, this.coordinates);
  }

  /** `clientLeft`, `clientTop`, `clientWidth` and `clientHeight`. */
  clientMetrics(element: Element): Metrics {
    const box = this.elementBox(element);
    if (box === null) return NO_METRICS;
    const { document } = this.tree;
    const standsForViewport = element === (this.tree.quirks ? document.body : document.documentElement);
    const { width, height } = this.styles.viewport;
    return standsForViewport ? { ...clientMetricsOf(box), width, height } : clientMetricsOf(box);
  }

  /** `scrollLeft`, `scrollTop`, `scrollWidth` and `scrollHeight`. A document stands for its viewport. */
  scrollMetrics(target: Element | Document): Metrics {
    const box = this.scrolledBox(target);
    if (box === null || isInlineBox(box)) return NO_METRICS;
    return rounded({ ...this.coordinates.scrollableArea(box), ...this.coordinates.scrollOffset(box) });
  }

  /** All that scrolling can bring into view, in the document's coordinates. Right to left, it may start below zero. */
  documentArea(): Rect {
    this.update();
    const { x, y, width, height } = this.coordinates.scrollableArea(this.tree.viewport);
    return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
  }

  /** The position alone, which takes no layout for a target that was never scrolled. */
  scrollPosition(target: Element | Document): Point {
    const box = this.tree.scrollOffsets.size === 0 ? null : this.scrolledBox(target);
    return box === null ? ORIGIN : this.coordinates.scrollOffset(box);
  }

  /** https://drafts.csswg.org/cssom-view/#dom-document-scrollingelement */
  scrollingElement(): Element | null {
    const { body, documentElement } = this.tree.document;
    if (!this.tree.quirks) return documentElement;
    const box = body === null ? null : this.elementBox(body);
    return box !== null && isScrollContainer(box) ? null : body;
  }

  /** Goes as near as the content allows, and says whether anything moved. */
  scrollTo(target: Element | Document, left: number, top: number): boolean {
    const box = this.scrolledBox(target);
    return box !== null && this.scrollBox(box, { x: left, y: top });
  }

  /** Scrolls as a wheel over `node` does: the nearest container that a user can scroll, and that can move. */
  scrollBy(node: Node, dx: number, dy: number): boolean {
    const [fragment] = this.fragmentsOf(node);
    const around = fragment === undefined ? [] : scrollersAround(fragment).map(({ box }) => box);
    const own = fragment === undefined || fragment.isText ? [] : [fragment.box];
    const { viewport, overflowSource } = this.tree;
    return [...own, ...around, viewport].some((box) => {
      const { overflowX, overflowY } =
        box === viewport && overflowSource !== null ? this.styles.styleOf(overflowSource) : box.style;
      const [across, down] = [overflowX, overflowY].map((overflow) =>
        Number(overflow !== "hidden" && overflow !== "clip"),
      );
      const { x, y } = this.coordinates.scrollOffset(box);
      return this.scrollBox(box, { x: x + dx * across, y: y + dy * down });
    });
  }

  scrollIntoView(node: Node, options: ScrollIntoViewOptions = {}): void {
    const box = this.boxOf(node);
    if (box !== null)
      scrollIntoView(box, options, this.coordinates, (scroller, offset) => this.scrollBox(scroller, offset));
  }

  /**
   * Reading geometry changes nothing, so a scroll position that shrinking content no longer allows returns if the
   * content grows again. This gives such positions up for good, as a browser does when it renders a frame.
   */
  settleScrolling(): void {
    for (const [target, wanted] of [...this.tree.scrollOffsets]) {
      const box = this.scrolledBox(target);
      if (box === null) continue;
      const offset = this.coordinates.scrollOffset(box);
      if (offset.x === wanted.x && offset.y === wanted.y) continue;
      this.coordinates.scrollTo(box, offset);
      this.host.scrolled?.(target);
    }
  }

  /** What `getComputedStyle` gives for a property that depends on layout. Null means the computed value. */
  usedValue(element: Element, property: string): string | null {
    const read = usedValueReader(property);
    const box = read === null ? null : this.elementBox(element);
    return read === null || box === null ? null : read(box);
  }

  /** Lays out everything, and returns the viewport's box. */
  boxTree(): Box {
    this.update(true);
    this.placement.placeAll();
    return this.tree.viewport;
  }

  boxOf(node: Node): BoxChild | null {
    this.update();
    const svg = owningSvg(node);
    if (svg === null || !node.isElement()) return this.placedBox(node);
    const owner = this.placedBox(svg);
    const version = this.placement.version + node.document.family.version;
    return owner === null || owner.isText ? null : svgPartBox(node, owner, this.styles, version);
  }

  /** From the border box of the fragment's container. Summed up to the viewport's box, it is in the document's coordinates. */
  offsetOf(fragment: AnyFragment): Point {
    return this.coordinates.offsetOf(fragment);
  }

  /** From the fragment's own coordinates to the document's. */
  matrixOf(fragment: AnyFragment): Matrix {
    return this.coordinates.matrixOf(fragment);
  }

  private update(forPainting = false): void {
    for (let pass = 0; pass < MAX_CONTAINER_PASSES; pass++) {
      const changed = this.tree.update(forPainting);
      const { width, height } = this.styles.viewport;
      const isCurrent = !changed && this.laidOutFor?.width === width && this.laidOutFor.height === height;
      if (isCurrent && !this.styles.hasUnmeasuredContainers) return;
      this.laidOutFor = null;
      this.placement.layOutFlow({ width, height });
      this.laidOutFor = { width, height };
      // The last pass leaves the styles alone, so that they are the ones that the boxes have.
      if (pass + 1 === MAX_CONTAINER_PASSES || !this.styles.updateContainerSizes(this.containerSize)) return;
    }
  }

  private readonly containerSize = (container: Element): Size | null => {
    const box = this.placedBox(container);
    return box === null || box.isText || box.fragment === null || isInlineBox(box) ? null : contentArea(box.fragment);
  };

  private placedBox(node: Node): BoxChild | null {
    const box = this.tree.boxOf(node);
    const holder = box?.isText ? box.parent : box;
    if (holder) this.placement.place(holder);
    return box;
  }

  private elementBox(element: Element): Box | null {
    const box = this.boxOf(element);
    return box === null || box.isText ? null : box;
  }

  private fragmentsOf(node: Node): readonly AnyFragment[] {
    return this.boxOf(node)?.fragments ?? [];
  }

  private scrolledBox(target: Element | Document): Box | null {
    if (target.isElement() && target !== this.scrollingElement()) return this.elementBox(target);
    this.update();
    return this.tree.viewport;
  }

  private scrollBox(box: Box, offset: Point): boolean {
    const moved = this.coordinates.scrollTo(box, offset);
    if (moved !== null) this.host.scrolled?.(moved);
    return moved !== null;
  }
}
