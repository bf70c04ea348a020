import type { Box } from "../box/box.js";
import { isMultiColumn, ownerOf } from "../box/traits.js";
import type { BlockFlow } from "../flow/block-flow.js";
import type { Band } from "../flow/floats.js";
import { lengthOf } from "../sizing/box-model.js";
import type { Fragment } from "../sizing/fragment.js";
import { horizontal } from "../sizing/units.js";
import { isSameData } from "../style/difference.js";
import { type KeptLine, KeptLines } from "./kept-lines.js";
import { Line } from "./line.js";
import { findLineEnd, type LineRoom, type Position, TOLERANCE } from "./line-breaker.js";
import type { Paragraph } from "./paragraph.js";
import { placeLine } from "./place-line.js";
import { alignVertically } from "./vertical-align.js";
import { wraps } from "./white-space.js";

/** Chromium balances no more lines than this. */
const MAX_BALANCED_LINES = 6;

interface FittedLine {
  readonly line: Line;
  readonly end: Position;
  readonly top: number;
  readonly height: number;
  readonly band: Band;
}

/** Breaks a paragraph into lines and adds them to a block's flow. https://drafts.csswg.org/css2/#inline-formatting */
export class ParagraphLayout {
  private start: Position = { index: 0, offset: 0 };
  private open: readonly Box[];
  private fragments: Map<Box, Fragment> | null = null;
  /** The items before this index hold no float that is still to be placed. */
  private floatsPlaced = 0;
  private balancedWidth = Infinity;

  constructor(
    private readonly paragraph: Paragraph,
    private readonly flow: BlockFlow,
  ) {
    this.open = paragraph.continued;
  }

  run(): void {
    const { paragraph, flow } = this;
    if (paragraph.block.style.textWrapStyle === "balance" && flow.floats.isEmpty) this.balance();
    if (this.mayKeepLines()) this.runWithKeptLines();
    while (this.start.index < paragraph.items.length) {
      this.placeLeadingFloats();
      this.commit(this.fitLine());
    }
  }

  /** Floats, balancing, columns and an ellipsis each make a line depend on more than its own content. */
  private mayKeepLines(): boolean {
    const { isEditable, block } = this.paragraph;
    if (!isEditable || this.flow.frame.floats.length > 0 || isMultiColumn(block.style)) return false;
    return block.style.textWrapStyle !== "balance" && ownerOf(block).style.textOverflow !== "ellipsis";
  }

  /** Breaks lines from just before an edit until they fall in step with the old ones. */
  private runWithKeptLines(): void {
    const { paragraph, flow } = this;
    const { width, inset, percentHeight, resume } = flow.frame;
    const room = [width, inset.left, flow.nextTop(), percentHeight, resume?.hasContent];
    const old = isSameData(paragraph.keptLines?.room, room) ? paragraph.keptLines : null;
    paragraph.keptLines = null;
    const lines: KeptLine[] = [];
    this.repeat(old?.before(paragraph) ?? [], lines);
    while (this.start.index < paragraph.items.length) {
      const first = flow.children.length;
      const fitted = this.fitLine();
      this.commit(fitted);
      const { line, end, top, height } = fitted;
      const baseline = line.isPhantom ? null : line.spans[0].baseline;
      lines.push({ end, open: this.open, top, height, baseline, fragments: flow.children.slice(first) });
      if (old !== null) this.repeat(old.after(end, flow.nextTop()), lines);
    }
    if (!flow.partial) paragraph.keptLines = new KeptLines(room, lines);
  }

  private repeat(kept: readonly KeptLine[], out: KeptLine[]): void {
    const { flow } = this;
    for (const line of kept) {
      for (const fragment of line.fragments) flow.children.push(fragment);
      if (line.baseline !== null) flow.addLine(line.top, line.height, line.top + line.baseline);
      this.start = line.end;
      this.open = line.open;
      out.push(line);
    }
  }

  private fragmentOf = (box: Box): Fragment => {
    this.fragments ??= new Map();
    let fragment = this.fragments.get(box);
    if (fragment === undefined) {
      fragment = this.flow.layoutShrunk(box);
      this.fragments.set(box, fragment);
    }
    return fragment;
  };

  private outerWidth = (box: Box): number => {
    const fragment = this.fragmentOf(box);
    return fragment.width + horizontal(fragment.margin);
  };

  private roomOf(width: number, start: Position): LineRoom {
    const containingWidth = this.flow.frame.width;
    const indented =
      this.paragraph.isFirst && !this.flow.frame.resume?.hasContent && start.index === 0 && start.offset === 0;
    const indent = indented ? lengthOf(this.paragraph.block.style.textIndent, containingWidth) : 0;
    return { width, indent, containingWidth, outerWidth: this.outerWidth, floatsPlaced: this.floatsPlaced };
  }

