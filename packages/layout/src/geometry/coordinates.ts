import type { Document, Element } from "@stillpage/html-parser";
import type { Box } from "../box/box.js";
import type { BoxTree } from "../box/box-tree.js";
import { isScrollContainer } from "../box/traits.js";
import type { Placement } from "../position/placement.js";
import { relativeOffset, shiftedPosition } from "../position/relative.js";
import { stickyOffset } from "../position/sticky.js";
import type { AnyFragment, Fragment } from "../sizing/fragment.js";
import { clamp, ORIGIN, type Point, type Rect } from "../sizing/units.js";
import { paddingArea } from "./areas.js";
import { IDENTITY, type Matrix, multiply, translation } from "./matrix.js";
import { isFixedToViewport, outOfFlowExtents, scrollableArea } from "./overflow.js";
import { transformOf } from "./transform.js";

/** Where fragments are once scrolling, sticking and transforms have had their effect. */
export class Coordinates {
  /** Moves on with every scroll. */
  scrollVersion = 0;
  private cachedFor = -1;
  private outOfFlow: Map<Box, Rect> | null = null;
  private readonly stuck = new Map<Box, Point>();
  private readonly clamped = new Map<Box, Point>();

  constructor(
    private readonly tree: BoxTree,
    private readonly placement: Placement,
  ) {}

  /** From the container's border box. The viewport's own scrolling is left out, so the sum is in document coordinates. */
  offsetOf(fragment: AnyFragment): Point {
    const position = this.unscrolledOffsetOf(fragment);
    const { container } = fragment;
    if (container === null) return position;
    const isFixed = isFixedToViewport(fragment);
    const scroll = container.role === "viewport" && !isFixed ? ORIGIN : this.scrollOffset(container);
    if (scroll === ORIGIN) return position;
    return isFixed
      ? { x: position.x + scroll.x, y: position.y + scroll.y }
      : { x: position.x - scroll.x, y: position.y - scroll.y };
  }

  unscrolledOffsetOf(fragment: AnyFragment): Point {
    return shiftedPosition(fragment, this.shiftOf);
  }

  /** From the fragment's own coordinates to the document's. */
  matrixOf(fragment: AnyFragment): Matrix {
    let matrix = IDENTITY;
    let x = 0;
    let y = 0;
    for (let piece: AnyFragment | null = fragment; piece !== null; piece = piece.container?.fragment ?? null) {
      const transform = piece.isText ? null : transformOf(piece.box);
      if (transform !== null) {
        matrix = multiply(transform, multiply(translation(x, y), matrix));
        x = 0;
        y = 0;
      }
      const offset = this.offsetOf(piece);
      x += offset.x;
      y += offset.y;
    }
    return multiply(translation(x, y), matrix);
  }

  /** From the fragment's own coordinates to the viewport's. */
  clientMatrixOf(fragment: AnyFragment): Matrix {
    const scroll = this.scrollOffset(this.tree.viewport);
    return multiply(translation(-scroll.x, -scroll.y), this.matrixOf(fragment));
  }

  scrollableArea(box: Box): Rect {
    this.dropStale();
    this.placement.placeAll();
    this.outOfFlow ??= outOfFlowExtents(this.tree.outOfFlow);
    return box.fragment === null
      ? { ...ORIGIN, width: 0, height: 0 }
      : scrollableArea(box.fragment, this.outOfFlow.get(box));
  }

  /** What was asked for, as far as the content now allows. Reading forgets nothing. */
  scrollOffset(box: Box): Point {
    const target = this.scrollTargetOf(box);
    const wanted = target === null ? undefined : this.tree.scrollOffsets.get(target);
    if (wanted === undefined || box.fragment === null) return ORIGIN;
    this.dropStale();
    let offset = this.clamped.get(box);
    if (offset === undefined) {
      offset = this.clampScroll(box.fragment, wanted);
      this.clamped.set(box, offset);
    }
    return offset;
  }

  /** Returns the node that scrolled, or null when nothing moved. */
  scrollTo(box: Box, wanted: Point): Element | Document | null {
    const target = this.scrollTargetOf(box);
    if (target === null || box.fragment === null) return null;
    const before = this.scrollOffset(box);
    const offset = this.clampScroll(box.fragment, { x: Math.round(wanted.x), y: Math.round(wanted.y) });
    if (offset.x === 0 && offset.y === 0) this.tree.scrollOffsets.delete(target);
    else this.tree.scrollOffsets.set(target, offset);
    if (offset.x === before.x && offset.y === before.y) return null;
    this.scrollVersion++;
    this.stuck.clear();
    this.clamped.delete(box);
    return target;
  }

  private scrollTargetOf(box: Box): Element | Document | null {
    if (box.role === "viewport") return this.tree.document;
    return box.role === "element" && isScrollContainer(box) ? box.element : null;
  }

  private clampScroll(fragment: Fragment, wanted: Point): Point {
    // What is in flow usually allows the offset already, and then no out-of-flow box need be laid out.
    const inFlow = clampTo(fragment, scrollableArea(fragment), wanted);
    return inFlow.x === wanted.x && inFlow.y === wanted.y
      ? inFlow
      : clampTo(fragment, this.scrollableArea(fragment.box), wanted);
  }

  private readonly shiftOf = (box: Box): Point => {
    if (box.style.position !== "sticky") return relativeOffset(box);
    this.dropStale();
    let offset = this.stuck.get(box);
    if (offset === undefined) {
      offset = stickyOffset(box, this);
      this.stuck.set(box, offset);
    }
    return offset;
  };

  private dropStale(): void {
    if (this.cachedFor === this.placement.version) return;
    this.cachedFor = this.placement.version;
    this.outOfFlow = null;
    this.stuck.clear();
    this.clamped.clear();
  }
}

function clampTo(fragment: Fragment, area: Rect, { x, y }: Point): Point {
  const port = paddingArea(fragment);
  const left = Math.round(area.x - port.x);
  const top = Math.round(area.y - port.y);
  return {
    x: clamp(x, left, left + Math.round(area.width) - Math.round(port.width)) || 0,
    y: clamp(y, top, top + Math.round(area.height) - Math.round(port.height)) || 0,
  };
}
