// https://drafts.csswg.org/css-tables-3/#row-layout
import type { Box } from "../box/box.js";
import type { Fragment } from "../sizing/fragment.js";
import { addEdges, snap, vertical } from "../sizing/units.js";
import { plainPercent } from "./columns.js";
import { grow, sum } from "./distribute.js";
import type { GridCell, GridRow, GridSection, TableGrid } from "./grid.js";

export function isBaselineAligned({ style: { verticalAlign } }: Box): boolean {
  return verticalAlign !== "top" && verticalAlign !== "middle" && verticalAlign !== "bottom";
}

/** Null for a cell that takes no part in its row's baseline. */
export function cellBaseline(fragment: Fragment): number | null {
  if (!isBaselineAligned(fragment.box) || fragment.children.length === 0) return null;
  return fragment.firstBaseline ?? fragment.height - fragment.border.bottom - fragment.padding.bottom;
}

function lengthHeight({ style }: Box): number | null {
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

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** The rows' heights, from cells that were laid out at their natural heights. */
export class RowHeights {
  readonly heights: number[] = [];
  readonly baselines: (number | null)[] = [];
  /** The heights of the sections that have no rows. */
  private readonly emptySections = new Map<GridSection, number>();
  private readonly percents: (number | null)[] = [];
  private readonly constrained: boolean[] = [];

  constructor(
    private readonly grid: TableGrid,
    private readonly spacing: number,
    private readonly fragmentOf: (cell: GridCell) => Fragment,
  ) {
    for (const row of grid.rows) this.measure(row);
    const spanning = grid.cells.filter((cell) => cell.rowSpan > 1);
    for (const cell of spanning.sort((a, b) => a.row + a.rowSpan - (b.row + b.rowSpan) || b.row - a.row))
      this.fit(cell);
    for (const section of grid.sections) this.growSection(section, lengthHeight(section.box) ?? 0);
  }

  spanHeight(start: number, end: number): number {
    return sum(this.heights.slice(start, end)) + (end - start - 1) * this.spacing;
  }

  sectionHeight(section: GridSection): number {
    return section.end > section.start
      ? this.spanHeight(section.start, section.end)
      : (this.emptySections.get(section) ?? 0);
  }

  /** Gives a taller table's excess to its bodies, preferring those without a height. */
  growTo(total: number): void {
    const { sections } = this.grid;
    const heights = sections.map((section) => this.sectionHeight(section));
    const filled = sections.filter(({ start, end }) => end > start).length;
    const excess = total - sum(heights) - (filled > 0 ? filled + 1 : 0) * this.spacing;
    if (excess <= 0) return;
    const all = [...sections.keys()];
    const bodies = all.filter((index) => !/header|footer/.test(sections[index].box.style.display));
    const candidates = bodies.length > 0 ? bodies : all;
    const auto = candidates.filter((index) => sections[index].box.style.height === "auto");
    grow(heights, auto.length > 0 ? auto : candidates, excess, (index) => heights[index]);
    for (const index of all) this.growSection(sections[index], heights[index]);
  }

  private measure({ box, cells }: GridRow): void {
    let height = lengthHeight(box) ?? 0;
    let percent = plainPercent(box.style.height);
    let constrained = lengthHeight(box) !== null;
    let ascent: number | null = null;
    let descent = 0;
    for (const cell of cells) {
      const fragment = this.fragmentOf(cell);
      const baseline = cellBaseline(fragment);
      if (baseline !== null) ascent = Math.max(ascent ?? 0, baseline);
      if (cell.rowSpan > 1) continue;
      if (baseline !== null) descent = Math.max(descent, fragment.height - baseline);
      height = Math.max(height, neededHeight(fragment));
      constrained ||= lengthHeight(cell.box) !== null;
      const cellPercent = plainPercent(cell.box.style.height);
      if (cellPercent !== null) percent = Math.max(percent ?? 0, cellPercent);
    }
    this.heights.push(Math.max(height, (ascent ?? 0) + descent));
    this.baselines.push(ascent);
    this.percents.push(percent);
    this.constrained.push(constrained || percent !== null);
  }

  private fit(cell: GridCell): void {
    const fragment = this.fragmentOf(cell);
    const baseline = cellBaseline(fragment);
    const drop = baseline === null ? 0 : (this.baselines[cell.row] ?? 0) - baseline;
    const end = cell.row + cell.rowSpan;
    const excess = Math.max(neededHeight(fragment), fragment.height + drop) - this.spanHeight(cell.row, end);
    if (excess <= 0) return;
    const rows = range(cell.row, end);
    const startingSpans = rows.slice(1).filter((row) => this.grid.rows[row].cells.some(({ rowSpan }) => rowSpan > 1));
    if (startingSpans.length > 0) grow(this.heights, startingSpans, excess, () => 1);
    else if (rows.every((row) => this.heights[row] === 0)) this.heights[end - 1] += excess;
    else this.growRows(rows, excess);
  }

  private growSection(section: GridSection, height: number): void {
    const excess = height - this.sectionHeight(section);
    if (excess <= 0) return;
    if (section.end === section.start) this.emptySections.set(section, height);
    const rows = range(section.start, section.end);
    const deficitOf = (row: number): number =>
      Math.max(0, snap(((this.percents[row] ?? 0) * height) / 100) - this.heights[row]);
    const forPercents = Math.min(excess, sum(rows.map(deficitOf)));
    grow(this.heights, rows, forPercents, deficitOf);
    this.growRows(rows, excess - forPercents);
  }

  /** Rows without a height grow first, in proportion to what they hold. */
  private growRows(rows: readonly number[], excess: number): void {
    const auto = rows.filter((row) => !this.constrained[row]);
    grow(this.heights, auto.length > 0 ? auto : rows, excess, (row) => this.heights[row]);
  }
}
