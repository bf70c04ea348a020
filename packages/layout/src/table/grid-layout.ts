import type { Box } from "../box/box.js";
import type { Constraints, Frame } from "../sizing/formatting-context.js";
import { Fragment, shiftContent } from "../sizing/fragment.js";
import { layoutBox } from "../sizing/layout-box.js";
import { NO_EDGES, snap } from "../sizing/units.js";
import { distributeAuto, distributeFixed } from "./distribute.js";
import type { GridCell, GridSection, TrackRun } from "./grid.js";
import type { TableModel } from "./model.js";
import { cellBaseline, RowHeights } from "./rows.js";

function fragmentAt(box: Box, x: number, y: number, width: number, height: number): Fragment {
  const fragment = new Fragment(box, width, height);
  fragment.x = x;
  fragment.y = y;
  return fragment;
}

/** One layout of a table's rows and columns. */
export class GridLayout {
  /** The columns' and the sections' fragments, from the table's border box. */
  readonly children: Fragment[] = [];
  readonly height: number;
  firstBaseline: number | null = null;
  lastBaseline: number | null = null;

  /** Where each column starts and ends, from the start side of a row. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly rowWidth: number;
  private readonly natural = new Map<GridCell, Fragment>();
  private readonly rows: RowHeights;

  /** `top` is where the content box of the grid starts. */
  constructor(
    private readonly table: Box,
    private readonly model: TableModel,
    private readonly frame: Frame,
    top: number,
  ) {
    this.placeColumns();
    this.rowWidth = model.totalSpacing > 0 ? frame.width - 2 * model.spacingX : frame.width;
    this.rows = new RowHeights(model.grid, model.spacingY, (cell) => this.naturalFragment(cell));
    const wanted = frame.height ?? frame.minHeight;
    this.rows.growTo(wanted);
    model.grid.rows.forEach(({ box, section }, index) => {
      if (box.style.visibility === "collapse" || section.box.style.visibility === "collapse")
        this.rows.heights[index] = 0;
    });

    const sections = this.placeSections(top);
    const last = sections.at(-1);
    const bottom = last ? last.y + last.height + (model.grid.rows.length > 0 ? model.spacingY : 0) : top;
    this.height = Math.max(wanted, bottom - top);
    if (!frame.measuring) this.addColumnFragments(top + model.spacingY, Math.max(0, bottom - top - 2 * model.spacingY));
    for (const section of sections) this.children.push(section);
  }

  private get rowLeft(): number {
    return this.frame.inset.left + (this.frame.width - this.rowWidth) / 2;
  }

  private placeColumns(): void {
    const { columns, isFixed, totalSpacing, spacingX } = this.model;
    const room = Math.max(0, this.frame.width - totalSpacing);
    let end = -spacingX;
    (isFixed ? distributeFixed(columns, room) : distributeAuto(columns, room)).forEach((width, index) => {
      const start = columns[index].merged ? Math.max(0, end) : end + spacingX;
      if (!columns[index].merged) end = start + width;
      this.starts.push(start);
      this.ends.push(start + width);
    });
  }

  /** The left edge, within a row, and the width of a run of columns. */
  private extent(start: number, end: number): [x: number, width: number] {
    const width = this.ends[end - 1] - this.starts[start];
    return [this.table.style.direction === "rtl" ? this.rowWidth - this.ends[end - 1] : this.starts[start], width];
  }

  /** Percentages inside a cell resolve only if it or the table has a height; only then is a second layout needed. */
  private hasDefiniteHeight({ box }: GridCell): boolean {
    return typeof box.style.height === "number" || (this.table.style.height !== "auto" && this.frame.height !== null);
  }

  private constraints({ box, column, columnSpan }: GridCell): Constraints {
    return {
      containingWidth: this.rowWidth,
      containingHeight: null,
      width: this.extent(column, column + columnSpan)[1],
      border: this.model.collapsed?.cells.get(box)?.widths,
    };
  }

