import type { Box } from "../box/box.js";
import { isEditingHost, isIndependent } from "../box/traits.js";
import { lineAscentOf, lineHeightOf } from "../font/metrics.js";
import { Paragraph } from "../inline/paragraph.js";
import { ParagraphLayout } from "../inline/paragraph-layout.js";
import { inlineBlockBaseline } from "../inline/vertical-align.js";
import type { BoxSizes } from "../sizing/box-sizes.js";
import type { CollapsedMargin, Constraints, Content, FlowState, Frame } from "../sizing/formatting-context.js";
import { type AnyFragment, Fragment, NO_CHILDREN, staticPosition, trimmed } from "../sizing/fragment.js";
import { layoutBox, sizesUnder, usedWidth } from "../sizing/layout-box.js";
import { clamp, horizontal, vertical } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { blockLeft, isJustified, resolveAutoMargins } from "./block-position.js";
import { Floats } from "./floats.js";
import { BlockInInline, type FlowPlan } from "./flow-plan.js";
import { LeadingMargin } from "./leading-margin.js";
import { collapse, marginSize, NO_MARGIN, withMargin, withoutQuirky } from "./margins.js";
import { placeOutsideMarker } from "./outside-marker.js";

function stateAt({ pending, hasContent, topIsOpen, endsInClearance }: FlowState, y: number): FlowState {
  return { y, pending, hasContent, topIsOpen, endsInClearance };
}

/** Stacks the blocks, lines and floats of one block container. https://drafts.csswg.org/css2/#block-formatting */
export class BlockFlow {
  readonly children: AnyFragment[] = [];
  readonly floats: Floats;
  firstBaseline: number | null = null;
  /** Whether a child came from a measuring pass that skipped work. */
  partial = false;
  private lastBaseline: number | null = null;
  private readonly lines: number[] = [];
  private readonly left: number;
  private readonly right: number;
  private readonly independent: boolean;
  /** The box whose children these are. A group stands for its parent. */
  private readonly owner: Box;
  private state: FlowState;
  private marginTop = NO_MARGIN;

  constructor(
    box: Box,
    readonly frame: Frame,
  ) {
    this.left = frame.inset.left;
    this.right = frame.inset.left + frame.width;
    this.floats = new Floats(frame.floats, this.left, this.right);
    this.independent = isIndependent(box);
    this.owner = box.role === "group" && box.parent !== null ? box.parent : box;
    const y = frame.inset.top;
    const topIsOpen = !this.independent && y === 0;
    this.state =
      frame.resume === null
        ? { y, pending: NO_MARGIN, hasContent: false, topIsOpen, endsInClearance: false }
        : stateAt(frame.resume, 0);
  }

  run(plan: FlowPlan): Content {
    for (const entry of plan.entries) {
      if (entry instanceof Paragraph) new ParagraphLayout(entry, this).run();
      else if (entry instanceof BlockInInline) this.addBlockInInline(entry);
      else if (entry.isFloat) this.placeFloat(this.layoutShrunk(entry), this.nextTop());
      else if (entry.isOutOfFlow) this.addPlaceholder(entry);
      else if (entry.role === "group") this.addGroup(entry);
      else this.addBlock(entry);
    }
    if (!this.state.hasContent && isEditingHost(this.owner) && this.frame.resume === null) this.addCaretLine();
    if (plan.outsideMarker !== null) placeOutsideMarker(plan.outsideMarker, this, this.state.y);
    return this.finish(plan);
  }

  /** Where a line or a float would start. */
  nextTop(): number {
    return this.topAfter(this.state.pending);
  }

  addLine(top: number, height: number, baseline: number): void {
    this.advance(this.state.pending, top + height);
    this.lines.push(top, top + height);
    this.firstBaseline ??= baseline;
    this.lastBaseline = baseline;
  }

  /** Moves down all that is in the flow so far. */
  pushDown(distance: number): void {
    for (const child of this.children) child.y += distance;
    for (let index = 0; index < this.lines.length; index++) this.lines[index] += distance;
    this.state.y += distance;
    if (this.firstBaseline !== null) this.firstBaseline += distance;
    if (this.lastBaseline !== null) this.lastBaseline += distance;
  }

  clear(side: ComputedStyle["clear"]): void {
    this.state.y = Math.max(this.state.y, this.floats.clearance(side));
  }

  /** Lays out a float, an atomic inline or a marker. */
  layoutShrunk(box: Box): Fragment {
    return this.track(layoutBox(box, this.constraints(true, this.frame.width, NO_CHILDREN)));
  }

