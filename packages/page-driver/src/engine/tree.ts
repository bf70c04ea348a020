import type { Outline, OutlineNode, PageReader } from "@stillpage/page";
import { statesOf } from "../interface/states.js";
import { MAX_FRAMES, type PageDocument, type PageNode } from "../interface/tree.js";

/** Field by field: a rest and a spread take several times as long, for each node of the page. */
function toNode(node: OutlineNode): PageNode {
  const { role, name, element, inline, clickable, options } = node;
  const value = node.value?.toString();
  const states = statesOf(node.properties);
  return { role, name, element, inline, clickable, options, value, states, children: node.children.map(toNode) };
}

function toDocument({ nodes, frames, ...facts }: Outline): PageDocument {
  const owners = frames.map(({ document, ...owner }) => ({ ...owner, document: document && toDocument(document) }));
  return { ...facts, nodes: nodes.map(toNode), frames: owners };
}

export function treeOf(reader: PageReader, mayRead: (origin: string) => boolean = () => true): PageDocument {
  let entered = 0;
  return toDocument(reader.outline((origin) => mayRead(origin) && ++entered <= MAX_FRAMES));
}
