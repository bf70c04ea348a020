// https://drafts.csswg.org/css-grid/#algo-grid-sizing
import type { Box } from "../box/box.js";
import { type AlignmentAxis, gapSize, stretches } from "../sizing/alignment.js";
import { baselineDistance, ownBaseline } from "../sizing/baselines.js";
import { BoxSizes } from "../sizing/box-sizes.js";
import { hasPercentHeight } from "../sizing/content-widths.js";
import type { AxisRoom } from "../sizing/fixed-room.js";
import type { Fragment } from "../sizing/fragment.js";
import { usedWidth } from "../sizing/layout-box.js";
import { clamp, horizontal } from "../sizing/units.js";
import type { Alignment, Length, TrackSize } from "../style/values.js";
import { BaselineGroups, type BaselineMember } from "./baseline-groups.js";
import { fixedBreadth } from "./explicit-grid.js";
import { GridItem } from "./item.js";
import { type GridStructure, gridStructure } from "./structure.js";
import {
  type GridDirection,
  hasSubgridAxis,
  type InheritedAxes,
  type InheritedAxis,
  isSubgrid,
  SubgridAxis,
} from "./subgrid.js";
import { type Contributor, sizeTracks } from "./track-sizing.js";
import { TrackSet } from "./tracks.js";

const UNKNOWN_ROOM: AxisRoom = { size: null, min: 0, max: Number.POSITIVE_INFINITY };

const SHIMS = { columns: "columnShim", rows: "rowShim" } as const;

function dependsOnRoom(size: TrackSize | null): boolean {
  return (
    size !== null && [size.min, size.max, size.fitContent].some((each) => typeof each === "object" && each !== null)
  );
}

/** Each level measures all those below it again. */
const MAX_BASELINE_DEPTH = 4;

function isDeepSubgrid(box: Box): boolean {
  let depth = 0;
  for (let outer: Box | null = box; outer !== null && hasSubgridAxis(outer); outer = outer.parent)
    if (++depth > MAX_BASELINE_DEPTH) return true;
  return false;
}

/** Whether an item of a subgrid, or of one inside it, may ask for baseline alignment. */
function holdsBaselines({ style, children }: Box): boolean {
  const asks = (...values: Alignment[]): boolean => values.some(({ keyword }) => keyword.endsWith("baseline"));
  return (
    asks(style.alignItems, style.justifyItems) ||
    (children as Box[]).some(
      (child) =>
        asks(child.style.alignSelf, child.style.justifySelf) || (hasSubgridAxis(child) && holdsBaselines(child)),
    )
  );
}

/** Sizes and aligns the columns and rows of one grid in one room. */
export class GridSizer {
  readonly structure: GridStructure;
  readonly items: readonly GridItem[];
  readonly across: AlignmentAxis;
  readonly down: AlignmentAxis;
  /** The rows' size before the container's limits apply, and after. */
  contentHeight = 0;
  usedHeight = 0;
  private readonly baselines: Record<GridDirection, BaselineGroups | null> = { columns: null, rows: null };

  constructor(
    private readonly box: Box,
    private readonly width: AxisRoom,
    private readonly height: AxisRoom,
    private readonly inherited: InheritedAxes | null = null,
  ) {
    const { style } = box;
    const isRightToLeft = style.direction === "rtl";
    this.across = { writingMode: style.writingMode, isHorizontal: true, isRightToLeft, isReversed: false };
    this.down = { writingMode: style.writingMode, isHorizontal: false, isRightToLeft, isReversed: false };
    this.structure = gridStructure(box, width, height, inherited);
    this.items = this.structure.items.map((item) => GridItem.of(item, box));

    // Until the rows are sized, only an area in fixed rows has a height.
    const { tracks, gap } = this.newRows(height.size);
    for (const item of this.items) {
      if (tracks[item.rows.start].fixedMax === null) continue;
      const spanned = tracks.slice(item.rows.start, item.rows.end);
      if (spanned.every((track) => track.fixedMax !== null))
        item.areaHeight = spanned.reduce((sum, track) => sum + track.limit + gap, -gap);
    }
  }

