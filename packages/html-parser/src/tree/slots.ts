// https://dom.spec.whatwg.org/#shadow-tree-slots
import type { Element } from "./element.js";
import type { ShadowRoot } from "./fragment.js";
import type { Node } from "./node.js";
import { filterDescendants } from "./traversal.js";

export interface SlotAssignment {
  readonly slotOf: Map<Node, Element>;
  readonly nodesOf: Map<Element, Node[]>;
}

const NONE: readonly Node[] = [];

function assignmentOf(shadowRoot: ShadowRoot): SlotAssignment {
  if (shadowRoot.assignment !== null) return shadowRoot.assignment;
  const slots = filterDescendants(shadowRoot, (element) => element.htmlTag === "slot");
  const assignment: SlotAssignment = { slotOf: new Map(), nodesOf: new Map(slots.map((slot) => [slot, []])) };
  const assign = (node: Node, slot: Element | undefined): void => {
    if (slot === undefined) return;
    assignment.slotOf.set(node, slot);
    assignment.nodesOf.get(slot)?.push(node);
  };

  if (shadowRoot.options.slotAssignment === "manual") {
    for (const slot of slots) {
      for (const node of slot.rare?.manuallyAssigned ?? NONE) if (node.parent === shadowRoot.host) assign(node, slot);
    }
  } else {
    // Reversed, so that the first slot of each name is the one that stays.
    const byName = new Map(slots.reverse().map((slot) => [slot.attribute("name") ?? "", slot]));
    for (let child = shadowRoot.host.firstChild; child !== null; child = child.nextSibling) {
      if (child.isElement()) assign(child, byName.get(child.attribute("slot") ?? ""));
      else if (child.isText()) assign(child, byName.get(""));
    }
  }
  shadowRoot.assignment = assignment;
  return assignment;
}

/** Closed shadow trees included. */
export function assignedSlot(node: Node): Element | null {
  const shadowRoot = node.parentElement?.shadowRoot;
  return shadowRoot ? (assignmentOf(shadowRoot).slotOf.get(node) ?? null) : null;
}

export function assignedNodes(slot: Element): readonly Node[] {
  return slot.scope?.isShadowRoot() ? (assignmentOf(slot.scope).nodesOf.get(slot) ?? NONE) : NONE;
}

/** https://drafts.csswg.org/css-scoping/#flat-tree. Null also for a node that the flat tree leaves out. */
export function flatParent(node: Node): Node | null {
  const { parent } = node;
  if (parent === null) return null;
  if (!parent.isElement()) return parent.isShadowRoot() ? parent.host : parent;
  if (parent.shadowRoot !== null) return assignedSlot(node);
  return parent.htmlTag === "slot" && assignedNodes(parent).length > 0 ? null : parent;
}

export function flatParentElement(node: Node): Element | null {
  const parent = flatParent(node);
  return parent?.isElement() ? parent : null;
}

/** Valid until the tree changes. */
export function flatChildren(node: Node): readonly Node[] {
  if (node.isElement()) {
    if (node.shadowRoot !== null) return node.shadowRoot.childNodes();
    if (node.htmlTag === "slot") {
      const assigned = assignedNodes(node);
      if (assigned.length > 0) return assigned;
    }
  }
  return node.firstChild !== null && node.isParentNode() ? node.childNodes() : NONE;
}
