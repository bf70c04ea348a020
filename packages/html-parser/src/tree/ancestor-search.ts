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
  let node: Node | null = start;
  for (let steps = 0; steps < STRIDE; steps++) {
    if (node === null || search.accepts(node)) return node;
    node = search.parentOf(node);
  }

  const { family } = start.document;
  const now = version ?? family.version;
  const kept = family.ancestorAnswers.get(search);
  const known = kept?.version === now ? kept.nearest : null;
  const passed = [start];
  for (let steps = 0; node !== null && !search.accepts(node); steps++) {
    const answer: Node | null | undefined = known?.get(node);
    if (answer !== undefined) {
      node = answer;
      break;
    }
    if (steps % STRIDE === 0) passed.push(node);
    node = search.parentOf(node);
  }
  const nearest = known ?? new WeakMap();
  for (const each of passed) nearest.set(each, node);
  if (known === null) family.ancestorAnswers.set(search, { version: now, nearest });
  return node;
}
