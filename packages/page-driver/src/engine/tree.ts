import type { Outline, OutlineNode, PageReader } from "@stillpage/page";
import { statesOf } from "../interface/states.js";
import { MAX_FRAMES, type PageDocument, type PageNode } from "../interface/tree.js";

function toNode({ properties, value, children, ...facts }: OutlineNode): PageNode {
  return { ...facts, value: value?.toString(), states: statesOf(properties), children: children.map(toNode) };
}

function toDocument({ nodes, frames, ...facts }: Outline): PageDocument {
  const owners = frames.map(({ document, ...owner }) => ({ ...owner, document: document && toDocument(document) }));
  return { ...facts, nodes: nodes.map(toNode), frames: owners };
}

export function treeOf(reader: PageReader, mayRead: (origin: string) => boolean = () => true): PageDocument {
  let entered = 0;
  return toDocument(reader.outline((origin) => mayRead(origin) && ++entered <= MAX_FRAMES));
}
