// Typing in a `contenteditable` region: text, line breaks and paragraphs. There are no formatting commands.
import {
  appendChild,
  cloneNode,
  Element,
  insertBefore,
  isInclusiveAncestor,
  type Node,
  remove,
  Text,
} from "@stillpage/html-parser";
import { normalizeNewlines } from "../controls/sanitize.js";
import { after, type Boundary, before, childAt, childTowards, endOf } from "../ranges/boundary.js";
import { extractContents } from "../ranges/contents.js";
import { AbstractRange, Range, splitText } from "../ranges/range.js";
import { type Selection, selectionOf } from "../ranges/selection.js";
import { blockOf, EditableText, isBlock, isBreak } from "./editable-text.js";
import { editableState } from "./editing-host.js";
import { deletionType, type Editor, fireBeforeInput, fireInput } from "./editor.js";
import { type Direction, type Granularity, moveSpan, type Span, spanToDelete } from "./movement.js";

function holdsSelection(host: Element): boolean {
  const { anchor } = selectionOf(host.document);
  return anchor !== null && isInclusiveAncestor(host, anchor.node);
}

export function placeCaretOnFocus(host: Element): void {
  if (!holdsSelection(host)) selectionOf(host.document).select(new EditableText(host).boundaryAt(0));
}

/** Puts `node` at a boundary, splitting text only where it must. */
function insertAt({ node: container, offset }: Boundary, node: Node): void {
  if (!container.isText()) insertBefore(container, node, childAt({ node: container, offset }));
  else if (container.parent === null) return;
  else if (offset === container.data.length) insertBefore(container.parent, node, container.nextSibling);
  else insertBefore(container.parent, node, offset === 0 ? container : splitText(container, offset));
}

export class ContentEditor implements Editor {
  private readonly selection: Selection;

  constructor(private readonly host: Element) {
    this.selection = selectionOf(host.document);
  }

  insertText(text: string): void {
    this.edit("insertText", text, () => {
      for (const [index, line] of normalizeNewlines(text).split("\n").entries()) {
        if (index > 0) this.breakLine(false);
        if (line !== "") this.insertCharacters(line);
      }
    });
  }

  insertBreak(lineOnly: boolean): void {
    this.edit(lineOnly ? "insertLineBreak" : "insertParagraph", null, () => this.breakLine(lineOnly));
  }

  delete(direction: Direction, granularity: Granularity): void {
    const inputType = deletionType(direction, granularity);
    const doomed = (model: EditableText): Span => spanToDelete(model.text, this.span(model), direction, granularity);
    if (!this.announce(inputType, null, doomed)) return;
    const model = new EditableText(this.host);
    const [start, end] = doomed(model);
    if (start === end) return;
    this.deleteSpan(model, start, end);
    fireInput(this.host, inputType, null);
  }

  move(direction: Direction, granularity: Granularity, extend: boolean): void {
    const model = new EditableText(this.host);
    const [anchor, focus] = moveSpan(model.text, this.span(model), direction, granularity, extend);
    this.selection.select(model.boundaryAt(anchor), model.boundaryAt(focus));
  }

  selectAll(): void {
    const model = new EditableText(this.host);
    this.selection.select(model.boundaryAt(0), model.boundaryAt(model.text.length));
  }

  private span(model: EditableText): Span {
    const { anchor, focus } = this.selection;
    if (anchor === null || focus === null || !holdsSelection(this.host)) return [0, 0];
    return [model.offsetOf(anchor), model.offsetOf(focus)];
  }

  private orderedSpan(model: EditableText): Span {
    const span = this.span(model);
    return [Math.min(...span), Math.max(...span)];
  }

  private announce(inputType: string, data: string | null, target: (model: EditableText) => Span): boolean {
    const model = new EditableText(this.host);
    const [start, end] = target(model).map((offset) => model.boundaryAt(offset));
    return fireBeforeInput(this.host, inputType, data, [new AbstractRange(start, end)]);
  }

  /** Replaces the selection with what `insertion` puts at the caret. */
  private edit(inputType: string, data: string | null, insertion: () => void): void {
    if (!this.announce(inputType, data, (model) => this.orderedSpan(model))) return;
    const model = new EditableText(this.host);
    const [start, end] = this.orderedSpan(model);
    if (start !== end) this.deleteSpan(model, start, end);
    insertion();
    fireInput(this.host, inputType, data);
  }