  private placeLeadingFloats(): void {
    const { items } = this.paragraph;
    for (let index = this.start.index; index < items.length && items[index].end === this.start.offset; index++) {
      const item = items[index];
      if (item.kind !== "float" || index < this.floatsPlaced) continue;
      this.flow.placeFloat(this.fragmentOf(item.box), this.flow.nextTop());
      this.floatsPlaced = index + 1;
    }
  }

  /** Tries lower and lower, beside the floats, until the line fits or no float is in its way. */
  private fitLine(): FittedLine {
    const { paragraph, flow, start } = this;
    let top = flow.nextTop();
    let expectedHeight = 0;
    for (;;) {
      const band = flow.floats.band(top, expectedHeight);
      const room = this.roomOf(Math.min(band.right - band.left, this.balancedWidth), start);
      const end = findLineEnd(paragraph, start, room);
      const line = new Line(paragraph, this.open, room.indent, room.containingWidth);
      line.fill(start, end, this.fragmentOf);
      const height = alignVertically(line);
      if (!flow.floats.isEmpty && !line.isPhantom) {
        const actual = flow.floats.band(top, height);
        if (height > expectedHeight && (actual.left !== band.left || actual.right !== band.right)) {
          expectedHeight = height;
          continue;
        }
        if (
          band.nextTop !== Infinity &&
          line.width > Math.max(0, room.width) + TOLERANCE &&
          wraps(paragraph.block.style)
        ) {
          top = band.nextTop;
          continue;
        }
      }
      return { line, end, top, height, band };
    }
  }

  private commit({ line, end, top, height, band }: FittedLine): void {
    const { flow, paragraph } = this;
    const below = this.placeFloatsBeside(line, end, top, band);
    const { left, right } = flow.floats.isEmpty ? band : flow.floats.band(top, height);
    const isLast = end.index >= paragraph.items.length;
    const slot = { x: left, y: top, width: right - left, height, contentLeft: flow.frame.inset.left, isLast };
    placeLine(line, slot, flow.children);
    if (!line.isPhantom) flow.addLine(top, height, top + line.spans[0].baseline);
    for (const fragment of below) flow.placeFloat(fragment, top + height);
    const breakBox = line.forcedBreak?.box;
    if (breakBox !== undefined && !breakBox.isText) flow.clear(breakBox.style.clear);
    this.open = line.openBoxes();
    this.start = end;
  }

  /** Places the floats of a line that fit beside it, and returns those that must go below. */
  private placeFloatsBeside(line: Line, end: Position, top: number, band: Band): Fragment[] {
    const below: Fragment[] = [];
    let free = band.right - band.left - line.width + TOLERANCE;
    for (let index = Math.max(this.start.index, this.floatsPlaced); index < end.index; index++) {
      const item = this.paragraph.items[index];
      if (item.kind !== "float") continue;
      const width = Math.max(0, this.outerWidth(item.box));
      if (below.length === 0 && width <= free) this.flow.placeFloat(this.fragmentOf(item.box), top);
      else below.push(this.fragmentOf(item.box));
      free -= width;
      this.floatsPlaced = index + 1;
    }
    return below;
  }

  /** Finds the narrowest width that takes no more lines. https://drafts.csswg.org/css-text-4/#text-wrap-style */
  private balance(): void {
    let wide = this.flow.frame.width;
    const lines = this.countLines(wide);
    if (lines < 2 || lines > MAX_BALANCED_LINES || this.paragraph.text.includes("\n")) return;
    for (let narrow = 0; wide - narrow > 1; ) {
      const middle = (wide + narrow) / 2;
      if (this.countLines(middle) > lines) narrow = middle;
      else wide = middle;
    }
    this.balancedWidth = wide;
  }

  /** Counts a line that overflows as too many. */
  private countLines(width: number): number {
    const { paragraph } = this;
    let count = 0;
    let open = this.open;
    for (let start = this.start; start.index < paragraph.items.length && count <= MAX_BALANCED_LINES; count++) {
      const room = this.roomOf(width, start);
      const end = findLineEnd(paragraph, start, room);
      const line = new Line(paragraph, open, room.indent, room.containingWidth);
      line.fill(start, end, this.fragmentOf);
      if (line.width > width + TOLERANCE) return Infinity;
      open = line.openBoxes();
      start = end;
    }
    return count;
  }
}
