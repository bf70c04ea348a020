import { parseInteger } from "@stillpage/html-parser";
import type { Box } from "../box/box.js";
import { clamp } from "../sizing/units.js";

export interface GridCell {
  readonly box: Box;
  readonly row: number;
  readonly column: number;
  readonly rowSpan: number;
  columnSpan: number;
}

export interface GridRow {
  readonly box: Box;
  readonly section: GridSection;
  /** The cells that start in this row. */
  readonly cells: GridCell[];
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
  readonly cells: readonly GridCell[];
  readonly owners: readonly ColumnOwners[];
  /** How many columns the cells reach. */
  readonly columnCount: number;
}

const MAX_COLUMN_SPAN = 1000;
const MAX_ROW_SPAN = 65_534;
/** Slots that one table's spans may cover. Later spans count as 1, so that a little markup cannot ask for a vast grid. */
const MAX_SPANNED_SLOTS = 250_000;

class SpanBudget {
  private remaining = MAX_SPANNED_SLOTS;

  grants(slots: number): boolean {
    if (slots - 1 > this.remaining) return false;
    this.remaining -= slots - 1;
    return true;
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
    return { box, start, end: start + (budget.grants(span) ? span : 1) };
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

/** `freeFrom` holds, for each column, the first row that no cell above reaches. */
function placeCells(row: GridRow, index: number, freeFrom: number[], budget: SpanBudget): void {
  let column = 0;
  for (const box of childrenOfKind(row.box, "cell")) {
    while (freeFrom[column] > index) column++;
    const rowsLeft = row.section.end - index;
    let rowSpan = Math.min(spanAttribute(box, "rowspan", ["td", "th"]) || rowsLeft, rowsLeft, MAX_ROW_SPAN);
    let columnSpan = clamp(spanAttribute(box, "colspan", ["td", "th"]), 1, MAX_COLUMN_SPAN);
    if (!budget.grants(rowSpan * columnSpan)) rowSpan = columnSpan = 1;
    row.cells.push({ box, row: index, column, rowSpan, columnSpan });
    for (const end = column + columnSpan; column < end; column++) {
      freeFrom[column] = Math.max(freeFrom[column] ?? 0, index + rowSpan);
    }
  }
}

/** https://html.spec.whatwg.org/multipage/tables.html#forming-a-table */
export function buildGrid(table: Box, isFixed: boolean): TableGrid {
  const budget = new SpanBudget();
  const sections: GridSection[] = [];
  const rows: GridRow[] = [];
  const freeFrom: number[] = [];
  for (const group of orderedGroups(table)) {
    const boxes = childrenOfKind(group, "row");
    const section = { box: group, start: rows.length, end: rows.length + boxes.length };
    sections.push(section);
    for (const box of boxes) {
      const row = { box, section, cells: [] };
      placeCells(row, rows.length, freeFrom, budget);
      rows.push(row);
    }
  }
  const cells = rows.flatMap((row) => row.cells);
  const owners = columnOwners(table, budget);
  // In an automatic table a span alone does not add columns.
  const started = cells.reduce((count, cell) => Math.max(count, cell.column + 1), owners.length);
  const columnCount = isFixed ? freeFrom.length : Math.min(started, freeFrom.length);
  for (const cell of cells) cell.columnSpan = Math.min(cell.columnSpan, columnCount - cell.column);
  return { sections, rows, cells, owners, columnCount };
}
