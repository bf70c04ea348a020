// The mixins by which nodes reach and rearrange their neighbours: https://dom.spec.whatwg.org/#interface-parentnode
import {
  appendChild,
  type Document,
  DocumentFragment,
  elementById,
  ensureInsertable,
  insertBefore,
  moveBefore,
  type Node,
  type ParentNode,
  remove,
  replaceAll,
  replaceChild,
  Text,
} from "@stillpage/html-parser";
import { definePartial, idl, operation, sameObject, unwrap } from "../idl/index.js";
import { beforeRemoving } from "../navigation/removal.js";
import { ChildCollection } from "./collections.js";
import { chargingData, chargingNodes } from "./metering.js";

type Content = Node | string;

const contents = idl.variadic(
  idl.custom((value): Content => unwrap<Node>(value, "Node") ?? idl.DOMString.convert(value)),
);

/** https://dom.spec.whatwg.org/#converting-nodes-into-a-node */
function asOneNode(items: readonly Content[], document: Document): Node {
  const nodes = chargingNodes(document, () =>
    items.map((item) => (typeof item === "string" ? new Text(document, chargingData(item)) : item)),
  );
  if (nodes.length === 1) return nodes[0];
  const fragment = new DocumentFragment(document);
  for (const node of nodes) appendChild(fragment, node);
  return fragment;
}

/** The nearest sibling that the operation is not about to move. */
function viableSibling(node: Node, side: "previousSibling" | "nextSibling", moving: readonly Content[]): Node | null {
  let sibling = node[side];
  while (sibling !== null && moving.includes(sibling)) sibling = sibling[side];
  return sibling;
}

function before(node: Node, items: Content[]): void {
  const { parent } = node;
  if (parent === null) return;
  const previous = viableSibling(node, "previousSibling", items);
  const content = asOneNode(items, node.document);
  insertBefore(parent, content, previous === null ? parent.firstChild : previous.nextSibling);
}

function after(node: Node, items: Content[]): void {
  const { parent } = node;
  if (parent === null) return;
  const next = viableSibling(node, "nextSibling", items);
  insertBefore(parent, asOneNode(items, node.document), next);
}

function replaceWith(node: Node, items: Content[]): void {
  const { parent } = node;
  if (parent === null) return;
  const next = viableSibling(node, "nextSibling", items);
  const content = asOneNode(items, node.document);
  if (node.parent === parent) replaceChild(parent, content, node);
  else insertBefore(parent, content, next);
}

function replaceChildren(parent: ParentNode, items: Content[]): void {
  const content = asOneNode(items, parent.document);
  ensureInsertable(content, parent, null);
  replaceAll(parent, content);
}

export const treeMixinBindings = [
  definePartial<ParentNode>(["Document", "DocumentFragment", "Element"], () => ({
    attributes: {
      children: sameObject((parent) => new ChildCollection(parent)),
      firstElementChild: (parent) => parent.firstElementChild,
      lastElementChild: (parent) => parent.lastElementChild,
      childElementCount: (parent) => parent.childElementCount,
    },
    operations: {
      prepend: operation([contents], (parent, items) =>
        insertBefore(parent, asOneNode(items, parent.document), parent.firstChild),
      ),
      append: operation([contents], (parent, items) => appendChild(parent, asOneNode(items, parent.document))),
      moveBefore: operation([idl.node, idl.nullable(idl.node)], moveBefore),
      replaceChildren: operation([contents], replaceChildren),
    },
    unscopables: ["prepend", "append", "replaceChildren"],
  })),
  definePartial<ParentNode>(["Document", "DocumentFragment"], () => ({
    operations: { getElementById: operation([idl.DOMString], elementById) },
  })),
  definePartial<Node>(["Element", "CharacterData"], () => ({
    attributes: {
      previousElementSibling: (node) => node.previousElementSibling,
      nextElementSibling: (node) => node.nextElementSibling,
    },
  })),
  definePartial<Node>(["DocumentType", "Element", "CharacterData"], () => ({
    operations: {
      before: operation([contents], before),
      after: operation([contents], after),
      replaceWith: operation([contents], replaceWith),
      remove: operation([], (node) => {
        beforeRemoving(node);
        remove(node);
      }),
    },
    unscopables: ["before", "after", "replaceWith", "remove"],
  })),
];
