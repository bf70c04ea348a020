// https://drafts.csswg.org/css-grid/#explicit-grids, one axis at a time.
import { lengthOf } from "../sizing/box-model.js";
import type { AxisRoom } from "../sizing/fixed-room.js";
import type { GridAreas, TrackBreadth, TrackList, TrackRepeat, TrackSize } from "../style/values.js";

/** The most explicit tracks, the farthest line that can be named, and the longest span. */
export const MAX_LINES = 1000;

export class ExplicitAxis {
  readonly tracks: TrackSize[] = [];
  /** The names that the template gives each line, without those that areas imply. */
  readonly lineNames: string[][] = [[]];
  /** The tracks of an `auto-fit` repetition, which collapse when they are empty. */
  fitStart = 0;
  fitEnd = 0;
  /** Areas can make the explicit grid larger than `tracks`. */
  readonly count: number;
  /** Whether a template, a line or a span has gone beyond `maxLines`. */
  isShortened = false;
  private readonly linesByName = new Map<string, number[]>();

  constructor(
    template: TrackList | null,
    areas: GridAreas | null,
    isColumns: boolean,
    repetitions: number,
    readonly maxLines: number,
  ) {
    if (template !== null && !template.subgrid) this.append(template, repetitions);
    for (const [line, names] of this.lineNames.entries()) for (const name of names) this.name(name, line);
    const areaCount = areas === null ? 0 : this.within(isColumns ? areas[0].length : areas.length);
    this.count = Math.max(this.tracks.length, areaCount);

    const extents = new Map<string, [start: number, end: number]>();
    for (const [y, row] of (areas ?? []).entries()) {
      for (const [x, name] of row.entries()) {
        const track = Math.min(isColumns ? x : y, maxLines - 1);
        if (name !== ".") extents.set(name, [extents.get(name)?.[0] ?? track, track + 1]);
      }
    }
    for (const [name, [start, end]] of extents) {
      this.name(`${name}-start`, start);
      this.name(`${name}-end`, end);
    }
  }

  /** A count or a line, brought within `maxLines` of zero. */
  within(wanted: number): number {
    if (Math.abs(wanted) <= this.maxLines) return wanted;
    this.isShortened = true;
    return Math.sign(wanted) * this.maxLines;
  }

  private get hasRoom(): boolean {
    return this.within(this.tracks.length + 1) > this.tracks.length;
  }

  /** In order, counting from 0. */
  linesNamed(name: string): readonly number[] {
    return this.linesByName.get(name) ?? [];
  }

  namesOf(line: number): string[] {
    return [...this.linesByName].filter(([, lines]) => lines.includes(line)).map(([name]) => name);
  }

  private name(name: string, line: number): void {
    const lines = this.linesByName.get(name);
    if (lines === undefined) this.linesByName.set(name, [line]);
    else if (line > lines[lines.length - 1] || !lines.includes(line))
      lines.splice(lines.findLastIndex((each) => each < line) + 1, 0, line);
  }

  private append({ tracks, lineNames }: TrackList, repetitions: number): void {
    for (const [index, names] of lineNames.entries()) {
      for (const name of names) this.lineNames[this.tracks.length].push(name);
      const entry = tracks[index];
      if (entry === undefined || !this.hasRoom) return;
      if (!("count" in entry)) {
        this.tracks.push(entry);
        this.lineNames.push([]);
        continue;
      }
      const start = this.tracks.length;
      const count = typeof entry.count === "number" ? entry.count : repetitions;
      for (let done = 0; done < count && this.hasRoom; done++) this.append(entry.list, 0);
      if (entry.count === "auto-fit") [this.fitStart, this.fitEnd] = [start, this.tracks.length];
    }
  }
}

/** Null for the breadths that depend on content or on free space, and for a percentage of an unknown size. */
export function fixedBreadth(breadth: TrackBreadth, basis: number | null): number | null {
  if (typeof breadth === "string" || (typeof breadth === "object" && (basis === null || "fr" in breadth))) return null;
  return Math.max(0, lengthOf(breadth as Exclude<typeof breadth, { fr: number }>, basis ?? 0));
}

function isAutoRepeat(entry: TrackSize | TrackRepeat): entry is TrackRepeat {
  return "count" in entry && typeof entry.count === "string";
}

/** https://drafts.csswg.org/css-grid/#auto-repeat */
export function autoRepetitions(template: TrackList | null, room: AxisRoom, gap: number): number {
  const repeat = template?.tracks.find(isAutoRepeat);
  if (template === null || repeat === undefined) return 0;
  const limit = room.size ?? (room.max < Number.POSITIVE_INFINITY ? Math.max(room.min, room.max) : null);
  const basis = limit ?? room.min;
  const sizeOf = (entry: TrackSize | TrackRepeat, least: number): number => {
    if (!("count" in entry))
      return Math.max(fixedBreadth(entry.min, basis) ?? 0, fixedBreadth(entry.max, basis) ?? 0, least) + gap;
    return typeof entry.count === "number"
      ? entry.count * entry.list.tracks.reduce((sum, track) => sum + sizeOf(track, 0), 0)
      : 0;
  };
  const others = template.tracks.reduce((sum, entry) => sum + sizeOf(entry, 0), -gap);
  const count = (basis - others) / repeat.list.tracks.reduce((sum, track) => sum + sizeOf(track, 1), 0);
  return Math.max(1, Math.min(limit === null ? Math.ceil(count) : Math.floor(count), MAX_LINES + 1));
}
