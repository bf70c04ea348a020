import { parseInteger } from "@stillpage/html-parser";
import type { Box } from "../box/box.js";
import { FREE_SPAN, noteShortened } from "../box/span-demand.js";
import { clamp } from "../sizing/units.js";
import type { RowBorders } from "./collapsed-borders.js";
import type { RowWidths } from "./columns.js";
import type { RowLayout } from "./row-layout.js";

export interface GridCell {
  readonly box: Box;
  readonly row: GridRow;
  readonly column: number;
  readonly rowSpan: number;
  columnSpan: number;
}

/**
 * A row, and what has been worked out about it. A plain row lasts, as its box's `derived`, until something in it
 * changes, so a change to one cell of a long table leaves little to do for the other rows.
 */
export class GridRow {
  /** The cells that start in this row. */
  readonly cells: GridCell[] = [];
  /** No cell in it spans, and none from above reaches it. */
  isPlain = true;
  borders: RowBorders | null = null;
  widths: RowWidths | null = null;
  layouts: RowLayout[] = [];

  constructor(
    readonly box: Box,
    public section: GridSection,
    public index: number,
  ) {}
}

/** A run of rows or of columns; `end` is exclusive. */
export interface TrackRun {
  readonly box: Box;
  readonly start: number;
  readonly end: number;
}

export type GridSection = TrackRun;

/** The `col` and `colgroup` over one column. */
export interface ColumnOwners {
  readonly column: TrackRun | null;
  readonly group: TrackRun | null;
}

export interface TableGrid {
  /** From top to bottom: the header first and the footer last. */
  readonly sections: readonly GridSection[];
  readonly rows: readonly GridRow[];
  /** The cells of the rows that are not plain. */
  readonly irregularCells: readonly GridCell[];
  readonly owners: readonly ColumnOwners[];
  /** How many columns the cells reach. */
  readonly columnCount: number;
}

const CELL_TAGS = ["td", "th"];
const MAX_COLUMN_SPAN = 1000;
const MAX_ROW_SPAN = 65_534;
/** Slots that one table's large spans may cover. Later ones are shortened, so that a little markup cannot ask for a vast grid. */
const MAX_SPANNED_SLOTS = 250_000;

class SpanBudget {
  private remaining = MAX_SPANNED_SLOTS;

  constructor(private readonly table: Box) {}

  /** The columns and rows that a span gets. */
  grant(columns: number, rows: number): readonly [columns: number, rows: number] {
    const slots = columns * rows;
    if (slots > FREE_SPAN && (this.table.tree.spans.cutsTables || slots > this.remaining)) {
      noteShortened(this.table, "table_spans");
      const granted = Math.min(columns, FREE_SPAN);
      return [granted, Math.min(rows, Math.floor(FREE_SPAN / granted))];
    }
    if (slots > FREE_SPAN) this.remaining -= slots;
    return [columns, rows];
  }
}

function spanAttribute(box: Box, name: string, tags: readonly string[]): number {
  const value = tags.includes(box.tag) ? parseInteger(box.element?.attribute(name) ?? null) : null;
  return value !== null && value >= 0 ? value : 1;
}

export function childrenOfKind(box: Box, ...kinds: Box["kind"][]): Box[] {
  return box.children.filter((child): child is Box => !child.isText && kinds.includes(child.kind));
}

function orderedGroups(table: Box): Box[] {
  const groups = childrenOfKind(table, "row-group");
  const header = groups.find(({ style }) => style.display === "table-header-group");
  const footer = groups.find(({ style }) => style.display === "table-footer-group");
  return [header, ...groups.filter((group) => group !== header && group !== footer), footer].filter((group) => !!group);
}

