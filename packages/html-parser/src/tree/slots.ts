// https://dom.spec.whatwg.org/#shadow-tree-slots
import type { Element } from "./element.js";
import type { ShadowRoot } from "./fragment.js";
import type { Node } from "./node.js";
import { compareTreeOrder } from "./traversal.js";

/** The nodes of each slot that has any. */
export type SlotAssignment = Map<Element, Node[]>;

const NONE: readonly Node[] = [];

/** The name of the slot that a node asks for. Null for a kind of node that no slot takes. */
export function slotName(node: Node): string | null {
  if (node.isElement()) return node.attribute("slot") ?? "";
  return node.isText() ? "" : null;
}

/** Those that `assign()` gave the slot and that it can show. */
function manualNodes({ scope, rare }: Element): Node[] {
  if (!scope?.isShadowRoot() || scope.options.slotAssignment !== "manual") return [];
  return [...(rare?.manuallyAssigned ?? NONE)].filter((node) => node.parent === scope.host);
}

function assignmentOf(shadowRoot: ShadowRoot): SlotAssignment {
  if (shadowRoot.assignment !== null) return shadowRoot.assignment;
  const { host, options } = shadowRoot;
  const assignment: SlotAssignment = new Map();
  for (let child = host.firstChild; child !== null; child = child.nextSibling) {
    const slot = assignedSlot(child);
    if (slot !== null && !assignment.get(slot)?.push(child)) assignment.set(slot, [child]);
  }
  if (options.slotAssignment === "manual")
    for (const slot of assignment.keys()) assignment.set(slot, manualNodes(slot));
  shadowRoot.assignment = assignment;
  return assignment;
}

/** https://dom.spec.whatwg.org/#find-a-slot. Closed shadow trees included. */
export function assignedSlot(node: Node): Element | null {
  const shadowRoot = node.parentElement?.shadowRoot;
  if (!shadowRoot) return null;
  if (shadowRoot.options.slotAssignment === "manual") {
    const slot = node.document.family.manualSlots.get(node);
    return slot?.scope === shadowRoot ? slot : null;
  }
  const name = slotName(node);
  return name === null ? null : shadowRoot.slots.first(name);
}

/** https://html.spec.whatwg.org/multipage/scripting.html#dom-slot-assign */
export function assignSlot(slot: Element, nodes: readonly Node[]): void {
  const { family, observers } = slot.document;
  const touched = new Set([slot, ...nodes.flatMap((node) => family.manualSlots.get(node) ?? [])]);
  const before = [...touched].map((each) => [each, manualNodes(each)] as const);
  for (const node of slot.rare?.manuallyAssigned ?? NONE) family.manualSlots.delete(node);
  for (const node of nodes) {
    family.manualSlots.get(node)?.rare?.manuallyAssigned?.delete(node);
    family.manualSlots.set(node, slot);
  }
  slot.ensureRare().manuallyAssigned = new Set(nodes);
  family.version++;
  for (const { scope } of touched) if (scope?.isShadowRoot()) scope.assignment = null;
  for (const [each, old] of before.sort(([a], [b]) => compareTreeOrder(a, b))) {
    const now = manualNodes(each);
    if (now.length === old.length && now.every((node, index) => node === old[index])) continue;
    for (const observer of observers) observer.slotAssigned?.(each);
  }
}

export function assignedNodes(slot: Element): readonly Node[] {
  return slot.scope?.isShadowRoot() ? (assignmentOf(slot.scope).get(slot) ?? NONE) : NONE;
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
