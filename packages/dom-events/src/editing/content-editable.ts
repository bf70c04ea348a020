// Plain editing in a `contenteditable` region: text goes in and out, and no formatting command is offered.
import { Element, following, insert, type Node, type ParentNode, remove, Text } from "@stillpage/html-parser";
import { normalizeNewlines } from "../controls/sanitize.js";
import { documentState } from "../state/document-state.js";
import { deletionType, type Editor, fireBeforeInput, fireInput } from "./editor.js";
import { type Direction, type Granularity, moveSpan, type Span, spanToDelete } from "./movement.js";

/** The selection in an editable region, as offsets into its text, in which a `<br>` counts as a line feed. */
export interface Caret {
  readonly host: Element;
  readonly span: Span;
}

interface Run {
  readonly node: Node;
  readonly start: number;
  readonly text: string;
}

function isParagraph({ htmlTag }: Element): boolean {
  return htmlTag === "p" || htmlTag === "div";
}

function runsOf(host: Element): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (let node = host.firstChild; node !== null; node = following(node, host)) {
    if (!node.isText() && !(node.isElement() && node.htmlTag === "br")) continue;
    const text = node.isText() ? node.data : "\n";
    runs.push({ node, start, text });
    start += text.length;
  }
  return runs;
}

/** A last `<br>` only holds its line open: the caret cannot pass it. */
function textOf(runs: readonly Run[]): string {
  const text = runs.map((run) => run.text).join("");
  return runs.at(-1)?.node.isElement() ? text.slice(0, -1) : text;
}

export function placeCaretOnFocus(host: Element): void {
  const state = documentState(host.document);
  if (state.caret?.host !== host) state.caret = { host, span: [0, 0] };
}

export class ContentEditor implements Editor {
  constructor(private readonly host: Element) {}

  insertText(text: string): void {
    this.edit("insertText", text, () => this.replaceSelection(text));
  }

  insertBreak(lineOnly: boolean): void {
    this.edit(lineOnly ? "insertLineBreak" : "insertParagraph", null, () => this.replaceSelection("\n"));
  }

  delete(direction: Direction, granularity: Granularity): void {
    this.edit(deletionType(direction, granularity), null, () => {
      const [start, end] = spanToDelete(this.text(), this.span(), direction, granularity);
      this.deleteRange(start, end);
      return start !== end;
    });
  }

  move(direction: Direction, granularity: Granularity, extend: boolean): void {
    this.select(moveSpan(this.text(), this.span(), direction, granularity, extend));
  }

  selectAll(): void {
    this.select([0, this.text().length]);
  }

  private text(): string {
    return textOf(runsOf(this.host));
  }

  private span(): Span {
    const { caret } = documentState(this.host.document);
    const { length } = this.text();
    return caret?.host === this.host ? [Math.min(caret.span[0], length), Math.min(caret.span[1], length)] : [0, 0];
  }

  private select(span: Span): void {
    documentState(this.host.document).caret = { host: this.host, span };
  }

  private edit(inputType: string, data: string | null, change: () => boolean): void {
    if (fireBeforeInput(this.host, inputType, data) && change()) fireInput(this.host, inputType, data);
  }

  private deleteRange(start: number, end: number): void {
    for (const { node, start: at, text } of runsOf(this.host)) {
      const from = Math.max(start - at, 0);
      const to = Math.min(end - at, text.length);
      if (from >= to) continue;
      if (node.isText() && to - from < text.length) node.replaceData(from, to - from, "");
      else this.removeRun(node);
    }
    this.select([start, start]);
  }

  /** Takes the elements that are left empty with it, but for the last paragraph. */
  private removeRun(node: Node): void {
    let doomed = node;
    for (let parent = node.parentElement; parent !== null && parent !== this.host; parent = parent.parentElement) {
      if (parent.childCount > 1 || (isParagraph(parent) && parent.parent?.childCount === 1)) break;
      doomed = parent;
    }
    remove(doomed);
  }

  private replaceSelection(text: string): boolean {
    const span = this.span();
    let offset = Math.min(...span);
    this.deleteRange(offset, Math.max(...span));
    for (const piece of normalizeNewlines(text).split(/(\n)/)) {
      if (piece === "\n") this.insertLineBreak(offset);
      else if (piece !== "") this.insertCharacters(offset, piece);
      offset += piece.length;
    }
    this.select([offset, offset]);
    return true;
  }

  /** The parent and next sibling for a node at `offset`. A text node that holds the offset is split. */
  private placeAt(offset: number): [ParentNode, Node | null] {
    const runs = runsOf(this.host);
    const run = runs.find(({ start, text }) => offset < start + text.length) ?? runs.at(-1);
    if (run === undefined) {
      let block = this.host;
      while (block.lastElementChild !== null && isParagraph(block.lastElementChild)) block = block.lastElementChild;
      return [block, null];
    }
    const { node, start, text } = run;
    const parent = node.parent as ParentNode;
    if (offset === start) return [parent, node];
    if (node.isText() && offset < start + text.length) {
      insert(new Text(node.document, text.slice(offset - start)), parent, node.nextSibling);
      node.replaceData(offset - start, text.length, "");
    }
    return [parent, node.nextSibling];
  }

  private insertCharacters(offset: number, characters: string): void {
    const runs = runsOf(this.host);
    const run = runs.find(({ node, start, text }) => node.isText() && start <= offset && offset <= start + text.length);
    if (run?.node.isText()) {
      run.node.replaceData(offset - run.start, 0, characters);
      return;
    }
    const [parent, before] = this.placeAt(offset);
    insert(new Text(parent.document, characters), parent, before);
    if (before !== null && before === runs.at(-1)?.node) remove(before);
  }

  private insertLineBreak(offset: number): void {
    const [parent, before] = this.placeAt(offset);
    const opensLastLine = offset === this.text().length && before === null;
    for (let count = opensLastLine ? 2 : 1; count > 0; count--) {
      insert(new Element(parent.document, "br"), parent, before);
    }
  }
}
