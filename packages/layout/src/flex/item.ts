// https://drafts.csswg.org/css-flexbox/#algo-main-item. All sizes are of the border box.
import type { Box } from "../box/box.js";
import { hasAutomaticMinimum, stretches } from "../sizing/alignment.js";
import { type BaselineShare, baselineShare } from "../sizing/baselines.js";
import { heightFromWidth, isContentKeyword } from "../sizing/box-model.js";
import { BoxSizes } from "../sizing/box-sizes.js";
import { contentWidths } from "../sizing/content-widths.js";
import { isCompressible } from "../sizing/contributions.js";
import type { Constraints } from "../sizing/formatting-context.js";
import type { Fragment } from "../sizing/fragment.js";
import { type KeptLayout, keepItem, keptItem } from "../sizing/kept-items.js";
import { layoutBox, usedWidth } from "../sizing/layout-box.js";
import { clamp, horizontal, vertical } from "../sizing/units.js";
import type { Alignment, MaxSize, Size } from "../style/values.js";
import { areOrthogonal } from "../writing-mode/axes.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";
import type { FlexContainer } from "./container.js";

/** The container's content box, as far as it is known. */
export interface FlexSpace {
  /** Null while the container's own intrinsic width is being found. */
  readonly width: number | null;
  /** Null unless it is definite. */
  readonly height: number | null;
}

export class FlexItem {
  readonly sizes: BoxSizes;
  readonly alignment: Alignment;
  /** A reversed cross axis moves each group to the other side of the line. */
  readonly baseline: BaselineShare | null;
  readonly grow: number;
  readonly shrink: number;
  /** The sums along each axis, with `auto` as 0. */
  readonly mainMargins: number;
  readonly crossMargins: number;
  readonly mainInset: number;
  readonly hasAutoMargin: boolean;
  readonly hasAutoCrossMargin: boolean;
  readonly stretches: boolean;
  base = 0;
  hasDefiniteBasis = false;
  min = 0;
  max = 0;
  hypothetical = 0;
  /** The main size, once the line's flexible lengths are resolved. */
  target = 0;
  isFrozen = false;
  /** In a column, the width is known before the height. */
  width = 0;
  fragment: Fragment | null = null;
  /** `width` and `fragment` as the constructor left them. */
  private readonly firstWidth: number;
  private readonly firstFragment: Fragment | null;
  private measured: KeptLayout | null = null;
  private finished: KeptLayout | null = null;

  /** The child's item from an earlier layout in the same space, or else a new one. */
  static of(box: Box, container: FlexContainer, space: FlexSpace): FlexItem {
    const item = keptItem(container.box, box);
    if (!(item instanceof FlexItem) || item.space.width !== space.width || item.space.height !== space.height) {
      return keepItem(container.box, box, new FlexItem(box, container, space));
    }
    item.target = item.hypothetical;
    item.width = item.firstWidth;
    item.fragment = item.firstFragment;
    return item;
  }

  constructor(
    readonly box: Box,
    private readonly container: FlexContainer,
    private readonly space: FlexSpace,
  ) {
    const { style } = box;
    const { isRow, isLegacy } = container;
    this.sizes = new BoxSizes(box, space.width, space.height);
    const { margin, inset } = this.sizes;
    this.alignment = container.alignSelf(box);
    const share = baselineShare(box, this.alignment, container.box.style, isRow ? "y" : "x");
    this.baseline = share && container.cross.isReversed ? { ...share, isFar: !share.isFar } : share;
    this.grow = isLegacy ? Math.max(0, style.webkitBoxFlex) : style.flexGrow;
    this.shrink = isLegacy ? this.grow : style.flexShrink;
    this.mainMargins = isRow ? horizontal(margin) : vertical(margin);
    this.crossMargins = isRow ? vertical(margin) : horizontal(margin);
    this.mainInset = isRow ? horizontal(inset) : vertical(inset);
    const hasAutoDown = style.marginTop === "auto" || style.marginBottom === "auto";
    const hasAutoAcross = style.marginLeft === "auto" || style.marginRight === "auto";
    this.hasAutoMargin = hasAutoDown || hasAutoAcross;
    this.hasAutoCrossMargin = isRow ? hasAutoDown : hasAutoAcross;
    const crossSize = isRow ? style.height : style.width;
    this.stretches =
      (crossSize === "stretch" || (crossSize === "auto" && stretches(this.alignment))) && !this.hasAutoCrossMargin;

    if (isRow) this.sizeInRow();
    else this.sizeInColumn();
    this.hypothetical = clamp(this.base, this.min, this.max);
    this.target = this.hypothetical;
    this.firstWidth = this.width;
    this.firstFragment = this.fragment;
  }

