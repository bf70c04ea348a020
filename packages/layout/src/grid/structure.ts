import type { Box } from "../box/box.js";
import { gapSize } from "../sizing/alignment.js";
import type { AxisRoom } from "../sizing/fixed-room.js";
import { autoRepetitions, ExplicitAxis } from "./explicit-grid.js";
import { type LineSpan, resolveLines } from "./line-resolution.js";
import { placeItems } from "./placement.js";
import { type GridAxis, implicitAxis, type TrackRange } from "./tracks.js";

export interface PlacedItem {
  readonly box: Box;
  readonly columns: TrackRange;
  readonly rows: TrackRange;
}

/** A grid's tracks and where its items are, before anything has a size. */
export interface GridStructure {
  readonly columnRepetitions: number;
  readonly rowRepetitions: number;
  readonly columns: GridAxis;
  readonly rows: GridAxis;
  readonly items: readonly PlacedItem[];
}

/** Moves the lines so that the first implicit one is 0, and gives how far. */
function rebase(spans: readonly LineSpan[]): number {
  const leading = spans.reduce((most, { start }) => Math.max(most, -(start ?? 0)), 0);
  for (const span of spans) if (span.start !== null) span.start += leading;
  return leading;
}

function rangeOf({ start, span }: LineSpan): TrackRange {
  return { start: start as number, end: (start as number) + span };
}

/** Kept on the box for as long as the room gives the same repetitions. */
export function gridStructure(box: Box, width: AxisRoom, height: AxisRoom): GridStructure {
  const { style } = box;
  const columnRepetitions = autoRepetitions(style.gridTemplateColumns, width, gapSize(style.columnGap, width.size));
  const rowRepetitions = autoRepetitions(style.gridTemplateRows, height, gapSize(style.rowGap, height.size));
  const known = box.derived as GridStructure | null;
  if (known?.columnRepetitions === columnRepetitions && known.rowRepetitions === rowRepetitions) return known;

  const columns = new ExplicitAxis(style.gridTemplateColumns, style.gridTemplateAreas, true, columnRepetitions);
  const rows = new ExplicitAxis(style.gridTemplateRows, style.gridTemplateAreas, false, rowRepetitions);
  const boxes = (box.children as Box[]).filter((child) => !child.isOutOfFlow);
  const placements = boxes.map((child) => ({
    column: resolveLines(columns, child.style.gridColumnStart, child.style.gridColumnEnd),
    row: resolveLines(rows, child.style.gridRowStart, child.style.gridRowEnd),
  }));
  const leadingColumns = rebase(placements.map(({ column }) => column));
  const leadingRows = rebase(placements.map(({ row }) => row));
  const isDense = style.gridAutoFlow.includes("dense");
  if (style.gridAutoFlow.startsWith("column")) {
    placeItems(
      placements.map(({ row, column }) => ({ row: column, column: row })),
      leadingRows + rows.count,
      isDense,
    );
  } else {
    placeItems(placements, leadingColumns + columns.count, isDense);
  }

  const items = placements.map(({ row, column }, index) => ({
    box: boxes[index],
    columns: rangeOf(column),
    rows: rangeOf(row),
  }));
  const structure: GridStructure = {
    columnRepetitions,
    rowRepetitions,
    columns: implicitAxis(
      columns,
      style.gridAutoColumns,
      leadingColumns,
      items.map((item) => item.columns),
    ),
    rows: implicitAxis(
      rows,
      style.gridAutoRows,
      leadingRows,
      items.map((item) => item.rows),
    ),
    items,
  };
  box.derived = structure;
  return structure;
}