  placeFloat(fragment: Fragment, minTop: number): void {
    const { margin, box } = fragment;
    const rect = this.floats.place(
      box.style,
      fragment.width + horizontal(margin),
      fragment.height + vertical(margin),
      minTop,
    );
    fragment.x = rect.left + margin.left;
    fragment.y = rect.top + margin.top;
    this.children.push(fragment);
  }

  private constraints(
    fitContent: boolean,
    availableWidth: number,
    floats: Frame["floats"],
    resume?: FlowState,
  ): Constraints {
    const { width, percentHeight, measuring } = this.frame;
    return {
      containingWidth: width,
      containingHeight: percentHeight,
      availableWidth,
      fitContent,
      measuring,
      floats,
      resume,
    };
  }

  private track(fragment: Fragment): Fragment {
    this.partial ||= fragment.partial;
    return fragment;
  }

  private dropsQuirkyMargins(): boolean {
    return this.owner.tree.quirks && (this.owner.kind === "cell" || this.owner.tag === "body");
  }

  private leading(margin: CollapsedMargin): CollapsedMargin {
    return !this.state.hasContent && this.dropsQuirkyMargins() ? withoutQuirky(margin) : margin;
  }

  private topAfter(margin: CollapsedMargin): number {
    return this.state.topIsOpen ? this.state.y : this.state.y + marginSize(this.leading(margin));
  }

  /** Moves past something that takes room, and that has `margin` above it. */
  private advance(margin: CollapsedMargin, bottom: number): void {
    if (this.state.topIsOpen) this.marginTop = this.leading(margin);
    this.state.topIsOpen = false;
    this.state.hasContent = true;
    this.state.endsInClearance = false;
    this.state.pending = NO_MARGIN;
    this.state.y = bottom;
    this.floats.advanceTo(bottom);
  }

  /** An empty editor keeps a line for the caret. */
  private addCaretLine(): void {
    const top = this.nextTop();
    this.addLine(top, lineHeightOf(this.owner.style), top + lineAscentOf(this.owner.style));
  }

  private addPlaceholder(box: Box): void {
    const rect = { x: this.left, y: this.nextTop(), width: this.frame.width, height: 0 };
    this.children.push(staticPosition(box, rect, this.owner.style.direction === "rtl" ? "end" : "start", "start"));
  }

  /** A group carries on this flow, so that grouping changes no position. */
  private addGroup(group: Box): void {
    const { y } = this.state;
    const constraints = this.constraints(
      false,
      this.frame.width,
      this.floats.seenFrom(this.left, y),
      stateAt(this.state, 0),
    );
    const fragment = this.track(layoutBox(group, constraints));
    const { flow } = fragment;
    if (flow === null) return;
    fragment.x = this.left;
    fragment.y = y;
    if (this.state.topIsOpen) this.marginTop = flow.marginTop;
    this.state = stateAt(flow.end, y + flow.end.y);
    this.floats.adopt(flow.floats, this.left, y);
    this.floats.advanceTo(this.state.y);
    this.takeBaselines(fragment);
    this.children.push(fragment);
  }

  private addBlockInInline({ box, inlines }: BlockInInline): void {
    const block = this.addBlock(box);
    for (const inline of inlines) {
      const fragment = new Fragment(inline, this.frame.width, block.height);
      fragment.x = this.left;
      fragment.y = block.y;
      fragment.details = "block-in-inline";
      this.children.push(fragment);
    }
  }

  private addBlock(box: Box): Fragment {
    const { style } = box;
    const constraints = this.constraints(isJustified(box, this.owner.style), this.frame.width, NO_CHILDREN);
    const sizes = sizesUnder(box, constraints);
    const clearance = this.floats.clearance(style.clear);
    const avoidsFloats = !this.floats.isEmpty && isIndependent(box);
    const fragment = avoidsFloats
      ? this.layoutBesideFloats(sizes, clearance)
      : this.layoutInFlow(sizes, constraints, clearance);
    const inner = fragment.flow;
    const ownTop = withMargin(inner?.marginTop ?? NO_MARGIN, sizes.margin.top, style.marginTopIsQuirky);
    const ownBottom = withMargin(inner?.marginBottom ?? NO_MARGIN, sizes.margin.bottom, style.marginBottomIsQuirky);
    const above = collapse(this.state.pending, ownTop);
    const natural = this.topAfter(above);
    if (!avoidsFloats) fragment.y = Math.max(natural, clearance);
    const pushedDown = fragment.y > natural;

    if (inner?.empty && fragment.height === 0 && !pushedDown) {
      this.state.pending = collapse(above, ownBottom);
    } else if (inner?.empty && fragment.height === 0) {
      this.advance(this.state.pending, fragment.y - marginSize(ownTop));
      this.state.pending = collapse(ownTop, ownBottom);
      this.state.endsInClearance = true;
    } else {
      this.advance(pushedDown ? this.state.pending : above, fragment.y + fragment.height);
      this.state.pending = ownBottom;
    }
    if (inner !== null) this.floats.adopt(inner.floats, fragment.x, fragment.y);
    this.takeBaselines(fragment);
    this.children.push(this.track(fragment));
    return fragment;
  }

