// Where the specification and Chromium differ, this follows Chromium.
// https://drafts.csswg.org/css-tables-3/#computing-column-measures
import type { Box } from "../box/box.js";
import { bordersOf, paddingsOf } from "../sizing/box-model.js";
import { contentWidths } from "../sizing/content-widths.js";
import { horizontal, snap } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { MaxSize, Size } from "../style/values.js";
import { collapsedBordersOf, type RowBorders } from "./collapsed-borders.js";
import { type Column, distributeAuto, shares, sum } from "./distribute.js";
import type { ColumnOwners, GridCell, GridRow, TableGrid } from "./grid.js";

export interface ColumnInputs {
  readonly grid: TableGrid;
  readonly isFixed: boolean;
  readonly spacingX: number;
}

/** What each cell of a row asks for, and what that was worked out from. */
export interface RowWidths {
  readonly cells: readonly Column[];
  readonly isFixed: boolean;
  readonly borders: RowBorders | null;
}

/** Tables take a plain percentage as one, and a `calc()` that holds one as `auto`. */
export function plainPercent(size: Size | MaxSize): number | null {
  return typeof size === "object" && size.px === 0 && size.expression === null ? size.percent : null;
}

function borderBoxLength(size: Size | MaxSize, style: ComputedStyle, inset: number): number | null {
  if (typeof size !== "number") return null;
  return style.boxSizing === "border-box" ? Math.max(snap(size), inset) : snap(size) + inset;
}

function emptyColumn(merged: boolean): Column {
  return { min: 0, max: 0, percent: null, percentInset: 0, constrained: false, merged };
}

function measureCell(box: Box, isFixed: boolean): Column {
  const { style } = box;
  const inset = horizontal(collapsedBordersOf(box)?.widths ?? bordersOf(style)) + horizontal(paddingsOf(style, 0));
  const width = borderBoxLength(style.width, style, inset);
  const floor = borderBoxLength(style.minWidth, style, inset) ?? 0;
  const ceiling = borderBoxLength(style.maxWidth, style, inset) ?? Infinity;
  const limited = (value: number): number => Math.max(floor, Math.min(value, ceiling));

  // https://quirks.spec.whatwg.org/#the-table-cell-nowrap-minimum-width-calculation-quirk
  const keepsWidth = box.tree.quirks && box.element?.hasAttribute("nowrap") === true;
  const min = limited(isFixed ? 0 : Math.max(contentWidths(box).min + inset, keepsWidth ? (width ?? 0) : 0));
  const percent = plainPercent(style.width);
  return {
    min,
    max: Math.max(min, limited(width ?? contentWidths(box).max + inset)),
    percent: percent === null ? null : Math.min(percent, plainPercent(style.maxWidth) ?? Infinity),
    percentInset: isFixed && style.boxSizing === "content-box" ? inset : 0,
    constrained: width !== null,
    merged: false,
  };
}

function cellWidths(row: GridRow, isFixed: boolean): readonly Column[] {
  const { borders } = row;
  if (row.widths?.isFixed !== isFixed || row.widths.borders !== borders) {
    row.widths = { cells: row.cells.map(({ box }) => measureCell(box, isFixed)), isFixed, borders };
  }
  return row.widths.cells;
}

function declaredColumn(owners: ColumnOwners | undefined, isFixed: boolean): Column {
  const style = (owners?.column ?? owners?.group)?.box.style;
  if (style === undefined) return emptyColumn(!isFixed);
  const groupWidth = isFixed && owners?.column ? undefined : owners?.group?.box.style.width;
  const width = [style.width, groupWidth].find((size) => typeof size === "number");
  const min = typeof style.minWidth === "number" ? snap(style.minWidth) : 0;
  const percent = plainPercent(style.width) || null;
  const merged = !isFixed && !width && percent === null;
  return {
    ...emptyColumn(merged),
    min,
    max: Math.max(min, snap(width ?? 0)),
    percent,
    constrained: width !== undefined,
  };
}

