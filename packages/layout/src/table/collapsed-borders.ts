// https://drafts.csswg.org/css-tables-3/#border-conflict-resolution-algorithm
import type { Box } from "../box/box.js";
import { type Edges, edges, NO_EDGES } from "../sizing/units.js";
import type { BorderStyle } from "../style/values.js";
import type { GridCell, GridRow, TableGrid, TrackRun } from "./grid.js";

export type Side = "Top" | "Right" | "Bottom" | "Left";

/** The border that won an edge. Painting reads its look from `box`, since a new colour needs no layout. */
export interface CollapsedEdge {
  readonly box: Box;
  readonly side: Side;
  readonly width: number;
  readonly style: BorderStyle;
}

export interface CellBorders {
  /** The half of each edge that lies in the cell. */
  readonly widths: Edges;
  /** Top, right, bottom, left. Null where nothing is drawn, or where the neighbour draws it. */
  readonly painted: readonly (CollapsedEdge | null)[];
}

export interface RowBorders {
  readonly cells: ReadonlyMap<Box, CellBorders>;
  /** The widths of the table's edges beside this row. */
  readonly start: number;
  readonly end: number;
  /** All outside the row that they were worked out from. */
  readonly inputs: readonly unknown[];
}

const WEAKEST_FIRST: readonly BorderStyle[] = [
  "inset",
  "groove",
  "outset",
  "ridge",
  "dotted",
  "dashed",
  "solid",
  "double",
];

const FIELDS = {
  Top: { style: "borderTopStyle", width: "borderTopWidth" },
  Right: { style: "borderRightStyle", width: "borderRightWidth" },
  Bottom: { style: "borderBottomStyle", width: "borderBottomWidth" },
  Left: { style: "borderLeftStyle", width: "borderLeftWidth" },
} as const;

/** The borders that meet at one edge. The earlier one wins a tie. */
class Contest {
  private best: CollapsedEdge | null = null;
  private isHidden = false;

  get winner(): CollapsedEdge | null {
    return this.isHidden ? null : this.best;
  }

  enter(box: Box | null | undefined, side: Side): void {
    if (!box) return;
    const { best } = this;
    const style = box.style[FIELDS[side].style];
    if (style === "hidden") this.isHidden = true;
    const width = box.style[FIELDS[side].width];
    if (width === 0 || (best !== null && width < best.width)) return;
    if (best === null || width > best.width || WEAKEST_FIRST.indexOf(style) > WEAKEST_FIRST.indexOf(best.style)) {
      this.best = { box, side, width, style };
    }
  }
}

function endingAt(run: TrackRun | null | undefined, line: number): Box | null {
  return run?.end === line ? run.box : null;
}

function startingAt(run: TrackRun | null | undefined, line: number): Box | null {
  return run?.start === line ? run.box : null;
}

class EdgeResolver {
  private readonly slots = new Map<number, Box>();
  private readonly start: Side;
  private readonly end: Side;

  constructor(
    private readonly table: Box,
    private readonly grid: TableGrid,
  ) {
    [this.start, this.end] = table.style.direction === "rtl" ? ["Right", "Left"] : ["Left", "Right"];
    for (const { box, row, column, rowSpan, columnSpan } of grid.irregularCells) {
      for (let y = row.index; y < row.index + rowSpan; y++) {
        for (let x = column; x < column + columnSpan; x++) this.slots.set(this.key(y, x), box);
      }
    }
  }

  cellAt(row: number, column: number): Box | undefined {
    const line = this.grid.rows[row];
    return line?.isPlain ? line.cells[column]?.box : this.slots.get(this.key(row, column));
  }

  /** The edge above a slot. */
  above(line: number, column: number): CollapsedEdge | null {
    const { rows, owners } = this.grid;
    const contest = new Contest();
    contest.enter(this.cellAt(line - 1, column), "Bottom");
    contest.enter(this.cellAt(line, column), "Top");
    contest.enter(rows[line - 1]?.box, "Bottom");
    contest.enter(rows[line]?.box, "Top");
    contest.enter(endingAt(rows[line - 1]?.section, line), "Bottom");
    contest.enter(startingAt(rows[line]?.section, line), "Top");
    if (line === 0 || line === rows.length) {
      const outer = line === 0 ? "Top" : "Bottom";
      contest.enter(owners[column]?.column?.box, outer);
      contest.enter(owners[column]?.group?.box, outer);
      contest.enter(this.table, outer);
    }
    return contest.winner;
  }

