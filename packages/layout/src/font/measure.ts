import type { ComputedStyle } from "../style/computed-style.js";
import { cellsOf } from "./cells.js";
import { cellWidth, glyphSize } from "./metrics.js";

export const Char = {
  tab: 0x09,
  newline: 0x0a,
  space: 0x20,
  noBreakSpace: 0xa0,
  softHyphen: 0xad,
  zeroWidthSpace: 0x200b,
  ideographicSpace: 0x3000,
  object: 0xfffc,
} as const;

const NOT_ONE_CELL = /[^ -~]/;

export function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}

/** Measures text in one style. */
export class TextMeasurer {
  readonly cell: number;
  /** The advance of a space, and without a web font that of any character that takes one cell. */
  readonly step: number;

  constructor(readonly style: ComputedStyle) {
    this.cell = cellWidth(style.fontSize);
    this.step = (this.webAdvance(Char.space) ?? this.cell) + style.letterSpacing;
  }

  /** Whether every character of `text` advances by `step`. */
  isUniform(text: string): boolean {
    return this.style.wordSpacing === 0 && this.style.webFonts === null && !NOT_ONE_CELL.test(text);
  }

  /** The advance of one code unit that starts `position` from the line's start. A pair's second half has none. */
  advanceAt(text: string, index: number, position: number): number {
    const unit = text.charCodeAt(index);
    if (unit === Char.space || unit === Char.noBreakSpace) return this.step + this.style.wordSpacing;
    if (unit === Char.tab) return this.tabAdvance(position);
    if (isLowSurrogate(unit)) return 0;
    const codePoint = text.codePointAt(index) ?? unit;
    const cells = cellsOf(codePoint);
    return cells === 0 ? 0 : (this.webAdvance(codePoint) ?? cells * this.cell) + this.style.letterSpacing;
  }

  width(text: string, start = 0, end = text.length, position = 0): number {
    let width = 0;
    for (let index = start; index < end; index++) width += this.advanceAt(text, index, position + width);
    return width;
  }

  private webAdvance(codePoint: number): number | null {
    const ems = this.style.webFonts?.advanceOf(codePoint) ?? null;
    return ems === null ? null : ems * glyphSize(this.style.fontSize);
  }

  /** https://drafts.csswg.org/css-text/#tab-stop */
  private tabAdvance(position: number): number {
    const { tabSize, wordSpacing } = this.style;
    const interval = typeof tabSize === "number" ? tabSize * (this.step + wordSpacing) : tabSize.px;
    if (interval <= 0) return 0;
    const distance = interval - (((position % interval) + interval) % interval);
    return distance < this.cell / 2 ? distance + interval : distance;
  }
}
