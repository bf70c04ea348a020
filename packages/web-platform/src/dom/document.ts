// https://dom.spec.whatwg.org/#interface-document

import {
  Attr,
  Attribute,
  adopt,
  appendChild,
  asciiLowercase,
  CdataSection,
  Comment,
  Document,
  DocumentFragment,
  DocumentType,
  DomError,
  Element,
  isValidElementName,
  isXmlName,
  Namespace,
  type Node,
  ProcessingInstruction,
  Text,
  validateAndExtract,
} from "@stillpage/html-parser";
import { isObject, type Value } from "@stillpage/js-interpreter";
import { createElementNow, creationOptions } from "../custom-elements/construction.js";
import { chosenRegistry, registryType } from "../custom-elements/scopes.js";
import { defineInterface, idl, operation, sameObject, staticOperation } from "../idl/index.js";
import { requireAttributeName } from "./attributes.js";
import { createText } from "./character-data.js";
import { createDetachedDocument } from "./detached-document.js";
import { chargingData, chargingNode } from "./metering.js";
import { cloneForScript } from "./node.js";

const CONTENT_TYPES = new Map<string | null, string>([
  [Namespace.html, "application/xhtml+xml"],
  [Namespace.svg, "image/svg+xml"],
]);

function createElement(document: Document, name: string, options: Value): Element {
  if (!isValidElementName(name))
    throw new DomError("InvalidCharacterError", `The tag name provided ('${name}') is not a valid name.`);
  const isHtml = document.type === "html";
  const namespace = isHtml || document.contentType === "application/xhtml+xml" ? Namespace.html : null;
  return createElementNow(
    document,
    isHtml ? asciiLowercase(name) : name,
    namespace,
    null,
    creationOptions(document, options),
  );
}

function createElementNs(document: Document, uri: string | null, name: string, options?: Value): Element {
  const { namespace, prefix, localName } = validateAndExtract(uri, name, "element");
  return createElementNow(document, localName, namespace, prefix, creationOptions(document, options));
}

/** https://dom.spec.whatwg.org/#dom-document-importnode */
function importNode(document: Document, node: Node, options: Value): Node {
  if (!isObject(options) && options !== null)
    return cloneForScript(refuseDocument(node), Boolean(options), document, document.registry);
  const members = { customElementRegistry: idl.optional(registryType), selfOnly: idl.optional(idl.boolean, false) };
  const { customElementRegistry, selfOnly } = idl.dictionary(members).convert(options);
  const registry = chosenRegistry(document, customElementRegistry) ?? document.registry;
  return cloneForScript(refuseDocument(node), !selfOnly, document, registry);
}

function createCdata(document: Document, data: string): CdataSection {
  if (document.type === "html")
    throw new DomError("NotSupportedError", "This operation is not supported for HTML documents.");
  if (data.includes("]]>")) throw new DomError("InvalidCharacterError", "The data cannot contain ']]>'.");
  return chargingNode(new CdataSection(document, chargingData(data)));
}

function createInstruction(document: Document, target: string, data: string): ProcessingInstruction {
  if (!isXmlName(target))
    throw new DomError("InvalidCharacterError", `The target provided ('${target}') is not a valid name.`);
  if (data.includes("?>")) throw new DomError("InvalidCharacterError", "The data cannot contain '?>'.");
  return chargingNode(new ProcessingInstruction(document, target, data));
}

function refuseDocument(node: Node): Node {
  if (node.isDocument()) throw new DomError("NotSupportedError", "A document cannot be moved to another.");
  return node;
}

function adoptNode(document: Document, node: Node): Node {
  if (node.isShadowRoot()) throw new DomError("HierarchyRequestError", "A shadow root cannot be adopted.");
  if (node instanceof Attr) node.ownerElement?.detachAttribute(node.attribute);
  adopt(refuseDocument(node), document);
  return node;
}

/** https://dom.spec.whatwg.org/#interface-domimplementation */
class Implementation {
  constructor(private readonly document: Document) {}

  createDocumentType(name: string, publicId: string, systemId: string): DocumentType {
    if (/[\0\t\n\f\r >]/.test(name))
      throw new DomError("InvalidCharacterError", `'${name}' is not a valid doctype name.`);
    return new DocumentType(this.document, name, publicId, systemId);
  }

