import type { Box } from "../box/box.js";
import { isFlexOrGrid } from "../box/traits.js";
import { bordersOf, paddingsOf } from "../sizing/box-model.js";
import type { BoxSizes } from "../sizing/box-sizes.js";
import { widthContributions } from "../sizing/contributions.js";
import type { Content, FormattingContext, Frame } from "../sizing/formatting-context.js";
import type { Fragment } from "../sizing/fragment.js";
import { layoutBox } from "../sizing/layout-box.js";
import { addEdges, clamp, horizontal, type MinMax, NO_EDGES, snap, vertical } from "../sizing/units.js";
import { childrenOfKind } from "./grid.js";
import { GridLayout } from "./grid-layout.js";
import { TableModel, UNBOUNDED_WIDTH } from "./model.js";

/** A table's `Fragment.details`: the part of its box that lies between the captions and has the border. */
export interface TableDetails {
  readonly gridTop: number;
  readonly gridHeight: number;
}

function placeCaption(caption: Box, frame: Frame, top: number): Fragment {
  const tableWidth = frame.width + horizontal(frame.inset);
  const fragment = layoutBox(caption, {
    containingWidth: tableWidth,
    containingHeight: null,
    measuring: frame.measuring,
  });
  const { marginLeft, marginRight, direction } = caption.style;
  const room = tableWidth - fragment.width - horizontal(fragment.margin);
  const hugsRight = marginLeft === "auto" || (direction === "rtl" && marginRight !== "auto");
  const shift = marginLeft === "auto" && marginRight === "auto" ? Math.max(0, snap(room / 2)) : hugsRight ? room : 0;
  fragment.x = fragment.margin.left + shift;
  fragment.y = top + fragment.margin.top;
  return fragment;
}

function placeCaptions(table: Box, frame: Frame, side: "top" | "bottom"): { fragments: Fragment[]; height: number } {
  let height = 0;
  const fragments = childrenOfKind(table, "caption")
    .filter(({ style }) => style.captionSide === side)
    .map((caption) => {
      const fragment = placeCaption(caption, frame, height);
      height += fragment.height + vertical(fragment.margin);
      return fragment;
    });
  return { fragments, height };
}

/** https://drafts.csswg.org/css-tables-3/#table-layout-algorithm */
function layout(table: Box, frame: Frame): Content {
  const above = placeCaptions(table, frame, "top");
  const below = placeCaptions(table, frame, "bottom");
  const wanted = (frame.height ?? frame.minHeight) - (frame.heightIsForced ? above.height + below.height : 0);
  const grid = new GridLayout(table, TableModel.of(table), frame, above.height + frame.inset.top, wanted);
  const details: TableDetails = { gridTop: above.height, gridHeight: grid.height + vertical(frame.inset) };
  for (const caption of below.fragments) caption.y += above.height + details.gridHeight;
  const { firstBaseline, lastBaseline } = grid;
  return {
    height: above.height + grid.height + below.height,
    children: [...above.fragments, ...grid.children, ...below.fragments],
    firstBaseline,
    lastBaseline,
    details,
  };
}

/** Percentage columns would make a table's flex, grid or table ancestors absurdly wide, so those do not see them. */
function isMeasuredByTracks(table: Box): boolean {
  for (let box = table.parent; box !== null; box = box.parent) {
    if (box.kind === "cell" || isFlexOrGrid(box)) return true;
  }
  return false;
}

function contentWidths(table: Box): MinMax {
  const model = TableModel.of(table);
  const { style } = table;
  const grid = model.gridWidths(style.width !== "max-content" && !isMeasuredByTracks(table));
  const inset = horizontal(model.collapsed ?? addEdges(bordersOf(style), paddingsOf(style, 0)));
  let min = grid.min;
  for (const caption of childrenOfKind(table, "caption")) min = Math.max(min, widthContributions(caption).min - inset);
  return { min, max: Math.max(min, model.isFixed && typeof style.width === "object" ? UNBOUNDED_WIDTH : grid.max) };
}

/** The border-box width of a table with `width: auto`, which always honours percentage columns. */
export function autoTableWidth(sizes: BoxSizes): number {
  const { min } = sizes.intrinsicWidths();
  return clamp(sizes.stretchWidth(), min, TableModel.of(sizes.box).gridWidths(true).max + horizontal(sizes.inset));
}

export const tableContext: FormattingContext = {
  layout,
  contentWidths,
  edges(table) {
    const { collapsed } = TableModel.of(table);
    return collapsed && { border: collapsed, padding: NO_EDGES };
  },
};
