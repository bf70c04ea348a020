import { assignedNodes, assignSlot, type Element, type Node } from "@stillpage/html-parser";
import type { Value } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { idl, operation, unwrap } from "../idl/index.js";
import { defineElement } from "./define-element.js";
import { reflect } from "./reflect.js";

function isShadowSlot(node: Node): node is Element {
  return node.isElement() && node.htmlTag === "slot" && (node.scope?.isShadowRoot() ?? false);
}

/** https://dom.spec.whatwg.org/#find-flattened-slotables */
function flattenedNodes(slot: Element): Node[] {
  const found: Node[] = [];
  const pending: Node[] = isShadowSlot(slot) ? [slot] : [];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (isShadowSlot(node)) {
      const assigned = assignedNodes(node);
      for (const child of (assigned.length > 0 ? assigned : node.childNodes()).toReversed()) pending.push(child);
    } else if (node.isElement() || node.isText()) {
      found.push(node);
    }
  }
  return found;
}

function slotted(slot: Element, { flatten }: { flatten: boolean }): readonly Node[] {
  const nodes = flatten ? flattenedNodes(slot) : assignedNodes(slot);
  chargeVisits(nodes.length);
  return nodes;
}

function slottable(value: Value): Node {
  return unwrap<Node>(value, "Text") ?? idl.element.convert(value);
}

/** https://html.spec.whatwg.org/multipage/scripting.html#htmlslotelement */
export const slotBinding = defineElement("Slot", "slot", () => {
  const options = idl.dictionary({ flatten: idl.optional(idl.boolean, false) });
  return {
    attributes: reflect({ string: "name" }),
    operations: {
      assignedNodes: operation([options], slotted),
      assignedElements: operation([options], (slot, given) => slotted(slot, given).filter((node) => node.isElement())),
      assign: operation([idl.variadic(idl.custom(slottable))], (slot, nodes) => {
        const { manualSlots } = slot.document.family;
        for (const each of new Set([slot, ...nodes.map((node) => manualSlots.get(node))]))
          chargeVisits(each?.rare?.manuallyAssigned?.size ?? 0);
        chargeVisits(nodes.length);
        assignSlot(slot, nodes);
      }),
    },
  };
});