  createDocument(namespace: string | null, rootName: string, doctype: DocumentType | null): Document {
    const document = createDetachedDocument({ type: "xml", contentType: CONTENT_TYPES.get(namespace) });
    const root = rootName === "" ? null : createElementNs(document, namespace, rootName);
    for (const child of [doctype, root]) if (child !== null) appendChild(document, child);
    return document;
  }

  createHtmlDocument(title: string | undefined): Document {
    const document = createDetachedDocument();
    const add = (parent: Node, tag: string): Element => {
      const element = chargingNode(new Element(document, tag));
      appendChild(parent, element);
      return element;
    };
    appendChild(document, new DocumentType(document, "html"));
    const html = add(document, "html");
    const head = add(html, "head");
    if (title !== undefined) appendChild(add(head, "title"), new Text(document, title));
    add(html, "body");
    return document;
  }
}

const selectInterface = (document: Document): string => (document.type === "html" ? "HTMLDocument" : "XMLDocument");

export const documentBindings = [
  defineInterface({ name: "Document", inherits: "Node", impl: Document, select: selectInterface }, () => ({
    construct: staticOperation([], () => createDetachedDocument({ type: "xml" })),
    attributes: {
      implementation: sameObject((document) => new Implementation(document)),
      URL: (document) => document.url,
      documentURI: (document) => document.url,
      compatMode: (document) => (document.mode === "quirks" ? "BackCompat" : "CSS1Compat"),
      characterSet: (document) => document.encoding,
      charset: (document) => document.encoding,
      inputEncoding: (document) => document.encoding,
      contentType: (document) => document.contentType,
      doctype: (document) => document.doctype,
      documentElement: (document) => document.documentElement,
    },
    operations: {
      createElement: operation([idl.DOMString, idl.optional(idl.any)], createElement),
      createElementNS: operation([idl.nullable(idl.DOMString), idl.DOMString, idl.optional(idl.any)], createElementNs),
      createDocumentFragment: operation([], (document) => chargingNode(new DocumentFragment(document))),
      createTextNode: operation([idl.DOMString], createText),
      createCDATASection: operation([idl.DOMString], createCdata),
      createComment: operation([idl.DOMString], (document, data) => chargingNode(new Comment(document, data))),
      createProcessingInstruction: operation([idl.DOMString, idl.DOMString], createInstruction),
      createAttribute: operation([idl.DOMString], (document, name) => {
        requireAttributeName(name);
        return new Attr(document, new Attribute(document.type === "html" ? asciiLowercase(name) : name, ""));
      }),
      createAttributeNS: operation([idl.nullable(idl.DOMString), idl.DOMString], (document, uri, name) => {
        const { namespace, prefix, localName } = validateAndExtract(uri, name, "attribute");
        return new Attr(document, new Attribute(localName, "", namespace, prefix));
      }),
      importNode: operation([idl.node, idl.optional(idl.any)], importNode),
      adoptNode: operation([idl.node], adoptNode),
    },
  })),
  defineInterface({ name: "XMLDocument", inherits: "Document" }),
  defineInterface({ name: "DocumentType", inherits: "Node", impl: DocumentType }, () => ({
    attributes: {
      name: (doctype) => doctype.name,
      publicId: (doctype) => doctype.publicId,
      systemId: (doctype) => doctype.systemId,
    },
  })),
  defineInterface({ name: "DOMImplementation", impl: Implementation }, () => {
    const doctype = idl.optional(idl.nullable(idl.implementing<DocumentType>("DocumentType")), null);
    return {
      operations: {
        createDocumentType: operation([idl.DOMString, idl.DOMString, idl.DOMString], (self, name, publicId, systemId) =>
          self.createDocumentType(name, publicId, systemId),
        ),
        createDocument: operation(
          [idl.nullable(idl.DOMString), idl.nullToEmptyString, doctype],
          (self, namespace, name, type) => self.createDocument(namespace, name, type),
        ),
        createHTMLDocument: operation([idl.optional(idl.DOMString)], (self, title) => self.createHtmlDocument(title)),
        // The specification fixes this answer.
        hasFeature: operation([], () => true),
      },
    };
  }),
];
