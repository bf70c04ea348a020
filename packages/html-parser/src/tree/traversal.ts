// No walk here recurses: a script can build a tree far deeper than the host's stack.
// The busiest read `nodeType` themselves: they mostly run before V8 has optimised them, when each call counts.
import type { Element } from "./element.js";
import { type Node, NodeType } from "./node.js";

/** The node after `node` in tree order, among the descendants of `root`. */
export function following(node: Node, root: Node | null): Node | null {
  return node.firstChild ?? (node === root ? null : (node.nextSibling ?? followingSkippingChildren(node, root)));
}

export function followingSkippingChildren(node: Node, root: Node | null): Node | null {
  for (let current: Node | null = node; current !== null && current !== root; current = current.parent) {
    if (current.nextSibling !== null) return current.nextSibling;
  }
  return null;
}

/** The node before `node` in tree order, up to and including `root`. */
export function preceding(node: Node, root: Node | null): Node | null {
  if (node === root) return null;
  let previous = node.previousSibling;
  if (previous === null) return node.parent;
  while (previous.lastChild !== null) previous = previous.lastChild;
  return previous;
}

export function findDescendant(root: Node, accepts: (element: Element) => boolean): Element | null {
  for (let node = root.firstChild; node !== null; node = following(node, root)) {
    if (node.nodeType === NodeType.element && accepts(node as Element)) return node as Element;
  }
  return null;
}

export function filterDescendants(root: Node, accepts: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  for (let node = root.firstChild; node !== null; node = following(node, root)) {
    if (node.nodeType === NodeType.element && accepts(node as Element)) found.push(node as Element);
  }
  return found;
}

/** The nearest ancestor that `accepts`, not counting `node` itself. */
export function findAncestor(node: Node, accepts: (element: Element) => boolean): Element | null {
  let ancestor = node.parentElement;
  while (ancestor !== null && !accepts(ancestor)) ancestor = ancestor.parentElement;
  return ancestor;
}

/** Visits `root` and all below it, shadow trees included, in shadow-including tree order. */
export function forEachShadowIncluding(root: Node, visit: (node: Node) => void): void {
  let node: Node | null = root;
  while (node !== null) {
    visit(node);
    const shadowRoot: Node | null = node.nodeType === NodeType.element ? (node as Element).shadowRoot : null;
    node =
      shadowRoot ?? node.firstChild ?? (node === root ? null : (node.nextSibling ?? leaveShadowIncluding(node, root)));
  }
}

function leaveShadowIncluding(node: Node, root: Node): Node | null {
  for (
    let current: Node | null = node;
    current !== null && current !== root;
    current = shadowIncludingParent(current)
  ) {
    const next: Node | null = current.isShadowRoot() ? current.host.firstChild : current.nextSibling;
    if (next !== null) return next;
  }
  return null;
}

export function shadowIncludingParent(node: Node): Node | null {
  return node.parent ?? (node.isShadowRoot() ? node.host : null);
}

export function isInclusiveAncestor(ancestor: Node, node: Node): boolean {
  let current: Node | null = node;
  while (current !== null && current !== ancestor) current = current.parent;
  return current !== null;
}

export function isShadowIncludingInclusiveAncestor(ancestor: Node, node: Node): boolean {
  let current: Node | null = node;
  while (current !== null && current !== ancestor) current = shadowIncludingParent(current);
  return current !== null;
}

/** Negative when `a` comes first in shadow-including tree order. Separate trees are ordered by age. */
export function compareTreeOrder(a: Node, b: Node): number {
  if (a === b) return 0;
  const pathA = pathToRoot(a);
  const pathB = pathToRoot(b);
  let left = pathA.pop();
  let right = pathB.pop();
  while (left === right) {
    left = pathA.pop();
    right = pathB.pop();
  }
  if (left === undefined) return -1;
  if (right === undefined) return 1;
  if (left.isShadowRoot()) return -1;
  if (right.isShadowRoot()) return 1;
  if (left.parent === null) return left.serial - right.serial;
  return left.parent.indexOfChild(left) - left.parent.indexOfChild(right);
}

function pathToRoot(node: Node): Node[] {
  const path: Node[] = [];
  for (let current: Node | null = node; current !== null; current = shadowIncludingParent(current)) path.push(current);
  return path;
}

/** The first element with this id below `root`, which may be detached. */
export function elementById(root: Node, id: string): Element | null {
  if (root.scope === root) return root.scope.ids.first(id);
  return id === "" ? null : findDescendant(root, (element) => element.id === id);
}
