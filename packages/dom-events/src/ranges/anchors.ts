// Ranges and iterators hang on the nodes that they point into, so that a change finds them without a list of them all.
import { type Document, following, type Node } from "@stillpage/html-parser";
import { type TargetData, targetData } from "../events/target.js";
import { documentState } from "../state/document-state.js";

/** Something that points into a tree and must follow its changes. */
export interface Anchor {
  /** `root`, which holds the anchor's node, is about to leave its parent. */
  subtreeRemoving(root: Node): void;
}

export function attachAnchor(node: Node, anchor: Anchor): void {
  documentState(node.document).hasAnchors = true;
  const data = targetData(node);
  data.anchors ??= new Set();
  data.anchors.add(anchor);
}

export function detachAnchor(node: Node, anchor: Anchor): void {
  targetData(node).anchors?.delete(anchor);
}

const NONE: readonly Anchor[] = [];

export function anchorsAt(node: Node): readonly Anchor[] {
  const anchors = (node.eventData as TargetData | undefined)?.anchors;
  return anchors?.size ? [...anchors] : NONE;
}

export function releaseAnchorsIn(root: Node): void {
  if (!documentState(root.document).hasAnchors) return;
  for (let node: Node | null = root; node !== null; node = following(node, root)) {
    for (const anchor of anchorsAt(node)) anchor.subtreeRemoving(root);
  }
}

export function anchorsAdopted(node: Node, oldDocument: Document): void {
  if (documentState(oldDocument).hasAnchors) documentState(node.document).hasAnchors = true;
}
