import type { TextBox } from "../box/box.js";
import { advancesOf } from "../inline/glyphs.js";
import { collapsesSpaces, isAllWhiteSpace } from "../inline/white-space.js";
import type { TextFragment } from "../sizing/fragment.js";
import { type Rect, snap, snapUp } from "../sizing/units.js";
import { turnedText } from "../writing-mode/turned-text.js";
import { mapRect } from "./matrix.js";

export interface TextPiece {
  readonly fragment: TextFragment;
  /** In the fragment's coordinates. */
  readonly rect: Rect;
}

/** Maps an offset in the node's data to one in the text that shows, from which collapsed spaces are gone. */
function shownOffset({ text, style, fragments }: TextBox, offset: number): number {
  if (!collapsesSpaces(style)) return offset;
  const keepsNewlines = style.whiteSpaceCollapse === "preserve-breaks";
  let shown = 0;
  let afterSpace = !keepsLeadingSpace(text, fragments);
  for (let index = 0; index < offset; index++) {
    const isKeptNewline = keepsNewlines && text[index] === "\n";
    const isSpace = isAllWhiteSpace(text[index]);
    if (isKeptNewline ? !(afterSpace && shown > 0 && text[index - 1] !== "\n") : !(isSpace && afterSpace)) shown++;
    afterSpace = isSpace;
  }
  return shown;
}

/** The first offset in the data that stands for an offset in the text that shows. */
export function dataOffset(box: TextBox, shown: number): number {
  let [low, high] = [0, box.text.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (shownOffset(box, middle) < shown) low = middle + 1;
    else high = middle;
  }
  return low;
}

function keepsLeadingSpace(text: string, [first]: readonly TextFragment[]): boolean {
  return first !== undefined && isAllWhiteSpace(text[0]) && (first.offset > 0 || first.text.startsWith(" "));
}

/** The parts of a text box that show the data from `start` to `end`. An empty range gives a caret. */
export function textPieces(box: TextBox, start: number, end: number): TextPiece[] {
  const from = shownOffset(box, start);
  const to = shownOffset(box, end);
  const pieces: TextPiece[] = [];
  for (const fragment of box.fragments) {
    const first = Math.max(from - fragment.offset, 0);
    const last = Math.min(to - fragment.offset, fragment.text.length);
    if (first > last || (first === last && from !== to)) continue;
    const advances = advancesOf(fragment);
    const widthUpTo = (count: number): number => advances.slice(0, count).reduce((sum, advance) => sum + advance, 0);
    const left = snap(widthUpTo(first));
    const right = first === last ? left : snapUp(widthUpTo(last));
    const turned = turnedText(fragment);
    const { width, height } = turned?.flat ?? fragment;
    const rect = { x: fragment.rightToLeft ? width - right : left, y: 0, width: right - left, height };
    pieces.push({ fragment, rect: turned === null ? rect : mapRect(turned.matrix, rect) });
  }
  return pieces;
}