function absorbPercent(column: Column, cell: Column): void {
  if (cell.percent === null || cell.percent <= (column.percent ?? -1)) return;
  column.percent = cell.percent;
  column.percentInset = cell.percentInset;
}

/** Once any cell of a column has a length, the content of the others counts only for the minimum. */
function absorb(column: Column, cell: Column): void {
  column.min = Math.max(column.min, cell.min);
  if (column.constrained === cell.constrained) column.max = Math.max(column.max, cell.max);
  else if (cell.constrained) column.max = cell.max;
  column.max = Math.max(column.min, column.max);
  column.constrained ||= cell.constrained;
  column.merged = false;
  absorbPercent(column, cell);
}

function spreadPercent(spanned: readonly Column[], percent: number): void {
  const surplus = percent - sum(spanned.map((column) => column.percent ?? 0));
  const takers = spanned.filter((column) => column.percent === null);
  const total = sum(takers.map((column) => column.max));
  if (surplus <= 0) return;
  for (const column of takers) column.percent = surplus * (total > 0 ? column.max / total : 1 / takers.length);
}

/** https://drafts.csswg.org/css-tables-3/#min-content-width-of-a-column-based-on-cells-of-span-up-to-n-n--1 */
function spreadAuto(spanned: readonly Column[], cell: Column, gaps: number): void {
  if (cell.percent !== null) spreadPercent(spanned, cell.percent);
  distributeAuto(spanned, cell.min - gaps).forEach((width, at) => {
    spanned[at].min = Math.max(spanned[at].min, width);
    spanned[at].max = Math.max(spanned[at].min, spanned[at].max);
  });
  distributeAuto(spanned, cell.max - gaps, cell.constrained).forEach((width, at) => {
    spanned[at].max = Math.max(spanned[at].max, width);
  });
}

function spreadFixed(spanned: readonly Column[], cell: Column, gaps: number): void {
  shares(
    Math.max(0, cell.max - gaps),
    spanned.map(() => 1),
  ).forEach((width, at) => {
    const column = spanned[at];
    if (column.constrained || column.percent !== null) return;
    column.max = width;
    column.constrained = cell.constrained;
    if (cell.percent !== null) column.percent = cell.percent / spanned.length;
  });
}

function spreadSpanningCells(columns: Column[], cells: readonly GridCell[], inputs: ColumnInputs): void {
  const spanning = cells.filter((cell) => cell.columnSpan > 1);
  for (const cell of spanning) columns[cell.column].merged = false;
  for (const { box, column, columnSpan } of spanning.sort(
    (a, b) => a.columnSpan - b.columnSpan || a.column - b.column,
  )) {
    const spanned = columns.slice(column, column + columnSpan).filter(({ merged }) => !merged);
    const spread = inputs.isFixed ? spreadFixed : spreadAuto;
    spread(spanned, measureCell(box, inputs.isFixed), (spanned.length - 1) * inputs.spacingX);
  }
}

export function measureColumns(inputs: ColumnInputs): Column[] {
  const { grid, isFixed } = inputs;
  const length = Math.max(grid.columnCount, grid.owners.length);
  const columns = Array.from({ length }, (_, index) => declaredColumn(grid.owners[index], isFixed));
  for (const row of isFixed ? grid.rows.slice(0, 1) : grid.rows) {
    const widths = cellWidths(row, isFixed);
    for (let at = 0; at < widths.length; at++) {
      const { column, columnSpan } = row.cells[at];
      if (columnSpan === 1 && !(isFixed && columns[column].constrained)) absorb(columns[column], widths[at]);
    }
  }
  spreadSpanningCells(columns, isFixed ? (grid.rows[0]?.cells ?? []) : grid.irregularCells, inputs);

  let percentLeft = isFixed ? Infinity : 100;
  for (const column of columns) {
    if (column.percent === null) continue;
    column.percent = Math.min(column.percent, percentLeft);
    percentLeft -= column.percent;
  }
  return columns;
}
