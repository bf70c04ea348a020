import type { Box } from "../box/box.js";
import { Char } from "../font/measure.js";
import type { AnyFragment } from "../sizing/fragment.js";
import type { Position } from "./line-breaker.js";
import { opportunitiesOf } from "./opportunities.js";
import type { Paragraph } from "./paragraph.js";

/** A placed line. Only an edit moves it, and by then no cache holds its fragments. */
export interface KeptLine {
  end: Position;
  /** The inline boxes that go on in the next line. */
  readonly open: readonly Box[];
  top: number;
  readonly height: number;
  /** From its top. Null for a line that takes no room. */
  readonly baseline: number | null;
  readonly fragments: readonly AnyFragment[];
}

export interface ParagraphEdit {
  /** Items, text and opportunities are as they were up to this offset. */
  readonly head: number;
  /** From this item on they have only moved. */
  readonly laterIndex: number;
  readonly moreItems: number;
  readonly moreText: number;
}

/** The lines of a long paragraph's last layout, of which the next one needs to break only those near an edit. */
export class KeptLines {
  /** No line before this one ends where the new lines have come to. */
  private cursor = 0;

  constructor(
    /** All that the lines depend on outside the paragraph. */
    readonly room: readonly unknown[],
    private readonly lines: readonly KeptLine[],
    private readonly edit: ParagraphEdit | null = null,
  ) {}

  /** The lines outlast one edit, not two. */
  edited(edit: ParagraphEdit): KeptLines | null {
    return this.edit === null ? new KeptLines(this.room, this.lines, edit) : null;
  }

  /** The first lines, which the edit cannot have changed. Breaking a line looks no further than the next opportunity. */
  before(paragraph: Paragraph): readonly KeptLine[] {
    const { edit, lines } = this;
    if (edit === null) return lines;
    const opportunities = opportunitiesOf(paragraph);
    let limit = edit.head;
    while (limit > 0 && opportunities[limit] === 0 && paragraph.text.charCodeAt(limit) !== Char.newline) limit--;
    while (this.cursor < lines.length && lines[this.cursor].end.offset < limit) this.cursor++;
    return lines.slice(0, this.cursor);
  }

  /** If an old line started at `start`, past the edit: it and all the rest, moved to begin at `top`. */
  after(start: Position, top: number): readonly KeptLine[] {
    const { edit, lines } = this;
    if (edit === null || start.index < edit.laterIndex) return [];
    const index = start.index - edit.moreItems;
    const offset = start.offset - edit.moreText;
    const isEarlier = ({ end }: KeptLine): boolean => end.index < index || end.offset < offset;
    while (this.cursor < lines.length - 1 && isEarlier(lines[this.cursor])) this.cursor++;
    if (this.cursor >= lines.length - 1) return [];
    const { end } = lines[this.cursor];
    if (end.index !== index || end.offset !== offset) return [];
    const rest = lines.slice(this.cursor + 1);
    const distance = top - rest[0].top;
    for (const line of rest) {
      line.end = { index: line.end.index + edit.moreItems, offset: line.end.offset + edit.moreText };
      line.top += distance;
      if (distance !== 0) for (const fragment of line.fragments) fragment.y += distance;
    }
    return rest;
  }
}
