// The pointer work under the mutation algorithms, and the lookups that must follow it.
import type { Element } from "./element.js";
import { appendToIndex, type Node, type ParentNode, type TreeScope } from "./node.js";
import { following, forEachShadowIncluding } from "./traversal.js";

export function link(node: Node, parent: ParentNode, before: Node | null): void {
  const previous = before === null ? parent.lastChild : before.previousSibling;
  node.parent = parent;
  node.previousSibling = previous;
  node.nextSibling = before;
  if (previous === null) parent.firstChild = node;
  else previous.nextSibling = node;
  if (before === null) parent.lastChild = node;
  else before.previousSibling = node;
  parent.childCount++;
  if (node.isElement()) parent.childElementCount++;

  if (before !== null) dropIndex(parent);
  else if (parent.childIndex !== null) appendToIndex(parent.childIndex, node);
  if (parent.scope !== null) setScope(node, parent.scope);
  noteChange(parent);
}

export function unlink(node: Node, parent: ParentNode): void {
  const { previousSibling, nextSibling } = node;
  if (previousSibling === null) parent.firstChild = nextSibling;
  else previousSibling.nextSibling = nextSibling;
  if (nextSibling === null) parent.lastChild = previousSibling;
  else nextSibling.previousSibling = previousSibling;
  node.parent = null;
  node.previousSibling = null;
  node.nextSibling = null;
  parent.childCount--;
  if (node.isElement()) parent.childElementCount--;

  if (nextSibling !== null) {
    dropIndex(parent);
  } else if (parent.childIndex !== null) {
    parent.childIndex.nodes.pop();
    if (node.isElement()) parent.childIndex.elements.pop();
  }
  if (parent.scope !== null) setScope(node, null);
  noteChange(parent);
}

function dropIndex(parent: ParentNode): void {
  parent.childIndex = null;
  parent.shifts++;
}

function noteChange(parent: ParentNode): void {
  const { family } = parent.document;
  family.version++;
  if (family.hasShadowTrees && parent.isElement() && parent.shadowRoot !== null) parent.shadowRoot.assignment = null;
}

function setScope(root: Node, scope: TreeScope | null): void {
  const isConnected = scope?.isConnected ?? false;
  for (let node: Node | null = root; node !== null; node = following(node, root)) {
    if (node.isElement()) {
      if (node.scope !== null) index(node, node.scope, "delete");
      if (scope !== null) index(node, scope, "add");
      if (node.shadowRoot !== null && node.isConnected !== isConnected) setConnected(node.shadowRoot, isConnected);
    }
    node.scope = scope;
    node.isConnected = isConnected;
  }
}

function setConnected(root: Node, isConnected: boolean): void {
  forEachShadowIncluding(root, (node) => {
    node.isConnected = isConnected;
  });
}

function index(element: Element, scope: TreeScope, action: "add" | "delete"): void {
  if (element.id !== "") scope.ids[action](element.id, element);
  const name = element.attributes.length === 0 ? null : element.attribute("name");
  if (name) scope.names[action](name, element);
  if (element.htmlTag === "base" && scope.isDocument()) scope.bases[action]("base", element);
  if (element.htmlTag !== "slot" || !scope.isShadowRoot()) return;
  scope.slots[action](name ?? "", element);
  scope.assignment = null;
}
