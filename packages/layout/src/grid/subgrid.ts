// https://drafts.csswg.org/css-grid-2/#subgrids
import type { Box } from "../box/box.js";
import { containment } from "../box/traits.js";
import { gapSize } from "../sizing/alignment.js";
import { bordersOf, marginsOf, paddingsOf } from "../sizing/box-model.js";
import { addEdges, snap } from "../sizing/units.js";
import { Containment, type Pair, type TrackList, type TrackSize } from "../style/values.js";
import { isTurned } from "../writing-mode/turn-box.js";
import type { BaselineGroups, BaselineMember } from "./baseline-groups.js";
import type { Contributor } from "./track-sizing.js";
import type { GridAxis, TrackRange, TrackSet } from "./tracks.js";

export type GridDirection = "columns" | "rows";

/** What a subgrid takes from its parent along one axis, in its own direction. */
export interface InheritedAxis {
  /** The parent's names for each line. */
  readonly lineNames: readonly (readonly string[])[];
  /** Where each track starts and ends in the subgrid's content box. Null until the parent has sized them. */
  readonly tracks: readonly Pair<number>[] | null;
  /** The baselines that are shared in those tracks. */
  readonly baselines: readonly BaselineMember[];
}

export type InheritedAxes = Readonly<Record<GridDirection, InheritedAxis | null>>;

const AUTO_TRACK: TrackSize = { min: "auto", max: "auto", fitContent: null };

export function templateOf({ style }: Box, direction: GridDirection): TrackList | null {
  return direction === "columns" ? style.gridTemplateColumns : style.gridTemplateRows;
}

export function isSubgrid(box: Box, direction: GridDirection): boolean {
  if (box.kind !== "grid" || box.isInside || isTurned(box) || templateOf(box, direction)?.subgrid !== true)
    return false;
  return (containment(box) & (Containment.layout | Containment.paint)) === 0;
}

/** Stands in for the template `subgrid`, with the parent's line names before the subgrid's own. */
export function inheritedTemplate({ lineNames }: InheritedAxis, own: TrackList | null): TrackList {
  const names = lineNames.map((each, line) => [...each, ...(own?.lineNames[line] ?? [])]);
  return { tracks: lineNames.slice(1).map(() => AUTO_TRACK), lineNames: names, subgrid: false };
}

/** How one axis of a subgrid lies on its parent's tracks. */
export class SubgridAxis {
  private readonly isFlipped: boolean;
  /** The margin, border and padding at the subgrid's own start and end. */
  private readonly edges: Pair<number>;
  /** What each item gives up on either side of a gap that is wider than the parent's. */
  private readonly halfGap: number;

  constructor(
    box: Box,
    direction: GridDirection,
    private readonly range: TrackRange,
    parentGap: number,
    areaWidth: number,
  ) {
    const { style } = box;
    const { top, right, bottom, left } = addEdges(
      marginsOf(style, areaWidth),
      addEdges(bordersOf(style), paddingsOf(style, areaWidth)),
    );
    const gap = direction === "columns" ? style.columnGap : style.rowGap;
    this.isFlipped = direction === "columns" && style.direction !== box.parent?.style.direction;
    this.edges = direction === "rows" ? [top, bottom] : style.direction === "rtl" ? [right, left] : [left, right];
    this.halfGap = gap === "normal" ? 0 : snap((gapSize(gap, null) - parentGap) / 2);
  }

  inherit({ explicit, leading }: GridAxis, sized: TrackSet | null, groups: BaselineGroups | null): InheritedAxis {
    const { start, end } = this.range;
    const lineNames = Array.from({ length: end - start + 1 }, (_, line) => explicit.namesOf(start + line - leading));
    if (this.isFlipped) lineNames.reverse();
    const baselines = groups?.within(this.range).map((member) => this.lowerBaseline(member)) ?? [];
    if (sized === null) return { lineNames, tracks: null, baselines };

    const origin = sized.tracks[start].offset;
    const extent = sized.extentOf(this.range);
    const spans = sized.tracks.slice(start, end).map(({ offset, base }): Pair<number> => {
      const from = this.isFlipped ? extent - (offset - origin) - base : offset - origin;
      return [from, from + base];
    });
    if (this.isFlipped) spans.reverse();
    const tracks = spans.map(([from, to], index): Pair<number> => {
      const [before, after] = this.extraAround({ start: index, end: index + 1 });
      return [from + before - this.edges[0], Math.max(from + before, to - after) - this.edges[0]];
    });
    return { lineNames, tracks, baselines };
  }

  /** The subgrid's items as the parent's tracks see them. Its edges count even where no item touches them. */
  lift(items: readonly Contributor[]): Contributor[] {
    const count = this.range.end - this.range.start;
    const nothing = (): number => 0;
    const edges = [0, count - 1].map((start) => ({
      start,
      end: start + 1,
      minContent: nothing,
      maxContent: nothing,
      minimum: nothing,
    }));
    return [...items, ...edges].map((item) => {
      const [before, after] = this.extraAround(item);
      const extra = before + after;
      const start = this.range.start + (this.isFlipped ? count - item.end : item.start);
      return {
        start,
        end: start + item.end - item.start,
        minContent: () => item.minContent() + extra,
        maxContent: () => item.maxContent() + extra,
        minimum: (hasAutomatic, limit) => item.minimum(hasAutomatic, limit - extra) + extra,
      };
    });
  }

  /** One of the subgrid's items as the parent's baseline groups see it. */
  liftBaseline(member: BaselineMember): BaselineMember {
    const distance = member.distance + this.extraAround(member)[Number(member.isAtEnd)];
    const start = this.isFlipped ? this.range.end - member.end : this.range.start + member.start;
    return { start, end: start + member.end - member.start, isAtEnd: member.isAtEnd !== this.isFlipped, distance };
  }

  private lowerBaseline(member: BaselineMember): BaselineMember {
    const start = this.isFlipped ? this.range.end - member.end : member.start - this.range.start;
    const own = { start, end: start + 1, isAtEnd: member.isAtEnd !== this.isFlipped };
    return { ...own, distance: member.distance - this.extraAround(own)[Number(own.isAtEnd)] };
  }

  private extraAround({ start, end }: TrackRange): Pair<number> {
    return [
      start === 0 ? this.edges[0] : this.halfGap,
      end === this.range.end - this.range.start ? this.edges[1] : this.halfGap,
    ];
  }
}

export function hasSubgridAxis(box: Box): boolean {
  return box.kind === "grid" && (isSubgrid(box, "columns") || isSubgrid(box, "rows"));
}