  /** The cross size of a stretched item on a line of this size. */
  stretchedSize(lineSize: number): number {
    const size = lineSize - this.crossMargins;
    return this.container.isRow
      ? this.sizes.clampHeight(size)
      : Math.max(this.sizes.clampWidth(size), this.tableWidth());
  }

  /** In a row, the height that is known to come from stretching before anything is laid out. */
  get stretchedHeight(): number | undefined {
    const { height } = this.space;
    return this.stretches && !this.container.wraps && height !== null ? this.stretchedSize(height) : undefined;
  }

  /** In a row, the item at its main size and its own height. The fragment must not be changed. */
  measure(measuring: boolean): Fragment {
    const { measured, target } = this;
    if (measured?.width === target && (measuring || !measured.fragment.partial)) return measured.fragment;
    this.measured = { width: target, height: null, fragment: this.layOut(target, undefined, { measuring }) };
    return this.measured.fragment;
  }

  /** In a column, the item at its main size and its own width. */
  measureInColumn(): Fragment {
    return this.finish(this.width, this.target, true);
  }

  /** The item at its final size, for the caller to move. */
  finish(width: number, height: number, measuring: boolean): Fragment {
    let { finished } = this;
    if (finished?.width !== width || finished.height !== height || (finished.fragment.partial && !measuring)) {
      const indefiniteHeight = !this.container.isRow && this.space.height === null && !this.hasDefiniteBasis;
      const indefiniteWidth = !this.container.isRow && !this.stretches && this.sizes.width === null;
      finished = {
        width,
        height,
        fragment: this.layOut(width, height, { measuring, indefiniteHeight, indefiniteWidth }),
      };
      this.finished = finished;
    }
    return finished.fragment.copy();
  }

  private layOut(width: number, height: number | undefined, options: Partial<Constraints>): Fragment {
    const { space } = this;
    return layoutBox(
      this.box,
      { containingWidth: space.width ?? 0, containingHeight: space.height, width, height, ...options },
      this.sizes,
    );
  }

  private basis(mainSize: Size): Size | "content" {
    const { flexBasis } = this.box.style;
    return flexBasis === "auto" || this.container.isLegacy ? mainSize : flexBasis;
  }

  private usesAutomaticMinimum(minSize: Size): boolean {
    return minSize === "auto" && !this.container.isLegacy && hasAutomaticMinimum(this.box);
  }

  private tableWidth(): number {
    return this.box.kind === "table" ? this.sizes.intrinsicWidths().min : 0;
  }

  private tableHeight(): number {
    if (this.box.kind !== "table") return 0;
    return isOrthogonal(this.box) ? this.sizes.intrinsicHeights().min : this.contentHeight();
  }

  private sizeInRow(): void {
    const { sizes, box } = this;
    const basis = this.basis(box.style.width);
    const specified = basis === "content" ? null : this.basisWidth(basis);
    this.hasDefiniteBasis = specified !== null && typeof basis !== "string";
    this.base = specified ?? this.maxContentWidth();
    this.max = sizes.maxWidth;
    this.min = Math.max(sizes.minWidth, this.tableWidth());
    if (!this.usesAutomaticMinimum(box.style.minWidth)) return;

    // https://drafts.csswg.org/css-flexbox/#min-size-auto
    let content = sizes.intrinsicWidths(this.stretchedHeight).min;
    if (sizes.ratio !== null && box.kind !== "replaced")
      content = Math.max(content, contentWidths(box).min + this.mainInset);
    if (box.control !== null && isCompressible(box)) content = new BoxSizes(box, 0, null).width ?? content;
    this.min = Math.max(this.min, Math.min(content, sizes.width ?? content, this.max));
  }

