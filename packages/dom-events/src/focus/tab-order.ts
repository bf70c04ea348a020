// https://html.spec.whatwg.org/multipage/interaction.html#sequential-focus-navigation

import {
  type Document,
  type Element,
  flatChildren,
  isShadowIncludingInclusiveAncestor,
  type Node,
} from "@stillpage/html-parser";
import { radioGroup } from "../controls/checkable.js";
import { controlState } from "../controls/control-state.js";
import { isInput } from "../controls/input-type.js";
import { selectAllText } from "../controls/text-selection.js";
import { documentState, hostOf } from "../state/document-state.js";
import { existingWidgetState } from "../widgets/widget-state.js";
import { focus, focusedElement, moveFocus } from "./focus.js";
import { explicitTabIndex, isScroller, isTabbable } from "./focusable.js";
import { ReadingFlows } from "./reading-flow.js";

function isHostOrSlot(element: Element): boolean {
  return element.shadowRoot !== null || element.htmlTag === "slot";
}

function indexOf(node: Node): number {
  return node.isElement() ? (explicitTabIndex(node) ?? 0) : 0;
}

/** Positive indices come first, and all the others keep their order after them. */
function rankOf(node: Node): number {
  return indexOf(node) > 0 ? indexOf(node) : Number.MAX_SAFE_INTEGER;
}

/** The button that opened a popover, whose content then follows it. */
function invokerOf(node: Node): Element | null {
  const state = node.isElement() ? existingWidgetState(node) : null;
  const invoker = state?.popoverOpen ? state.invoker : null;
  return invoker?.isConnected && !isShadowIncludingInclusiveAncestor(node, invoker) ? invoker : null;
}

/** https://html.spec.whatwg.org/multipage/interaction.html#flattened-tabindex-ordered-focus-navigation-scope */
class NavigationOrder {
  private readonly flows = new ReadingFlows();
  /** Popovers and the items of a reading flow: like hosts and slots, each orders its own content. */
  private readonly owners = new Set<Node>();

  constructor(
    private readonly document: Document,
    private readonly start: Node | null,
    private readonly backwards: boolean,
  ) {}

  /** In the direction of travel, with `start` among them. */
  list(): Node[] {
    const { focus: focused } = documentState(this.document);
    const popovers = documentState(this.document).topLayer.filter((element) => invokerOf(element) !== null);
    const order = new Set<Node>();
    const pending = this.membersOf(this.document).reverse();
    for (const popover of popovers) this.owners.add(popover);
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (order.has(node)) continue;
      order.add(node);
      if (!node.isElement()) continue;
      pending.push(...popovers.filter((popover) => invokerOf(popover) === node));
      if (!this.ownsScope(node) || (isHostOrSlot(node) && indexOf(node) < 0 && !focused.has(node))) continue;
      for (const member of this.membersOf(node).reverse()) pending.push(member);
    }
    return this.backwards ? [...order].reverse() : [...order];
  }

  private ownsScope(element: Element): boolean {
    return isHostOrSlot(element) || this.owners.has(element) || this.flows.childrenInOrder(element) !== null;
  }

  private membersOf(owner: Node): Node[] {
    const items = owner.isElement() ? this.flows.childrenInOrder(owner) : null;
    for (const item of items ?? []) this.owners.add(item);
    if (items !== null) return items.filter((item) => invokerOf(item) === null);

    const members: Node[] = [];
    const pending = [...flatChildren(owner)].reverse();
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (invokerOf(node) !== null) continue;
      if (node.isElement() || node === this.start) members.push(node);
      if (!node.isElement() || this.ownsScope(node)) continue;
      for (let child = node.lastChild; child !== null; child = child.previousSibling) pending.push(child);
    }
    return this.sorted(members);
  }

  /** From an element with a negative index, focus goes to the nearest stop in tree order, whatever its index. */
  private sorted(members: Node[]): Node[] {
    const { focus: focused } = documentState(this.document);
    const isOutside = (node: Node): boolean =>
      node.isElement() && indexOf(node) < 0 && (node === this.start || (isHostOrSlot(node) && focused.has(node)));
    const at = members.findIndex(isOutside);
    const ahead = at < 0 ? [] : this.backwards ? members.slice(0, at).reverse() : members.slice(at + 1);
    const neighbour = ahead.find(
      (node) => node.isElement() && indexOf(node) >= 0 && (isHostOrSlot(node) || isTabbable(node)),
    );
    const rank = (node: Node): number => rankOf(node === members[at] ? (neighbour ?? node) : node);
    return members.toSorted((a, b) => rank(a) - rank(b));
  }
}

/** Chromium stops at a scroller that holds no other stop, so that the keyboard can scroll it. */
function isLoneScroller(element: Element): boolean {
  if (explicitTabIndex(element) !== null || !isScroller(element)) return false;
  const pending = [...flatChildren(element)];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node.isElement() && (isTabbable(node) || isScroller(node))) return false;
    for (const child of flatChildren(node)) pending.push(child);
  }
  return true;
}

/** A radio group is one stop: its checked button, or else the one that Tab reached before, or any. */
function isStop(node: Node, current: Element | null): node is Element {
  if (!node.isElement()) return false;
  if (!isTabbable(node)) return isLoneScroller(node);
  if (!isInput(node, "radio")) return true;
  const { members, checked } = radioGroup(node);
  if (checked !== null && isTabbable(checked)) return checked === node;
  if (current !== null && members.includes(current)) return false;
  return (members.find((member) => controlState(member).wasTabStop && isTabbable(member)) ?? node) === node;
}

/** Tab, or Shift+Tab. Past the last stop focus leaves the page, and the next press starts again. */
export function focusNext(document: Document, backwards: boolean): void {
  const state = documentState(document);
  const current = state.focus.element;
  const start = current ?? (state.tabStart?.isConnected ? state.tabStart : null);
  const order = new NavigationOrder(document, start, backwards).list();
  const next = order.slice(start === null ? 0 : order.indexOf(start) + 1).find((node) => isStop(node, current));
  if (next === undefined) {
    moveFocus(document, null);
    state.tabStart = null;
    const owner = hostOf(document)?.frameOwner?.();
    if (owner && focusedElement(owner.document) === owner) focusNext(owner.document, backwards);
    return;
  }
  if (isInput(next, "radio")) controlState(next).wasTabStop = true;
  if (next.htmlTag === "input") selectAllText(next);
  focus(next);
  const inner = state.focus.element === next ? hostOf(next)?.frameDocument?.(next) : null;
  if (!inner) return;
  documentState(inner).tabStart = null;
  focusNext(inner, backwards);
}
