import type { Box, BoxChild } from "../box/box.js";
import { Char } from "../font/measure.js";
import { type AnyFragment, Fragment, TextFragment } from "../sizing/fragment.js";
import { horizontal, snapUp } from "../sizing/units.js";
import { isSameData } from "../style/difference.js";
import { edgeWidth } from "./inline-edges.js";
import type { Position } from "./line-breaker.js";
import { isSpace } from "./opportunities.js";
import { type BreakItem, type InlineItem, itemWidth, type Paragraph, type TextItem } from "./paragraph.js";
import { collapsesSpaces, wraps } from "./white-space.js";

/** What is aligned vertically as one: the line's root, an inline box's share of the line, or an atomic inline. */
export class Span {
  /** How far it and its descendants reach from its baseline. -Infinity while it holds nothing that takes room. */
  ascent = -Infinity;
  descent = -Infinity;
  /** From the parent's baseline at first, and finally from the top of the line. */
  baseline = 0;
  opens = false;
  closes = false;
  /** Whether text or an edge lies directly in it, without which quirks mode gives it no height. */
  hasText = false;
  left = Infinity;
  right = -Infinity;
  /** The extent of the inline boxes directly in it. */
  top = Infinity;
  bottom = -Infinity;
  /** Whether something in it rules out taking its rectangle from its children. */
  needsOwnBox = false;

  constructor(
    /** Text has a span when `display: contents` gives it a font other than its parent box's. */
    readonly box: BoxChild,
    readonly parent: Span | null,
    readonly atomic: Fragment | null = null,
  ) {}
}

/** What takes a place along the line. */
export interface Piece {
  readonly item: InlineItem;
  /** The box of an edge or an atomic inline; for anything else, the box that it is in. */
  readonly span: Span;
  fragment: AnyFragment | null;
  width: number;
  level: number;
}

/** One line's content in logical order, measured but not yet placed. */
export class Line {
  readonly pieces: Piece[] = [];
  /** Parents come before their children. The first is the root. */
  readonly spans: Span[] = [];
  /** Indent included, hanging spaces not. */
  width: number;
  hangingWidth = 0;
  /** https://drafts.csswg.org/css-inline/#invisible-line-boxes */
  isPhantom = true;
  forcedBreak: BreakItem | null = null;
  /** The innermost box that is still open. */
  private current: Span;

  constructor(
    readonly paragraph: Paragraph,
    open: readonly Box[],
    readonly indent: number,
    readonly containingWidth: number,
  ) {
    this.width = indent;
    this.current = this.addSpan(paragraph.block, null);
    for (const box of open) this.current = this.addSpan(box, this.current);
  }

  fill(start: Position, end: Position, atomicOf: (box: Box) => Fragment): void {
    const { items } = this.paragraph;
    const contentEnd = this.trimmedEnd(start, end);
    for (let index = start.index; index < items.length && index <= end.index; index++) {
      const item = items[index];
      if (item.kind === "text") this.addText(item, Math.max(item.start, start.offset), Math.min(item.end, contentEnd));
      else if (index < end.index) this.addOther(item, atomicOf);
    }
    if (this.forcedBreak === null && end.index < items.length) this.endSoftly(end.offset);
  }

  /** The inline boxes that go on in the next line, outermost first. */
  openBoxes(): Box[] {
    const boxes: Box[] = [];
    for (let span = this.current; span.parent !== null; span = span.parent) {
      if (!span.box.isText) boxes.push(span.box);
    }
    return boxes.reverse();
  }

  /** Where the line's text ends once a collapsible space at its end has gone. */
  private trimmedEnd(start: Position, end: Position): number {
    const { text, items } = this.paragraph;
    const last = end.offset - (text.charCodeAt(end.offset - 1) === Char.newline ? 2 : 1);
    if (last < start.offset || text.charCodeAt(last) !== Char.space) return end.offset;
    let index = Math.min(end.index, items.length - 1);
    while (items[index].start > last) index--;
    return collapsesSpaces(items[index].box.style) ? last : end.offset;
  }