  /** The edge on a slot's start side. */
  before(row: number, line: number): CollapsedEdge | null {
    const { rows, owners, columnCount } = this.grid;
    const { start, end } = this;
    const outer = line === 0 ? start : end;
    const isOuter = line === 0 || line === columnCount;
    const contest = new Contest();
    contest.enter(this.cellAt(row, line - 1), end);
    contest.enter(this.cellAt(row, line), start);
    if (isOuter) {
      contest.enter(rows[row].box, outer);
      contest.enter(rows[row].section.box, outer);
    }
    if (owners.length > 0) {
      contest.enter(owners[line - 1]?.column?.box, end);
      contest.enter(owners[line]?.column?.box, start);
      contest.enter(endingAt(owners[line - 1]?.group, line), end);
      contest.enter(startingAt(owners[line]?.group, line), start);
    }
    if (isOuter) contest.enter(this.table, outer);
    return contest.winner;
  }

  /** Each side takes the widest edge along it. */
  around({ row: { index: row }, column, rowSpan, columnSpan }: GridCell): CellBorders {
    const top = widest(column, columnSpan, (x) => this.above(row, x));
    const bottom = widest(column, columnSpan, (x) => this.above(row + rowSpan, x));
    const start = widest(row, rowSpan, (y) => this.before(y, column));
    const end = widest(row, rowSpan, (y) => this.before(y, column + columnSpan));
    const ownTop = this.cellAt(row - 1, column + columnSpan - 1) ? null : top;
    const ownStart = this.cellAt(row + rowSpan - 1, column - 1) ? null : start;
    return {
      widths: this.halves(widthOf(top), widthOf(end), widthOf(bottom), widthOf(start)),
      painted: this.start === "Left" ? [ownTop, end, bottom, ownStart] : [ownTop, ownStart, bottom, end],
    };
  }

  halves(top: number, end: number, bottom: number, start: number): Edges {
    const [right, left] = this.start === "Left" ? [end, start] : [start, end];
    return edges(top / 2, right / 2, bottom / 2, left / 2);
  }

  /** One spare column keeps the slot past a row's end apart from the next row's first. */
  private key(row: number, column: number): number {
    return row * (this.grid.columnCount + 1) + column;
  }
}

function widest(first: number, count: number, edgeAt: (index: number) => CollapsedEdge | null): CollapsedEdge | null {
  let best: CollapsedEdge | null = null;
  for (let index = first; index < first + count; index++) {
    const edge = edgeAt(index);
    if (edge !== null && edge.width > (best?.width ?? 0)) best = edge;
  }
  return best;
}

function widthOf(edge: CollapsedEdge | null): number {
  return edge?.width ?? 0;
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}

/** What all of a table's rows depend on. The old list is returned if it still holds, so rows compare it by identity. */
function sharedInputs(table: Box, { rows, owners, columnCount }: TableGrid): readonly unknown[] {
  const inputs = [
    table,
    table.style,
    columnCount,
    ...owners.flatMap(({ column, group }) => [column?.box, column?.box.style, group?.box, group?.box.style]),
  ];
  const old = rows.find((row) => row.borders !== null)?.borders?.inputs[0] as readonly unknown[] | undefined;
  return old !== undefined && isSameList(old, inputs) ? old : inputs;
}

/** Brings each row's `borders` up to date, and gives the halves of the outer edges, which are the table's border. */
export function collapseBorders(table: Box, grid: TableGrid): Edges {
  const { rows, columnCount } = grid;
  const resolver = new EdgeResolver(table, grid);
  const shared = sharedInputs(table, grid);
  let start = 0;
  let end = 0;
  for (const row of rows) {
    const { index } = row;
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const [up, own, down] = [above?.section.box, row.section.box, below?.section.box];
    const inputs = [shared, above, below, up, own, down, up?.style, own.style, down?.style];
    if (row.borders === null || !isSameList(row.borders.inputs, inputs)) {
      const cells = new Map(row.cells.map((cell) => [cell.box, resolver.around(cell)]));
      row.borders = {
        cells,
        start: widthOf(resolver.before(index, 0)),
        end: widthOf(resolver.before(index, columnCount)),
        inputs,
      };
    }
    start = Math.max(start, row.borders.start);
    end = Math.max(end, row.borders.end);
  }
  const along = (line: number): number => widthOf(widest(0, columnCount, (column) => resolver.above(line, column)));
  return columnCount === 0 ? NO_EDGES : resolver.halves(along(0), end, along(rows.length), start);
}

/** Undefined unless the box is a laid-out cell of a table whose borders collapse. */
export function collapsedBordersOf(box: Box): CellBorders | undefined {
  return box.kind === "cell" ? (box.parent?.derived as GridRow | null)?.borders?.cells.get(box) : undefined;
}