  /** A caret in a text node is taken as it is: which of two neighbours it is in decides the formatting. */
  private caret(): Boundary {
    const { focus } = this.selection;
    if (focus?.node.isText() && isInclusiveAncestor(this.host, focus.node)) return focus;
    const model = new EditableText(this.host);
    return model.boundaryAt(this.span(model)[1]);
  }

  private insertCharacters(characters: string): void {
    const { node, offset } = this.caret();
    if (node.isText()) {
      node.replaceData(offset, 0, characters);
      this.selection.select({ node, offset: offset + characters.length });
      return;
    }
    const text = new Text(node.document, characters);
    insertAt({ node, offset }, text);
    const { nextSibling } = text;
    if (nextSibling !== null && isBreak(nextSibling) && nextSibling.nextSibling === null) remove(nextSibling);
    this.selection.select(endOf(text));
  }

  private breakLine(lineOnly: boolean): void {
    const caret = this.caret();
    const block = blockOf(caret.node, this.host);
    const isCell = block.htmlTag === "td" || block.htmlTag === "th";
    if (!lineOnly && !isCell && editableState(this.host) !== "plaintext-only") {
      this.splitParagraph(caret, block);
      return;
    }
    const lineBreak = new Element(block.document, "br");
    insertAt(caret, lineBreak);
    const isLast = new EditableText(this.host).runs.some(({ node, length }) => node === lineBreak && length === 0);
    if (isLast) insertAt(after(lineBreak), new Element(block.document, "br"));
    this.selection.select(after(lineBreak));
  }

  private splitParagraph(caret: Boundary, block: Element): void {
    const inHost = block === this.host;
    let next = childTowards(block, caret.node) ?? childAt(caret);
    while (next !== null && !isBlock(next)) next = next.nextSibling;
    const rest = new Range(caret, inHost && next !== null ? before(next) : endOf(block));
    const contents = extractContents(rest);
    rest.release();

    const paragraph = inHost ? new Element(block.document, "div") : (cloneNode(block, false) as Element);
    paragraph.removeAttribute("id");
    appendChild(paragraph, contents);
    if (inHost) insertBefore(block, paragraph, next);
    else insertAt(after(block), paragraph);
    if (inHost && paragraph.previousSibling === null)
      insertBefore(block, new Element(block.document, "div"), paragraph);
    for (const each of [paragraph.previousElementSibling, paragraph]) if (each && isBlock(each)) this.holdOpen(each);
    this.selection.select(new EditableText(paragraph).boundaryAt(0));
  }

  /** Clears a block of what is empty, and gives it a `<br>` if nothing is left. */
  private holdOpen(block: Element): void {
    for (const { node, length } of new EditableText(block).runs) {
      if (node.isText() && length === 0) this.removeWithEmptyParents(node, block);
    }
    if (new EditableText(block).runs.length === 0) appendChild(block, new Element(block.document, "br"));
  }

  private removeWithEmptyParents(node: Node, kept: Node): void {
    let doomed = node;
    while (doomed.parent?.childCount === 1 && !isInclusiveAncestor(doomed.parent, kept)) doomed = doomed.parent;
    if (!isInclusiveAncestor(doomed, kept)) remove(doomed);
  }

  private deleteSpan(model: EditableText, start: number, end: number): void {
    const [first, last] = [start, end].map((offset) => blockOf(model.boundaryAt(offset).node, this.host));
    const joined: Node[] = [];
    for (const { node, block, start: at, length } of model.runs) {
      const [from, to] = [Math.max(start - at, 0), Math.min(end - at, length)];
      const isCovered = length === 0 ? start <= at && at <= end : to - from === length;
      if (isCovered) this.removeWithEmptyParents(node, first);
      else if (from < to && node.isText()) node.replaceData(from, to - from, "");
      if (!isCovered && block === last && last !== first && at + length > end)
        joined.push(childTowards(last, node) ?? node);
    }
    this.join(first, last, [...new Set(joined)]);
    if (new EditableText(first).runs.length === 0) this.holdOpen(first);
    this.selection.select(new EditableText(this.host).boundaryAt(start));
  }

  /** The rest of the last paragraph goes on the line of the first. */
  private join(first: Element, last: Element, rest: readonly Node[]): void {
    if (rest.length === 0) return;
    const reference = childTowards(first, last);
    for (const node of rest) if (!isInclusiveAncestor(node, first)) insertBefore(first, node, reference);
    if (new EditableText(last).runs.length === 0) this.removeWithEmptyParents(last, first);
  }
}