  private addSpan(box: BoxChild, parent: Span | null, atomic: Fragment | null = null): Span {
    const span = new Span(box, parent, atomic);
    this.spans.push(span);
    return span;
  }

  private addPiece(item: InlineItem, span: Span, fragment: AnyFragment | null, width: number): void {
    this.pieces.push({ item, span, fragment, width, level: item.level });
    this.width += width;
  }

  private addText(item: TextItem, start: number, end: number): void {
    if (end <= start) return;
    const { text } = this.paragraph;
    const fragment = new TextFragment(item.box, text.slice(start, end), item.offset + start - item.start);
    fragment.lineOffset = this.width;
    fragment.rightToLeft = (item.level & 1) === 1;
    const { style, node } = item.box;
    const outer = this.current.box.style;
    const hasOwnFont =
      node !== null && (style.fontSize !== outer.fontSize || !isSameData(style.lineHeight, outer.lineHeight));
    const span = hasOwnFont ? this.addSpan(item.box, this.current) : this.current;
    this.addPiece(item, span, fragment, Math.max(0, snapUp(itemWidth(text, item, start, end, this.width))));
    span.hasText = true;
    this.isPhantom = false;
  }

  private addOther(item: Exclude<InlineItem, TextItem>, atomicOf: (box: Box) => Fragment): void {
    switch (item.kind) {
      case "open":
        this.current = this.addSpan(item.box, this.current);
        this.current.opens = true;
        this.addEdge(item, edgeWidth(item.box, "open", this.containingWidth));
        break;
      case "close":
        this.current.closes = true;
        this.addEdge(item, edgeWidth(item.box, "close", this.containingWidth));
        this.current = this.current.parent ?? this.current;
        break;
      case "atomic": {
        const fragment = atomicOf(item.box);
        const span = this.addSpan(item.box, this.current, fragment);
        this.addPiece(item, span, fragment, fragment.width + horizontal(fragment.margin));
        this.isPhantom = false;
        break;
      }
      case "break": {
        const { box } = item;
        this.addPiece(
          item,
          this.current,
          box.isText ? new TextFragment(box, "\n", item.offset) : new Fragment(box, 0, 0),
          0,
        );
        this.current.hasText ||= this.isPhantom;
        this.forcedBreak = item;
        this.isPhantom = false;
        break;
      }
      default:
        this.addPiece(item, this.current, null, 0);
    }
  }

  private addEdge(item: InlineItem, width: number): void {
    this.addPiece(item, this.current, null, width);
    if (width === 0) return;
    const { borderLeftWidth, borderRightWidth, paddingLeft, paddingRight } = item.box.style;
    this.current.hasText ||= borderLeftWidth + borderRightWidth > 0 || paddingLeft !== 0 || paddingRight !== 0;
    this.isPhantom = false;
  }

  /** At a soft break, preserved spaces hang and a soft hyphen shows. */
  private endSoftly(offset: number): void {
    const piece = this.pieces.findLast(({ item }) => item.end > item.start);
    if (piece?.item.kind !== "text" || !piece.fragment?.isText) return;
    const { measurer, box } = piece.item;
    const { text, lineOffset } = piece.fragment;
    if (this.paragraph.text.charCodeAt(offset - 1) === Char.softHyphen) {
      piece.fragment.suffix = "-";
      piece.width += snapUp(measurer.step);
      this.width += snapUp(measurer.step);
    } else if (box.style.whiteSpaceCollapse === "preserve" && wraps(box.style)) {
      let end = text.length;
      while (end > 0 && isSpace(text.charCodeAt(end - 1))) end--;
      this.hangingWidth = piece.width - snapUp(measurer.width(text, 0, end, lineOffset));
      this.width -= this.hangingWidth;
    }
  }
}
