// DOM work and DOM memory count against the scripts' budgets. Charges come before or after a change, never in the middle.
import {
  type Document,
  type Element,
  filterDescendants,
  following,
  type Node,
  type ParentNode,
  registryChoice,
} from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type Traceable, type Tracer } from "@stillpage/js-interpreter";
import { traceListeners } from "../events/index.js";
import { existingNodeData, nodeData } from "./node-data.js";

/** These two include the style, boxes and text that a host's reading will make of them, most of what a node comes to cost. */
const NODE_BYTES = 1200;
const CHARACTER_BYTES = 24;
const REFERENCE_BYTES = 8;
export const ATTRIBUTE_BYTES = 80;
const PARSE_STEPS_PER_CHARACTER = 8;
const FEW_CHILDREN = 256;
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

/** For a node that has just been made, and is in no tree yet. */
export function chargingNode<T extends Node>(node: T): T {
  chargeSteps(STEPS_PER_NEW_NODE);
  chargeBytes(NODE_BYTES);
  return node;
}

/** As `chargingNodes`, for nodes that come with text of any length. A copy shares its string, but is read again. */
export function chargingTree<T extends Node>(document: Document, create: () => T): T {
  const root = chargingNodes(document, create);
  let characters = 0;
  for (let node: Node | null = root; node !== null; node = following(node, root)) characters += readableLength(node);
  chargeBytes(characters * CHARACTER_BYTES);
  return root;
}

/** For text that is about to become a node's. */
export function chargingData(data: string, node?: Node): string {
  chargeBytes(data.length * (node !== undefined && holdsSource(node) ? 1 : CHARACTER_BYTES));
  return data;
}

/** Before parsing, since one call could otherwise make more nodes than the host has room for. */
export function chargeMarkup(markup: string): void {
  chargeSteps(markup.length * PARSE_STEPS_PER_CHARACTER);
  chargeTags(markup);
}

export function chargeTags(markup: string): void {
  let tags = 0;
  for (let at = markup.indexOf("<"); at >= 0; at = markup.indexOf("<", at + 1)) {
    // An end tag stands for the text before it, so one that follows another tag is free.
    if (markup[at + 1] !== "/" || markup[at - 1] !== ">" || mayOpenElement(markup, at)) tags++;
  }
  chargeBytes(tags * NODE_BYTES);
}

/** A stray `</p>` or `</br>` makes an element, and `</` before anything but a letter a comment. */
function mayOpenElement(markup: string, endTagAt: number): boolean {
  return /^(?:(?:p|br)[\s/>]|[^a-z])/i.test(markup.slice(endTagAt + 2, endTagAt + 5));
}

/** Whether this is a script or a style sheet, or the text of one. */
function holdsSource(node: Node): boolean {
  const element = node.isElement() ? node : node.parent;
  return element?.isElement() === true && (element.localName === "script" || element.localName === "style");
}

function readableLength(node: Node): number {
  return node.isText() && !holdsSource(node) ? node.data.length : 0;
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

/** For a script that is about to ask for children by position. The charge follows the changes, and not the index. */
export function chargingIndex(parent: ParentNode): ParentNode {
  if (parent.childCount < FEW_CHILDREN || nodeData(parent).indexedAt === parent.shifts) return parent;
  nodeData(parent).indexedAt = parent.shifts;
  chargeVisits(2 * parent.childCount);
  return parent;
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
    tracer.bytes(NODE_BYTES + readableLength(node) * CHARACTER_BYTES);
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