  private naturalFragment(cell: GridCell): Fragment {
    let fragment = this.natural.get(cell);
    if (fragment === undefined) {
      const measuring = this.frame.measuring || this.hasDefiniteHeight(cell);
      fragment = layoutBox(cell.box, { ...this.constraints(cell), ignoreHeight: true, measuring });
      this.natural.set(cell, fragment);
    }
    return fragment;
  }

  /** https://drafts.csswg.org/css2/#height-layout */
  private contentOffset(cell: GridCell, natural: Fragment, room: number): number {
    const baseline = cellBaseline(natural);
    if (baseline !== null) return (this.rows.baselines[cell.row] ?? baseline) - baseline;
    const { verticalAlign } = cell.box.style;
    return verticalAlign === "bottom" ? room : verticalAlign === "middle" ? snap(room / 2) : 0;
  }

  private placeCell(cell: GridCell): Fragment {
    const natural = this.naturalFragment(cell);
    const height = this.rows.spanHeight(cell.row, cell.row + cell.rowSpan);
    const fragment = this.hasDefiniteHeight(cell)
      ? layoutBox(cell.box, { ...this.constraints(cell), height })
      : natural;
    const used = fragment === natural ? natural.height : Math.max(natural.height, stretchedHeight(fragment));
    shiftContent(fragment, this.contentOffset(cell, natural, Math.max(0, height - used)));
    [fragment.x, fragment.width] = this.extent(cell.column, cell.column + cell.columnSpan);
    fragment.height = height;
    fragment.margin = NO_EDGES;
    return fragment;
  }

  private rowBaseline(index: number): number {
    const insets = this.model.grid.rows[index].cells
      .map((cell) => this.naturalFragment(cell))
      .map(({ border, padding }) => border.bottom + padding.bottom);
    const contentBottom = this.rows.heights[index] - insets.reduce((least, inset) => Math.min(least, inset), Infinity);
    return this.rows.baselines[index] ?? Math.max(0, contentBottom);
  }

  private placeRows(section: GridSection, top: number): Fragment[] {
    const { grid, spacingY } = this.model;
    const fragments: Fragment[] = [];
    for (let index = section.start, y = 0; index < section.end; y += this.rows.heights[index++] + spacingY) {
      if (index === 0) this.firstBaseline = top + y + this.rowBaseline(index);
      if (index === grid.rows.length - 1) this.lastBaseline = top + y + this.rowBaseline(index);
      if (this.frame.measuring) continue;
      const row = fragmentAt(grid.rows[index].box, 0, y, this.rowWidth, this.rows.heights[index]);
      row.children = grid.rows[index].cells.map((cell) => this.placeCell(cell));
      fragments.push(row);
    }
    return fragments;
  }

  private placeSections(top: number): Fragment[] {
    let y = top;
    return this.model.grid.sections.map((section) => {
      if (section.end > section.start) y += this.model.spacingY;
      const fragment = fragmentAt(section.box, this.rowLeft, y, this.rowWidth, this.rows.sectionHeight(section));
      fragment.children = this.placeRows(section, y);
      y += fragment.height;
      return fragment;
    });
  }

  private addColumnFragments(top: number, height: number): void {
    const fragmentOf = ({ box, start, end }: TrackRun, parent: Fragment | null): Fragment => {
      const [x, width] = this.extent(start, end);
      return fragmentAt(box, this.rowLeft + x - (parent?.x ?? 0), parent ? 0 : top, width, height);
    };
    let siblings = this.children;
    let parent: Fragment | null = null;
    this.model.grid.owners.forEach(({ column, group }, index) => {
      if (group === null) [parent, siblings] = [null, this.children];
      else if (group.start === index) {
        parent = fragmentOf(group, null);
        parent.children = siblings = [];
        this.children.push(parent);
      }
      if (column?.start === index) siblings.push(fragmentOf(column, parent));
    });
  }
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
