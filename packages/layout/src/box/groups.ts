// A block with very many children keeps them in groups, so that one change rebuilds and lays out one group and
// visits each of the others once. Where groups start depends only on the document, never on its history.
import type { Element, Node } from "@stillpage/html-parser";
import { anonymousStyle } from "../style/anonymous.js";
import { adopt, isInFlowBlock } from "./anonymous.js";
import { Box, type BoxChild } from "./box.js";
import { isMultiColumn } from "./traits.js";

const MIN_CHILDREN = 256;
/** One element in 2 ** 7 starts a group. */
const GROUP_BITS = 7;
const GOLDEN_RATIO_HASH = 0x9e3779b1;

export function needsGroups(box: Box, element: Element): boolean {
  if (element.childCount < MIN_CHILDREN || element.shadowRoot !== null || box.kind !== "block") return false;
  return box.control === null && !isMultiColumn(box.style) && !["fieldset", "details", "slot"].includes(box.tag);
}

export function mayStartGroup(node: Node): boolean {
  return Math.imul(node.serial, GOLDEN_RATIO_HASH) >>> (32 - GROUP_BITS) === 0;
}

export function inGroups(parent: Box, children: BoxChild[]): Box[] {
  const runs: BoxChild[][] = [[]];
  for (const child of children) {
    const element = isInFlowBlock(child) && child.role === "element" ? child.element : null;
    if (element !== null && element.parent === parent.element && mayStartGroup(element)) runs.push([]);
    runs[runs.length - 1].push(child);
  }
  const style = anonymousStyle(parent.style, "block");
  return runs.map((run) => adopt(new Box("block", "group", null, style, parent.tree), run));
}

export function groupsOf({ children }: Box): Box[] {
  return children.filter((child): child is Box => !child.isText && child.role === "group");
}

export function hasGroups({ children }: Box): boolean {
  const last = children.at(-1);
  return last !== undefined && !last.isText && last.role === "group";
}

/** The element that starts a group. The first group has none. */
export function anchorOf({ children: [first] }: Box): Element | null {
  return first.isText ? null : first.element;
}
