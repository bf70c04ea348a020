import type { Box, TextBox } from "../box/box.js";
import { TextMeasurer } from "../font/measure.js";
import { trimmed } from "../sizing/fragment.js";
import { transformText } from "../text/text-transform.js";
import { resolveBidiLevels } from "./bidi.js";
import type { BoxItem, InlineItem, Paragraph, TextItem } from "./paragraph.js";
import { collapsesSpaces, collapseWhiteSpace, wraps } from "./white-space.js";

/** A place between two children: how much the paragraph holds there, and all that the rest depends on. */
export interface Boundary {
  index: number;
  offset: number;
  collapsedBreaks: number;
  readonly lastCharacter: string;
  readonly dropsSpace: boolean;
  readonly lastWraps: boolean;
}

/** Appends inline content to a paragraph, collapsing spaces across the boundaries of boxes. */
export class ParagraphBuilder {
  private readonly items: InlineItem[] = [];
  private readonly collapsedBreaks: number[] = [];
  private text = "";
  private lastCharacter = "";
  /** At the start of a line or after a collapsible space, where another would go. */
  private dropsSpace = true;
  private lastWraps = true;

  /** With `after`, it builds a piece that is to follow that place in another paragraph. */
  constructor(
    readonly paragraph: Paragraph,
    after: Boundary | null = null,
  ) {
    if (after === null) return;
    this.lastCharacter = after.lastCharacter;
    this.dropsSpace = after.dropsSpace;
    this.lastWraps = after.lastWraps;
  }

  boundary(): Boundary {
    const { items, text, collapsedBreaks, lastCharacter, dropsSpace, lastWraps } = this;
    return {
      index: items.length,
      offset: text.length,
      collapsedBreaks: collapsedBreaks.length,
      lastCharacter,
      dropsSpace,
      lastWraps,
    };
  }

  /** Whether what is added next gives the same items as it did after `boundary`. */
  continuesAs({ lastCharacter, dropsSpace, lastWraps }: Boundary): boolean {
    return lastCharacter === this.lastCharacter && dropsSpace === this.dropsSpace && lastWraps === this.lastWraps;
  }

  addText(box: TextBox): void {
    const shown = transformText(collapseWhiteSpace(box.text, box.style), box.style.textTransform, this.lastCharacter);
    const collapses = collapsesSpaces(box.style);
    const first = collapses && this.dropsSpace && shown.startsWith(" ") ? 1 : 0;
    if (first === 1 && !this.lastWraps && wraps(box.style)) this.collapsedBreaks.push(this.text.length);
    if (first === shown.length) return;
    this.lastWraps = wraps(box.style);
    const measurer = new TextMeasurer(box.style);
    for (let start = first; start < shown.length; ) {
      const newline = shown.indexOf("\n", start);
      const end = newline === -1 ? shown.length : newline;
      if (end > start) this.addRun(box, measurer, shown.slice(start, end), start - first);
      if (newline !== -1) this.addBreak(box, newline - first);
      start = end + 1;
    }
  }

  addBreak(box: Box | TextBox, offset = 0): void {
    const start = this.append("\n");
    this.items.push({ kind: "break", start, end: start + 1, level: 0, box, offset });
    this.dropsSpace = true;
  }

  addAtomic(box: Box): void {
    const start = this.append("\ufffc");
    this.items.push({ kind: "atomic", start, end: start + 1, level: 0, box });
    this.dropsSpace = false;
  }

  /** Adds what takes no room in the text. */
  addMark(kind: BoxItem["kind"], box: Box): void {
    const start = this.text.length;
    this.items.push({ kind, start, end: start, level: 0, box });
  }

  finish(): Paragraph {
    this.paragraph.text = this.text;
    this.paragraph.items = trimmed(this.items);
    this.paragraph.collapsedBreaks = trimmed(this.collapsedBreaks);
    resolveBidiLevels(this.paragraph);
    return this.paragraph;
  }

  private addRun(box: TextBox, measurer: TextMeasurer, run: string, offset: number): void {
    const start = this.append(run);
    const uniform = measurer.isUniform(run);
    const item: TextItem = { kind: "text", start, end: start + run.length, level: 0, box, measurer, uniform, offset };
    this.items.push(item);
    this.dropsSpace = this.lastCharacter === " " && collapsesSpaces(box.style);
  }

  private append(text: string): number {
    this.text += text;
    this.lastCharacter = text[text.length - 1];
    return this.text.length - text.length;
  }
}
