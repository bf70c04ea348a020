// https://drafts.csswg.org/css-break/#breaking-rules
import { isInlineBox, isScrollContainer } from "../box/traits.js";
import type { Content } from "../sizing/formatting-context.js";
import { type AnyFragment, type Fragment, NO_CHILDREN } from "../sizing/fragment.js";
import { snapUp } from "../sizing/units.js";

/** A stretch of the tall column that no break may cut. */
interface Unbreakable {
  top: number;
  bottom: number;
}

export interface Columns {
  /** Where in the tall column each column starts. */
  readonly starts: readonly number[];
  readonly height: number;
}

/** The initial value of `orphans` and of `widows`. */
const LINES_KEPT_TOGETHER = 2;
/** After this many passes, each of which fits one more piece, the columns grow by larger steps. */
const EXACT_PASSES = 32;

function isBreakable({ box, children, placeholder }: Fragment): boolean {
  if (placeholder !== null || children.length === 0 || box.isInlineLevel || box.role === "marker") return false;
  return box.style.breakInside === "auto" && box.natural === null && !isScrollContainer(box);
}

function collect(lines: readonly number[], children: readonly AnyFragment[], y: number, out: Unbreakable[]): void {
  const count = lines.length / 2;
  for (let line = 0; line < count; line++) {
    const bottom = y + lines[2 * line + 1];
    const mayBreak =
      line === 0 || (line >= LINES_KEPT_TOGETHER && count - line >= Math.min(LINES_KEPT_TOGETHER, count - 2));
    if (mayBreak) out.push({ top: y + lines[2 * line], bottom });
    else out[out.length - 1].bottom = bottom;
  }
  for (const child of children) {
    if (child.isText || child.box.isInlineLevel || child.box.role === "marker" || child.placeholder !== null) continue;
    const top = y + child.y;
    const first = out.length;
    if (isBreakable(child)) collect(child.flow?.lines ?? NO_CHILDREN, child.children, top, out);
    if (out.length === first) out.push({ top, bottom: top });
    // A box's own border and padding stay with its first and last content.
    const inside = out.slice(first);
    inside.reduce((a, b) => (b.top < a.top ? b : a)).top = top;
    const lowest = inside.reduce((a, b) => (b.bottom > a.bottom ? b : a));
    lowest.bottom = Math.max(lowest.bottom, top + child.height);
  }
}

function unbreakablesOf(content: Content): Unbreakable[] {
  const all: Unbreakable[] = [];
  collect(content.flow?.lines ?? NO_CHILDREN, content.children, 0, all);
  const merged: Unbreakable[] = [];
  for (const piece of all.sort((a, b) => a.top - b.top)) {
    const last = merged.at(-1);
    if (last !== undefined && piece.top < last.bottom) last.bottom = Math.max(last.bottom, piece.bottom);
    else merged.push(piece);
  }
  return merged;
}

/** Fills columns of one height. `shortage` is the least extra height that would move a break. */
function fill(pieces: readonly Unbreakable[], height: number): { starts: number[]; shortage: number } {
  const starts = [0];
  let shortage = Infinity;
  pieces.forEach(({ top, bottom }, index) => {
    const excess = bottom - starts[starts.length - 1] - height;
    if (excess <= 0 || index === 0) return;
    shortage = Math.min(shortage, excess);
    starts.push(top);
  });
  return { starts, shortage };
}

/** The shortest `count` columns that hold the content, or more columns when `maxHeight` is too little. */
export function balanceColumns(content: Content, count: number, maxHeight: number): Columns {
  if (count === 1 && content.height <= maxHeight) return { starts: [0], height: content.height };
  const pieces = unbreakablesOf(content);
  const tallest = pieces.reduce((most, { top, bottom }, index) => Math.max(most, bottom - (index === 0 ? 0 : top)), 0);
  let height = Math.min(maxHeight, Math.max(tallest, snapUp(content.height / count)));
  for (let pass = 0; ; pass++) {
    const { starts, shortage } = fill(pieces, height);
    if (starts.length <= count || height >= maxHeight) return { starts, height: Math.max(0, height) };
    height = Math.min(maxHeight, height + shortage * 2 ** Math.max(0, pass - EXACT_PASSES));
  }
}

function columnAt({ starts }: Columns, y: number): number {
  let low = 0;
  for (let high = starts.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= y) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Moves fragments into their columns, `pitch` apart. A box that is cut gets a fragment in each column, and its first
 * one holds all of its children. `top` is where the fragments' parent starts in the tall column.
 */
export function distribute(
  fragments: readonly AnyFragment[],
  columns: Columns,
  pitch: number,
  top = 0,
  home = 0,
): AnyFragment[] {
  const { starts } = columns;
  return fragments.flatMap((original): AnyFragment[] => {
    const y = top + original.y;
    const isOnLine = original.isText || isInlineBox(original.box) || original.box.role === "marker";
    const first = columnAt(columns, isOnLine ? y + original.height / 2 : y);
    const inColumn = <T extends AnyFragment>(fragment: T, column: number): T => {
      fragment.x += (column - home) * pitch;
      fragment.y -= starts[column] - starts[home];
      return fragment;
    };
    if (original.isText || isOnLine || !isBreakable(original)) return [inColumn(original.copy(), first)];

    const pieces: Fragment[] = [];
    const bottom = y + original.height;
    for (let column = first; column === first || starts[column] < bottom; column++) {
      const piece = original.copy();
      const from = Math.max(y, column === first ? y : starts[column]);
      piece.y += from - y;
      piece.height = (starts[column + 1] < bottom ? starts[column] + columns.height : bottom) - from;
      piece.children = NO_CHILDREN;
      pieces.push(inColumn(piece, column));
    }
    pieces[0].children =
      pieces.length === 1 ? original.children : distribute(original.children, columns, pitch, y, first);
    return pieces;
  });
}
