import type { Box } from "../box/box.js";
import { Char } from "../font/measure.js";
import { snapUp } from "../sizing/units.js";
import { edgeWidth } from "./inline-edges.js";
import { breaksLongWords, isClusterBoundary, isSpace, opportunitiesOf } from "./opportunities.js";
import { itemWidth, type Paragraph, type TextItem } from "./paragraph.js";
import { collapsesSpaces, wraps } from "./white-space.js";

/** A place in a paragraph: before item `index`, or inside it if `offset` is past its start. */
export interface Position {
  readonly index: number;
  readonly offset: number;
}

export interface LineRoom {
  /** From the start of the line to its end. */
  readonly width: number;
  readonly indent: number;
  readonly containingWidth: number;
  /** Floats before this item index have their place already. */
  readonly floatsPlaced: number;
  /** The margin-box width of an atomic inline or a float. */
  outerWidth(box: Box): number;
}

/** Chromium lets a line exceed its room by one layout unit. */
export const TOLERANCE = 1 / 64;

/** Finds where the line that begins at `start` ends. It always advances. */
export function findLineEnd(paragraph: Paragraph, start: Position, room: LineRoom): Position {
  const { items, text } = paragraph;
  let available = room.width + TOLERANCE;
  let position = room.indent;
  let placesFloats = true;
  // The width of the spaces just before `position`, which would hang if the line ended here.
  let hanging = 0;
  for (let index = start.index; index < items.length; index++) {
    const item = items[index];
    if (item.kind === "break") return afterClosingEdges(paragraph, index + 1, item.end);
    if (item.kind === "text") {
      const from = Math.max(item.start, start.offset);
      const overflow = firstOverflow(text, item, from, position, available);
      if (overflow !== -1) return breakNear(paragraph, start, index, overflow);
      const width = snapUp(itemWidth(text, item, from, item.end, position));
      hanging = text.charCodeAt(item.end - 1) === Char.space ? item.measurer.step : 0;
      position += width;
    } else if (item.kind === "atomic") {
      position += room.outerWidth(item.box);
      hanging = 0;
      if (position > available) return breakNear(paragraph, start, index, item.start);
    } else if (item.kind === "float") {
      const width = index < room.floatsPlaced ? 0 : Math.max(0, room.outerWidth(item.box));
      placesFloats &&= position - hanging + width <= available;
      if (placesFloats) available -= width;
    } else if (item.kind !== "out-of-flow") {
      const width = edgeWidth(item.box, item.kind, room.containingWidth);
      position += width;
      const overflows = item.kind === "close" && width > 0 && position - hanging > available;
      if (overflows && item.start > start.offset) return breakNear(paragraph, start, index, item.start - 1);
    }
  }
  return { index: items.length, offset: text.length };
}

/** The offset of the first character that does not fit and cannot hang, or -1. */
function firstOverflow(text: string, item: TextItem, from: number, position: number, available: number): number {
  const { measurer, box } = item;
  let offset = from;
  if (item.uniform && measurer.step > 0) {
    offset += Math.max(0, Math.floor((available - position) / measurer.step));
  } else {
    for (let x = position; offset < item.end; offset++) {
      x += measurer.advanceAt(text, offset, x);
      if (x > available) break;
    }
  }
  const spacesHang = collapsesSpaces(box.style) || (wraps(box.style) && box.style.whiteSpaceCollapse === "preserve");
  while (spacesHang && offset < item.end && isSpace(text.charCodeAt(offset))) offset++;
  return offset < item.end ? offset : -1;
}

/** Takes the last opportunity up to `overflow`, else breaks the word if that is allowed, else the first one after. */
function breakNear(paragraph: Paragraph, start: Position, index: number, overflow: number): Position {
  const { text, items } = paragraph;
  const opportunities = opportunitiesOf(paragraph);
  for (let offset = overflow; offset > start.offset; offset--) {
    if (opportunities[offset] === 1) return positionAt(paragraph, start, offset);
  }
  let offset = overflow + 1;
  if (breaksLongWords(items[index].box.style) && items[index].kind !== "atomic") {
    offset = overflow;
    while (offset > start.offset && !isClusterBoundary(text, offset)) offset--;
    if (offset > start.offset) return positionAt(paragraph, start, offset);
    offset++;
    while (offset < text.length && (!isClusterBoundary(text, offset) || isSpace(text.charCodeAt(offset)))) offset++;
  } else {
    while (offset < text.length && opportunities[offset] === 0 && text.charCodeAt(offset) !== Char.newline) offset++;
  }
  if (text.charCodeAt(offset) === Char.newline) offset++;
  return positionAt(paragraph, start, offset);
}

function positionAt(paragraph: Paragraph, start: Position, offset: number): Position {
  const { items, text } = paragraph;
  if (offset >= text.length && text.charCodeAt(text.length - 1) !== Char.newline) {
    return { index: items.length, offset: text.length };
  }
  let index = start.index;
  while (items[index].end < offset) index++;
  if (items[index].end > offset) return { index, offset };
  return afterClosingEdges(paragraph, index + 1, offset);
}

/** The edges that close at a break stay on the line before it. So, at a soft break, do boxes that hold no text. */
function afterClosingEdges({ items, text }: Paragraph, from: number, offset: number): Position {
  const forced = text.charCodeAt(offset - 1) === Char.newline;
  let index = from;
  let depth = 0;
  for (let next = from; next < items.length && items[next].end === offset; next++) {
    const { kind } = items[next];
    if (forced && kind !== "close") break;
    if (kind === "open") depth++;
    else if (kind === "close" && depth > 0) depth--;
    if (depth === 0) index = next + 1;
  }
  return { index, offset };
}
