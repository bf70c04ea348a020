import type { Box } from "../box/box.js";
import { clipsOverflow } from "../box/traits.js";
import { Char } from "../font/measure.js";
import { fontMetrics } from "../font/metrics.js";
import { bordersOf, marginsOf, paddingsOf } from "../sizing/box-model.js";
import { type AnyFragment, Fragment, staticPosition, type TextFragment } from "../sizing/fragment.js";
import { type Edges, edges, horizontal, NO_EDGES, type Rect, snap, vertical } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { hasBackground } from "../style/difference.js";
import type { TextAlign } from "../style/values.js";
import { PAGE } from "../writing-mode/axes.js";
import { reorderVisually } from "./bidi.js";
import { truncateLine } from "./ellipsis.js";
import type { Line, Piece, Span } from "./line.js";
import { atomicBaseline } from "./vertical-align.js";

export interface LineSlot extends Rect {
  /** The left of the block's content box, which floats may keep the line from. */
  readonly contentLeft: number;
  readonly isLast: boolean;
}

/** Gives everything on a vertically aligned line its place, and appends the fragments to `out`. */
export function placeLine(line: Line, slot: LineSlot, out: AnyFragment[]): void {
  const { block, bidirectional } = line.paragraph;
  const rightToLeft = block.style.direction === "rtl";
  let x = slot.x + alignLine(line, slot) + (rightToLeft ? -line.hangingWidth : line.indent);
  const pieces = bidirectional ? inVisualOrder(line) : line.pieces;
  const first = out.length;
  let afterContent = false;
  for (const piece of pieces) {
    const { span, fragment, item } = piece;
    if (fragment !== null) out.push(placeFragment(line, piece, fragment, x, slot.y));
    else if (item.kind === "out-of-flow") out.push(placeholderFor(line, item.box, x, slot, afterContent));
    afterContent ||= item.kind !== "out-of-flow" && item.kind !== "float";
    if (span.left === Infinity) span.left = x;
    x += piece.width;
    span.right = x;
  }
  const owner = block.role === "group" ? (block.parent ?? block) : block;
  if (
    owner.style.textOverflow === "ellipsis" &&
    line.width > slot.width &&
    clipsOverflow(owner, owner.style.writingMode === PAGE ? "x" : "y")
  ) {
    truncateLine(out.slice(first), slot, block.style);
  }
  placeInlineBoxes(line, slot, out);
}

/** https://drafts.csswg.org/css-text/#text-align-property. Returns the offset from the left of the slot. */
function alignLine(line: Line, slot: LineSlot): number {
  const { style } = line.paragraph.block;
  const free = slot.width - line.width;
  const atStart = style.direction === "rtl" ? free : 0;
  if (free <= 0) return atStart;
  switch (alignmentOf(style, slot.isLast || line.forcedBreak !== null)) {
    case "left":
    case "-webkit-left":
      return 0;
    case "right":
    case "-webkit-right":
      return free;
    case "center":
    case "-webkit-center":
      return snap(free / 2);
    case "end":
      return free - atStart;
    case "justify":
      return justify(line, free) ? 0 : atStart;
    case "start":
      return atStart;
  }
}

function alignmentOf({ textAlign, textAlignLast, display }: ComputedStyle, isLast: boolean): TextAlign {
  if (display === "ruby-text") return "center";
  if (!isLast) return textAlign;
  if (textAlignLast !== "auto") return textAlignLast;
  return textAlign === "justify" ? "start" : textAlign;
}

function countSpaces({ text }: TextFragment): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit === Char.space || unit === Char.noBreakSpace) count++;
  }
  return count;
}

function justify({ pieces }: Line, free: number): boolean {
  const total = pieces.reduce((sum, { fragment }) => sum + (fragment?.isText ? countSpaces(fragment) : 0), 0);
  if (total === 0) return false;
  for (const piece of pieces) {
    if (!piece.fragment?.isText) continue;
    piece.fragment.spaceExtra = free / total;
    piece.width += snap((countSpaces(piece.fragment) * free) / total);
  }
  return true;
}

/** Reorders the content, then puts each inline box's edges back around what it holds. */
function inVisualOrder({ pieces, paragraph }: Line): Piece[] {
  const edgesOf = new Map<Span, Piece[]>();
  const content: Piece[] = [];
  const lastShown = pieces.findLastIndex(({ fragment }) => fragment !== null);
  pieces.forEach((piece, index) => {
    const { kind } = piece.item;
    const isEdge = kind === "open" || kind === "close";
    if (isEdge) edgesOf.set(piece.span, [...(edgesOf.get(piece.span) ?? []), piece]);
    // An empty box needs something to stand for it.
    const isEmptyBox = kind === "open" ? index === pieces.length - 1 : pieces[index - 1]?.item.kind === "open";
    if (isEdge && !isEmptyBox) return;
    if (piece.fragment === null) piece.level = content.at(-1)?.level ?? piece.level;
    // An out-of-flow box is neutral, so after the last text it follows the block's direction.
    if (kind === "out-of-flow" && index > lastShown) piece.level = Number(paragraph.block.style.direction === "rtl");
    content.push(isEdge ? { ...piece, width: 0 } : piece);
  });
  reorderVisually(content);

  const lastPieceOf = new Map<Span, Piece>();
  for (const piece of content) for (const span of ancestry(piece.span)) lastPieceOf.set(span, piece);
  const started = new Set<Span>();
  const ordered: Piece[] = [];
  const addEdge = (span: Span, side: "left" | "right"): void => {
    const kind = (side === "left") === (span.box.style.direction === "ltr") ? "open" : "close";
    const edge = edgesOf.get(span)?.find(({ item }) => item.kind === kind);
    if (edge !== undefined) ordered.push(edge);
  };
  for (const piece of content) {
    const spans = ancestry(piece.span);
    for (const span of spans.toReversed()) {
      if (!started.has(span)) addEdge(span, "left");
      started.add(span);
    }
    ordered.push(piece);
    for (const span of spans) if (lastPieceOf.get(span) === piece) addEdge(span, "right");
  }
  return ordered;
}