  /** What is inside a stretched item may take its width from that height. */
  private basisWidth(basis: Size): number | null {
    const { sizes } = this;
    if (basis === "min-content" || basis === "max-content")
      return sizes.intrinsicWidths(this.stretchedHeight)[basis === "min-content" ? "min" : "max"];
    return basis === "fit-content" && this.space.width !== null
      ? sizes.fitContentWidth(this.stretchedHeight)
      : sizes.resolveWidth(basis);
  }

  private maxContentWidth(): number {
    const { sizes, box } = this;
    const hasOnlyRatio =
      box.kind === "replaced" && sizes.ratio !== null && box.natural?.width === null && box.natural.height === null;
    const fills = hasOnlyRatio && (this.stretchedHeight ?? sizes.height) === null;
    return fills ? sizes.clampWidthByRatio(sizes.stretchWidth()) : sizes.intrinsicWidths(this.stretchedHeight).max;
  }

  private sizeInColumn(): void {
    const { sizes, box, space } = this;
    const { style } = box;
    const available = space.width ?? Number.POSITIVE_INFINITY;
    const fillsWidth = this.stretches && !this.container.wraps && space.width !== null;
    this.width = fillsWidth ? this.stretchedSize(available) : this.fitContentWidth();

    const resolve = (size: Size | MaxSize | "content"): number | null =>
      size === "content" || (isContentKeyword(size) && !isOrthogonal(box))
        ? this.contentHeight()
        : sizes.resolveHeight(size);
    const basis = this.basis(style.height);
    const specified = resolve(basis);
    this.hasDefiniteBasis = specified !== null && (typeof basis !== "string" || basis === "stretch");
    this.base = specified ?? this.contentHeight();
    this.max = resolve(style.maxHeight) ?? sizes.maxHeight;
    this.min = Math.max(resolve(style.minHeight) ?? sizes.minHeight, this.tableHeight());
    if (!this.usesAutomaticMinimum(style.minHeight)) return;
    let content = isOrthogonal(box) ? sizes.intrinsicHeights().min : this.contentHeight();
    if (
      box.control !== null &&
      box.natural !== null &&
      typeof style.height === "object" &&
      areOrthogonal(box.axes, style.writingMode)
    )
      content = new BoxSizes(box, null, 0).height ?? content;
    this.min = Math.max(this.min, Math.min(content, sizes.height ?? content, this.max));
  }

  /** Once its line has a width, that is the room which an item fits in. */
  refittedWidth(lineSize: number): number {
    if (lineSize <= (this.space.width ?? 0) || this.box.kind === "replaced") return this.width;
    const { min, max } = this.sizes.intrinsicWidths();
    return this.sizes.clampWidth(clamp(lineSize - this.crossMargins, min, max));
  }

  fitContentWidth(height?: number): number {
    const { sizes, space } = this;
    if (space.width === null && height === undefined)
      return sizes.clampWidth(sizes.width ?? sizes.intrinsicWidths().max);
    return usedWidth(sizes, {
      containingWidth: space.width ?? 0,
      containingHeight: space.height,
      fitContent: true,
      height,
    });
  }

  private contentHeight(): number {
    const { sizes, box } = this;
    if (box.kind === "replaced" && sizes.ratio !== null) {
      const isWidthGiven =
        sizes.width !== null || (this.stretches && !this.container.wraps) || (box.natural?.width ?? null) === null;
      return heightFromWidth(
        isWidthGiven ? this.width : sizes.clampWidth(contentWidths(box).max + horizontal(sizes.inset)),
        sizes.ratio,
      );
    }
    this.fragment ??= this.layOut(this.width, undefined, { ignoreHeight: true, measuring: true });
    return this.fragment.height;
  }
}
