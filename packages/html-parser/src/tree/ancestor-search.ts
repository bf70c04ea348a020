import type { Element } from "./element.js";
import type { Node } from "./node.js";

/** A question that is answered by the nearest ancestor that has something to say. */
export interface AncestorSearch {
  parentOf(node: Node): Node | null;
  accepts(node: Node): boolean;
}

export interface AncestorAnswers {
  readonly version: number;
  readonly nearest: WeakMap<Node, Node | null>;
}

/** Walks of ordinary length are cheaper than remembering them. */
const STRIDE = 64;

/**
 * The nearest inclusive ancestor that the search accepts. Long walks are remembered at intervals for as long as
 * `version` stays, or to ask of every node in a deep tree would cost its depth squared.
 */
export function searchAncestors(start: Node, search: AncestorSearch, version?: number): Node | null {
  const { family } = start.document;
  const now = version ?? family.version;
  const kept = family.ancestorAnswers.get(search);
  const known = kept?.version === now ? kept.nearest : null;
  let node: Node | null = start;
  for (let steps = 0; known === null && steps < STRIDE; steps++) {
    if (node === null || search.accepts(node)) return node;
    node = search.parentOf(node);
  }

  const passed: Node[] = [];
  for (let steps = 0; node !== null && !search.accepts(node); steps++) {
    const answer: Node | null | undefined = known?.get(node);
    if (answer !== undefined) {
      node = answer;
      break;
    }
    // From the parent on, which answers for all its children.
    if (steps % STRIDE === 1) passed.push(node);
    node = search.parentOf(node);
  }
  const nearest = known ?? new WeakMap();
  for (const each of passed) nearest.set(each, node);
  if (known === null) family.ancestorAnswers.set(search, { version: now, nearest });
  return node;
}

/** Gives a function that finds the nearest ancestor with an HTML tag, within one tree. */
export function enclosingTag(tag: string): (node: Node) => Element | null {
  const search: AncestorSearch = {
    parentOf: (node) => node.parentElement,
    accepts: (node) => (node as Element).htmlTag === tag,
  };
  return ({ parentElement }) => parentElement && (searchAncestors(parentElement, search) as Element | null);
}
