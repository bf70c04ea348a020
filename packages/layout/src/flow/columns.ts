// https://drafts.csswg.org/css-multicol/. The content is laid out as one tall column, which is then cut up.
import { Box } from "../box/box.js";
import { lengthOf } from "../sizing/box-model.js";
import type { Content, Frame } from "../sizing/formatting-context.js";
import { type AnyFragment, movedFragments } from "../sizing/fragment.js";
import { type MinMax, NO_EDGES, snap } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { BlockFlow } from "./block-flow.js";
import { balanceColumns, distribute } from "./column-breaks.js";
import type { FlowEntry, FlowPlan } from "./flow-plan.js";

function gapOf(style: ComputedStyle, width: number): number {
  return style.columnGap === "normal" ? snap(style.fontSize) : lengthOf(style.columnGap, width);
}

/** https://drafts.csswg.org/css-multicol/#pseudo-algorithm */
function columnCountOf(style: ComputedStyle, width: number, gap: number): number {
  const count = style.columnCount === "auto" ? Infinity : style.columnCount;
  if (style.columnWidth === "auto") return count;
  return Math.min(count, Math.max(1, Math.floor((width + gap) / (Math.max(1, style.columnWidth) + gap))));
}

export function columnWidths({ style }: Box, content: MinMax): MinMax {
  const count = style.columnCount === "auto" ? 1 : style.columnCount;
  const gaps = gapOf(style, 0) * (count - 1);
  if (style.columnWidth === "auto")
    return { min: snap(content.min * count + gaps), max: snap(content.max * count + gaps) };
  const width = snap(style.columnWidth);
  return { min: Math.min(content.min, width), max: snap(Math.max(content.max, width) * count + gaps) };
}

function spans(entry: FlowEntry): boolean {
  return entry instanceof Box && entry.style.columnSpan === "all" && !entry.isFloat && !entry.isOutOfFlow;
}

/** Splits the content into rows of columns and the spanners between them. */
function rowsOf(entries: readonly FlowEntry[]): FlowEntry[][] {
  const rows: FlowEntry[][] = [[]];
  entries.forEach((entry, index) => {
    if (index > 0 && spans(entry) !== spans(entries[index - 1])) rows.push([]);
    rows[rows.length - 1].push(entry);
  });
  return rows;
}

export function layoutColumns(box: Box, frame: Frame, plan: FlowPlan): Content {
  const gap = gapOf(box.style, frame.width);
  const count = columnCountOf(box.style, frame.width, gap);
  const columnWidth = Math.max(0, snap((frame.width - gap * (count - 1)) / count));
  const rightToLeft = box.style.direction === "rtl";
  const rows: AnyFragment[][] = [];
  let firstBaseline: number | null = null;
  let height = 0;
  for (const entries of rowsOf(plan.entries)) {
    const isSpanner = entries.length > 0 && spans(entries[0]);
    const width = isSpanner ? frame.width : columnWidth;
    const outsideMarker = rows.length === 0 ? plan.outsideMarker : null;
    const tall = new BlockFlow(box, { ...frame, width, inset: NO_EDGES, measuring: false }).run({
      ...plan,
      entries,
      outsideMarker,
    });
    const columns = balanceColumns(tall, isSpanner ? 1 : count, isSpanner ? Infinity : frame.maxHeight - height);
    const pieces = distribute(tall.children, columns, (rightToLeft ? -1 : 1) * (width + gap));
    const top = frame.inset.top + height;
    rows.push(movedFragments(pieces, frame.inset.left + (rightToLeft ? frame.width - width : 0), top));
    if (tall.firstBaseline !== null) firstBaseline ??= top + tall.firstBaseline;
    height += columns.height;
  }
  return { height, children: rows.flat(), firstBaseline, lastBaseline: firstBaseline, partial: false };
}
