import { DomError } from "../dom-error.js";
import { DocumentFragment } from "./fragment.js";
import { type Node, NodeType, type ParentNode } from "./node.js";

function hierarchyError(message: string): DomError {
  return new DomError("HierarchyRequestError", message);
}

function isHostIncludingAncestor(ancestor: Node, node: Node): boolean {
  if (ancestor === node) return true;
  // Most insertions are of a fresh leaf, and must not cost the depth of the tree.
  if (ancestor.firstChild === null && !(ancestor.isElement() && (ancestor.shadowRoot || ancestor.rare))) return false;
  let current: Node | null = node;
  while (current !== null && current !== ancestor) {
    current = current.parent ?? (current instanceof DocumentFragment ? current.host : null);
  }
  return current !== null;
}

/**
 * https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity, and the checks of "replace".
 * `leaving` are the children that the operation takes out.
 */
export function ensureInsertable(
  node: Node,
  parent: Node,
  child: Node | null,
  leaving: readonly Node[] = [],
): asserts parent is ParentNode {
  if (!parent.isParentNode()) throw hierarchyError("This node type does not support this method.");
  if (isHostIncludingAncestor(node, parent)) throw hierarchyError("The new child element contains the parent.");
  if (child !== null && child.parent !== parent) {
    throw new DomError("NotFoundError", "The reference node is not a child of this node.");
  }
  const fits =
    node.nodeType === NodeType.doctype
      ? parent.isDocument()
      : node.nodeType !== NodeType.attribute && !node.isDocument() && !(node.isText() && parent.isDocument());
  if (!fits) throw hierarchyError("Nodes of this type may not be inserted here.");
  if (parent.isDocument()) ensureDocumentStaysValid(node, parent, child, leaving);
}

function shadowIncludingRoot(node: Node): Node {
  let root = node.root();
  while (root.isShadowRoot()) root = root.host.root();
  return root;
}

/** https://dom.spec.whatwg.org/#move */
export function ensureMovable(node: Node, parent: ParentNode, child: Node | null): void {
  if (shadowIncludingRoot(node) !== shadowIncludingRoot(parent))
    throw hierarchyError("A node can be moved only within its own tree.");
  ensureInsertable(node, parent, child);
  if (!node.isElement() && !node.isCharacterData()) throw hierarchyError("Nodes of this type cannot be moved.");
}

function ensureDocumentStaysValid(
  node: Node,
  document: ParentNode,
  child: Node | null,
  leaving: readonly Node[],
): void {
  const incoming = node instanceof DocumentFragment ? node.childNodes() : [node];
  if (incoming.some((each) => each.isText())) throw hierarchyError("A document cannot have text children.");

  const children = document.childNodes();
  const at = child === null ? children.length : document.indexOfChild(child);
  const stays = (each: Node): boolean => !leaving.includes(each);
  const types = [...children.slice(0, at).filter(stays), ...incoming, ...children.slice(at).filter(stays)]
    .map((each) => each.nodeType)
    .filter((type) => type === NodeType.element || type === NodeType.doctype);
  const valid =
    types.length < 2 || (types.length === 2 && types[0] === NodeType.doctype && types[1] === NodeType.element);
  if (!valid) throw hierarchyError("A document may have only one doctype and, after it, only one element.");
}
