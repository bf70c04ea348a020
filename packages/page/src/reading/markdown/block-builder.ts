import type { Block, Marks, Run } from "./blocks.js";

/** Gathers runs into paragraphs, collapsing white space as a browser does. */
export class BlockBuilder {
  /** Counts runs and blocks, so that a reader can tell whether an element showed anything. */
  additions = 0;
  private readonly blocks: Block[] = [];
  private runs: Run[] = [];
  /** A space that is written only if more follows on its line. */
  private pendingSpace: Marks | null = null;
  private atLineStart = true;
  private lastCharacter = "";

  get last(): Block | undefined {
    return this.runs.length > 0 ? undefined : this.blocks.at(-1);
  }

  addText(text: string, marks: Marks, keepsLineBreaks = false): void {
    if (keepsLineBreaks) {
      for (const [index, line] of text.split("\n").entries()) {
        if (index > 0) this.addLineBreak(marks);
        this.addText(line, marks);
      }
      return;
    }
    const collapsed = text.replace(/\s{2,}|[^\S ]/g, " ");
    const words = collapsed.trim();
    if (collapsed.startsWith(" ")) this.addSpace(marks);
    if (words === "") return;
    this.addRun({ text: words, marks });
    if (collapsed.endsWith(" ")) this.addSpace(marks);
  }

  addSpace(marks: Marks): void {
    if (!this.atLineStart) this.pendingSpace ??= marks;
  }

  /** Markdown has no superscripts, and 2³¹ must not read as 231. */
  markExponent(exponent: string, marks: Marks): void {
    const followsDigit = this.pendingSpace === null && !this.atLineStart && /\d/.test(this.lastCharacter);
    if (followsDigit && /^[-+−]?\d/.test(exponent)) this.addRun({ text: "^", marks });
  }

  addRun(run: Run): void {
    this.additions++;
    this.lastCharacter = run.text.slice(-1);
    if (this.pendingSpace !== null) this.push({ text: " ", marks: this.pendingSpace });
    this.push(run);
    if (run.marks.link !== null)
      run.marks.link.text += (this.pendingSpace !== null || this.atLineStart ? " " : "") + run.text;
    this.pendingSpace = null;
    this.atLineStart = false;
  }

  /** Two in a row end the paragraph. */
  addLineBreak(marks: Marks): void {
    if (this.atLineStart) this.endParagraph();
    else this.runs.push({ text: "\n", marks });
    this.pendingSpace = null;
    this.atLineStart = true;
  }

  addBlock(block: Block): void {
    this.additions++;
    this.endParagraph();
    this.blocks.push(block);
  }

  endParagraph(): void {
    if (this.runs.at(-1)?.text === "\n") this.runs.pop();
    if (this.runs.length > 0) {
      this.blocks.push({ kind: "paragraph", runs: this.runs });
      this.runs = [];
    }
    this.pendingSpace = null;
    this.atLineStart = true;
  }

  finish(): Block[] {
    this.endParagraph();
    return this.blocks;
  }

  private push(run: Run): void {
    const last = this.runs.at(-1);
    const continues =
      last?.marks === run.marks && last.image === undefined && run.image === undefined && last.text !== "\n";
    if (continues) last.text += run.text;
    else this.runs.push(run);
  }
}
