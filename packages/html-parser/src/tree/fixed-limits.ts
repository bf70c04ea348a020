import type { Node } from "./node.js";

/**
 * Notes that a fixed limit has changed what is made of a page, so that its report can name it. Styles and boxes are
 * computed whenever a host reads, so no script and no budget may look at these notes.
 */
export function noteLimit({ document: { family } }: Node, limit: string, message: string): void {
  if (!family.limitsMet.has(limit)) family.limitsMet.set(limit, message);
}
