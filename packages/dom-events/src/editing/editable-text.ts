// An editable region seen as plain text, so that a caret moves in it by the same rules as in a text control.
import { type Element, following, followingSkippingChildren, type Node } from "@stillpage/html-parser";
import { after, type Boundary, before, compareBoundaries, endOf } from "../ranges/boundary.js";
import { editableState } from "./editing-host.js";

/** By tag, since styles are not known here. */
const BLOCK = /^(?:p|div|h[1-6]|li|ul|ol|dl|dt|dd|blockquote|pre|section|article|table|tbody|tr|td|th)$/;
const OBJECT_CHARACTER = "\ufffc";

/** A text node, a line break or an object, with its place in the text. */
export interface Run {
  readonly node: Node;
  readonly block: Element;
  readonly start: number;
  /** 0 for a `<br>` that only holds its line open. */
  length: number;
}

export function isBlock(node: Node | null): boolean {
  return node?.isElement() === true && BLOCK.test(node.htmlTag);
}

export function isBreak(node: Node | null): boolean {
  return node?.isElement() === true && node.htmlTag === "br";
}

export function blockOf(node: Node, host: Element): Element {
  let current: Node | null = node;
  while (current !== null && current !== host && !isBlock(current)) current = current.parent;
  return current?.isElement() ? current : host;
}

/** Null for a node that the caret passes through. */
function textOf(node: Node): string | null {
  if (node.isText()) {
    const isIndentation =
      /^[\t\n\r ]*$/.test(node.data) && (isBlock(node.previousSibling) || isBlock(node.nextSibling));
    return isIndentation ? null : node.data;
  }
  if (!node.isElement()) return null;
  if (isBreak(node)) return "\n";
  if (node.htmlTag === "img" || node.htmlTag === "hr" || editableState(node) === "false") return OBJECT_CHARACTER;
  return isBlock(node) && node.firstChild === null ? "" : null;
}

/** A snapshot: make another after any change. */
export class EditableText {
  readonly runs: Run[] = [];
  text = "";

  constructor(private readonly host: Element) {
    let node = host.firstChild;
    while (node !== null) {
      const text = textOf(node);
      if (text !== null) this.add(node, text);
      node = text === null ? following(node, host) : followingSkippingChildren(node, host);
    }
    this.endBlock();
  }

  boundaryAt(offset: number): Boundary {
    const touching = this.runs.filter(({ start, length }) => start <= offset && offset <= start + length);
    const run = touching.find(({ node }) => node.isText()) ?? touching.at(-1);
    if (run === undefined) return endOf(this.host);
    if (run.node.isText() || (run.node === run.block && run.length === 0)) {
      return { node: run.node, offset: offset - run.start };
    }
    return offset === run.start ? before(run.node) : after(run.node);
  }

  offsetOf(boundary: Boundary): number {
    const inside = this.runs.find(({ node }) => node === boundary.node);
    if (inside !== undefined) return inside.start + Math.min(boundary.offset, inside.length);
    const index = this.runs.findIndex(({ node }) => compareBoundaries(boundary, before(node)) <= 0);
    if (index === -1) return this.text.length;
    const previous: Run | undefined = this.runs[index - 1];
    const endsPrevious =
      previous?.block === blockOf(boundary.node, this.host) && previous.block !== this.runs[index].block;
    return endsPrevious ? previous.start + previous.length : this.runs[index].start;
  }

  private add(node: Node, text: string): void {
    const block = blockOf(node, this.host);
    if (this.runs.length > 0 && this.runs.at(-1)?.block !== block) {
      this.endBlock();
      this.text += "\n";
    }
    this.runs.push({ node, block, start: this.text.length, length: text.length });
    this.text += text;
  }

  private endBlock(): void {
    const last = this.runs.at(-1);
    if (last === undefined || !isBreak(last.node)) return;
    last.length = 0;
    this.text = this.text.slice(0, -1);
  }
}
