// https://dom.spec.whatwg.org/#signaling-slot-change. Assignments are made lazily, so this works out from each change
// alone which slots it touches.
import {
  type Attribute,
  assignedSlot,
  type ChildrenChange,
  compareTreeOrder,
  type Element,
  filterDescendants,
  type Node,
  type ShadowRoot,
  slotName,
  type TreeObserver,
} from "@stillpage/html-parser";

function shadowRootAround(node: Node): ShadowRoot | null {
  return node.scope?.isShadowRoot() ? node.scope : null;
}

function slotsIn(node: Node): Element[] {
  if (!node.isElement() || shadowRootAround(node) === null) return [];
  const below = filterDescendants(node, (element) => element.htmlTag === "slot");
  return node.htmlTag === "slot" ? [node, ...below] : below;
}

function nameOf(slot: Element): string {
  return slot.attribute("name") ?? "";
}

export class SlotObserver implements TreeObserver {
  /** How many of a host's children ask for each name. */
  private readonly demand = new WeakMap<ShadowRoot, Map<string, number>>();
  /** The slots that show something and are about to leave their tree. */
  private leaving: Element[] = [];

  constructor(private readonly signal: (slot: Element | null) => void) {}

  shadowAttached(root: ShadowRoot): void {
    this.demand.set(root, new Map());
    for (const child of root.host.childNodes()) this.count(root, slotName(child), 1);
  }

  inserted(node: Node): void {
    if (!node.document.family.hasShadowTrees) return;
    this.childMoved(node, 1);
    if (shadowRootAround(node) === null) return;
    for (const slot of slotsIn(node)) if (this.isFilled(slot)) this.signalFirstTwo(slot);
  }

  removing(node: Node): void {
    if (!node.document.family.hasShadowTrees) return;
    this.childMoved(node, -1);
    if (shadowRootAround(node) !== null) this.leaving = slotsIn(node).filter((slot) => this.isFilled(slot));
  }

  removed(_: Node, oldParent: Node): void {
    if (this.leaving.length === 0) return;
    const root = shadowRootAround(oldParent);
    const leaving = this.leaving.splice(0);
    if (root?.options.slotAssignment === "named")
      for (const slot of leaving) this.signal(root.slots.first(nameOf(slot)));
    for (const slot of leaving) this.signal(slot);
  }

  /** A slot that shows nothing else shows its children. */
  childrenChanged({ parent }: ChildrenChange): void {
    if (!parent.document.family.hasShadowTrees) return;
    const isSlot = parent.isElement() && parent.htmlTag === "slot" && shadowRootAround(parent) !== null;
    if (isSlot && !this.isFilled(parent)) this.signal(parent);
  }

  attributeChanged(element: Element, { name }: Attribute, oldValue: string | null, value: string | null): void {
    const [from, to] = [oldValue ?? "", value ?? ""];
    const isRenamed = name === "name" && element.htmlTag === "slot";
    const root = name === "slot" ? element.parentElement?.shadowRoot : isRenamed ? shadowRootAround(element) : null;
    if (root?.options.slotAssignment !== "named" || from === to) return;
    if (isRenamed) {
      this.renamed(root, element, from);
      return;
    }
    this.count(root, from, -1);
    this.count(root, to, 1);
    for (const each of [from, to]) this.signal(root.slots.first(each));
  }

  slotAssigned(slot: Element): void {
    this.signal(slot);
  }

  private renamed(root: ShadowRoot, slot: Element, oldName: string): void {
    const heir = root.slots.first(oldName);
    if (this.demand.get(root)?.has(oldName) && (heir === null || compareTreeOrder(slot, heir) < 0)) {
      for (const each of [slot, heir]) this.signal(each);
    }
    if (this.isFilled(slot)) this.signalFirstTwo(slot);
  }

  /** `slot` has become the first of its name, and has taken the nodes of the one that was. */
  private signalFirstTwo(slot: Element): void {
    const root = shadowRootAround(slot);
    this.signal(slot);
    if (root?.options.slotAssignment !== "named") return;
    const former = root.slots.all(nameOf(slot)).find((each) => each !== slot);
    this.signal(former ?? null);
  }

  private childMoved(node: Node, change: number): void {
    const root = node.parentElement?.shadowRoot;
    if (!root) return;
    this.count(root, slotName(node), change);
    this.signal(assignedSlot(node));
  }

  private count(root: ShadowRoot, name: string | null, change: number): void {
    const counts = this.demand.get(root);
    if (counts === undefined || name === null) return;
    const count = (counts.get(name) ?? 0) + change;
    if (count > 0) counts.set(name, count);
    else counts.delete(name);
  }

  private isFilled(slot: Element): boolean {
    const root = shadowRootAround(slot);
    if (root === null) return false;
    if (root.options.slotAssignment === "manual") {
      for (const node of slot.rare?.manuallyAssigned ?? []) if (node.parent === root.host) return true;
      return false;
    }
    return this.demand.get(root)?.has(nameOf(slot)) === true && root.slots.first(nameOf(slot)) === slot;
  }
}
