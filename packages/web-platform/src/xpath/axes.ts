// https://www.w3.org/TR/1999/REC-xpath-19991116/#axes. Each gives its nodes nearest first.
import { Attr, following, followingSkippingChildren, Namespace, type Node, preceding } from "@stillpage/html-parser";

export function parentOf(node: Node): Node | null {
  return node instanceof Attr ? node.ownerElement : node.parent;
}

function chain(first: Node | null, next: (node: Node) => Node | null): Node[] {
  const nodes: Node[] = [];
  for (let node = first; node !== null; node = next(node)) nodes.push(node);
  return nodes;
}

function attributesOf(node: Node): Node[] {
  if (!node.isElement()) return [];
  return node.attributes
    .filter(({ namespace }) => namespace !== Namespace.xmlns)
    .map((each) => node.attributeNode(each));
}

function followingNodes(node: Node): Node[] {
  const owner = node instanceof Attr ? node.ownerElement : null;
  return chain(owner ? following(owner, null) : followingSkippingChildren(node, null), (each) => following(each, null));
}

function precedingNodes(node: Node): Node[] {
  const ancestors = new Set(chain(node, parentOf));
  const start = node instanceof Attr ? node.ownerElement : node;
  return chain(start, (each) => preceding(each, null)).filter((each) => !ancestors.has(each));
}

export const AXES = {
  self: (node: Node): Node[] => [node],
  child: (node: Node): Node[] => chain(node.firstChild, (each) => each.nextSibling),
  parent: (node: Node): Node[] => chain(parentOf(node), () => null),
  attribute: attributesOf,
  // The DOM has no namespace nodes.
  namespace: (): Node[] => [],
  descendant: (node: Node): Node[] => chain(node.firstChild, (each) => following(each, node)),
  "descendant-or-self": (node: Node): Node[] => chain(node, (each) => following(each, node)),
  ancestor: (node: Node): Node[] => chain(parentOf(node), parentOf),
  "ancestor-or-self": (node: Node): Node[] => chain(node, parentOf),
  following: followingNodes,
  "following-sibling": (node: Node): Node[] => chain(node.nextSibling, (each) => each.nextSibling),
  preceding: precedingNodes,
  "preceding-sibling": (node: Node): Node[] => chain(node.previousSibling, (each) => each.previousSibling),
};

export type Axis = keyof typeof AXES;

export function isAxis(name: string): name is Axis {
  return Object.hasOwn(AXES, name);
}

export function isReverse(axis: Axis): boolean {
  return axis.startsWith("ancestor") || axis.startsWith("preceding");
}
