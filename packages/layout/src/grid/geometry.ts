import type { Box } from "../box/box.js";
import { serializeIdentifier, serializeNumber } from "../css/serialize.js";
import type { Frame } from "../sizing/formatting-context.js";
import type { Fragment } from "../sizing/fragment.js";
import type { Rect, Size } from "../sizing/units.js";
import type { GridLine } from "../style/values.js";
import { isAutoLine, resolveLines } from "./line-resolution.js";
import type { PlacedItem } from "./structure.js";
import type { TrackSet } from "./tracks.js";

/** Where a grid's tracks ended up: its fragment's `details`. */
export class GridGeometry {
  private itemsByBox: Map<Box, PlacedItem> | null = null;

  constructor(
    private readonly frame: Frame,
    private readonly height: number,
    private readonly isRightToLeft: boolean,
    readonly columns: TrackSet,
    readonly rows: TrackSet,
    private readonly items: readonly PlacedItem[],
  ) {}

  /** The left edge of a stretch that is given from the start of the inline axis. */
  leftOf(start: number, width: number): number {
    return this.frame.inset.left + (this.isRightToLeft ? this.frame.width - start - width : start);
  }

  /** The containing block of an out-of-flow descendant. https://drafts.csswg.org/css-grid/#abspos-items */
  areaFor({ style }: Box): Rect {
    const { padding, inset, width: contentWidth } = this.frame;
    const [before, after] = this.isRightToLeft ? [padding.right, padding.left] : [padding.left, padding.right];
    const [start = -before, end = contentWidth + after] = edgesOf(
      this.columns,
      style.gridColumnStart,
      style.gridColumnEnd,
    );
    const [top = -padding.top, bottom = this.height + padding.bottom] = edgesOf(
      this.rows,
      style.gridRowStart,
      style.gridRowEnd,
    );
    const width = Math.max(0, end - start);
    return { x: this.leftOf(start, width), y: inset.top + top, width, height: Math.max(0, bottom - top) };
  }

  /** The size of an item's grid area. */
  areaSizeOf(box: Box): Size | null {
    this.itemsByBox ??= new Map(this.items.map((item) => [item.box, item]));
    const item = this.itemsByBox.get(box);
    return item === undefined
      ? null
      : { width: this.columns.extentOf(item.columns), height: this.rows.extentOf(item.rows) };
  }

  /** https://drafts.csswg.org/css-grid/#resolved-track-list */
  trackList(direction: "columns" | "rows"): string {
    const { axis, tracks } = this[direction];
    const namesAt = (line: number): string[] => {
      const names = axis.explicit.lineNames[line - axis.leading] ?? [];
      return names.length === 0 ? [] : [`[${names.map(serializeIdentifier).join(" ")}]`];
    };
    const parts = tracks.flatMap((track, index) => [...namesAt(index), `${serializeNumber(track.base)}px`]);
    return tracks.length === 0 ? "none" : [...parts, ...namesAt(tracks.length)].join(" ");
  }
}

export function gridGeometryOf({ details }: Fragment): GridGeometry | null {
  return details instanceof GridGeometry ? details : null;
}

/** Where the lines of an out-of-flow box are. Undefined for `auto` and for a line that the grid does not have. */
function edgesOf(
  { axis, tracks, start: origin }: TrackSet,
  startLine: GridLine,
  endLine: GridLine,
): (number | undefined)[] {
  const { start, span } = resolveLines(axis.explicit, startLine, endLine);
  if (start === null) return [];
  const endOf = (count: number): number => (count === 0 ? origin : tracks[count - 1].offset + tracks[count - 1].base);
  const [first, last] = [start + axis.leading, start + axis.leading + span];
  const exists = (line: number, written: GridLine): boolean =>
    !isAutoLine(written) && line >= 0 && line <= tracks.length;
  const startOf = (line: number): number =>
    tracks.find((track, index) => index >= line && track.size !== null)?.offset ?? endOf(line);
  return [exists(first, startLine) ? startOf(first) : undefined, exists(last, endLine) ? endOf(last) : undefined];
}
