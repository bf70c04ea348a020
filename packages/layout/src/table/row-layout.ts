// https://drafts.csswg.org/css-tables-3/#row-layout
import type { Box } from "../box/box.js";
import type { Constraints } from "../sizing/formatting-context.js";
import { type Fragment, shiftContent } from "../sizing/fragment.js";
import { layoutBox } from "../sizing/layout-box.js";
import { addEdges, NO_EDGES, snap, vertical } from "../sizing/units.js";
import { isOrthogonal, isTurned } from "../writing-mode/turn-box.js";
import { collapsedBordersOf, type RowBorders } from "./collapsed-borders.js";
import type { ColumnPositions } from "./column-positions.js";
import { plainPercent } from "./columns.js";
import type { GridCell, GridRow } from "./grid.js";

/** A table may be measured at two widths before it is laid out. */
const KEPT_LAYOUTS = 3;

function isBaselineAligned({ style: { verticalAlign } }: Box): boolean {
  return verticalAlign !== "top" && verticalAlign !== "middle" && verticalAlign !== "bottom";
}

/** Null for a cell that takes no part in its row's baseline. */
function cellBaseline(fragment: Fragment): number | null {
  if (!isBaselineAligned(fragment.box) || isOrthogonal(fragment.box) || fragment.children.length === 0) return null;
  return fragment.firstBaseline ?? fragment.height - fragment.border.bottom - fragment.padding.bottom;
}

export function lengthHeight({ style }: Box): number | null {
  return typeof style.height === "number" ? snap(style.height) : null;
}

/** A cell's `height` is only a minimum. */
function neededHeight({ box, height, border, padding }: Fragment): number {
  const length = lengthHeight(box);
  if (length === null) return height;
  // https://quirks.spec.whatwg.org/#the-table-cell-height-box-sizing-quirk
  const includesInset = box.style.boxSizing === "border-box" || box.tree.quirks;
  return Math.max(height, includesInset ? length : length + vertical(addEdges(border, padding)));
}

/** How much of a cell its children take once their percentage heights have resolved. */
function stretchedHeight({ children, border, padding }: Fragment): number {
  let bottom = 0;
  for (const child of children) {
    if (!child.isText && child.placeholder === null && typeof child.box.style.height === "object") {
      bottom = Math.max(bottom, child.y + child.height + child.margin.bottom);
    }
  }
  return bottom + border.bottom + padding.bottom;
}

/** A scroll container with a percentage height takes what the cell has, and asks for nothing itself. */
function scrollersHeight({ children }: Fragment): number {
  let height = 0;
  for (const child of children) {
    if (child.isText || child.placeholder !== null || child.box.isInlineLevel || child.box.isFloat) continue;
    const { overflowY, height: stated, minHeight } = child.box.style;
    if (typeof stated !== "object" || (overflowY !== "auto" && overflowY !== "scroll")) continue;
    const least = Math.max(
      vertical(addEdges(child.border, child.padding)),
      typeof minHeight === "number" ? minHeight : 0,
    );
    height += child.height - snap(least);
  }
  return height;
}

/** One row's cells at their natural heights, and what they ask of the row. */
export class RowLayout {
  /** What the row needs, leaving aside the cells that span rows. */
  height: number;
  baseline: number | null = null;
  percent: number | null;
  /** Whether the row or a cell states a height. */
  isConstrained: boolean;
  private readonly borders: RowBorders | null;
  private readonly natural: Fragment[];
  private placed: readonly Fragment[] | null = null;

  private constructor(
    private readonly row: GridRow,
    private readonly columns: ColumnPositions,
  ) {
    this.borders = row.borders;
    this.natural = row.cells.map((cell) => {
      const measuring = columns.measuring || this.hasDefiniteHeight(cell);
      const fragment = layoutBox(cell.box, this.constraints(cell, { ignoreHeight: true, measuring }));
      if (this.hasDefiniteHeight(cell)) fragment.height -= scrollersHeight(fragment);
      return fragment;
    });
    this.height = lengthHeight(row.box) ?? 0;
    this.percent = plainPercent(row.box.style.height);
    this.isConstrained = lengthHeight(row.box) !== null;
    this.measure();
  }

