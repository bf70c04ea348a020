// Where a caret goes in plain text.
import type { LinePiece } from "../host.js";

export type Direction = -1 | 1;
export type Granularity = "character" | "word" | "line" | "lineboundary" | "paragraphboundary" | "all";

/** A selection by its fixed and its moving end. */
export type Span = readonly [anchor: number, focus: number];

export interface Lines {
  readonly text: string;
  /** The offsets at which a line begins because the one before it is full, in order. It needs a layout. */
  wraps(): number[];
}

/** Longer than any grapheme that a person types, and short enough to keep a key cheap in a long text. */
const GRAPHEME_WINDOW = 64;
const WORD_WINDOW = 256;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_'\ud800-\udfff]/u;

function graphemeStep(text: string, offset: number, direction: Direction): number {
  const near = text.slice(
    Math.max(0, offset - GRAPHEME_WINDOW * Number(direction < 0)),
    offset + GRAPHEME_WINDOW * Number(direction > 0),
  );
  if (near === "") return offset;
  if (/^[\n -~]*$/.test(near)) return offset + direction;
  const segment = new Intl.Segmenter("en").segment(near).containing(direction < 0 ? near.length - 1 : 0);
  return offset + direction * (segment?.segment.length ?? 1);
}

function wordStep(text: string, from: number, direction: Direction): number {
  let offset = from;
  const ahead = (): string | undefined => text[direction < 0 ? offset - 1 : offset];
  for (const wanted of [false, true]) {
    for (let next = ahead(); next !== undefined && WORD_CHARACTER.test(next) === wanted; next = ahead()) {
      offset += direction;
    }
  }
  return offset;
}

export function ordered([anchor, focus]: Span): Span {
  return [Math.min(anchor, focus), Math.max(anchor, focus)];
}

export function paragraphAround(text: string, offset: number): Span {
  const end = text.indexOf("\n", offset);
  return [offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1, end === -1 ? text.length : end];
}

/** The word, the spaces or the mark after `offset`; at the end of a paragraph, those before it. */
export function wordAround(text: string, offset: number): Span {
  const [start, end] = paragraphAround(text, offset);
  const from = Math.max(start, offset - WORD_WINDOW);
  const words = new Intl.Segmenter("en", { granularity: "word" }).segment(
    text.slice(from, Math.min(end, offset + WORD_WINDOW)),
  );
  const word = words.containing(Math.min(offset, end - 1) - from);
  return word === undefined ? [offset, offset] : [from + word.index, from + word.index + word.segment.length];
}

/** Of pieces in the order of `text`, those that lie below the one before with no line feed between. */
export function wrapsAmong(pieces: readonly LinePiece[], text: string): number[] {
  const startsLine = ({ top, bottom, offset }: LinePiece, index: number): boolean =>
    index > 0 && (top + bottom) / 2 > pieces[index - 1].bottom && text[offset - 1] !== "\n";
  return pieces.filter(startsLine).map(({ offset }) => offset);
}

/** An offset where a line wraps is on the second line, unless `staysBack`. */
function lineAround(text: string, wraps: readonly number[], offset: number, staysBack = false): Span {
  const [start, end] = paragraphAround(text, offset);
  const isBehind = (wrap: number): boolean => (staysBack ? wrap < offset : wrap <= offset);
  return [Math.max(start, wraps.findLast(isBehind) ?? 0), Math.min(end, wraps.find((wrap) => !isBehind(wrap)) ?? end)];
}

/** Every character is taken to be as wide as the next, so the column stands for the position. */
function lineStep(lines: Lines, offset: number, direction: Direction, toEdge: boolean, staysBack: boolean): number {
  const { text } = lines;
  const wraps = lines.wraps();
  const [start, end] = lineAround(text, wraps, offset, staysBack);
  const edge = direction < 0 ? start : end;
  if (toEdge || edge === (direction < 0 ? 0 : text.length)) return edge;
  const [nextStart, nextEnd] = lineAround(text, wraps, direction < 0 ? start - 1 : end + Number(text[end] === "\n"));
  return Math.min(nextStart + offset - start, nextEnd - Number(wraps.includes(nextEnd)));
}

function stepOffset(lines: Lines, offset: number, direction: Direction, by: Granularity, staysBack = false): number {
  const { text } = lines;
  switch (by) {
    case "character":
      return graphemeStep(text, offset, direction);
    case "word":
      return wordStep(text, offset, direction);
    case "line":
    case "lineboundary":
      return lineStep(lines, offset, direction, by === "lineboundary", staysBack);
    case "paragraphboundary":
      return paragraphAround(text, offset)[Number(direction > 0)];
    case "all":
      return direction < 0 ? 0 : text.length;
  }
}

/** `memory` keeps from one move to the next that End has been pressed. */
export function moveSpan(
  lines: Lines,
  span: Span,
  direction: Direction,
  by: Granularity,
  extend: boolean,
  memory: { wrappedEnd: number | null },
): Span {
  const [anchor, focus] = span;
  const from = extend ? focus : ordered(span)[Number(direction > 0)];
  const onlyCollapses = !extend && anchor !== focus && by === "character";
  const offset = onlyCollapses ? from : stepOffset(lines, from, direction, by, memory.wrappedEnd === from);
  memory.wrappedEnd = by === "lineboundary" && direction > 0 ? offset : null;
  return [extend ? anchor : offset, offset];
}

/** What Backspace or Delete removes, in order. */
export function spanToDelete(lines: Lines, [anchor, focus]: Span, direction: Direction, by: Granularity): Span {
  return ordered([anchor, anchor === focus ? stepOffset(lines, focus, direction, by) : focus]);
}
