// https://dom.spec.whatwg.org/#concept-element-attribute
import {
  Attr,
  Attribute,
  asciiLowercase,
  DomError,
  type Element,
  isValidAttributeName,
  validateAndExtract,
} from "@stillpage/html-parser";
import { chargeBytes } from "@stillpage/js-interpreter";
import { attribute, defineInterface, definePartial, idl, operation, sameObject } from "../idl/index.js";
import { ATTRIBUTE_BYTES, chargeVisits, traceNode } from "./metering.js";

const namespaceUri = idl.custom((value) => idl.nullable(idl.DOMString).convert(value) || null);
const attrNode = idl.implementing<Attr>("Attr");

function normalizeName(element: Element, name: string): string {
  return element.isHtmlInHtmlDocument ? asciiLowercase(name) : name;
}

/** https://dom.spec.whatwg.org/#concept-element-attributes-get-by-name */
function byName(element: Element, name: string): Attribute | null {
  const wanted = normalizeName(element, name);
  chargeVisits(element.attributes.length >> 2);
  for (const each of element.attributes) if (each.name === wanted) return each;
  return null;
}

function byNamespace(element: Element, namespace: string | null, localName: string): Attribute | null {
  return element.findAttribute(localName, namespace);
}

export function requireAttributeName(name: string): void {
  if (!isValidAttributeName(name))
    throw new DomError("InvalidCharacterError", `'${name}' is not a valid attribute name.`);
}

function setByName(element: Element, name: string, value: string): void {
  const existing = byName(element, name);
  if (existing !== null) {
    element.changeAttribute(existing, value);
    return;
  }
  requireAttributeName(name);
  chargeBytes(ATTRIBUTE_BYTES);
  element.appendAttribute(new Attribute(normalizeName(element, name), value));
}

function toggle(element: Element, name: string, force: boolean | undefined): boolean {
  requireAttributeName(name);
  const existing = byName(element, name);
  const wanted = force ?? existing === null;
  if (wanted && existing === null) setByName(element, name, "");
  else if (!wanted && existing !== null) element.detachAttribute(existing);
  return wanted;
}

function nodeFor(element: Element, found: Attribute | null | undefined): Attr | null {
  return found ? element.attributeNode(found) : null;
}

/** https://dom.spec.whatwg.org/#concept-element-attributes-set */
function setNode(element: Element, node: Attr): Attr | null {
  if (node.ownerElement !== null && node.ownerElement !== element) {
    throw new DomError("InUseAttributeError", "The node provided is already an attribute of another element.");
  }
  const old = nodeFor(element, element.findAttribute(node.attribute.localName, node.attribute.namespace));
  if (old === null) element.appendAttribute(node.attribute);
  else if (old !== node) element.replaceAttribute(old.attribute, node.attribute);
  return old;
}

function removeNode(element: Element, node: Attr | null): Attr {
  if (node === null || node.ownerElement !== element)
    throw new DomError("NotFoundError", "The element has no such attribute.");
  element.detachAttribute(node.attribute);
  return node;
}

class NamedNodeMap {
  constructor(readonly element: Element) {}

  named(name: string): Attr | null {
    return nodeFor(this.element, byName(this.element, name));
  }

  inNamespace(namespace: string | null, localName: string): Attr | null {
    return nodeFor(this.element, byNamespace(this.element, namespace, localName));
  }

  at(index: number): Attr | null {
    return nodeFor(this.element, this.element.attributes[index]);
  }
}

export const attributeBindings = [
  definePartial<Element>(["Element"], () => ({
    attributes: { attributes: sameObject((element) => new NamedNodeMap(element)) },
    operations: {
      hasAttributes: operation([], (element) => element.attributes.length > 0),
      getAttributeNames: operation([], (element) => element.attributes.map(({ name }) => name)),
      getAttribute: operation([idl.DOMString], (element, name) => byName(element, name)?.value ?? null),
      getAttributeNS: operation(
        [namespaceUri, idl.DOMString],
        (element, namespace, name) => byNamespace(element, namespace, name)?.value ?? null,
      ),
      setAttribute: operation([idl.DOMString, idl.DOMString], setByName),
      setAttributeNS: operation([namespaceUri, idl.DOMString, idl.DOMString], (element, uri, name, value) => {
        const { namespace, prefix, localName } = validateAndExtract(uri, name, "attribute");
        chargeBytes(ATTRIBUTE_BYTES);
        element.setAttribute(localName, value, namespace, prefix);
      }),
      removeAttribute: operation([idl.DOMString], (element, name) => {
        const existing = byName(element, name);
        if (existing !== null) element.detachAttribute(existing);
      }),
      removeAttributeNS: operation([namespaceUri, idl.DOMString], (element, namespace, name) =>
        element.removeAttribute(name, namespace),
      ),
      toggleAttribute: operation([idl.DOMString, idl.optional(idl.boolean)], toggle),
      hasAttribute: operation([idl.DOMString], (element, name) => byName(element, name) !== null),
      hasAttributeNS: operation(
        [namespaceUri, idl.DOMString],
        (element, namespace, name) => byNamespace(element, namespace, name) !== null,
      ),
      getAttributeNode: operation([idl.DOMString], (element, name) => nodeFor(element, byName(element, name))),
      getAttributeNodeNS: operation([namespaceUri, idl.DOMString], (element, namespace, name) =>
        nodeFor(element, byNamespace(element, namespace, name)),
      ),
      setAttributeNode: operation([attrNode], setNode),
      setAttributeNodeNS: operation([attrNode], setNode),
      removeAttributeNode: operation([attrNode], removeNode),
    },
  })),
  defineInterface({ name: "NamedNodeMap", impl: NamedNodeMap }, () => ({
    attributes: { length: (map) => map.element.attributes.length },
    operations: {
      item: operation([idl.unsignedLong], (map, index) => map.at(index)),
      getNamedItem: operation([idl.DOMString], (map, name) => map.named(name)),
      getNamedItemNS: operation([namespaceUri, idl.DOMString], (map, namespace, name) =>
        map.inNamespace(namespace, name),
      ),
      setNamedItem: operation([attrNode], (map, node) => setNode(map.element, node)),
      setNamedItemNS: operation([attrNode], (map, node) => setNode(map.element, node)),
      removeNamedItem: operation([idl.DOMString], (map, name) => removeNode(map.element, map.named(name))),
      removeNamedItemNS: operation([namespaceUri, idl.DOMString], (map, namespace, name) =>
        removeNode(map.element, map.inNamespace(namespace, name)),
      ),
    },
    indexed: { length: (map) => map.element.attributes.length, get: (map, index) => map.at(index) },
    named: {
      get: (map, name) => (normalizeName(map.element, name) === name ? (map.named(name) ?? undefined) : undefined),
      names: (map) => map.element.attributes.map(({ name }) => name),
      unenumerable: true,
    },
    trace: (map, tracer) => traceNode(map.element, tracer),
  })),
  defineInterface({ name: "Attr", inherits: "Node", impl: Attr }, () => ({
    attributes: {
      namespaceURI: (node) => node.attribute.namespace,
      prefix: (node) => node.attribute.prefix,
      localName: (node) => node.attribute.localName,
      name: (node) => node.attribute.name,
      value: attribute(
        idl.DOMString,
        (node) => node.attribute.value,
        (node, value) => node.setValue(value),
      ),
      ownerElement: (node) => node.ownerElement,
      specified: () => true,
    },
  })),
];
