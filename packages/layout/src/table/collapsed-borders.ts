// https://drafts.csswg.org/css-tables-3/#border-conflict-resolution-algorithm
import type { Box } from "../box/box.js";
import { type Edges, edges } from "../sizing/units.js";
import type { BorderStyle } from "../style/values.js";
import type { GridCell, TableGrid, TrackRun } from "./grid.js";

export type Side = "Top" | "Right" | "Bottom" | "Left";

/** The border that won an edge. Its colour is read when painting, since a new colour needs no layout. */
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

export interface CollapsedBorders {
  readonly table: Edges;
  readonly cells: ReadonlyMap<Box, CellBorders>;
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

type Candidate = readonly [box: Box | null | undefined, side: Side];

/** The earlier candidate wins a tie. */
function winnerOf(candidates: readonly Candidate[]): CollapsedEdge | null {
  let best: CollapsedEdge | null = null;
  for (const [box, side] of candidates) {
    if (!box) continue;
    const style = box.style[`border${side}Style`];
    const width = box.style[`border${side}Width`];
    if (style === "hidden") return null;
    if (width === 0 || (best !== null && width < best.width)) continue;
    if (best === null || width > best.width || WEAKEST_FIRST.indexOf(style) > WEAKEST_FIRST.indexOf(best.style)) {
      best = { box, side, width, style };
    }
  }
  return best;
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
    for (const { box, row, column, rowSpan, columnSpan } of grid.cells) {
      for (let y = row; y < row + rowSpan; y++) {
        for (let x = column; x < column + columnSpan; x++) this.slots.set(this.key(y, x), box);
      }
    }
  }

  cellAt(row: number, column: number): Box | undefined {
    return this.slots.get(this.key(row, column));
  }

  /** The edge above a slot. */
  above(line: number, column: number): CollapsedEdge | null {
    const { rows, owners } = this.grid;
    const outer = line === 0 ? "Top" : "Bottom";
    const isOuter = line === 0 || line === rows.length;
    return winnerOf([
      [this.cellAt(line - 1, column), "Bottom"],
      [this.cellAt(line, column), "Top"],
      [rows[line - 1]?.box, "Bottom"],
      [rows[line]?.box, "Top"],
      [endingAt(rows[line - 1]?.section, line), "Bottom"],
      [startingAt(rows[line]?.section, line), "Top"],
      [isOuter ? owners[column]?.column?.box : null, outer],
      [isOuter ? owners[column]?.group?.box : null, outer],
      [isOuter ? this.table : null, outer],
    ]);
  }

  /** The edge on a slot's start side. */
  before(row: number, line: number): CollapsedEdge | null {
    const { rows, owners, columnCount } = this.grid;
    const { start, end } = this;
    const outer = line === 0 ? start : end;
    const isOuter = line === 0 || line === columnCount;
    return winnerOf([
      [this.cellAt(row, line - 1), end],
      [this.cellAt(row, line), start],
      [isOuter ? rows[row].box : null, outer],
      [isOuter ? rows[row].section.box : null, outer],
      [owners[line - 1]?.column?.box, end],
      [owners[line]?.column?.box, start],
      [endingAt(owners[line - 1]?.group, line), end],
      [startingAt(owners[line]?.group, line), start],
      [isOuter ? this.table : null, outer],
    ]);
  }

  /** The widest edge along each side of an area: top, right, bottom, left. */
  around({ row, column, rowSpan, columnSpan }: Omit<GridCell, "box">): (CollapsedEdge | null)[] {
    const top = widest(column, columnSpan, (x) => this.above(row, x));
    const bottom = widest(column, columnSpan, (x) => this.above(row + rowSpan, x));
    const start = widest(row, rowSpan, (y) => this.before(y, column));
    const end = widest(row, rowSpan, (y) => this.before(y, column + columnSpan));
    return this.start === "Left" ? [top, end, bottom, start] : [top, start, bottom, end];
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

function halves(sides: readonly (CollapsedEdge | null)[]): Edges {
  const [top, right, bottom, left] = sides.map((edge) => (edge?.width ?? 0) / 2);
  return edges(top, right, bottom, left);
}

export function collapseBorders(table: Box, grid: TableGrid): CollapsedBorders {
  const resolver = new EdgeResolver(table, grid);
  const cells = new Map<Box, CellBorders>();
  const startSide = table.style.direction === "rtl" ? 1 : 3;
  for (const cell of grid.cells) {
    const painted = resolver.around(cell);
    const widths = halves(painted);
    if (resolver.cellAt(cell.row - 1, cell.column + cell.columnSpan - 1)) painted[0] = null;
    if (resolver.cellAt(cell.row + cell.rowSpan - 1, cell.column - 1)) painted[startSide] = null;
    cells.set(cell.box, { widths, painted });
  }
  const whole = { row: 0, column: 0, rowSpan: grid.rows.length, columnSpan: grid.columnCount };
  return { table: grid.cells.length > 0 ? halves(resolver.around(whole)) : edges(0, 0, 0, 0), cells };
}
