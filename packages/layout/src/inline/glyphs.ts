import { Char, isLowSurrogate, TextMeasurer } from "../font/measure.js";
import type { TextFragment } from "../sizing/fragment.js";

export interface ShownGlyphs {
  /** From left to right. */
  readonly text: string;
  /** From the fragment's left. */
  readonly x: number;
  /** One for each code point. Absent when each takes exactly one cell. */
  readonly advances?: readonly number[];
}

const MIRRORED = "()[]{}<>«»‹›";

/** The advance of each code unit, in logical order. */
export function advancesOf(fragment: TextFragment): number[] {
  const { text, spaceExtra } = fragment;
  const measurer = new TextMeasurer(fragment.box.style);
  const advances: number[] = [];
  for (let index = 0, position = fragment.lineOffset; index < text.length; index++) {
    const advance = measurer.advanceAt(text, index, position);
    const unit = text.charCodeAt(index);
    advances.push(unit === Char.space || unit === Char.noBreakSpace ? advance + spaceExtra : advance);
    position += advance;
  }
  return advances;
}

/** What to draw for a text fragment, with spacing, justification, tabs, direction and any ellipsis applied. */
export function shownGlyphs(fragment: TextFragment): ShownGlyphs {
  const { text, rightToLeft, visibleWidth, suffix } = fragment;
  const measurer = new TextMeasurer(fragment.box.style);
  const plain = measurer.step === measurer.cell && fragment.spaceExtra === 0 && measurer.isUniform(text);
  if (plain && !rightToLeft && visibleWidth === null) return { text: text + suffix, x: 0 };

  const characters: string[] = [];
  const advances: number[] = [];
  let width = 0;
  for (const [index, advance] of advancesOf(fragment).entries()) {
    if (visibleWidth !== null && width + advance > visibleWidth) break;
    if (advance === 0 || isLowSurrogate(text.charCodeAt(index))) continue;
    const character = text[index] === "\t" ? " " : String.fromCodePoint(text.codePointAt(index) ?? Char.space);
    characters.push(rightToLeft ? mirror(character) : character);
    advances.push(advance);
    width += advance;
  }
  if (suffix !== "") {
    characters.push(suffix);
    advances.push(measurer.cell);
    width += measurer.cell;
  }
  if (!rightToLeft) return { text: characters.join(""), x: 0, advances };
  return { text: characters.reverse().join(""), x: fragment.width - width, advances: advances.reverse() };
}

function mirror(character: string): string {
  const index = MIRRORED.indexOf(character);
  return index === -1 ? character : MIRRORED[index ^ 1];
}
