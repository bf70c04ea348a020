// https://drafts.csswg.org/css-tables-3/#height-distribution
import { snap } from "../sizing/units.js";
import { grow, sum } from "./distribute.js";
import type { GridCell, GridSection, TableGrid } from "./grid.js";
import { lengthHeight, type RowLayout } from "./row-layout.js";

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** Shares out among the rows the heights that spanning cells, sections and the table ask for. */
export class RowHeights {
  readonly heights: number[];
  /** The heights of the sections that have no rows. */
  private readonly emptySections = new Map<GridSection, number>();

  constructor(
    private readonly grid: TableGrid,
    private readonly spacing: number,
    private readonly rows: readonly RowLayout[],
  ) {
    this.heights = rows.map((row) => row.height);
    const spans = grid.rows.filter((row) => !row.isPlain).flatMap((row) => rows[row.index].spans());
    const endOf = ({ row, rowSpan }: GridCell): number => row.index + rowSpan;
    spans.sort((a, b) => endOf(a.cell) - endOf(b.cell) || b.cell.row.index - a.cell.row.index);
    for (const { cell, height } of spans) this.fit(cell.row.index, endOf(cell), height);
    for (const section of grid.sections) this.growSection(section, lengthHeight(section.box) ?? 0);
  }

  spanHeight(start: number, end: number): number {
    let height = -this.spacing;
    for (let row = start; row < end; row++) height += this.heights[row] + this.spacing;
    return height;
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

  private fit(start: number, end: number, height: number): void {
    const excess = height - this.spanHeight(start, end);
    if (excess <= 0) return;
    const rows = range(start, end);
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
      Math.max(0, snap(((this.rows[row].percent ?? 0) * height) / 100) - this.heights[row]);
    const forPercents = Math.min(excess, sum(rows.map(deficitOf)));
    grow(this.heights, rows, forPercents, deficitOf);
    this.growRows(rows, excess - forPercents);
  }

  /** Rows without a height grow first, in proportion to what they hold. */
  private growRows(rows: readonly number[], excess: number): void {
    const auto = rows.filter((row) => !this.rows[row].isConstrained);
    grow(this.heights, auto.length > 0 ? auto : rows, excess, (row) => this.heights[row]);
  }
}
