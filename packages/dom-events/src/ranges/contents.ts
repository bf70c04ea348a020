// https://dom.spec.whatwg.org/#concept-range-extract and its relatives, level by level and not by recursion.
import {
  appendChild,
  type CharacterData,
  cloneNode,
  DocumentFragment,
  DomError,
  ensureInsertable,
  insertBefore,
  type Node,
  NodeType,
  remove,
  replaceAll,
} from "@stillpage/html-parser";
import { after, type Boundary, before, childAt, childTowards, endOf } from "./boundary.js";
import { AbstractRange, type Range, splitText } from "./range.js";

type Mode = "clone" | "extract" | "delete";

/** The nodes that hold `node` below `ancestor`, itself included, from the top down. */
function chainBelow(ancestor: Node, node: Node): Node[] {
  const chain: Node[] = [];
  for (let each: Node | null = node; each !== null && each !== ancestor; each = each.parent) chain.push(each);
  return chain.reverse();
}

function siblings(first: Node | null, stop: Node | null): Node[] {
  const nodes: Node[] = [];
  for (let node = first; node !== null && node !== stop; node = node.nextSibling) nodes.push(node);
  return nodes;
}

class Transfer {
  /** A copy, since the live range moves as nodes leave. */
  private readonly range: AbstractRange;

  constructor(
    { start, end }: AbstractRange,
    private readonly mode: Mode,
  ) {
    this.range = new AbstractRange(start, end);
  }

  run(fragment: DocumentFragment): void {
    const { start, end, commonAncestor } = this.range;
    if (commonAncestor.isCharacterData()) {
      this.takeData(commonAncestor, fragment);
      return;
    }
    const left = chainBelow(commonAncestor, start.node);
    const right = chainBelow(commonAncestor, end.node);
    const middle = siblings(left.length > 0 ? left[0].nextSibling : childAt(start), right[0] ?? childAt(end));
    if (this.mode !== "delete" && middle.some((node) => node.nodeType === NodeType.doctype)) {
      throw new DomError("HierarchyRequestError", "The range contains a doctype.");
    }
    const leftCopies = this.copyChain(left, fragment);
    for (let level = left.length - 1; level >= 0; level--) {
      const inner: Node | undefined = left[level + 1];
      this.takeLevel(left[level], siblings(inner ? inner.nextSibling : childAt(start), null), leftCopies[level]);
    }
    this.takeWhole(middle, fragment);
    let parent: Node = fragment;
    for (const [level, node] of right.entries()) {
      [parent] = this.copyChain([node], parent);
      this.takeLevel(node, siblings(node.firstChild, right[level + 1] ?? childAt(end)), parent);
    }
  }

  /** Shallow copies of the elements that the range holds in part, one inside the other. Data stands for its parent. */
  private copyChain(chain: readonly Node[], top: Node): Node[] {
    let parent = top;
    return chain.map((node) => {
      if (this.mode === "delete" || node.isCharacterData()) return parent;
      const copy = cloneNode(node, false);
      appendChild(parent, copy);
      parent = copy;
      return copy;
    });
  }

  private takeLevel(node: Node, contained: readonly Node[], into: Node): void {
    if (node.isCharacterData()) this.takeData(node, into);
    else this.takeWhole(contained, into);
  }

  private takeData(node: CharacterData, into: Node): void {
    const [from, to] = this.range.spanIn(node);
    if (this.mode !== "delete") {
      const copy = cloneNode(node, false) as CharacterData;
      copy.setData(node.data.slice(from, to));
      appendChild(into, copy);
    }
    if (this.mode !== "clone") node.replaceData(from, to - from, "");
  }

  private takeWhole(nodes: readonly Node[], into: Node): void {
    for (const node of nodes) {
      if (this.mode === "delete") remove(node);
      else appendChild(into, this.mode === "clone" ? cloneNode(node, true) : node);
    }
  }
}

function transfer(range: AbstractRange, mode: Mode): DocumentFragment {
  const fragment = new DocumentFragment(range.start.node.document);
  if (!range.collapsed) new Transfer(range, mode).run(fragment);
  return fragment;
}

function takeOut(range: Range, mode: Mode): DocumentFragment {
  const partial = childTowards(range.commonAncestor, range.start.node);
  const place: Boundary = partial === null ? range.start : after(partial);
  const fragment = transfer(range, mode);
  range.set(place);
  return fragment;
}

export function cloneContents(range: AbstractRange): DocumentFragment {
  return transfer(range, "clone");
}

export function extractContents(range: Range): DocumentFragment {
  return takeOut(range, "extract");
}

export function deleteContents(range: Range): void {
  takeOut(range, "delete");
}

/** https://dom.spec.whatwg.org/#concept-range-insert */
export function insertIntoRange(range: Range, node: Node): void {
  const { node: container, offset } = range.start;
  const parent = container.isText() ? container.parent : container;
  if (parent === null || parent.isCharacterData() || container === node) {
    throw new DomError("HierarchyRequestError", "The node cannot be inserted at the start of this range.");
  }
  let reference = container.isText() ? container : childAt(range.start);
  ensureInsertable(node, parent, reference);
  if (container.isText()) reference = splitText(container, offset);
  if (reference === node) reference = node.nextSibling;
  remove(node);
  insertBefore(parent, node, reference);
  if (range.collapsed) range.setEnd(reference?.parent === parent ? before(reference) : endOf(parent));
}

/** https://dom.spec.whatwg.org/#dom-range-surroundcontents */
export function surroundContents(range: Range, wrapper: Node): void {
  const { start, end, commonAncestor } = range;
  const partial = [...chainBelow(commonAncestor, start.node), ...chainBelow(commonAncestor, end.node)];
  if (!partial.every((node) => node.isText())) {
    throw new DomError("InvalidStateError", "The range holds part of a node that is not text.");
  }
  if (!wrapper.isElement() && !wrapper.isCharacterData()) {
    throw new DomError("InvalidNodeTypeError", "The node cannot surround anything.");
  }
  const contents = extractContents(range);
  if (wrapper.isElement()) replaceAll(wrapper, null);
  insertIntoRange(range, wrapper);
  appendChild(wrapper, contents);
  range.set(before(wrapper), after(wrapper));
}