  private layoutInFlow(sizes: BoxSizes, constraints: Constraints, clearance: number): Fragment {
    const { box } = sizes;
    const x = blockLeft(box, this.owner.style, usedWidth(sizes, constraints), sizes.margin, this.left, this.right);
    let besideFloats = constraints;
    if (this.floats.clearance("both") > this.state.y + Math.min(0, this.state.pending.negative, sizes.margin.top)) {
      const margin = new LeadingMargin(this.state.pending, this.floats, this.state.y).of(box, this.frame.width);
      const floats = this.floats.seenFrom(x, Math.max(this.topAfter(margin), clearance));
      besideFloats = this.constraints(constraints.fitContent === true, this.frame.width, floats);
    }
    const fragment = layoutBox(box, besideFloats, sizes);
    fragment.x = x;
    resolveAutoMargins(fragment, this.left, this.right);
    return fragment;
  }

  /** A block that is a formatting context of its own overlaps no float, though its margins may. */
  private layoutBesideFloats({ box, margin }: BoxSizes, clearance: number): Fragment {
    let top = Math.max(
      this.topAfter(withMargin(this.state.pending, margin.top, box.style.marginTopIsQuirky)),
      clearance,
    );
    let height = 0;
    for (;;) {
      const band = this.floats.band(top, height);
      const left = band.left > this.left ? Math.max(this.left, band.left - margin.left) : this.left;
      const right = band.right < this.right ? Math.min(this.right, band.right + margin.right) : this.right;
      const fragment = layoutBox(box, this.constraints(isJustified(box, this.owner.style), right - left, NO_CHILDREN));
      const actual = this.floats.band(top, fragment.height);
      if (fragment.height > height && (actual.left !== band.left || actual.right !== band.right)) {
        height = fragment.height;
        continue;
      }
      fragment.x = blockLeft(box, this.owner.style, fragment.width, margin, left, right);
      const overlaps =
        (band.left > this.left && fragment.x < band.left) ||
        (band.right < this.right && fragment.x + fragment.width > band.right) ||
        fragment.width > Math.max(band.right - band.left, right - left - horizontal(margin));
      if (band.nextTop === Infinity || !overlaps) {
        fragment.y = top;
        resolveAutoMargins(fragment, left, right);
        return fragment;
      }
      top = band.nextTop;
      height = 0;
    }
  }

  private takeBaselines(fragment: Fragment): void {
    if (fragment.firstBaseline !== null) this.firstBaseline ??= fragment.y + fragment.firstBaseline;
    const last = fragment.box.kind === "table" ? null : inlineBlockBaseline(fragment);
    if (last !== null) this.lastBaseline = fragment.y + last;
  }

  private finish(plan: FlowPlan): Content {
    const { frame, independent } = this;
    const empty = this.state.topIsOpen && frame.inset.bottom === 0;
    let marginBottom = NO_MARGIN;
    let bottom = this.state.y;
    if (this.state.topIsOpen) {
      this.marginTop = this.leading(this.state.pending);
    } else if (independent || frame.inset.bottom > 0 || this.state.endsInClearance) {
      bottom += marginSize(this.dropsQuirkyMargins() ? withoutQuirky(this.state.pending) : this.state.pending);
    } else if (frame.height === null) {
      const height = Math.max(0, bottom - frame.inset.top);
      if (clamp(height, frame.minHeight, frame.maxHeight) === height) marginBottom = this.state.pending;
    }
    if (independent) bottom = Math.max(bottom, this.floats.clearance("both"));
    return {
      height: Math.max(0, bottom - frame.inset.top),
      children: trimmed(this.children),
      firstBaseline: this.firstBaseline,
      lastBaseline: this.lastBaseline,
      partial: this.partial,
      ignoresHeight: independent && !plan.usesHeight,
      flow: {
        marginTop: this.marginTop,
        marginBottom,
        empty,
        floats: independent ? NO_CHILDREN : trimmed(this.floats.own),
        lines: trimmed(this.lines),
        end: this.state,
      },
    };
  }
}
