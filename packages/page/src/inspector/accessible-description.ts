import { focusedElement } from "@stillpage/dom-events";
import type { Window } from "@stillpage/web-platform";
import { type AccessibleNode, accessibilityTree } from "../accessibility/index.js";
import { plainNode } from "../accessibility/node.js";
import { focusedWindow } from "../actions/frame-focus.js";

export interface AccessibleDescription extends Omit<AccessibleNode, "node" | "children"> {
  /** The node's number; negative for generated text, whose `node` is its element. */
  readonly id: number;
  readonly node: number;
  readonly parent: number | null;
  readonly children: readonly number[];
}

function idOf({ node, pseudo }: AccessibleNode): number {
  return pseudo ? -(node.serial * 2 + Number(pseudo === "after")) : node.serial;
}

/** As in Chromium, only the document that would get a key shows focus: on its root, and on its focused element. */
export function describeAccessibility(window: Window): Map<number, AccessibleDescription> {
  const getsKeys = focusedWindow(window.frame.top) === window;
  const described = new Map<number, AccessibleDescription>();
  const visit = (current: AccessibleNode, parent: number | null): void => {
    const { node, children, ...facts } = current;
    const id = idOf(current);
    if (!getsKeys && "focused" in facts.properties) delete facts.properties.focused;
    if (getsKeys && parent === null) facts.properties.focused = true;
    described.set(id, { ...facts, id, node: node.serial, parent, children: children.map(idOf) });
    for (const child of children) visit(child, id);
  };
  const root = window.presentation.readStyles(() => accessibilityTree(window));
  visit(root, null);
  const focused = getsKeys ? focusedElement(window.document) : null;
  if (focused === null || described.get(focused.serial)?.properties.focused) return described;
  // A client must learn where a key would go, so the focus shows even on an element that the tree leaves out.
  const listed = described.get(focused.serial);
  if (listed !== undefined) listed.properties.focused = true;
  else {
    root.children.push({ ...plainNode(focused, "generic"), properties: { focused: true } });
    visit(root, null);
  }
  return described;
}
