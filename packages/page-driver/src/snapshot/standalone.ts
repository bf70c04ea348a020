import type { PageDocument } from "../interface/tree.js";
import { Scrubber } from "../policy/scrubber.js";
import { indented } from "./lines.js";
import { PageView } from "./page-view.js";

/** A whole snapshot of a tree that no driver is driving, with every frame that the tree holds. */
export function formatSnapshot(root: PageDocument): string {
  let issued = 0;
  const context = { scrubber: new Scrubber(), mayRead: () => true, refOf: () => `e${++issued}` };
  return new PageView(root, { ...context, sensitiveIds: new Set() }).lines.map((line) => indented(line)).join("\n");
}
