// https://drafts.csswg.org/css-grid/#grid-item-sizing
import type { Box } from "../box/box.js";
import { hasAutomaticMinimum, selfAlignment } from "../sizing/alignment.js";
import { type BaselineShare, baselineShare } from "../sizing/baselines.js";
import { isContentKeyword } from "../sizing/box-model.js";
import { BoxSizes } from "../sizing/box-sizes.js";
import { hasPercentHeight, widthFollowsHeight } from "../sizing/content-widths.js";
import { widthContributions } from "../sizing/contributions.js";
import type { Constraints } from "../sizing/formatting-context.js";
import type { Fragment } from "../sizing/fragment.js";
import { type KeptLayout, keepItem, keptItem } from "../sizing/kept-items.js";
import { layoutBox } from "../sizing/layout-box.js";
import { horizontal, type MinMax, vertical } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { Alignment, Size } from "../style/values.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";
import type { PlacedItem } from "./structure.js";
import { type GridDirection, hasSubgridAxis, type InheritedAxes } from "./subgrid.js";
import type { Contributor } from "./track-sizing.js";
import type { TrackRange } from "./tracks.js";

/** Such a size depends on the grid area, so it cannot decide the area's minimum. */
function followsArea(size: Size): boolean {
  return size === "auto" || size === "stretch" || size === "fit-content" || typeof size === "object";
}

function keepsOwnSize({ kind, control }: Box): boolean {
  return kind === "replaced" && control === null;
}

export class GridItem {
  readonly box: Box;
  columns: TrackRange;
  rows: TrackRange;
  readonly justify: Alignment;
  readonly align: Alignment;
  /** The grid area, as far as it is known. */
  areaWidth = 0;
  areaHeight: number | null = null;
  readonly columnBaseline: BaselineShare | null;
  readonly rowBaseline: BaselineShare | null;
  /** The room that baseline alignment adds on the side where the item's group gathers. */
  columnShim = 0;
  rowShim = 0;
  /** Set on a subgrid, with as much as is known of the tracks. */
  inherited: InheritedAxes | null = null;
  private measured: Fragment | null = null;
  private widths: MinMax | null = null;
  /** The area's height when `widths` was found. */
  private widthsHeight: number | null = null;
  private lastMeasured: KeptLayout | null = null;
  private lastFinished: KeptLayout | null = null;
  private lastRowSizes: BoxSizes | null = null;
  private lastColumnSizes: BoxSizes | null = null;
  private across: Contributor | null = null;
  private down: Contributor | null = null;

  /** The child's item from an earlier layout, or else a new one. Subgrids depend on more than their own area. */
  static of(placed: PlacedItem, container: Box): GridItem {
    const { box } = placed;
    const item = keptItem(container, box);
    if (!(item instanceof GridItem)) {
      const made = new GridItem(placed, container.style);
      return hasSubgridAxis(box) || hasSubgridAxis(container) ? made : keepItem(container, box, made);
    }
    item.columns = placed.columns;
    item.rows = placed.rows;
    item.areaWidth = 0;
    item.areaHeight = null;
    item.columnShim = 0;
    item.rowShim = 0;
    item.measured = null;
    return item;
  }

  constructor({ box, columns, rows }: PlacedItem, container: ComputedStyle) {
    this.box = box;
    this.columns = columns;
    this.rows = rows;
    this.justify = selfAlignment(box.style.justifySelf, container.justifyItems);
    this.align = selfAlignment(box.style.alignSelf, container.alignItems);
    this.columnBaseline = baselineShare(box, this.justify, container, "x");
    this.rowBaseline = baselineShare(box, this.align, container, "y");
  }

  /** Whether the width can depend on the height of the area. */
  get widthFollowsHeight(): boolean {
    return (
      (hasPercentHeight(this.box) || this.stretchesHeight || isOrthogonal(this.box)) && widthFollowsHeight(this.box)
    );
  }

  setAreaWidth(width: number): void {
    if (width !== this.areaWidth || this.inherited !== null) this.measured = null;
    this.areaWidth = width;
  }

  contributions(): MinMax {
    const { box, areaHeight } = this;
    if (this.widths === null || this.widthsHeight !== areaHeight) {
      const isStretched = areaHeight !== null && this.widthFollowsHeight;
      this.widths = widthContributions(
        box,
        areaHeight,
        isStretched ? this.stretchedHeight(new BoxSizes(box, null, areaHeight)) : undefined,
      );
      this.widthsHeight = areaHeight;
    }
    return this.widths;
  }

  /** The item as one axis sees it. */
  contributor(direction: GridDirection): Contributor {
    const isAcross = direction === "columns";
    const { start, end } = isAcross ? this.columns : this.rows;
    let contributor = isAcross ? this.across : this.down;
    if (contributor === null) contributor = isAcross ? this.columnContributor() : this.rowContributor();
    else if (contributor.start !== start || contributor.end !== end) contributor = { ...contributor, start, end };
    if (isAcross) this.across = contributor;
    else this.down = contributor;
    return contributor;
  }

