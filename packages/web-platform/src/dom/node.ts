// https://dom.spec.whatwg.org/#interface-node
import { moveRangesToMergedText } from "@stillpage/dom-events";
import {
  Attr,
  asciiUppercase,
  cloneNode,
  DocumentType,
  DomError,
  descendantText,
  type Element,
  following,
  insertBefore,
  isInclusiveAncestor,
  Node,
  NodeType,
  ProcessingInstruction,
  type RegistryChoice,
  remove,
  removeChild,
  replaceAllWithText,
  replaceChild,
} from "@stillpage/html-parser";
import { attribute, defineInterface, idl, operation, sameObject } from "../idl/index.js";
import { beforeEmptying, beforeRemoving } from "../navigation/removal.js";
import { ChildNodeList } from "./collections.js";
import { chargeVisits, chargingData, chargingNodes, chargingText, chargingTree, traceNode } from "./metering.js";
import { locateNamespace, locatePrefix } from "./namespace-lookup.js";
import { documentPosition, nodesEqual, Position } from "./node-comparison.js";

const FIXED_NAMES = new Map<NodeType, string>([
  [NodeType.text, "#text"],
  [NodeType.cdataSection, "#cdata-section"],
  [NodeType.comment, "#comment"],
  [NodeType.document, "#document"],
  [NodeType.fragment, "#document-fragment"],
]);

export function tagName(element: Element): string {
  const name = element.qualifiedName;
  if (!element.isHtmlInHtmlDocument) return name;
  return /[^\0-\x7f]/.test(name) ? asciiUppercase(name) : name.toUpperCase();
}

export function nodeName(node: Node): string {
  if (node.isElement()) return tagName(node);
  if (node instanceof Attr) return node.attribute.name;
  if (node instanceof ProcessingInstruction) return node.target;
  return node instanceof DocumentType ? node.name : (FIXED_NAMES.get(node.nodeType) as string);
}

function nodeValue(node: Node): string | null {
  if (node.isCharacterData()) return node.data;
  return node instanceof Attr ? node.attribute.value : null;
}

function setNodeValue(node: Node, value: string | null): void {
  if (node.isCharacterData()) node.setData(chargingData(value ?? "", node));
  else if (node instanceof Attr) node.setValue(value ?? "");
}

function textContent(node: Node): string | null {
  return node.isParentNode() && !node.isDocument() ? chargingText(descendantText(node)) : nodeValue(node);
}

function setTextContent(node: Node, value: string | null): void {
  if (node.isParentNode() && !node.isDocument()) {
    chargingData(value ?? "", node);
    beforeEmptying(node);
    chargingNodes(node.document, () => replaceAllWithText(node, value ?? ""));
  } else {
    setNodeValue(node, value);
  }
}

function rootOf(node: Node, composed: boolean): Node {
  let root = node.root();
  while (composed && root.isShadowRoot()) root = root.host.root();
  return root;
}

/** https://dom.spec.whatwg.org/#dom-node-normalize */
function normalize(root: Node): void {
  let node = root.firstChild;
  while (node !== null) {
    chargeVisits(1);
    const current: Node = node;
    if (current.nodeType === NodeType.text && current.isText() && current.data !== "") {
      for (
        let next = current.nextSibling;
        next?.nodeType === NodeType.text && next.isText();
        next = current.nextSibling
      ) {
        current.replaceData(current.data.length, 0, next.data);
        moveRangesToMergedText(next, current, current.data.length - next.data.length);
        remove(next);
      }
    }
    node = following(current, root);
    if (current.nodeType === NodeType.text && nodeValue(current) === "") remove(current);
  }
}

export function cloneForScript(
  node: Node,
  deep: boolean,
  document = node.document,
  registry: RegistryChoice = null,
): Node {
  if (node.isShadowRoot()) throw new DomError("NotSupportedError", "ShadowRoot nodes are not clonable.");
  return chargingTree(document, () => cloneNode(node, deep, document, registry));
}

export const nodeBinding = defineInterface({ name: "Node", inherits: "EventTarget", impl: Node }, () => ({
  constants: {
    ELEMENT_NODE: 1,
    ATTRIBUTE_NODE: 2,
    TEXT_NODE: 3,
    CDATA_SECTION_NODE: 4,
    ENTITY_REFERENCE_NODE: 5,
    ENTITY_NODE: 6,
    PROCESSING_INSTRUCTION_NODE: 7,
    COMMENT_NODE: 8,
    DOCUMENT_NODE: 9,
    DOCUMENT_TYPE_NODE: 10,
    DOCUMENT_FRAGMENT_NODE: 11,
    NOTATION_NODE: 12,
    ...Position,
  },
  attributes: {
    nodeType: (node) => node.nodeType,
    nodeName,
    baseURI: (node) => node.document.baseUrl,
    isConnected: (node) => node.isConnected,
    ownerDocument: (node) => (node.document === node ? null : node.document),
    parentNode: (node) => node.parent,
    parentElement: (node) => node.parentElement,
    childNodes: sameObject((node) => new ChildNodeList(node)),
    firstChild: (node) => node.firstChild,
    lastChild: (node) => node.lastChild,
    previousSibling: (node) => node.previousSibling,
    nextSibling: (node) => node.nextSibling,
    nodeValue: attribute(idl.nullable(idl.DOMString), nodeValue, setNodeValue),
    textContent: attribute(idl.nullable(idl.DOMString), textContent, setTextContent),
  },
  operations: {
    getRootNode: operation([idl.dictionary({ composed: idl.optional(idl.boolean, false) })], (node, { composed }) =>
      rootOf(node, composed),
    ),
    hasChildNodes: operation([], (node) => node.firstChild !== null),
    normalize: operation([], normalize),
    cloneNode: operation([idl.optional(idl.boolean, false)], (node, deep) => cloneForScript(node, deep)),
    isEqualNode: operation([idl.nullable(idl.node)], (node, other) => other !== null && nodesEqual(node, other)),
    isSameNode: operation([idl.nullable(idl.node)], (node, other) => node === other),
    compareDocumentPosition: operation([idl.node], documentPosition),
    contains: operation([idl.nullable(idl.node)], (node, other) => other !== null && isInclusiveAncestor(node, other)),
    lookupPrefix: operation([idl.nullable(idl.DOMString)], (node, namespace) =>
      namespace ? locatePrefix(node, namespace) : null,
    ),
    lookupNamespaceURI: operation([idl.nullable(idl.DOMString)], (node, prefix) =>
      locateNamespace(node, prefix || null),
    ),
    isDefaultNamespace: operation(
      [idl.nullable(idl.DOMString)],
      (node, namespace) => locateNamespace(node, null) === (namespace || null),
    ),
    insertBefore: operation([idl.node, idl.nullable(idl.node)], (parent, node, child) => {
      insertBefore(parent, node, child);
      return node;
    }),
    appendChild: operation([idl.node], (parent, node) => {
      insertBefore(parent, node, null);
      return node;
    }),
    replaceChild: operation([idl.node, idl.node], (parent, node, child) => {
      replaceChild(parent, node, child);
      return child;
    }),
    removeChild: operation([idl.node], (parent, child) => {
      if (child.parent === parent) beforeRemoving(child);
      removeChild(parent, child);
      return child;
    }),
  },
  trace: traceNode,
}));
