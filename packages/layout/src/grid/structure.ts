import type { Box } from "../box/box.js";
import { FREE_SPAN, noteShortened } from "../box/span-demand.js";
import { hasManyChildren } from "../box/traits.js";
import { gapSize } from "../sizing/alignment.js";
import type { AxisRoom } from "../sizing/fixed-room.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { isSameData } from "../style/difference.js";
import type { TrackList } from "../style/values.js";
import { autoRepetitions, ExplicitAxis, MAX_LINES } from "./explicit-grid.js";
import { type LineSpan, resolveLines } from "./line-resolution.js";
import { placeItems } from "./placement.js";
import { type GridDirection, type InheritedAxes, inheritedTemplate, templateOf } from "./subgrid.js";
import { type GridAxis, implicitAxis, type TrackRange } from "./tracks.js";

export interface PlacedItem {
  readonly box: Box;
  readonly columns: TrackRange;
  readonly rows: TrackRange;
}

/** A grid's tracks and where its items are, before anything has a size. */
export interface GridStructure {
  /** All that it was made from, beside the styles. */
  readonly key: unknown;
  readonly columns: GridAxis;
  readonly rows: GridAxis;
  readonly items: readonly PlacedItem[];
}

/** What a grid with many children keeps across changes, with the styles that placed its items. */
interface KeptStructure {
  readonly structure: GridStructure;
  readonly style: ComputedStyle;
  readonly itemStyles: readonly ComputedStyle[];
}

const PLACEMENT_FIELDS = ["gridColumnStart", "gridColumnEnd", "gridRowStart", "gridRowEnd"] as const;

/** The structure from before a change that left every item in its place. */
function keptStructure(box: Box): GridStructure | null {
  const kept = box.kept as KeptStructure | null;
  if (kept === null || kept.style !== box.style) return null;
  const { structure, itemStyles } = kept;
  let index = 0;
  for (const child of box.children as Box[]) {
    if (child.isOutOfFlow) continue;
    if (structure.items[index]?.box !== child) return null;
    const old = itemStyles[index++];
    if (old !== child.style && !PLACEMENT_FIELDS.every((field) => isSameData(old[field], child.style[field])))
      return null;
  }
  return index === structure.items.length ? structure : null;
}

/** Moves the lines so that the first implicit one is 0, and gives how far. */
function rebase(spans: readonly LineSpan[]): number {
  const leading = spans.reduce((most, { start }) => Math.max(most, -(start ?? 0)), 0);
  for (const span of spans) if (span.start !== null) span.start += leading;
  return leading;
}

/** A subgrid has no implicit tracks. https://drafts.csswg.org/css-grid-2/#subgrid-implicit */
function confine(lines: LineSpan, count: number): void {
  const end = Math.min((lines.start ?? 0) + lines.span, count);
  if (lines.start !== null) lines.start = Math.max(0, Math.min(lines.start, count - 1));
  lines.span = Math.max(1, end - (lines.start ?? 0));
}

function rangeOf({ start, span }: LineSpan): TrackRange {
  return { start: start as number, end: (start as number) + span };
}

/** Kept on the box for as long as the room gives the same repetitions. */
export function gridStructure(
  box: Box,
  width: AxisRoom,
  height: AxisRoom,
  inherited: InheritedAxes | null,
): GridStructure {
  const { style } = box;
  const columnRepetitions = autoRepetitions(style.gridTemplateColumns, width, gapSize(style.columnGap, width.size));
  const rowRepetitions = autoRepetitions(style.gridTemplateRows, height, gapSize(style.rowGap, height.size));
  const known = (box.derived as GridStructure | null) ?? keptStructure(box);
  const key = [columnRepetitions, rowRepetitions, inherited?.columns?.lineNames, inherited?.rows?.lineNames];
  if (known !== null && isSameData(known.key, key)) {
    box.derived = known;
    return known;
  }
  const template = (direction: GridDirection): TrackList | null => {
    const axis = inherited?.[direction];
    return axis ? inheritedTemplate(axis, templateOf(box, direction)) : templateOf(box, direction);
  };

  const maxLines = box.tree.spans.cutsGrids ? FREE_SPAN : MAX_LINES;
  const columns = new ExplicitAxis(template("columns"), style.gridTemplateAreas, true, columnRepetitions, maxLines);
  const rows = new ExplicitAxis(template("rows"), style.gridTemplateAreas, false, rowRepetitions, maxLines);
  const boxes = (box.children as Box[]).filter((child) => !child.isOutOfFlow);
  const placements = boxes.map((child) => ({
    column: resolveLines(columns, child.style.gridColumnStart, child.style.gridColumnEnd),
    row: resolveLines(rows, child.style.gridRowStart, child.style.gridRowEnd),
  }));
  const confineAll = (): void => {
    for (const { column, row } of inherited === null ? [] : placements) {
      if (inherited?.columns) confine(column, columns.tracks.length);
      if (inherited?.rows) confine(row, rows.tracks.length);
    }
  };
  confineAll();
  const leadingColumns = rebase(placements.map(({ column }) => column));
  const leadingRows = rebase(placements.map(({ row }) => row));
  const isDense = style.gridAutoFlow.includes("dense");
  const allFit = style.gridAutoFlow.startsWith("column")
    ? placeItems(
        placements.map(({ row, column }) => ({ row: column, column: row })),
        leadingRows + rows.count,
        isDense,
      )
    : placeItems(placements, leadingColumns + columns.count, isDense);
  if (!allFit || columns.isShortened || rows.isShortened) noteShortened(box, "grid_tracks");

  confineAll();
  const items = placements.map(({ row, column }, index) => ({
    box: boxes[index],
    columns: rangeOf(column),
    rows: rangeOf(row),
  }));
  const structure: GridStructure = {
    key,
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
  box.kept = hasManyChildren(box)
    ? ({ structure, style, itemStyles: boxes.map((child) => child.style) } satisfies KeptStructure)
    : null;
  return structure;
}
