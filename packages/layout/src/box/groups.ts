// A block with very many children keeps them in groups, so that one change rebuilds and lays out one group and
// visits each of the others once. A group starts between lines and carries on its parent's flow, so it moves nothing.
import type { Element, Node } from "@stillpage/html-parser";
import { isAllWhiteSpace } from "../inline/white-space.js";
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

/** Whether no line is under way after `child`, given whether one was before it. */
function leavesLineClosed(wasClosed: boolean, child: BoxChild): boolean {
  if (child.isText) {
    if (child.style.whiteSpaceCollapse === "collapse") return wasClosed && isAllWhiteSpace(child.text);
    return child.text.endsWith("\n");
  }
  if (child.kind === "line-break" || isInFlowBlock(child)) return true;
  return wasClosed && (child.isFloat || (child.isOutOfFlow && !child.style.wasInline));
}

export function inGroups(parent: Box, children: BoxChild[]): Box[] {
  const runs: BoxChild[][] = [[]];
  let lineIsClosed = true;
  for (const child of children) {
    const element = !child.isText && child.role === "element" ? child.element : null;
    const isCandidate = element !== null && element.parent === parent.element && mayStartGroup(element);
    if (isCandidate && (lineIsClosed || isInFlowBlock(child))) runs.push([]);
    runs[runs.length - 1].push(child);
    lineIsClosed = leavesLineClosed(lineIsClosed, child);
  }
  const style = anonymousStyle(parent.style, "block");
  return runs.map((run) => adopt(new Box("block", "group", null, style, parent.tree), run));
}

/** The group after this one, if any. */
export function nextGroup(group: Box): Box | null {
  const siblings = group.parent?.children ?? [];
  const next = siblings[siblings.indexOf(group) + 1];
  return next === undefined || next.isText ? null : next;
}

export function firstGroup({ children }: Box): Box | null {
  return children.find((child): child is Box => !child.isText && child.role === "group") ?? null;
}

/** False when a change has left a line running on from this group into the next. */
export function endsCleanly(group: Box): boolean {
  const next = nextGroup(group);
  return next === null || isInFlowBlock(next.children[0]) || group.children.reduce(leavesLineClosed, true);
}

export function hasGroups({ children }: Box): boolean {
  const last = children.at(-1);
  return last !== undefined && !last.isText && last.role === "group";
}

/** The element that starts a group. The first group has none. */
export function anchorOf({ children: [first] }: Box): Element | null {
  return first.isText ? null : first.element;
}
