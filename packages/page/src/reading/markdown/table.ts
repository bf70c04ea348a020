// Markdown's tables are plain grids of inline text. A table that only arranges a page is read as the blocks in it.
import { type Element, flatChildren, parseInteger } from "@stillpage/html-parser";
import type { Block } from "./blocks.js";

export interface Cell {
  readonly element: Element;
  readonly blocks: Block[];
}

const MAX_COLUMNS = 64;
const ROW_GROUP_ORDER = ["thead", "tbody", "tfoot"];

function childElements(parent: Element): Element[] {
  return flatChildren(parent).filter((child) => child.isElement());
}

/** The cells by row. Null when scripts have put something in the table that is not part of a grid. */
export function tableCells(table: Element, isShown: (element: Element) => boolean): Element[][] | null {
  const shown = (parent: Element): Element[] => childElements(parent).filter(isShown);
  const order = (group: Element): number => ROW_GROUP_ORDER.indexOf(group.htmlTag === "tr" ? "tbody" : group.htmlTag);
  const groups = shown(table).filter(({ htmlTag }) => !["caption", "colgroup", "form"].includes(htmlTag));
  if (groups.some((group) => order(group) < 0)) return null;
  const rows = groups
    .sort((a, b) => order(a) - order(b))
    .flatMap((group) => (group.htmlTag === "tr" ? [group] : shown(group)));
  const cells = rows.map(shown);
  const isGrid =
    rows.every((row) => row.htmlTag === "tr") &&
    cells.flat().every(({ htmlTag }) => htmlTag === "td" || htmlTag === "th");
  return isGrid ? cells.filter((row) => row.length > 0) : null;
}

function span(cell: Element, name: string, max: number): number {
  return Math.min(Math.max(parseInteger(cell.attribute(name)) ?? 1, 1), max);
}

/** The slots that a spanning cell covers stay empty, so that every other cell is under its own heading. */
function toGrid(rows: readonly Cell[][]): Block[][][] | null {
  const coveredUntil: number[] = [];
  const grid: Block[][][] = [];
  for (const [y, cells] of rows.entries()) {
    const row: Block[][] = [];
    let x = 0;
    for (const { element, blocks } of cells) {
      while (coveredUntil[x] > y) x++;
      if (x >= MAX_COLUMNS) return null;
      while (row.length < x) row.push([]);
      row.push(blocks);
      const end = x + span(element, "colspan", MAX_COLUMNS);
      for (; x < end; x++) coveredUntil[x] = y + span(element, "rowspan", rows.length);
    }
    grid.push(row);
  }
  return grid;
}

/** Null for a table that is there for layout. */
export function dataTable(table: Element, rows: readonly Cell[][]): Block | null {
  const kinds = new Set(rows.flat().flatMap(({ blocks }) => blocks.map((block) => block.kind)));
  const isHeading = ({ element, blocks }: Cell): boolean =>
    element.htmlTag === "th" || element.parentElement?.parentElement?.htmlTag === "thead" || blocks.length === 0;
  const hasHeader = rows.length > 0 && rows[0].every(isHeading) && rows[0].some(({ blocks }) => blocks.length > 0);
  const isForLayout =
    /^(?:presentation|none)$/.test(table.attribute("role") ?? "") ||
    kinds.size === 0 ||
    kinds.has("table") ||
    rows.every((row) => row.length < 2) ||
    (!hasHeader && (rows.length < 2 || [...kinds].some((kind) => kind !== "paragraph")));
  const grid = isForLayout ? null : toGrid(rows);
  return grid === null ? null : { kind: "table", hasHeader, rows: grid };
}
