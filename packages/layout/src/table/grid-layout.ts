import type { Box } from "../box/box.js";
import type { Frame } from "../sizing/formatting-context.js";
import { Fragment } from "../sizing/fragment.js";
import { ColumnPositions } from "./column-positions.js";
import type { GridSection, TrackRun } from "./grid.js";
import type { TableModel } from "./model.js";
import { RowHeights } from "./row-heights.js";
import { RowLayout } from "./row-layout.js";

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

  private readonly columns: ColumnPositions;
  private readonly layouts: RowLayout[];
  private readonly rows: RowHeights;

  /** `top` is where the content box of the grid starts, and `wanted` is its least height. */
  constructor(
    table: Box,
    private readonly model: TableModel,
    private readonly frame: Frame,
    top: number,
    wanted: number,
  ) {
    this.columns = new ColumnPositions(table, model, frame);
    this.layouts = model.grid.rows.map((row) => RowLayout.of(row, this.columns));
    this.rows = new RowHeights(model.grid, model.spacingY, this.layouts);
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
    return this.frame.inset.left + (this.frame.width - this.columns.rowWidth) / 2;
  }

  private placeRows(section: GridSection, top: number): Fragment[] {
    const { grid, spacingY } = this.model;
    const fragments: Fragment[] = [];
    for (let index = section.start, y = 0; index < section.end; y += this.rows.heights[index++] + spacingY) {
      if (index === 0) this.firstBaseline = top + y + this.layouts[index].baselineAt(this.rows.heights[index]);
      if (index === grid.rows.length - 1)
        this.lastBaseline = top + y + this.layouts[index].baselineAt(this.rows.heights[index]);
      if (this.frame.measuring) continue;
      const row = fragmentAt(grid.rows[index].box, 0, y, this.columns.rowWidth, this.rows.heights[index]);
      row.children = this.layouts[index].cells((span) => this.rows.spanHeight(index, index + span));
      fragments.push(row);
    }
    return fragments;
  }

  private placeSections(top: number): Fragment[] {
    let y = top;
    return this.model.grid.sections.map((section) => {
      if (section.end > section.start) y += this.model.spacingY;
      const fragment = fragmentAt(
        section.box,
        this.rowLeft,
        y,
        this.columns.rowWidth,
        this.rows.sectionHeight(section),
      );
      fragment.children = this.placeRows(section, y);
      y += fragment.height;
      return fragment;
    });
  }

  private addColumnFragments(top: number, height: number): void {
    const fragmentOf = ({ box, start, end }: TrackRun, parent: Fragment | null): Fragment => {
      const [x, width] = this.columns.extent(start, end);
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
