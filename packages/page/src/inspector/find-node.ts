import { forEachShadowIncluding, type Node } from "@stillpage/html-parser";
import { type WindowGroup, windowOf } from "@stillpage/web-platform";
import { type ContextTable, InspectFailure } from "./contexts.js";

/**
 * A node that is in a shown document, or has a handle. A replay has made none of the host's reads, so
 * `shortcuts`, which they fill, may only speed up the search and never widen it.
 */
export function searchNode(group: WindowGroup, table: ContextTable, serial: number): Node | undefined {
  const known = table.fileInput?.serial === serial ? table.fileInput : table.heldNodes.get(serial)?.node;
  if (known !== undefined) return known;
  if (!isShown(table.shortcuts.get(serial))) {
    table.shortcuts.clear();
    for (const frame of group.frames.values()) {
      if (frame.hasWindow)
        forEachShadowIncluding(frame.window.document, (node) => table.shortcuts.set(node.serial, node));
    }
  }
  return table.shortcuts.get(serial);
}

export function findNode(group: WindowGroup, table: ContextTable, serial: number): Node {
  const node = searchNode(group, table, serial);
  if (node === undefined) throw new InspectFailure("Could not find node with given id");
  return node;
}

export function isShown(node: Node | undefined): boolean {
  return node?.isConnected === true && windowOf(node)?.isActive === true;
}
