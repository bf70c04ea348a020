import { type AlignmentAxis, distribute } from "../sizing/alignment.js";
import { snap } from "../sizing/units.js";
import type { Alignment, Pair, TrackSize } from "../style/values.js";
import { type ExplicitAxis, fixedBreadth } from "./explicit-grid.js";

type Intrinsic = "auto" | "min-content" | "max-content";

/** One track while it is being sized. https://drafts.csswg.org/css-grid/#algo-init */
export class Track {
  /** Null where the sizing function is a fixed size, or for the maximum a flexible one. */
  readonly min: Intrinsic | null = null;
  readonly max: Intrinsic | null = null;
  readonly flex: number | null = null;
  /** The maximum, if it is fixed. */
  readonly fixedMax: number | null = null;
  /** The argument of `fit-content()`. */
  readonly cap: number = Number.POSITIVE_INFINITY;
  base = 0;
  limit = 0;
  isInfinitelyGrowable = false;
  /** The largest increase that an item of the present group asks for, or -1. */
  planned = -1;
  /** What the present item adds. */
  incurred = 0;
  /** From the start of the content box, once the tracks are aligned. */
  offset = 0;

  /** A null `size` makes a collapsed track. */
  constructor(
    readonly size: TrackSize | null,
    basis: number | null,
  ) {
    if (size === null) {
      this.fixedMax = 0;
      return;
    }
    const fixedMin = fixedBreadth(size.min, basis);
    this.fixedMax = fixedBreadth(size.max, basis);
    if (fixedMin === null) this.min = typeof size.min === "string" ? size.min : "auto";
    if (typeof size.max === "object" && "fr" in size.max) this.flex = size.max.fr;
    else if (this.fixedMax === null) this.max = typeof size.max === "string" ? size.max : "auto";
    if (size.fitContent !== null) this.cap = fixedBreadth(size.fitContent, basis) ?? this.cap;
    this.base = fixedMin ?? 0;
    this.limit = Math.max(this.base, this.fixedMax ?? Number.POSITIVE_INFINITY);
  }

  get isIntrinsic(): boolean {
    return this.min !== null || this.max !== null;
  }
}

/** The tracks that an item covers: from `start` up to, not including, `end`. */
export interface TrackRange {
  readonly start: number;
  readonly end: number;
}

/** What the implicit grid is like along one axis. */
export interface GridAxis {
  readonly explicit: ExplicitAxis;
  /** How many implicit tracks come before the explicit grid. */
  readonly leading: number;
  /** Null for a collapsed track. */
  readonly sizes: readonly (TrackSize | null)[];
}

/** https://drafts.csswg.org/css-grid/#implicit-grids */
export function implicitAxis(
  explicit: ExplicitAxis,
  auto: readonly TrackSize[],
  leading: number,
  ranges: readonly TrackRange[],
): GridAxis {
  const count = ranges.reduce((most, { end }) => Math.max(most, end), leading + explicit.count);
  const used = new Set<number>();
  for (const { start, end } of explicit.fitEnd > 0 ? ranges : [])
    for (let track = start; track < end; track++) used.add(track);
  const sizes = Array.from({ length: count }, (_, track) => {
    const index = track - leading;
    if (index >= explicit.fitStart && index < explicit.fitEnd && !used.has(track)) return null;
    return (
      explicit.tracks[index] ??
      (auto.at((index < 0 ? index : index - explicit.tracks.length) % auto.length) as TrackSize)
    );
  });
  return { explicit, leading, sizes };
}

/** The tracks of one axis, with the gap between those that are not collapsed. */
export class TrackSet {
  readonly tracks: Track[];
  /** Where the first track starts, or would start. */
  start = 0;

  constructor(
    readonly axis: GridAxis,
    basis: number | null,
    readonly gap: number,
  ) {
    this.tracks = axis.sizes.map((size) => new Track(size, basis));
  }

  get shown(): Track[] {
    return this.tracks.filter((track) => track.size !== null);
  }

  get total(): number {
    return Math.max(
      0,
      this.tracks.reduce((sum, track) => (track.size === null ? sum : sum + track.base + this.gap), -this.gap),
    );
  }

  /** https://drafts.csswg.org/css-grid/#grid-align */
  align(alignment: Alignment, room: number, axis: AlignmentAxis): void {
    const { offset, between } = distribute(alignment, room - this.total, this.shown.length, axis);
    let position = offset;
    let end = offset;
    for (const track of this.tracks) {
      track.offset = snap(track.size === null ? end : position);
      if (track.size === null) continue;
      end = position + track.base;
      position = end + this.gap + between;
    }
    this.start = offset;
  }

  /** For a subgrid, whose parent has sized and aligned the tracks. */
  adopt(spans: readonly Pair<number>[]): this {
    for (const [index, track] of this.tracks.entries()) {
      const [from, to] = spans[index] ?? [0, 0];
      track.offset = from;
      track.base = to - from;
    }
    return this;
  }

  /** Once aligned. */
  extentOf({ start, end }: TrackRange): number {
    const last = this.tracks[end - 1];
    return last.offset + last.base - this.tracks[start].offset;
  }
}
