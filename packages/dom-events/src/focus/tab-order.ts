// https://html.spec.whatwg.org/multipage/interaction.html#sequential-focus-navigation
import { type Document, type Element, flatChildren, type Node } from "@stillpage/html-parser";
import { checkedInGroup, isChecked, radioGroup } from "../controls/checkable.js";
import { isInput } from "../controls/input-type.js";
import { selectAllText } from "../controls/text-selection.js";
import { documentState, hostOf } from "../state/document-state.js";
import { focus, focusedElement, moveFocus } from "./focus.js";
import { explicitTabIndex, isTabbable } from "./focusable.js";

function ownsScope(element: Element): boolean {
  return element.shadowRoot !== null || element.htmlTag === "slot";
}

/** Positive indices come first, and all the others keep their order after them. */
function rankOf(node: Node): number {
  const index = node.isElement() ? (explicitTabIndex(node) ?? 0) : 0;
  return index > 0 ? index : Number.MAX_SAFE_INTEGER;
}

/** The elements of one focus navigation scope in order, with `start` among them if it is there. */
function membersOfScope(owner: Node, start: Node | null): Node[] {
  const members: Node[] = [];
  const pending = [...flatChildren(owner)].reverse();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node.isElement() || node === start) members.push(node);
    if (!node.isElement() || ownsScope(node)) continue;
    for (let child = node.lastChild; child !== null; child = child.previousSibling) pending.push(child);
  }
  return members.sort((a, b) => rankOf(a) - rankOf(b));
}

/** https://html.spec.whatwg.org/multipage/interaction.html#flattened-tabindex-ordered-focus-navigation-scope */
function navigationOrder(document: Document, start: Node | null): Node[] {
  const { focus: focused } = documentState(document);
  const order: Node[] = [];
  const pending = membersOfScope(document, start).reverse();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    order.push(node);
    if (!node.isElement() || !ownsScope(node)) continue;
    if ((explicitTabIndex(node) ?? 0) < 0 && !focused.has(node)) continue;
    for (const member of membersOfScope(node, start).reverse()) pending.push(member);
  }
  return order;
}

/** A radio group is one stop: its checked button, or any while none is. */
function isStop(node: Node, current: Element | null): node is Element {
  if (!node.isElement() || !isTabbable(node)) return false;
  if (!isInput(node, "radio")) return true;
  if (current !== null && isInput(current, "radio") && radioGroup(current) === radioGroup(node)) return false;
  return isChecked(node) || checkedInGroup(node) === null;
}

/** Tab, or Shift+Tab. Past the last stop focus leaves the page, and the next press starts again. */
export function focusNext(document: Document, backwards: boolean): void {
  const state = documentState(document);
  const current = state.focus.element;
  const start = current ?? (state.tabStart?.isConnected ? state.tabStart : null);
  const order = navigationOrder(document, start);
  if (backwards) order.reverse();
  const next = order.slice(start === null ? 0 : order.indexOf(start) + 1).find((node) => isStop(node, current));
  if (next === undefined) {
    moveFocus(document, null);
    state.tabStart = null;
    const owner = hostOf(document)?.frameOwner?.();
    if (owner && focusedElement(owner.document) === owner) focusNext(owner.document, backwards);
    return;
  }
  if (next.htmlTag === "input") selectAllText(next);
  focus(next);
  const inner = state.focus.element === next ? hostOf(next)?.frameDocument?.(next) : null;
  if (!inner) return;
  documentState(inner).tabStart = null;
  focusNext(inner, backwards);
}
