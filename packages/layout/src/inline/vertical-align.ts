// https://drafts.csswg.org/css2/#line-height
import { isScrollContainer } from "../box/traits.js";
import { fontMetrics, lineAscentOf, lineHeightOf } from "../font/metrics.js";
import { lengthOf } from "../sizing/box-model.js";
import type { Fragment } from "../sizing/fragment.js";
import { snap, snapNearest } from "../sizing/units.js";
import { hasCentralBaseline } from "../writing-mode/axes.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";
import type { Line, Span } from "./line.js";

/** Sets each span's baseline, from the top of the line, and returns the line's height. */
export function alignVertically({ spans, isPhantom, paragraph }: Line): number {
  if (isPhantom) return 0;
  const { lineHeightQuirks } = paragraph.block.tree;
  const [root] = spans;
  root.hasText ||= paragraph.block.style.display === "list-item";
  for (const span of spans) {
    if (span.atomic !== null) setAtomicExtent(span, span.atomic);
    else if (span.hasText || !lineHeightQuirks) setStrutExtent(span);
  }

  const pinned: Span[] = [];
  for (let index = spans.length - 1; index > 0; index--) {
    const span = spans[index];
    const parent = span.parent ?? root;
    if (isPinned(span)) {
      pinned.push(span);
      continue;
    }
    span.baseline = baselineShift(span, parent);
    parent.ascent = Math.max(parent.ascent, span.ascent - span.baseline);
    parent.descent = Math.max(parent.descent, span.descent + span.baseline);
  }
  settle(root);
  if (pinned.length > 0) makeRoomFor(pinned.reverse(), root);

  const height = root.ascent + root.descent;
  for (const span of spans) {
    if (span.parent === null) span.baseline = span.ascent;
    else if (!isPinned(span)) span.baseline += span.parent.baseline;
    else span.baseline = pinsToTop(span) ? span.ascent : height - span.descent;
  }
  return height;
}

/** Whether it is aligned with an edge of the line rather than with its parent. */
function isPinned({ box }: Span): boolean {
  return box.style.verticalAlign === "top" || box.style.verticalAlign === "bottom";
}

/** In `vertical-lr` the side of a line that is over its text comes last. */
function isUpsideDown({ box }: Span): boolean {
  return box.style.writingMode === "vertical-lr";
}

function pinsToTop(span: Span): boolean {
  return (span.box.style.verticalAlign === "top") !== isUpsideDown(span.parent ?? span);
}

function settle(span: Span): void {
  if (span.ascent !== -Infinity) return;
  span.ascent = 0;
  span.descent = 0;
}

/** The tallest of the pinned spans alone makes the line taller, away from the edge that it is pinned to. */
function makeRoomFor(pinned: readonly Span[], root: Span): void {
  pinned.forEach(settle);
  const tallest = pinned.reduce((a, b) => (b.ascent + b.descent > a.ascent + a.descent ? b : a));
  const excess = Math.max(0, tallest.ascent + tallest.descent - root.ascent - root.descent);
  if (pinsToTop(tallest)) root.descent += excess;
  else root.ascent += excess;
}

function setStrutExtent(span: Span): void {
  span.ascent = lineAscentOf(span.box.style);
  span.descent = lineHeightOf(span.box.style) - span.ascent;
}

function setAtomicExtent(span: Span, fragment: Fragment): void {
  const baseline = atomicBaseline(fragment);
  span.ascent = fragment.margin.top + baseline;
  span.descent = fragment.height - baseline + fragment.margin.bottom;
}

/** Where an atomic inline's baseline is, from its top border edge. */
export function atomicBaseline(fragment: Fragment): number {
  return inlineBlockBaseline(fragment) ?? marginBaseline(fragment);
}

function marginBaseline({ box, height, margin }: Fragment): number {
  const line = box.parent?.style ?? box.style;
  if (hasCentralBaseline(line)) return snap((height + margin.bottom - margin.top) / 2);
  return line.writingMode === "vertical-lr" ? -margin.top : height + margin.bottom;
}

/** The baseline that a box has on a line, or gives to an inline block around it. */
export function inlineBlockBaseline(fragment: Fragment): number | null {
  const { box } = fragment;
  if (box.kind !== "block" || box.control === "field" || box.control === "select") return fragment.firstBaseline;
  return isScrollContainer(box) && box.control !== "button" && !isOrthogonal(box)
    ? marginBaseline(fragment)
    : fragment.lastBaseline;
}

/** How far below its parent's baseline a span's own lies. */
function baselineShift(span: Span, parent: Span): number {
  const { style } = span.box;
  const { verticalAlign } = style;
  if (verticalAlign === "baseline") return 0;
  const { fontSize } = parent.box.style;
  const ascent = span.ascent === -Infinity ? 0 : span.ascent;
  const descent = span.descent === -Infinity ? 0 : span.descent;
  const down = isUpsideDown(parent) ? -1 : 1;
  switch (verticalAlign) {
    case "sub":
      return down * (snap(snapNearest(fontSize) / 5) + 1);
    case "super":
      return -down * (snap(snapNearest(fontSize) / 3) + 1);
    case "middle":
      if (hasCentralBaseline(parent.box.style)) return snap((ascent - descent) / 2);
      return snap((ascent - descent) / 2) - down * snapNearest(fontMetrics(parent.box.style).xHeight / 2);
    case "-webkit-baseline-middle":
      return snap((ascent - descent) / 2);
    case "text-top":
    case "text-bottom": {
      const font = fontMetrics(parent.box.style);
      return (verticalAlign === "text-top") === (down === 1) ? ascent - font.ascent : font.descent - descent;
    }
    case "top":
    case "bottom":
      return 0;
    default:
      return -down * lengthOf(verticalAlign, lineHeightOf(style));
  }
}
