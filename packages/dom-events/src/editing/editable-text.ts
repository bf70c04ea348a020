// An editable region seen as the plain text that it shows, so that a caret moves in it as in a text control, and a
// place in it is a number that outlives changes to the markup.
import {
  type Document,
  type Element,
  following,
  followingSkippingChildren,
  type Node,
  type Text,
} from "@stillpage/html-parser";
import { after, type Boundary, before, compareBoundaries, endOf } from "../ranges/boundary.js";
import { hostOf } from "../state/document-state.js";
import { editableState } from "./editing-host.js";
import { editingState } from "./editing-state.js";
import { type Lines, wrapsAmong } from "./movement.js";
import { blockOf, charge, displayOf, isBlock, isBreak, isCell, isObject } from "./node-kinds.js";

const OBJECT_CHARACTER = "\ufffc";
const CHARACTERS_PER_VISIT = 16;
/** Lines are found by searching a text's data once for each. */
const CHARACTER_PAIRS_PER_VISIT = 5000;

/** A text node, a line break or an object, with its place in the text. */
export interface Run {
  readonly node: Node;
  readonly block: Element;
  /** Empty for a `<br>` or a line feed that only holds its line open. */
  text: string;
  start: number;
  /** Where each character is in the node's data, if that is not simply its index. */
  readonly places?: readonly number[];
  readonly collapses?: boolean;
}

export function endOfRun({ start, text }: Run): number {
  return start + text.length;
}

export function placeIn({ places }: Run, index: number): number {
  return places?.[index] ?? index;
}

/** The place just after the character before `index`. */
export function placeAfter(run: Run, index: number): number {
  return index === 0 ? 0 : placeIn(run, index - 1) + 1;
}

function countBefore({ places, text }: Run, dataOffset: number): number {
  return Math.min(places?.filter((place) => place < dataOffset).length ?? dataOffset, text.length);
}

/** A snapshot: make another after any change. */
export class EditableText implements Lines {
  readonly runs: Run[] = [];
  readonly text: string;

  constructor(readonly host: Element) {
    const blocks = new Map<Node | null, Element>([[host, host]]);
    for (let node = host.firstChild; node !== null; ) {
      const block = blocks.get(node.parent) as Element;
      charge(node, 1 + (node.isText() ? node.data.length / CHARACTERS_PER_VISIT : 0));
      if (node.isText()) this.addText(node, block);
      else if (node.isElement() && displayOf(node) !== "none") {
        const inner = isBlock(node) ? node : block;
        if (isBreak(node)) this.add({ node, block, text: "\n", start: 0 });
        else if (isObject(node)) this.add({ node, block: inner, text: OBJECT_CHARACTER, start: 0 });
        else if (node.firstChild !== null) blocks.set(node, inner);
        else if (node.htmlTag === "li" || isCell(node)) this.add({ node, block: node, text: "", start: 0 });
      }
      node = blocks.has(node) ? following(node, host) : followingSkippingChildren(node, host);
    }
    this.endBlock();

    let text = "";
    for (const [index, run] of this.runs.entries()) {
      if (index > 0 && this.runs[index - 1].block !== run.block) text += "\n";
      run.start = text.length;
      text += run.text;
    }
    this.text = text;
  }

  /** The run of the character before `offset`, unless that is the gap between two blocks. */
  behind(offset: number): Run | undefined {
    return this.runs.find((run) => run.start < offset && offset <= endOfRun(run));
  }

  /** The run of the character after `offset`, or what holds the line open there. */
  ahead(offset: number): Run | undefined {
    return this.runs.find((run) => run.start === offset || (run.start < offset && offset < endOfRun(run)));
  }

  /** Between two texts a caret is in the first, whose formatting it takes. The start of a range is in the second. */
  boundaryAt(offset: number, startsRange = false): Boundary {
    const [behind, ahead] = [this.behind(offset), this.ahead(offset)];
    const looksAhead = ahead !== undefined && (this.text[offset - 1] === "\n" || (startsRange && ahead.node.isText()));
    if (behind?.node.isText() && !looksAhead)
      return { node: behind.node, offset: placeAfter(behind, offset - behind.start) };
    if (ahead === undefined) return behind === undefined ? endOf(this.host) : after(behind.node);
    if (ahead.node.isText()) return { node: ahead.node, offset: placeIn(ahead, offset - ahead.start) };
    return ahead.text === "" && ahead.node === ahead.block ? endOf(ahead.node) : before(ahead.node);
  }