  size(isMinContent = false): { columns: TrackSet; rows: TrackSet } {
    let columns = this.sizeColumns(isMinContent);
    let rows = this.sizeRows();
    if (this.needsRows) {
      columns = this.sizeColumns(isMinContent);
      rows = this.sizeRows();
    }
    return { columns, rows };
  }

  /** Whether the columns can depend on the rows. */
  get needsRows(): boolean {
    return this.items.some((item) => item.widthFollowsHeight);
  }

  sizeColumns(isMinContent: boolean): TrackSet {
    const { width: room, items } = this;
    const { columnGap, justifyContent } = this.box.style;
    const columns = new TrackSet(this.structure.columns, room.size, gapSize(columnGap, room.size));
    const adopted = this.inherited?.columns?.tracks;
    this.shimBaselines("columns");
    if (adopted) {
      columns.adopt(adopted);
    } else {
      sizeTracks(columns, this.contributors("columns"), {
        room,
        isMinContent,
        stretches: room.size !== null && stretches(justifyContent),
      });
      columns.align(justifyContent, room.size ?? columns.total, this.across);
    }
    for (const item of items) {
      item.setAreaWidth(columns.extentOf(item.columns));
      this.handDown(item, "columns", columns);
    }
    return columns;
  }

  /** The items of a subgrid take part in its parent's track sizing, in its place. */
  private contributors(direction: GridDirection): Contributor[] {
    const contributors: Contributor[] = [];
    for (const item of this.items) {
      this.handDown(item, direction, null);
      if (!item.inherited?.[direction]) contributors.push(item.contributor(direction));
      else for (const lifted of this.subgridContributors(item, direction)) contributors.push(lifted);
    }
    return contributors;
  }

  private subgridContributors(item: GridItem, direction: GridDirection): Contributor[] {
    const nested = this.nestedSizer(item, direction);
    nested.shimBaselines(direction);
    return this.subgridAxis(item, direction).lift(nested.contributors(direction));
  }

  private nestedSizer(item: GridItem, direction: GridDirection): GridSizer {
    let width = UNKNOWN_ROOM;
    if (direction === "rows") {
      const sizes = new BoxSizes(item.box, item.areaWidth, null);
      width = { ...width, size: usedWidth(sizes, item.constraints(sizes)) - horizontal(sizes.inset) };
    }
    const nested = new GridSizer(item.box, width, UNKNOWN_ROOM, item.inherited);
    if (direction === "rows") nested.sizeColumns(false);
    return nested;
  }

  private subgridAxis(item: GridItem, direction: GridDirection): SubgridAxis {
    return new SubgridAxis(item.box, direction, item[direction], this.gapOf(direction), item.areaWidth);
  }

  /** A subgrid whose gap is `normal` has its parent's. */
  private gapOf(direction: GridDirection): number {
    const gapIn = ({ style }: Box): Length | "normal" => (direction === "columns" ? style.columnGap : style.rowGap);
    let owner = this.box;
    while (gapIn(owner) === "normal" && isSubgrid(owner, direction) && owner.parent?.kind === "grid")
      owner = owner.parent;
    return gapSize(gapIn(owner), direction === "columns" ? this.width.size : this.height.size);
  }

  private handDown(item: GridItem, direction: GridDirection, sized: TrackSet | null): void {
    if (!hasSubgridAxis(item.box)) return;
    const axisOf = (each: GridDirection): InheritedAxis | null => {
      if (!isSubgrid(item.box, each)) return null;
      const known = each === direction ? null : item.inherited?.[each];
      return (
        known ??
        this.subgridAxis(item, each).inherit(
          this.structure[each],
          each === direction ? sized : null,
          this.baselines[each],
        )
      );
    };
    item.inherited = { columns: axisOf("columns"), rows: axisOf("rows") };
  }

  private hasFixedRows({ rows }: GridItem): boolean {
    const { min, max } = this.structure.rows.sizes[rows.start] as TrackSize;
    return typeof min !== "string" && typeof max !== "string";
  }

  private newRows(basis: number | null): TrackSet {
    return new TrackSet(this.structure.rows, basis, gapSize(this.box.style.rowGap, basis));
  }

