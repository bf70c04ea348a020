// https://dom.spec.whatwg.org/#boundary-points
import { compareTreeOrder, DomError, type Element, type Node, NodeType } from "@stillpage/html-parser";

export interface Boundary {
  readonly node: Node;
  readonly offset: number;
}

/** https://dom.spec.whatwg.org/#concept-node-length */
export function nodeLength(node: Node): number {
  if (node.isCharacterData()) return node.data.length;
  return node.isParentNode() ? node.childCount : 0;
}

export function childAt({ node, offset }: Boundary): Node | null {
  if (offset === 0 || !node.isParentNode()) return node.firstChild;
  return offset >= node.childCount ? null : node.childNodes()[offset];
}

/** A boundary that a script gave. */
export function checkedBoundary(node: Node, offset: number): Boundary {
  if (node.nodeType === NodeType.doctype) throw new DomError("InvalidNodeTypeError", "The node is a doctype.");
  if (offset > nodeLength(node)) {
    throw new DomError(
      "IndexSizeError",
      `The offset ${offset} is larger than the node's length (${nodeLength(node)}).`,
    );
  }
  return { node, offset };
}

export function before(node: Node): Boundary {
  if (node.parent === null) throw new DomError("InvalidNodeTypeError", "The node has no parent.");
  return { node: node.parent, offset: node.parent.indexOfChild(node) };
}

export function after(node: Node): Boundary {
  const { node: parent, offset } = before(node);
  return { node: parent, offset: offset + 1 };
}

export function endOf(node: Node): Boundary {
  return { node, offset: nodeLength(node) };
}

/** The child of `ancestor` that is or holds `node`. */
export function childTowards(ancestor: Node, node: Node): Node | null {
  let child: Node | null = node;
  while (child !== null && child.parent !== ancestor) child = child.parent;
  return child;
}

/** https://dom.spec.whatwg.org/#concept-range-bp-position: -1, 0 or 1, for two boundaries of one tree. */
export function compareBoundaries(a: Boundary, b: Boundary): number {
  if (a.node === b.node) return Math.sign(a.offset - b.offset);
  if (compareTreeOrder(a.node, b.node) > 0) return -compareBoundaries(b, a);
  const child = childTowards(a.node, b.node);
  return child !== null && before(child).offset < a.offset ? 1 : -1;
}

/** The element that a boundary is in. */
export function elementAt(boundary: Boundary | null | undefined): Element | null {
  const node = boundary?.node;
  return node?.isElement() ? node : (node?.parentElement ?? null);
}
