import type { Element, Node } from "@stillpage/html-parser";
import { targetData } from "../events/target.js";

function keyOf(element: Element): string {
  return `${element.htmlTag} ${element.attribute("name")}`;
}

/**
 * The other element that last led `element`'s named group in `container`, which may since have changed or left.
 * It spares each arrival a search of the whole group.
 */
export function leaderBefore(element: Element, container: Node): Element | null {
  const leader = targetData(container).leaders?.get(keyOf(element));
  return leader !== undefined && leader !== element && keyOf(leader) === keyOf(element) ? leader : null;
}

export function setLeader(element: Element, container: Node): void {
  const data = targetData(container);
  data.leaders ??= new Map();
  data.leaders.set(keyOf(element), element);
}
