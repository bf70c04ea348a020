// The four types of XPath 1.0 and the conversions between them.
import { Attr, DomError, following, type Node } from "@stillpage/html-parser";
import { chargeVisits, chargingText } from "../dom/metering.js";

/** A node set is in document order, without duplicates. */
export type XPathValue = readonly Node[] | string | number | boolean;

export interface Context {
  readonly node: Node;
  readonly position: number;
  readonly size: number;
}

export function isNodeSet(value: XPathValue): value is readonly Node[] {
  return typeof value === "object";
}

export function toNodeSet(value: XPathValue): readonly Node[] {
  if (!isNodeSet(value)) throw new DomError("TypeError", "The result is not a node set.");
  return value;
}

export function stringValue(root: Node): string {
  if (root instanceof Attr) return chargingText(root.attribute.value);
  if (root.isCharacterData()) return chargingText(root.data);
  let text = "";
  for (let node = root.firstChild; node !== null; node = following(node, root)) {
    chargeVisits(1);
    if (node.isText()) text += node.data;
  }
  return chargingText(text);
}

export function toText(value: XPathValue): string {
  if (!isNodeSet(value)) return String(value);
  return value.length === 0 ? "" : stringValue(value[0]);
}

export function toNumber(value: XPathValue): number {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  const text = toText(value).trim();
  return /^-?(?:\d+(?:\.\d*)?|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
}

export function toBoolean(value: XPathValue): boolean {
  return isNodeSet(value) ? value.length > 0 : Boolean(value);
}