  offsetOf(boundary: Boundary): number {
    const inside = this.runs.find(({ node }) => node === boundary.node);
    if (inside !== undefined) return inside.start + countBefore(inside, boundary.offset);
    let [index, high] = [0, this.runs.length];
    while (index < high) {
      const middle = (index + high) >>> 1;
      if (compareBoundaries(boundary, before(this.runs[middle].node)) > 0) index = middle + 1;
      else high = middle;
    }
    if (index === this.runs.length) return this.text.length;
    const previous: Run | undefined = this.runs[index - 1];
    return previous?.block === blockOf(boundary.node, this.host) ? endOfRun(previous) : this.runs[index].start;
  }

  blockAt(offset: number): Element {
    return (this.ahead(offset) ?? this.behind(offset))?.block ?? this.host;
  }

  runsIn(node: Node): Run[] {
    const inside = new Set<Node>();
    for (let each: Node | null = node; each !== null; each = following(each, node)) inside.add(each);
    charge(node, inside.size + this.runs.length);
    return this.runs.filter((run) => inside.has(run.node));
  }

  wraps(): number[] {
    for (const { node, text } of this.runs) charge(node, text.length ** 2 / CHARACTER_PAIRS_PER_VISIT);
    const pieces = this.runs.flatMap((run) =>
      (run.node.isText() && run.text !== "" ? (hostOf(run.node)?.linePieces?.(run.node) ?? []) : []).map((piece) => ({
        ...piece,
        offset: run.start + countBefore(run, piece.offset),
      })),
    );
    return wrapsAmong(pieces, this.text);
  }

  private addText(node: Text, block: Element): void {
    const mode = whiteSpaceIn(node.parentElement ?? block, this.host);
    if (mode !== "collapse" && mode !== "preserve-breaks") {
      if (node.data !== "") this.add({ node, block, text: node.data, start: 0 });
      return;
    }
    const last = this.runs.at(-1);
    let afterSpace = last?.block !== block || last.text.endsWith("\n") || (last.collapses && last.text.endsWith(" "));
    if (/^[^\t\n\r ]+(?: [^\t\n\r ]+){0,200}$/.test(node.data)) {
      this.add({ node, block, text: node.data, start: 0, collapses: true });
      return;
    }
    const places: number[] = [];
    let text = "";
    for (let index = 0; index < node.data.length; index++) {
      const character = node.data[index];
      const isKept = character === "\n" && mode === "preserve-breaks";
      const isSpace = "\t\n\r ".includes(character);
      if (isKept || !isSpace || !afterSpace) {
        text += isSpace && !isKept ? " " : character;
        places.push(index);
      }
      afterSpace = isSpace;
    }
    if (text !== "") this.add({ node, block, text, start: 0, places, collapses: true });
  }

  private add(run: Run): void {
    if (this.runs.at(-1)?.block !== run.block) this.endBlock();
    else if (isBreak(run.node)) this.trimLine();
    this.runs.push(run);
  }

  private trimLine(): void {
    const last = this.runs.at(-1);
    if (!last?.collapses || !last.text.endsWith(" ")) return;
    last.text = last.text.slice(0, -1);
    if (last.text === "") this.runs.pop();
  }

  /** A block's last line break starts no line. */
  private endBlock(): void {
    this.trimLine();
    const last = this.runs.at(-1);
    if (!last?.text.endsWith("\n")) return;
    last.text = last.text.slice(0, -1);
    if (last.text === "") this.runs.pop();
    this.runs.push({ ...last, text: "", places: [placeIn(last, last.text.length)] });
  }
}

/** The text of `host` as it is now. */
export function editableText(host: Element): EditableText {
  const { sharedText } = editingState(host.document);
  if (sharedText === null) return new EditableText(host);
  const { version } = host.document.family;
  if (sharedText.model?.host !== host || sharedText.version !== version) {
    sharedText.model = new EditableText(host);
    sharedText.version = version;
  }
  return sharedText.model;
}

/** While `steps` run, a text is read again only after the tree has changed. So they must fire no event, which could restyle it. */
export function sharingText<T>(document: Document, steps: () => T): T {
  const state = editingState(document);
  state.sharedText = { model: null, version: 0 };
  try {
    return steps();
  } finally {
    state.sharedText = null;
  }
}

/** The `white-space-collapse` of the text in an element. */
export function whiteSpaceIn(element: Element, host: Element): string {
  if (editableState(host) === "plaintext-only") return "preserve";
  return (element.isConnected ? hostOf(element)?.flowStyle?.(element).whiteSpaceCollapse : undefined) ?? "collapse";
}
