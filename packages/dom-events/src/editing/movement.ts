// Where a caret goes in plain text. Lines are those that line feeds end: wrapping is not known here.

export type Direction = -1 | 1;
export type Granularity = "character" | "word" | "line" | "lineboundary" | "all";

/** Longer than any grapheme that a person types, and short enough to keep a key cheap in a long text. */
const GRAPHEME_WINDOW = 64;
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

function lineBoundary(text: string, offset: number, direction: Direction): number {
  if (direction < 0) return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}

function lineStep(text: string, offset: number, direction: Direction): number {
  const edge = lineBoundary(text, offset, direction);
  if (edge === (direction < 0 ? 0 : text.length)) return edge;
  const column = offset - lineBoundary(text, offset, -1);
  const start = lineBoundary(text, edge + direction, -1);
  return Math.min(start + column, lineBoundary(text, start, 1));
}

const STEPS: Record<Granularity, (text: string, offset: number, direction: Direction) => number> = {
  character: graphemeStep,
  word: wordStep,
  line: lineStep,
  lineboundary: lineBoundary,
  all: (text, _offset, direction) => (direction < 0 ? 0 : text.length),
};

export function stepOffset(text: string, offset: number, direction: Direction, granularity: Granularity): number {
  return STEPS[granularity](text, offset, direction);
}

/** A selection by its fixed and its moving end. */
export type Span = readonly [anchor: number, focus: number];

export function moveSpan(text: string, span: Span, direction: Direction, by: Granularity, extend: boolean): Span {
  const [anchor, focus] = span;
  if (extend) return [anchor, stepOffset(text, focus, direction, by)];
  const edge = direction < 0 ? Math.min(anchor, focus) : Math.max(anchor, focus);
  const offset = anchor !== focus && by === "character" ? edge : stepOffset(text, edge, direction, by);
  return [offset, offset];
}

/** What Backspace or Delete removes, in order. */
export function spanToDelete(text: string, [anchor, focus]: Span, direction: Direction, by: Granularity): Span {
  const other = anchor === focus ? stepOffset(text, focus, direction, by) : focus;
  return [Math.min(anchor, other), Math.max(anchor, other)];
}
