// https://dom.spec.whatwg.org/#concept-live-range
import {
  type CharacterData,
  following,
  followingSkippingChildren,
  insert,
  type Node,
  Text,
} from "@stillpage/html-parser";
import { type Anchor, anchorsAt, attachAnchor, detachAnchor } from "./anchors.js";
import { after, type Boundary, before, childAt, compareBoundaries } from "./boundary.js";

/** https://dom.spec.whatwg.org/#interface-abstractrange */
export class AbstractRange {
  constructor(
    public start: Boundary,
    public end: Boundary,
  ) {}

  get collapsed(): boolean {
    return this.start.node === this.end.node && this.start.offset === this.end.offset;
  }

  get commonAncestor(): Node {
    const around = new Set<Node>();
    for (let node: Node | null = this.start.node; node !== null; node = node.parent) around.add(node);
    let node = this.end.node;
    while (!around.has(node) && node.parent !== null) node = node.parent;
    return node;
  }

  /** The nodes that begin within the range, and the character data that it starts in, in tree order. */
  nodes(): Node[] {
    const { start, end } = this;
    const first = start.node.isCharacterData() ? start.node : nodeAfter(start);
    const stop = nodeAfter(end);
    const nodes: Node[] = [];
    for (let node = first; node !== null && node !== stop; node = following(node, null)) nodes.push(node);
    return nodes;
  }

  /** The offsets between which the range holds `node`'s data. */
  spanIn(node: CharacterData): [start: number, end: number] {
    const { start, end } = this;
    return [node === start.node ? start.offset : 0, node === end.node ? end.offset : node.data.length];
  }
}

function nodeAfter(boundary: Boundary): Node | null {
  return childAt(boundary) ?? followingSkippingChildren(boundary.node, null);
}

/** Follows the changes of its tree until it is released. */
export class Range extends AbstractRange implements Anchor {
  /** Called when a boundary moves. */
  onChange: (() => void) | null = null;

  constructor(start: Boundary, end = start) {
    super(start, end);
    this.set(start, end);
  }

  /** The caller vouches for their order. */
  set(start: Boundary, end = start): void {
    this.release();
    this.start = start;
    this.end = end;
    attachAnchor(start.node, this);
    attachAnchor(end.node, this);
    this.onChange?.();
  }

  setStart(start: Boundary): void {
    this.set(start, inOrder(start, this.end) ? this.end : start);
  }

  setEnd(end: Boundary): void {
    this.set(inOrder(this.start, end) ? this.start : end, end);
  }

  release(): void {
    detachAnchor(this.start.node, this);
    detachAnchor(this.end.node, this);
  }

  subtreeRemoving(root: Node): void {
    this.adjust((boundary) => {
      let node: Node | null = boundary.node;
      while (node !== null && node !== root) node = node.parent;
      return node === null ? boundary : before(root);
    });
  }

  adjust(move: (boundary: Boundary) => Boundary): void {
    const [start, end] = [move(this.start), move(this.end)];
    if (start !== this.start || end !== this.end) this.set(start, end);
  }
}

function inOrder(a: Boundary, b: Boundary): boolean {
  return a.node.root() === b.node.root() && compareBoundaries(a, b) <= 0;
}

/** Moves the boundaries that lie in `node`. `move` gives null for one that stays. */
function moveBoundaries(node: Node, move: (offset: number) => Boundary | null): void {
  for (const anchor of anchorsAt(node)) {
    if (anchor instanceof Range) anchor.adjust((each) => (each.node === node ? move(each.offset) : null) ?? each);
  }
}

/** `child` has just been inserted (by 1), or is about to be removed (by -1). */
export function shiftRangesAround(child: Node, by: 1 | -1): void {
  const { parent } = child;
  if (parent?.eventData === undefined || anchorsAt(parent).length === 0) return;
  moveBoundaries(parent, (offset) =>
    offset > 0 && offset > before(child).offset ? { node: parent, offset: offset + by } : null,
  );
}

/** The range steps of https://dom.spec.whatwg.org/#concept-cd-replace */
export function shiftRangesInData(node: CharacterData, start: number, removed: number, inserted: number): void {
  moveBoundaries(node, (offset) => {
    if (offset <= start) return null;
    return { node, offset: offset <= start + removed ? start : offset + inserted - removed };
  });
}

/** https://dom.spec.whatwg.org/#concept-text-split */
export function splitText(node: Text, at: number): Text {
  node.checkOffset(at);
  const rest = new Text(node.document, node.data.slice(at));
  if (node.parent !== null) {
    insert(rest, node.parent, node.nextSibling);
    moveBoundaries(node, (offset) => (offset > at ? { node: rest, offset: offset - at } : null));
    if (rest.parent !== null)
      moveBoundaries(rest.parent, (offset) => (offset === before(rest).offset ? after(rest) : null));
  }
  node.replaceData(at, rest.data.length, "");
  return rest;
}

/** The range steps of https://dom.spec.whatwg.org/#dom-node-normalize: `next`'s data now lies in `into` from `at`. */
export function moveRangesToMergedText(next: Text, into: Text, at: number): void {
  moveBoundaries(next, (offset) => ({ node: into, offset: at + offset }));
  if (next.parent === null) return;
  moveBoundaries(next.parent, (offset) => (offset === before(next).offset ? { node: into, offset: at } : null));
}
