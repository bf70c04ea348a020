import type { Box } from "../box/box.js";
import { type Edges, type MinMax, snap } from "../sizing/units.js";
import { collapseBorders } from "./collapsed-borders.js";
import { type ColumnInputs, measureColumns } from "./columns.js";
import { type Column, sum } from "./distribute.js";
import { buildGrid, type TableGrid } from "./grid.js";

/** Chromium's stand-in for "as wide as there is room". */
export const UNBOUNDED_WIDTH = 1_000_000;

/** All about a table that does not depend on the room it gets. */
export class TableModel implements ColumnInputs {
  readonly grid: TableGrid;
  /** The table's own border, if borders collapse. */
  readonly collapsed: Edges | null;
  readonly isFixed: boolean;
  readonly spacingX: number;
  readonly spacingY: number;
  private measured: readonly Column[] | null = null;

  private constructor(table: Box) {
    const { borderCollapse, borderSpacing, tableLayout, width } = table.style;
    this.isFixed = tableLayout === "fixed" && width !== "auto" && width !== "max-content";
    this.grid = buildGrid(table, this.isFixed);
    this.collapsed = borderCollapse === "collapse" ? collapseBorders(table, this.grid) : null;
    if (this.collapsed === null) for (const row of this.grid.rows) row.borders = null;
    this.spacingX = this.collapsed ? 0 : Math.trunc(borderSpacing[0]);
    this.spacingY = this.collapsed || this.grid.columnCount === 0 ? 0 : Math.trunc(borderSpacing[1]);
  }

  static of(table: Box): TableModel {
    table.derived ??= new TableModel(table);
    return table.derived as TableModel;
  }

  get columns(): readonly Column[] {
    this.measured ??= measureColumns(this);
    return this.measured;
  }

  /** The spacing between and around the columns. */
  get totalSpacing(): number {
    const count = this.columns.filter((column) => !column.merged).length;
    return count === 0 ? 0 : (count + 1) * this.spacingX;
  }

  /** https://drafts.csswg.org/css-tables-3/#computing-the-table-width */
  gridWidths(honoursPercentages: boolean): MinMax {
    const { columns, isFixed, totalSpacing } = this;
    const min = sum(
      columns.map((column) => (isFixed && column.constrained && !column.percent ? column.max : column.min)),
    );
    const max = Math.max(
      min,
      sum(columns.map((column) => column.max)),
      honoursPercentages ? this.widthForPercentages() : 0,
    );
    return { min: min + totalSpacing, max: max + totalSpacing };
  }

  /** The width at which every percentage is met and no column is under its max-content width. */
  private widthForPercentages(): number {
    let needed = 0;
    let percentLeft = 100;
    let rest = 0;
    for (const { percent, percentInset, max } of this.columns) {
      if (percent) needed = Math.max(needed, ((max - percentInset) * 100) / percent);
      else rest += max;
      percentLeft -= percent ?? 0;
    }
    if (rest > 0) needed = Math.max(needed, percentLeft > 0 ? (rest * 100) / percentLeft : UNBOUNDED_WIDTH);
    return snap(needed);
  }
}
