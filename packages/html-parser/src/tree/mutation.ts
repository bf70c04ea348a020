// https://dom.spec.whatwg.org/#mutation-algorithms
import { DomError } from "../dom-error.js";
import type { Document } from "./document.js";
import type { DocumentFragment } from "./fragment.js";
import { link, unlink } from "./links.js";
import { type Node, NodeType, type ParentNode } from "./node.js";
import type { ChildrenChange } from "./observer.js";
import { adoptRegistry, registryChoice } from "./registries.js";
import { forEachShadowIncluding } from "./traversal.js";
import { ensureInsertable, ensureMovable } from "./validity.js";

const NONE: readonly Node[] = [];

/** https://dom.spec.whatwg.org/#concept-node-pre-insert */
export function insertBefore(parent: Node, node: Node, child: Node | null): void {
  ensureInsertable(node, parent, child);
  insert(node, parent, child === node ? node.nextSibling : child);
}

export function appendChild(parent: Node, node: Node): void {
  insertBefore(parent, node, null);
}

/** https://dom.spec.whatwg.org/#concept-node-insert, for a caller that knows the insertion to be valid. */
export function insert(node: Node, parent: ParentNode, child: Node | null): void {
  const added = takeNodes(node);
  if (added.length === 0) return;
  const previousSibling = child === null ? parent.lastChild : child.previousSibling;
  linkAll(added, parent, child);
  announce({ parent, added, removed: NONE, previousSibling, nextSibling: child });
}

/** https://dom.spec.whatwg.org/#concept-node-replace */
export function replaceChild(parent: Node, node: Node, child: Node): void {
  ensureInsertable(node, parent, child, [child]);
  const nextSibling = child.nextSibling === node ? node.nextSibling : child.nextSibling;
  const previousSibling = child.previousSibling;
  if (node.parent !== null) remove(node);
  const removed = child.parent === null ? NONE : [child];
  if (child.parent !== null) detach(child, parent);
  const added = takeNodes(node);
  linkAll(added, parent, nextSibling);
  announce({ parent, added, removed, previousSibling, nextSibling });
}

/** https://dom.spec.whatwg.org/#concept-node-replace-all */
export function replaceAll(parent: ParentNode, node: Node | null): void {
  const removed = detachChildren(parent);
  const added = node === null ? NONE : takeNodes(node);
  linkAll(added, parent, null);
  if (added.length + removed.length > 0) announce({ parent, added, removed, previousSibling: null, nextSibling: null });
}

/** https://dom.spec.whatwg.org/#concept-node-pre-remove */
export function removeChild(parent: Node, child: Node): void {
  if (child.parent !== parent)
    throw new DomError("NotFoundError", "The node to be removed is not a child of this node.");
  remove(child);
}

/** https://dom.spec.whatwg.org/#concept-node-remove. Does nothing to a node without a parent. */
export function remove(node: Node): void {
  const { parent, previousSibling, nextSibling } = node;
  if (parent === null) return;
  detach(node, parent);
  announce({ parent, added: NONE, removed: [node], previousSibling, nextSibling });
}

/** https://dom.spec.whatwg.org/#dom-parentnode-movebefore */
export function moveBefore(parent: ParentNode, node: Node, reference: Node | null): void {
  const child = reference === node ? node.nextSibling : reference;
  ensureMovable(node, parent, child);
  // Only a root has no parent, and it cannot move into its own tree.
  const oldParent = node.parent as ParentNode;
  const { previousSibling, nextSibling } = node;
  detach(node, oldParent, true);
  announce({ parent: oldParent, added: NONE, removed: [node], previousSibling, nextSibling });
  linkAll([node], parent, child, true);
  const change = { parent, added: [node], removed: NONE, previousSibling: node.previousSibling, nextSibling: child };
  for (const observer of parent.document.observers) observer.childrenChanged?.(change);
}

/** https://dom.spec.whatwg.org/#concept-node-adopt */
export function adopt(node: Node, document: Document): void {
  remove(node);
  const oldDocument = node.document;
  if (oldDocument === document) return;
  document.family.hasShadowTrees ||= oldDocument.family.hasShadowTrees;

  const pending: [Node, Document][] = [[node, document]];
  for (const [root, owner] of pending) {
    forEachShadowIncluding(root, (each) => {
      const registry = registryChoice(each);
      each.document = owner;
      if (!each.isElement()) return;
      adoptRegistry(each, registry);
      for (const attribute of each.attributes) if (attribute.node !== null) attribute.node.document = owner;
      if (each.rare?.templateContent) pending.push([each.rare.templateContent, owner.templateDocument()]);
    });
  }
  for (const observer of document.observers) observer.adopted?.(node, oldDocument);
}

/** Takes a node out of its parent, or empties a fragment. */
function takeNodes(node: Node): readonly Node[] {
  if (node.nodeType !== NodeType.fragment) {
    remove(node);
    return [node];
  }
  const fragment = node as DocumentFragment;
  const { isUnobserved } = fragment;
  const nodes = detachChildren(fragment, isUnobserved ? unlink : detach);
  fragment.isUnobserved = false;
  if (nodes.length > 0 && !isUnobserved)
    announce({ parent: fragment, added: NONE, removed: nodes, previousSibling: null, nextSibling: null });
  return nodes;
}

// These run for every node of every page, mostly before V8 has optimised them, when `for…of` is several times slower.
function linkAll(nodes: readonly Node[], parent: ParentNode, before: Node | null, isMove = false): void {
  const { document } = parent;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    if (node.document !== document) adopt(node, document);
    link(node, parent, before);
    const { observers } = document;
    for (let at = 0; at < observers.length; at++) observers[at].inserted?.(node, isMove);
  }
}

function detach(node: Node, parent: ParentNode, isMove = false): void {
  const { observers } = parent.document;
  for (let at = 0; at < observers.length; at++) observers[at].removing?.(node, isMove);
  unlink(node, parent);
  for (let at = 0; at < observers.length; at++) observers[at].removed?.(node, parent, isMove);
}

function detachChildren(parent: ParentNode, takeOut: typeof unlink = detach): Node[] {
  const nodes: Node[] = [];
  for (let child = parent.firstChild; child !== null; child = parent.firstChild) {
    nodes.push(child);
    takeOut(child, parent);
  }
  return nodes;
}

function announce(change: ChildrenChange): void {
  const { observers } = change.parent.document;
  for (let at = 0; at < observers.length; at++) observers[at].childrenChanged?.(change);
  if (change.added.length === 0 || !change.parent.isConnected) return;
  for (let at = 0; at < observers.length; at++) observers[at].afterInsertion?.(change.added);
}
