// Chromium unloads a frame just before its element leaves the tree, while the frame can still reach its parent. The
// tree's observers may run no script, so the bindings that remove nodes call these first.
import { isShadowIncludingInclusiveAncestor, type Node } from "@stillpage/html-parser";
import { chargeVisits } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";

const VISITS_PER_FRAME = 20;

function closeFrames(near: Node, isLeaving: (owner: Node) => boolean): void {
  const window = windowOf(near);
  if (!window?.isActive || window.frame.children.size === 0) return;
  chargeVisits(window.frame.children.size * VISITS_PER_FRAME);
  for (const [owner, frame] of [...window.frame.children]) if (frame.isAlive && isLeaving(owner)) frame.close();
}

export function beforeRemoving(node: Node): void {
  closeFrames(node, (owner) => isShadowIncludingInclusiveAncestor(node, owner));
}

/** Its shadow tree stays. */
export function beforeEmptying(parent: Node): void {
  if (parent.firstChild === null) return;
  const shadowRoot = parent.isElement() ? parent.shadowRoot : null;
  closeFrames(
    parent,
    (owner) =>
      owner !== parent &&
      isShadowIncludingInclusiveAncestor(parent, owner) &&
      !(shadowRoot !== null && isShadowIncludingInclusiveAncestor(shadowRoot, owner)),
  );
}