  private columnContributor(): Contributor {
    const { box } = this;
    const widths = (): MinMax => {
      const own = this.contributions();
      return this.columnShim === 0 ? own : { min: own.min + this.columnShim, max: own.max + this.columnShim };
    };
    const minimum = (hasAutomatic: boolean, limit: number): number => {
      if (!followsArea(box.style.width)) return widths().min;
      if (this.lastColumnSizes?.containingHeight !== this.areaHeight)
        this.lastColumnSizes = new BoxSizes(box, null, this.areaHeight);
      const sizes = this.lastColumnSizes;
      const floor = sizes.minWidth + horizontal(sizes.margin) + this.columnShim;
      const isAutomatic = hasAutomatic && box.style.minWidth === "auto" && hasAutomaticMinimum(box);
      return isAutomatic ? Math.max(floor, Math.min(widths().min, limit)) : floor;
    };
    const { start, end } = this.columns;
    return { start, end, minContent: () => widths().min, maxContent: () => widths().max, minimum };
  }

  private rowContributor(): Contributor {
    const { box } = this;
    const heightOf = (key: keyof MinMax): number => {
      if (!isOrthogonal(box)) return this.measure().height + vertical(this.measure().margin) + this.rowShim;
      const sizes = new BoxSizes(box, this.areaWidth, null);
      const own = (box.style.height === "fit-content" ? null : sizes.height) ?? sizes.intrinsicHeights()[key];
      return sizes.clampHeight(own) + vertical(sizes.margin) + this.rowShim;
    };
    const height = (): number => heightOf("min");
    const minimum = (hasAutomatic: boolean, limit: number): number => {
      const { minHeight } = box.style;
      if (!followsArea(box.style.height) || isContentKeyword(minHeight)) return height();
      if (this.lastRowSizes?.containingWidth !== this.areaWidth)
        this.lastRowSizes = new BoxSizes(box, this.areaWidth, null);
      const sizes = this.lastRowSizes;
      const floor = sizes.minHeight + vertical(sizes.margin) + this.rowShim;
      return hasAutomatic && minHeight === "auto" && hasAutomaticMinimum(box)
        ? Math.max(floor, Math.min(height(), limit))
        : floor;
    };
    const { start, end } = this.rows;
    return { start, end, minContent: height, maxContent: () => heightOf("max"), minimum };
  }

  /** The item in an area whose height is not known yet. */
  measure(): Fragment {
    if (this.measured === null) {
      this.lastMeasured = this.layOut(null, true, this.lastMeasured);
      this.measured = this.lastMeasured.fragment;
    }
    return this.measured;
  }

  /** The item in an area whose width is not known yet, for its baseline across the columns. */
  measureAcross(): Fragment {
    const sizes = new BoxSizes(this.box, 0, this.areaHeight);
    const width = sizes.clampWidth(sizes.width ?? this.contributions().max - horizontal(sizes.margin));
    return layoutBox(this.box, { ...this.constraints(sizes, true), width }, sizes);
  }

  /** A measuring pass keeps the fragment that it has: laying each level out once more is what makes nesting costly. */
  finish(measuring: boolean): Fragment {
    if (
      !measuring ||
      this.measured === null ||
      this.box.control !== null ||
      this.inherited !== null ||
      typeof this.box.style.height === "object"
    ) {
      this.lastFinished = this.layOut(this.areaHeight, measuring, this.lastFinished);
      return this.lastFinished.fragment.copy();
    }
    const fragment = this.measured.copy();
    fragment.height = this.stretchedHeight(new BoxSizes(this.box, this.areaWidth, this.areaHeight)) ?? fragment.height;
    return fragment;
  }

  /** `normal` stretches only what has no size or ratio of its own. */
  private get stretchesHeight(): boolean {
    const { height, marginTop, marginBottom, aspectRatio } = this.box.style;
    if (height !== "auto" || marginTop === "auto" || marginBottom === "auto") return false;
    const { keyword } = this.align;
    return keyword === "stretch" || (keyword === "normal" && !keepsOwnSize(this.box) && aspectRatio.ratio === null);
  }

  private stretchedHeight(sizes: BoxSizes): number | undefined {
    if (sizes.containingHeight === null) return undefined;
    const room = sizes.containingHeight - vertical(sizes.margin);
    return this.inherited?.rows ? room : this.stretchesHeight ? sizes.clampHeight(room) : undefined;
  }

  /** How to lay the item out in its area. */
  constraints(sizes: BoxSizes, measuring = false): Constraints {
    const { box, justify, inherited } = this;
    const { style } = box;
    const height = this.stretchedHeight(sizes);
    const canStretch = style.width === "auto" && style.marginLeft !== "auto" && style.marginRight !== "auto";
    const followsHeight = sizes.ratio !== null && (height ?? sizes.height) !== null;
    const fills = canStretch && justify.keyword === "normal" && !keepsOwnSize(box) && !followsHeight;
    let width: number | undefined;
    if (inherited?.columns) {
      width = sizes.stretchWidth();
    } else if (fills || (canStretch && justify.keyword === "stretch")) {
      width = sizes.clampWidth(fills ? sizes.clampWidthByRatio(sizes.stretchWidth()) : sizes.stretchWidth());
      if (box.kind === "table") width = Math.max(width, sizes.intrinsicWidths().min);
    }
    return {
      containingWidth: this.areaWidth,
      containingHeight: sizes.containingHeight,
      width,
      height,
      fitContent: true,
      subgrid: inherited,
      measuring,
    };
  }

  private layOut(height: number | null, measuring: boolean, last: KeptLayout | null): KeptLayout {
    const { box, areaWidth: width } = this;
    const isSame = last?.width === width && last.height === height && this.inherited === null;
    if (isSame && (measuring || !last.fragment.partial)) return last;
    const sizes = new BoxSizes(box, width, height);
    return { width, height, fragment: layoutBox(box, this.constraints(sizes, measuring), sizes) };
  }
}