function ancestry(innermost: Span): Span[] {
  const spans: Span[] = [];
  for (let span = innermost; span.parent !== null; span = span.parent) spans.push(span);
  return spans;
}

function placeFragment(line: Line, { span, width }: Piece, fragment: AnyFragment, x: number, top: number): AnyFragment {
  const baseline = top + span.baseline;
  if (fragment === span.atomic) {
    fragment.x = x + fragment.margin.left;
    fragment.y = baseline - atomicBaseline(fragment);
    return fragment;
  }
  const { ascent, descent } = fontMetrics(fragment.box.style);
  fragment.x = x;
  fragment.y = baseline - ascent;
  fragment.width = width;
  fragment.height = ascent + descent;
  if (line.paragraph.block.tree.lineHeightQuirks && !span.hasText) {
    fragment.y = baseline;
    fragment.height = 0;
  }
  if (fragment.isText) fragment.baseline = ascent;
  return fragment;
}

function placeholderFor(line: Line, box: Box, x: number, slot: LineSlot, afterContent: boolean): Fragment {
  const alignX = line.paragraph.block.style.direction === "rtl" ? "end" : "start";
  const rect = box.style.wasInline
    ? { x, y: slot.y, width: 0, height: 0 }
    : { x: slot.contentLeft, y: slot.y + (afterContent ? slot.height : 0), width: line.containingWidth, height: 0 };
  return staticPosition(box, rect, alignX, "start");
}

function placeInlineBoxes(line: Line, slot: LineSlot, out: AnyFragment[]): void {
  const { spans } = line;
  for (let index = spans.length - 1; index > 0; index--) {
    const span = spans[index];
    if (span.left === Infinity) continue;
    if (span.parent !== null) {
      // An edge on this line fixes that side. Otherwise the children decide.
      const [hasLeft, hasRight] = edgesOnLine(span.parent);
      if (!hasLeft) span.parent.left = Math.min(span.parent.left, span.left);
      if (!hasRight) span.parent.right = Math.max(span.parent.right, span.right);
    }
    const { box, parent } = span;
    if (box.isText || box.kind === "word-break" || parent === null) continue;
    if (box.kind !== "inline") {
      parent.needsOwnBox = true;
      continue;
    }
    const fragment = inlineFragment(line, span, box, slot.y);
    parent.top = Math.min(parent.top, fragment.y);
    parent.bottom = Math.max(parent.bottom, fragment.y + fragment.height);
    parent.needsOwnBox ||=
      fragment.margin !== NO_EDGES ||
      box.style.fontSize !== parent.box.style.fontSize ||
      box.style.verticalAlign !== "baseline";
    out.push(fragment);
  }
}

function edgesOnLine({ box, opens, closes }: Span): [left: boolean, right: boolean] {
  return box.style.direction === "ltr" ? [opens, closes] : [closes, opens];
}

function inlineFragment({ containingWidth, isPhantom }: Line, span: Span, box: Box, top: number): Fragment {
  const { style } = box;
  const [hasLeft, hasRight] = edgesOnLine(span);
  const margin = sliceEdges(marginsOf(style, containingWidth), hasLeft, hasRight);
  const fragment = new Fragment(box, Math.max(0, span.right - span.left - horizontal(margin)), 0);
  fragment.margin = margin;
  fragment.border = sliceEdges(bordersOf(style), hasLeft, hasRight);
  fragment.padding = sliceEdges(paddingsOf(style, containingWidth), hasLeft, hasRight);
  fragment.x = span.left + margin.left;
  fragment.y = top;
  if (!isPhantom) {
    const { ascent, descent } = fontMetrics(style);
    fragment.y += span.baseline - ascent - fragment.border.top - fragment.padding.top;
    fragment.height = ascent + descent + vertical(fragment.border) + vertical(fragment.padding);
  }
  if (span.top < span.bottom && !span.needsOwnBox && isBare(fragment)) {
    fragment.y = span.top;
    fragment.height = span.bottom - span.top;
  }
  return fragment;
}

/** Chromium keeps no box for an inline that draws nothing, and answers with its children's rectangles. */
function isBare({ box: { style }, margin, border, padding }: Fragment): boolean {
  const hasEdges = margin !== NO_EDGES || border !== NO_EDGES || padding !== NO_EDGES;
  return !hasEdges && style.position === "static" && !hasBackground(style);
}

function sliceEdges(sides: Edges, hasLeft: boolean, hasRight: boolean): Edges {
  if (sides === NO_EDGES || (hasLeft && hasRight)) return sides;
  return edges(sides.top, hasRight ? sides.right : 0, sides.bottom, hasLeft ? sides.left : 0);
}
