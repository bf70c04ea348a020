import { type Attribute, type Element, following, type Node, type TreeObserver } from "@stillpage/html-parser";
import { chargeSteps } from "@stillpage/js-interpreter";
import type { Window } from "../window/window.js";

/** In one command. Most changes undo little, so these are not charged for the worst. */
const ORDINARY_RELAYOUTS = 200;
const STEPS_PER_CHANGED_NODE = 1200;
/** The siblings of a changed node, and of each of its ancestors, are placed again. */
const STEPS_PER_SIBLING = 20;
const MAX_REMEMBERED = 10_000;

/**
 * What a relayout really costs depends on the caches, so it cannot be charged. A script that changes and measures over
 * and over pays instead for all that lies under what it changed, or it could lay a page out for many minutes.
 */
export class RepeatedLayouts implements TreeObserver {
  private readonly changed = new Set<Node>();
  private readonly attributes: [element: Element, name: string, oldValue: string, value: string][] = [];
  private count = 0;
  private command = 0;

  constructor(private readonly window: Window) {}

  inserted(node: Node): void {
    this.note(node);
  }

  removed(_: Node, oldParent: Node): void {
    if (oldParent.isElement() && oldParent.localName === "style")
      this.window.presentation.repeatedSwitches?.note(oldParent);
  }

  attributeChanged(element: Element, { localName }: Attribute, oldValue: string | null, value: string | null): void {
    if (value === oldValue) return;
    this.note(element);
    if (this.changed.has(element) && this.attributes.length < MAX_REMEMBERED)
      this.attributes.push([element, localName, oldValue ?? "", value ?? ""]);
  }

  chargeOne(): void {
    const { document, group, presentation } = this.window;
    if (this.command !== group.budget.renewals) this.count = 0;
    this.command = group.budget.renewals;
    // Few pages come this far, and the rest need not pay for being watched.
    if (++this.count === ORDINARY_RELAYOUTS && !document.observers.includes(this)) document.observers.push(this);
    const changed = this.count > ORDINARY_RELAYOUTS ? [...this.changed] : [];
    this.changed.clear();
    for (const change of this.attributes.splice(0))
      if (presentation.styles.reachesSideways(...change)) presentation.repeatedSwitches?.note(change[0]);
    const counted = new Set<Node>();
    const parents = new Set<Node>();
    for (const root of changed) {
      for (let parent = root.parent; parent !== null && !parents.has(parent); parent = parent.parent) {
        parents.add(parent);
        for (let child = parent.firstChild; child !== null; child = child.nextSibling) chargeSteps(STEPS_PER_SIBLING);
      }
      const before = counted.size;
      let visits = 0;
      for (let node: Node | null = root; node !== null; node = following(node, root), visits++) counted.add(node);
      chargeSteps(visits + (counted.size - before) * STEPS_PER_CHANGED_NODE);
    }
  }

  private note(node: Node): void {
    if (this.count >= ORDINARY_RELAYOUTS && node.isConnected && this.changed.size < MAX_REMEMBERED)
      this.changed.add(node);
  }
}