function columnOwners(table: Box, budget: SpanBudget): ColumnOwners[] {
  const owners: ColumnOwners[] = [];
  const runOf = (box: Box, start: number): TrackRun => {
    const span = clamp(spanAttribute(box, "span", ["col", "colgroup"]), 1, MAX_COLUMN_SPAN);
    return { box, start, end: start + budget.grant(span, 1)[0] };
  };
  for (const box of childrenOfKind(table, "column", "column-group")) {
    const start = owners.length;
    const columns: TrackRun[] = [];
    for (const column of box.kind === "column" ? [box] : childrenOfKind(box, "column")) {
      columns.push(runOf(column, columns.at(-1)?.end ?? start));
    }
    const { end } = columns.at(-1) ?? runOf(box, start);
    const group = box.kind === "column" ? null : { box, start, end };
    for (const column of columns) while (owners.length < column.end) owners.push({ column, group });
    while (owners.length < end) owners.push({ column: null, group });
  }
  return owners;
}

/** https://html.spec.whatwg.org/multipage/tables.html#algorithm-for-processing-rows */
class RowPlacer {
  readonly rows: GridRow[] = [];
  readonly irregularCells: GridCell[] = [];
  /** For each column, the first row that no cell above reaches. */
  private readonly freeFrom: number[] = [];
  private allFreeFrom = 0;

  constructor(private readonly budget: SpanBudget) {}

  add(box: Box, section: GridSection): void {
    const index = this.rows.length;
    const kept = box.derived as GridRow | null;
    const row = kept?.isPlain && index >= this.allFreeFrom ? kept : this.place(new GridRow(box, section, index));
    row.section = section;
    row.index = index;
    box.derived = row;
    this.rows.push(row);
    if (!row.isPlain) for (const cell of row.cells) this.irregularCells.push(cell);
  }

  private place(row: GridRow): GridRow {
    const { freeFrom } = this;
    const rowsLeft = row.section.end - row.index;
    row.isPlain = row.index >= this.allFreeFrom;
    let column = 0;
    for (const box of childrenOfKind(row.box, "cell")) {
      while (freeFrom[column] > row.index) column++;
      const statedRows = spanAttribute(box, "rowspan", CELL_TAGS);
      let rowSpan = Math.min(statedRows || rowsLeft, rowsLeft, MAX_ROW_SPAN);
      let columnSpan = clamp(spanAttribute(box, "colspan", CELL_TAGS), 1, MAX_COLUMN_SPAN);
      row.isPlain &&= statedRows === 1 && columnSpan === 1;
      if (rowSpan * columnSpan > 1) [columnSpan, rowSpan] = this.budget.grant(columnSpan, rowSpan);
      row.cells.push({ box, row, column, rowSpan, columnSpan });
      this.allFreeFrom = Math.max(this.allFreeFrom, row.index + rowSpan);
      for (const end = column + columnSpan; column < end; column++) {
        freeFrom[column] = Math.max(freeFrom[column] ?? 0, row.index + rowSpan);
      }
    }
    return row;
  }
}

/** In an automatic table a span alone does not add columns. */
function countColumns(rows: readonly GridRow[], declared: number, isFixed: boolean): number {
  let started = declared;
  let reached = 0;
  for (const { cells } of rows) {
    const last = cells.at(-1);
    if (last === undefined) continue;
    started = Math.max(started, last.column + 1);
    reached = Math.max(reached, last.column + last.columnSpan);
  }
  return isFixed ? reached : Math.min(started, reached);
}

/** https://html.spec.whatwg.org/multipage/tables.html#forming-a-table */
export function buildGrid(table: Box, isFixed: boolean): TableGrid {
  const budget = new SpanBudget(table);
  const placer = new RowPlacer(budget);
  const { rows, irregularCells } = placer;
  const sections = orderedGroups(table).map((group) => {
    const boxes = childrenOfKind(group, "row");
    const section = { box: group, start: rows.length, end: rows.length + boxes.length };
    for (const box of boxes) placer.add(box, section);
    return section;
  });
  const owners = columnOwners(table, budget);
  const columnCount = countColumns(rows, owners.length, isFixed);
  for (const cell of irregularCells) cell.columnSpan = Math.min(cell.columnSpan, columnCount - cell.column);
  return { sections, rows, irregularCells, owners, columnCount };
}
