// DOM work and DOM memory count against the scripts' budgets. Charges come before or after a change, never in the middle.
import { type Document, type Element, filterDescendants, type Node, registryChoice } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type Traceable, type Tracer } from "@stillpage/js-interpreter";
import { traceListeners } from "../events/index.js";
import { existingNodeData, nodeData } from "./node-data.js";

const NODE_BYTES = 240;
const REFERENCE_BYTES = 8;
export const ATTRIBUTE_BYTES = 80;
export const PARSE_STEPS_PER_CHARACTER = 8;
const STEPS_PER_VISIT = 4;
const STEPS_PER_NEW_NODE = 150;

export function chargeVisits(count: number): void {
  chargeSteps(count * STEPS_PER_VISIT);
}

/** Runs `create`, and charges for the nodes that it made. */
export function chargingNodes<T>({ family }: Document, create: () => T): T {
  const before = family.nextSerial;
  const result = create();
  const count = family.nextSerial - before;
  chargeSteps(count * STEPS_PER_NEW_NODE);
  chargeBytes(count * NODE_BYTES);
  return result;
}

/** For text that was built from the tree. */
export function chargingText(text: string): string {
  chargeSteps(text.length);
  chargeBytes(text.length);
  return text;
}

/** `filterDescendants`, charged by the elements that it looked at. */
export function collectDescendants(root: Node, accepts: (element: Element) => boolean): Element[] {
  let visited = 0;
  const found = filterDescendants(root, (element) => {
    visited++;
    return accepts(element);
  });
  chargeVisits(visited);
  return found;
}

/** Shows the heap walk the whole tree that `node` is in. */
export function traceNode(node: Node | null | undefined, tracer: Tracer): void {
  if (!node) return;
  const data = nodeData(node);
  data.traced ??= new TracedNode(node);
  tracer.visit(data.traced);
}

/** For a list whose length a script chooses. */
export function traceNodes(nodes: Iterable<Node>, tracer: Tracer): void {
  for (const node of nodes) {
    tracer.bytes(REFERENCE_BYTES);
    traceNode(node, tracer);
  }
}

class TracedNode implements Traceable {
  constructor(private readonly node: Node) {}

  trace(tracer: Tracer): void {
    const { node } = this;
    const data = existingNodeData(node);
    tracer.bytes(NODE_BYTES);
    tracer.visit(data?.wrapper);
    for (const { observer } of data?.registrations ?? []) tracer.visit(observer);
    traceListeners(node, tracer);
    traceNode(node.parent, tracer);
    traceNode(node.firstChild, tracer);
    traceNode(node.nextSibling, tracer);
    if (node.isCharacterData()) tracer.visit(node.data);
    const registry = registryChoice(node);
    if (registry !== "global") tracer.visit(registry);
    if (!node.isElement()) return;
    for (const targets of node.rare?.references?.values() ?? []) traceNodes(targets, tracer);
    traceNodes(node.rare?.manuallyAssigned ?? [], tracer);
    tracer.visit(data?.custom);
    traceNode(node.shadowRoot, tracer);
    traceNode(node.rare?.templateContent, tracer);
    tracer.bytes(node.attributes.length * ATTRIBUTE_BYTES);
    for (const { value } of node.attributes) tracer.visit(value);
  }
}
