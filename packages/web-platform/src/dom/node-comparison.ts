import {
  Attr,
  type Attribute,
  compareTreeOrder,
  DocumentType,
  following,
  isInclusiveAncestor,
  type Node,
  ProcessingInstruction,
} from "@stillpage/html-parser";
import { chargeVisits } from "./metering.js";

export const Position = {
  DOCUMENT_POSITION_DISCONNECTED: 1,
  DOCUMENT_POSITION_PRECEDING: 2,
  DOCUMENT_POSITION_FOLLOWING: 4,
  DOCUMENT_POSITION_CONTAINS: 8,
  DOCUMENT_POSITION_CONTAINED_BY: 16,
  DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC: 32,
} as const;

/** https://dom.spec.whatwg.org/#dom-node-comparedocumentposition: where `other` lies, seen from `node`. */
export function documentPosition(node: Node, other: Node): number {
  if (node === other) return 0;
  const order = (otherFirst: boolean): number =>
    otherFirst ? Position.DOCUMENT_POSITION_PRECEDING : Position.DOCUMENT_POSITION_FOLLOWING;
  const here = node instanceof Attr ? (node.ownerElement ?? node) : node;
  const there = other instanceof Attr ? (other.ownerElement ?? other) : other;

  if (here.root() !== there.root()) {
    const unordered = Position.DOCUMENT_POSITION_DISCONNECTED | Position.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC;
    return unordered | order(there.root().serial < here.root().serial);
  }
  if (node instanceof Attr && other instanceof Attr && here === there && here.isElement()) {
    const otherFirst = here.attributes.indexOf(other.attribute) < here.attributes.indexOf(node.attribute);
    return Position.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC | order(otherFirst);
  }
  if (there === other && isInclusiveAncestor(there, here)) return Position.DOCUMENT_POSITION_CONTAINS | order(true);
  if (here === node && isInclusiveAncestor(here, there)) return Position.DOCUMENT_POSITION_CONTAINED_BY | order(false);
  return order(compareTreeOrder(there, here) < 0);
}

/** https://dom.spec.whatwg.org/#concept-node-equals. Two walks that agree on every child count have the same shape. */
export function nodesEqual(first: Node, second: Node): boolean {
  let left: Node | null = first;
  let right: Node | null = second;
  while (left !== null && right !== null) {
    chargeVisits(4);
    if (!shallowEqual(left, right)) return false;
    left = following(left, first);
    right = following(right, second);
  }
  return left === right;
}

function shallowEqual(a: Node, b: Node): boolean {
  if (a.nodeType !== b.nodeType) return false;
  if (a.isParentNode() && b.isParentNode() && a.childCount !== b.childCount) return false;
  if (a.isElement() && b.isElement()) {
    const sameName = a.namespace === b.namespace && a.prefix === b.prefix && a.localName === b.localName;
    const isShared = (each: Attribute): boolean =>
      b.findAttribute(each.localName, each.namespace)?.value === each.value;
    return sameName && a.attributes.length === b.attributes.length && a.attributes.every(isShared);
  }
  if (a instanceof Attr && b instanceof Attr) {
    return (["namespace", "localName", "value"] as const).every((part) => a.attribute[part] === b.attribute[part]);
  }
  if (a instanceof DocumentType && b instanceof DocumentType) {
    return a.name === b.name && a.publicId === b.publicId && a.systemId === b.systemId;
  }
  if (a instanceof ProcessingInstruction && b instanceof ProcessingInstruction && a.target !== b.target) return false;
  return !(a.isCharacterData() && b.isCharacterData()) || a.data === b.data;
}
