// The events of a pointer that goes from one element to another. https://w3c.github.io/uievents/#events-mouseevent-event-order
import type { Element, Node } from "@stillpage/html-parser";
import { shadowRootOf } from "../events/path.js";
import { hasCapturingListener, hasListener } from "../events/target.js";
import type { InitOf, PointerEvent } from "../events/ui-events.js";
import { hostOf } from "../state/document-state.js";
import { flatAncestry } from "../state/element-chain.js";

export type Fields = InitOf<PointerEvent>;

/** The pointer's events or the mouse's, and how to fire one. */
export interface Family {
  readonly prefix: "pointer" | "mouse";
  send(target: Node, type: string, fields: Fields): void;
}

const LOCAL_EVENT = { bubbles: false, cancelable: false, composed: false };

function chainOf(element: Element | null): Set<Node> {
  return new Set(element ? [...flatAncestry(element), element.document] : []);
}

/** The nodes of `chain` and not of `other` at which someone could hear `type`. Each event walks the whole chain. */
function audience(chain: ReadonlySet<Node>, other: ReadonlySet<Node>, type: string): Node[] {
  const nodes = [...chain];
  const outer = nodes.flatMap((node) => [node, shadowRootOf(node), node.isDocument() ? hostOf(node)?.window : null]);
  const isCaptured = outer.some((target) => target && hasCapturingListener(target, type));
  return nodes.filter((node) => !other.has(node) && (isCaptured || hasListener(node, type)));
}

/** `wasHovered` is false when `left` only stands in for a hovered element that was removed. */
export function fireCrossing(
  { prefix, send }: Family,
  left: Element | null,
  wasHovered: boolean,
  entered: Element,
): void {
  const [oldChain, newChain] = [chainOf(left), chainOf(entered)];
  const isSameDocument = left?.document === entered.document;
  const leaving = { relatedTarget: isSameDocument ? entered : null };
  const entering = { relatedTarget: isSameDocument ? left : null };
  if (left !== null && wasHovered) send(left, `${prefix}out`, leaving);
  for (const node of audience(oldChain, newChain, `${prefix}leave`))
    send(node, `${prefix}leave`, { ...leaving, ...LOCAL_EVENT });
  send(entered, `${prefix}over`, entering);
  for (const node of audience(newChain, oldChain, `${prefix}enter`).reverse())
    send(node, `${prefix}enter`, { ...entering, ...LOCAL_EVENT });
}

/** For a pointer that leaves the page altogether. */
export function fireDeparture({ prefix, send }: Family, left: Element, fields: Fields): void {
  send(left, `${prefix}out`, fields);
  for (const node of audience(chainOf(left), new Set(), `${prefix}leave`))
    send(node, `${prefix}leave`, { ...fields, ...LOCAL_EVENT });
}
