// https://drafts.csswg.org/css-grid/#auto-placement-algo, for `grid-auto-flow: row`. Swap the axes for columns.
import type { LineSpan } from "./line-resolution.js";

/** Lines here count from 0 at the start of the implicit grid. */
export interface Placement {
  readonly row: LineSpan;
  readonly column: LineSpan;
}

/** Items that would go beyond this many tracks share the last ones. */
const MAX_TRACKS = 200_000;

/** For each row, the taken stretches of columns in order, as pairs of start and end. */
class Occupancy {
  private readonly rows: number[][] = [];

  take({ row, column }: Placement): void {
    const first = row.start as number;
    for (let index = first; index < first + row.span; index++) {
      while (this.rows.length <= index) this.rows.push([]);
      addStretch(this.rows[index], column.start as number, (column.start as number) + column.span);
    }
  }

  /** The first column from `column` on where an area of this size is free. */
  firstFree(row: number, rowSpan: number, column: number, columnSpan: number): number {
    let start = column;
    for (let index = row; index < Math.min(row + rowSpan, this.rows.length); index++) {
      const stretches = this.rows[index];
      const before = start;
      for (let at = 0; at < stretches.length && stretches[at] < start + columnSpan; at += 2)
        start = Math.max(start, stretches[at + 1]);
      if (start !== before && index > row) index = row - 1;
    }
    return start;
  }
}

function addStretch(stretches: number[], start: number, end: number): void {
  let first = stretches.length;
  while (first > 0 && stretches[first - 1] >= start) first -= 2;
  let last = first;
  while (last < stretches.length && stretches[last] <= end) last += 2;
  const merges = last > first;
  stretches.splice(
    first,
    last - first,
    merges ? Math.min(start, stretches[first]) : start,
    merges ? Math.max(end, stretches[last - 1]) : end,
  );
}

/** Fills in every null `start`. False if some items had to share the last tracks. */
export function placeItems(items: readonly Placement[], explicitColumns: number, isDense: boolean): boolean {
  const occupancy = new Occupancy();
  for (const item of items) if (item.row.start !== null && item.column.start !== null) occupancy.take(item);

  const rowCursors = new Map<number, number>();
  for (const item of items) {
    const { row, column } = item;
    if (row.start === null || column.start !== null) continue;
    column.start = Math.min(
      occupancy.firstFree(row.start, row.span, rowCursors.get(row.start) ?? 0, column.span),
      MAX_TRACKS,
    );
    if (!isDense) rowCursors.set(row.start, column.start + column.span);
    occupancy.take(item);
  }

  const columns = items.reduce(
    (most, { column }) => Math.max(most, (column.start ?? 0) + column.span),
    explicitColumns,
  );
  let cursor = { row: 0, column: 0 };
  // Dense packing starts over for each item, but where one of the same shape found no room, there still is none.
  const denseCursors = new Map<string, typeof cursor>();
  for (const item of items) {
    const { row, column } = item;
    if (row.start !== null) continue;
    if (isDense) {
      const shape = `${row.span} ${column.span} ${column.start}`;
      cursor = denseCursors.get(shape) ?? { row: 0, column: 0 };
      denseCursors.set(shape, cursor);
    }
    if (column.start !== null && column.start < cursor.column && !isDense) cursor.row++;
    for (; ; cursor.row++, cursor.column = 0) {
      cursor.column = occupancy.firstFree(cursor.row, row.span, column.start ?? cursor.column, column.span);
      if (column.start === null ? cursor.column + column.span <= columns : cursor.column === column.start) break;
    }
    row.start = Math.min(cursor.row, MAX_TRACKS);
    column.start = cursor.column;
    cursor.column += column.span;
    if (cursor.row < MAX_TRACKS) occupancy.take(item);
  }
  return items.every(({ row, column }) => row.start !== MAX_TRACKS && column.start !== MAX_TRACKS);
}