  static of(row: GridRow, columns: ColumnPositions): RowLayout {
    for (const kept of row.layouts) if (kept.borders === row.borders && kept.columns.key === columns.key) return kept;
    const layout = new RowLayout(row, columns);
    row.layouts = [layout, ...row.layouts.slice(0, KEPT_LAYOUTS - 1)];
    return layout;
  }

  /** The cells that span rows, each with the height that it needs from them. */
  spans(): { cell: GridCell; height: number }[] {
    return this.row.cells.flatMap((cell, at) => {
      const fragment = this.natural[at];
      return cell.rowSpan > 1
        ? [{ cell, height: Math.max(neededHeight(fragment), fragment.height + this.offsetOf(fragment, 0)) }]
        : [];
    });
  }

  /** With no cell on the baseline, it is the lowest content edge. */
  baselineAt(height: number): number {
    const inset = this.natural.reduce(
      (least, { border, padding }) => Math.min(least, border.bottom + padding.bottom),
      Infinity,
    );
    return this.baseline ?? Math.max(0, height - inset);
  }

  /** The finished cells. `heightOf` gives the height of so many rows, from this one down. */
  cells(heightOf: (rowSpan: number) => number): readonly Fragment[] {
    if (this.placed === null || !this.row.isPlain || this.placed[0]?.height !== heightOf(1)) {
      this.placed = this.row.cells.map((cell, at) => this.place(cell, this.natural[at], heightOf(cell.rowSpan)));
    }
    return this.placed;
  }

  private measure(): void {
    let descent = 0;
    this.row.cells.forEach(({ box, rowSpan }, at) => {
      const fragment = this.natural[at];
      const baseline = cellBaseline(fragment);
      if (baseline !== null) this.baseline = Math.max(this.baseline ?? 0, baseline);
      if (rowSpan > 1) return;
      if (baseline !== null) descent = Math.max(descent, fragment.height - baseline);
      this.height = Math.max(this.height, neededHeight(fragment));
      this.isConstrained ||= lengthHeight(box) !== null;
      const percent = plainPercent(box.style.height);
      if (percent !== null) this.percent = Math.max(this.percent ?? 0, percent);
    });
    this.height = Math.max(this.height, (this.baseline ?? 0) + descent);
    this.isConstrained ||= this.percent !== null;
  }

  /** Percentages inside a cell resolve only if it or the table has a height; only then is a second layout needed. */
  private hasDefiniteHeight({ box }: GridCell): boolean {
    return typeof box.style.height === "number" || this.columns.tableHasHeight || isTurned(box);
  }

  private constraints({ box, column, columnSpan }: GridCell, pass: Partial<Constraints>): Constraints {
    return {
      containingWidth: this.columns.rowWidth,
      containingHeight: null,
      width: this.columns.extent(column, column + columnSpan)[1],
      border: collapsedBordersOf(box)?.widths,
      height: pass.height,
      ignoreHeight: pass.ignoreHeight,
      measuring: pass.measuring,
    };
  }

  /** https://drafts.csswg.org/css2/#height-layout */
  private offsetOf(natural: Fragment, room: number): number {
    if (isOrthogonal(natural.box)) return 0;
    const baseline = cellBaseline(natural);
    if (baseline !== null) return (this.baseline ?? baseline) - baseline;
    const { verticalAlign } = natural.box.style;
    return verticalAlign === "bottom" ? room : verticalAlign === "middle" ? snap(room / 2) : 0;
  }

  private place(cell: GridCell, natural: Fragment, height: number): Fragment {
    const isDefinite = this.hasDefiniteHeight(cell);
    const fragment = isDefinite ? layoutBox(cell.box, this.constraints(cell, { height })) : natural.copy();
    const used = isDefinite ? Math.max(natural.height, stretchedHeight(fragment)) : natural.height;
    shiftContent(fragment, this.offsetOf(natural, Math.max(0, height - used)));
    [fragment.x, fragment.width] = this.columns.extent(cell.column, cell.column + cell.columnSpan);
    fragment.height = height;
    fragment.margin = NO_EDGES;
    return fragment;
  }
}