  private sizeRows(): TrackSet {
    const { height, items } = this;
    const { alignContent, rowGap } = this.box.style;
    const adopted = this.inherited?.rows?.tracks;
    // Measured here, not deep in the track sizing, so that nested grids take little stack.
    for (const item of items) if (!this.hasFixedRows(item) && !item.inherited?.rows && !adopted) item.measure();
    this.shimBaselines("rows");
    const contributors = adopted ? [] : this.contributors("rows");
    const run = (size: number | null): TrackSet => {
      const set = this.newRows(size);
      sizeTracks(set, contributors, { room: { ...height, size }, stretches: stretches(alignContent) });
      return set;
    };
    let rows = run(height.size);
    this.contentHeight = rows.total;
    this.usedHeight = height.size ?? clamp(rows.total, height.min, height.max);
    if (height.size === null && (typeof rowGap === "object" || this.structure.rows.sizes.some(dependsOnRoom)))
      rows = run(this.usedHeight);
    rows.align(alignContent, this.usedHeight, this.down);
    if (adopted) rows.adopt(adopted);
    for (const item of items) {
      item.areaHeight = rows.extentOf(item.rows);
      this.handDown(item, "rows", rows);
    }
    return rows;
  }

  /** `fragmentOf` gives an item's final fragment, once it has one. */
  shimBaselines(direction: GridDirection, fragmentOf?: (item: GridItem) => Fragment): void {
    const own = this.baselineMembers(direction, fragmentOf);
    const others = [...this.subgridBaselines(direction), ...(this.inherited?.[direction]?.baselines ?? [])];
    if (own.length + others.length === 0) return;
    const groups = new BaselineGroups([...own, ...others]);
    this.baselines[direction] = groups;
    for (const member of own) member.item[SHIMS[direction]] = groups.shimOf(member);
  }

  private baselineMembers(
    direction: GridDirection,
    fragmentOf?: (item: GridItem) => Fragment,
  ): (BaselineMember & { item: GridItem })[] {
    const members = [];
    for (const item of this.items) {
      const share = direction === "rows" ? item.rowBaseline : item.columnBaseline;
      if (share === null || isSubgrid(item.box, direction)) continue;
      item[SHIMS[direction]] = 0;
      const fragment = fragmentOf?.(item) ?? (direction === "rows" ? item.measure() : item.measureAcross());
      if (this.sizeFollowsTracks(item, direction) && ownBaseline(fragment, share.which, share.axis) === null) continue;
      members.push({
        ...item[direction],
        item,
        isAtEnd: share.isAtEnd,
        distance: baselineDistance(fragment, share, this.box.style),
      });
    }
    return members;
  }

  /** The items of subgrids join their parent's groups. */
  private subgridBaselines(direction: GridDirection): BaselineMember[] {
    const subgrids = this.items.filter(({ box }) => isSubgrid(box, direction));
    return subgrids.flatMap((item) => {
      if (isDeepSubgrid(item.box) || !holdsBaselines(item.box)) return [];
      if (!item.inherited?.[direction]) this.handDown(item, direction, null);
      const nested = this.nestedSizer(item, direction);
      const axis = this.subgridAxis(item, direction);
      return [...nested.baselineMembers(direction), ...nested.subgridBaselines(direction)].map((member) =>
        axis.liftBaseline(member),
      );
    });
  }

  /** Such an item's edge would, as its baseline, depend on the tracks that it helps to size. https://drafts.csswg.org/css-grid/#row-align */
  private sizeFollowsTracks(item: GridItem, direction: GridDirection): boolean {
    const { box, [direction]: range } = item;
    const isRows = direction === "rows";
    const { width, minWidth, maxWidth } = box.style;
    const isRelative = isRows
      ? hasPercentHeight(box)
      : [width, minWidth, maxWidth].some((each) => typeof each === "object");
    if (!isRelative) return false;
    const spanned = this.structure[direction].sizes.slice(range.start, range.end);
    return spanned.some((size) => size !== null && [size.min, size.max].some((each) => fixedBreadth(each, 0) === null));
  }
}
