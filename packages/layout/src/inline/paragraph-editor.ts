import type { BoxChild } from "../box/box.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { findOpportunities } from "./opportunities.js";
import { type InlineItem, Paragraph } from "./paragraph.js";
import { type Boundary, ParagraphBuilder } from "./paragraph-builder.js";

/** Whether a line may break at an offset depends on fewer characters than this on either side. */
const BREAK_CONTEXT = 4;

/** One of the block's children as it was when it was added, and where it starts in the paragraph. */
export interface Part {
  readonly child: BoxChild;
  readonly stamp: string | number;
  readonly start: Boundary;
}

export function partFor(child: BoxChild, start: Boundary): Part {
  return { child, stamp: stampOf(child), start };
}

function stampOf(child: BoxChild): string | number {
  return child.isText ? child.text : child.revision;
}

function isUnchanged({ child, stamp }: Part, now: BoxChild): boolean {
  return child === now && stamp === stampOf(now);
}

/** Keeps a left-to-right paragraph that is all of a block's content in step with the block's children. */
export class ParagraphEditor {
  private readonly style: ComputedStyle;

  constructor(
    private readonly paragraph: Paragraph,
    private parts: readonly Part[],
  ) {
    this.style = paragraph.block.style;
  }

  /**
   * Replaces the items of the children that changed. `add` says whether a child was plain inline content.
   * False means that the paragraph must be built anew.
   */
  update(add: (child: BoxChild, builder: ParagraphBuilder) => boolean): boolean {
    const { parts } = this;
    const { block } = this.paragraph;
    const { children } = block;
    if (block.style !== this.style) return false;
    // Only where a child starts is known, so to append is to add the last one again.
    const shared = Math.min(parts.length, children.length) - 1;
    let first = 0;
    while (first < shared && isUnchanged(parts[first], children[first])) first++;
    // What comes before the first item decides where the paragraph starts.
    if (parts[first].start.index === 0) return false;
    const growth = children.length - parts.length;
    let changedEnd = children.length;
    while (changedEnd > first + Math.max(0, growth)) {
      if (!isUnchanged(parts[changedEnd - 1 - growth], children[changedEnd - 1])) break;
      changedEnd--;
    }

    const builder = new ParagraphBuilder(new Paragraph(block, [], false), parts[first].start);
    const added: Part[] = [];
    let next = first;
    for (; next < children.length; next++) {
      if (next >= changedEnd && builder.continuesAs(parts[next - growth].start)) break;
      added.push(partFor(children[next], builder.boundary()));
      if (!add(children[next], builder)) return false;
    }
    const piece = builder.finish();
    if (piece.bidirectional) return false;
    this.splice(first, next - growth, added, piece);
    return true;
  }

  /** Puts `piece`, which is made of `added`, in the place of the parts from `first` up to `end`. */
  private splice(first: number, end: number, added: readonly Part[], piece: Paragraph): void {
    const { paragraph, parts } = this;
    const { items, text, collapsedBreaks } = paragraph;
    const from = parts[first].start;
    const to = { ...(parts.at(end)?.start ?? endOf(paragraph)) };
    const moreItems = from.index + piece.items.length - to.index;
    const moreText = from.offset + piece.text.length - to.offset;
    const later = items.slice(to.index);
    for (const item of piece.items) moveItem(item, from.offset);
    for (const item of later) moveItem(item, moreText);
    paragraph.items = items.slice(0, from.index).concat(piece.items, later);
    paragraph.text = text.slice(0, from.offset) + piece.text + text.slice(to.offset);
    paragraph.collapsedBreaks = collapsedBreaks.slice(0, from.collapsedBreaks).concat(
      piece.collapsedBreaks.map((offset) => offset + from.offset),
      collapsedBreaks.slice(to.collapsedBreaks).map((offset) => offset + moreText),
    );

    const moreBreaks = paragraph.collapsedBreaks.length - collapsedBreaks.length;
    const changedEnd = to.offset + moreText;
    for (const { start } of added) moveBoundary(start, from.index, from.offset, from.collapsedBreaks);
    let before = first;
    while (before > 0 && parts[before].start.offset > from.offset - BREAK_CONTEXT) before--;
    const head = parts[before].start;
    let tail: Boundary | null = null;
    for (let index = end; index < parts.length; index++) {
      const { start } = parts[index];
      moveBoundary(start, moreItems, moreText, moreBreaks);
      if (tail === null && start.offset >= changedEnd + BREAK_CONTEXT) tail = start;
    }
    this.parts = parts.slice(0, first).concat(added, parts.slice(end));
    this.updateOpportunities(head, tail, moreText);
    const laterIndex = tail?.index ?? Infinity;
    paragraph.keptLines = paragraph.keptLines?.edited({ head: head.offset, laterIndex, moreItems, moreText }) ?? null;
  }

  /** Finds them again between `head` and `tail`. A null tail is the end. */
  private updateOpportunities(head: Boundary, tail: Boundary | null, moreText: number): void {
    const { paragraph } = this;
    const old = paragraph.opportunities;
    if (old === null) return;
    const found = findOpportunities(paragraph, paragraph.items.slice(head.index, tail?.index));
    if (head.index > 0) found.set(old.subarray(0, head.offset + 1));
    if (tail !== null) found.set(old.subarray(tail.offset - moreText), tail.offset);
    paragraph.opportunities = found;
  }
}

function endOf({ items, text, collapsedBreaks }: Paragraph): Pick<Boundary, "index" | "offset" | "collapsedBreaks"> {
  return { index: items.length, offset: text.length, collapsedBreaks: collapsedBreaks.length };
}

function moveItem(item: InlineItem, distance: number): void {
  item.start += distance;
  item.end += distance;
}

function moveBoundary(boundary: Boundary, items: number, text: number, collapsedBreaks: number): void {
  boundary.index += items;
  boundary.offset += text;
  boundary.collapsedBreaks += collapsedBreaks;
}
