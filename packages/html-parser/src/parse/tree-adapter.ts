// The one seam between parse5 and our tree.

import type { ElementCreationContext, html, Token, TreeAdapter, TreeAdapterTypeMap } from "parse5";
import { asciiLowercase } from "../strings.js";
import { Attribute } from "../tree/attribute.js";
import { Comment, Text } from "../tree/character-data.js";
import { type Document, DocumentType } from "../tree/document.js";
import { Element, type SourcePosition } from "../tree/element.js";
import { noteLimit } from "../tree/fixed-limits.js";
import { attachShadow, canHostShadowRoot, DocumentFragment, type ShadowRoot } from "../tree/fragment.js";
import { insert, remove } from "../tree/mutation.js";
import type { Node, ParentNode } from "../tree/node.js";
import { chooseRegistry, registryChoice } from "../tree/registries.js";
import { isInclusiveAncestor } from "../tree/traversal.js";

export type TreeTypes = TreeAdapterTypeMap<
  Node,
  ParentNode,
  Node,
  Document,
  DocumentFragment,
  Element,
  Comment,
  Text,
  Element,
  DocumentType
>;

/** What the adapter asks of the parser that drives it. */
export interface ParserView {
  /** The number of open elements. */
  depth(): number;
  /** The innermost of them. */
  current(): Node | undefined;
  /** Null in a fragment, which has no place in the document's source. */
  position(): SourcePosition | null;
  finished?(element: Element): void;
}

/** Chromium attaches deeper elements beside their parent, and so do we. */
const MAX_DEPTH = 512;
const TOO_DEEP = `The markup is nested more than ${MAX_DEPTH} deep; deeper elements are put beside their parent`;
/** The attribute that keeps a parsed element out of its parent's registry. */
export const NO_REGISTRY = "customelementregistry";
const LISTED_ELEMENTS = new Set(["button", "fieldset", "input", "object", "output", "select", "textarea"]);

/** Whether an element may have script in it, whose errors need its place in the source. */
export function holdsSource({ localName, attributes }: Element): boolean {
  return localName === "script" || attributes.some(({ name }) => name.startsWith("on"));
}

export function announceCreation(element: Element): void {
  const { observers } = element.document;
  for (let at = 0; at < observers.length; at++) observers[at].created?.(element);
}

export class Adapter implements TreeAdapter<TreeTypes> {
  /** Templates that stand for a shadow root: their contents go there, and they themselves go nowhere. */
  private readonly declarativeRoots = new Map<Node, ShadowRoot>();

  constructor(
    private readonly document: Document,
    private readonly parser: ParserView,
    private readonly allowsShadowRoots: boolean,
  ) {}

  createDocument(): Document {
    return this.document;
  }

  createDocumentFragment(): DocumentFragment {
    return new DocumentFragment(this.document);
  }

  createCommentNode(data: string): Comment {
    return new Comment(this.document, data);
  }

  createTextNode(data: string): Text {
    return new Text(this.document, data);
  }

  createElement(tagName: string, namespace: html.NS, attrs: Token.Attribute[]): Element {
    // Not `map`, which gives another kind of array once V8 has optimised it, and so undoes the optimisation of every reader.
    const attributes = new Array<Attribute>(attrs.length);
    for (let at = 0; at < attrs.length; at++) {
      const { name, value, namespace, prefix } = attrs[at];
      attributes[at] = new Attribute(name, value, namespace ?? null, prefix || null);
    }
    const element = new Element(this.document, tagName, namespace, null, attributes);
    const isValue = attrs.length === 0 ? null : element.attribute("is");
    if (isValue !== null) element.ensureRare().isValue = isValue;
    return element;
  }

  onElementCreated(
    element: Element,
    { intendedParent, formElement, isInTemplate }: ElementCreationContext<TreeTypes>,
  ): void {
    element.document = intendedParent.document;
    chooseRegistry(element, element.hasAttribute(NO_REGISTRY) ? null : registryChoice(intendedParent));
    if (formElement !== null && !isInTemplate && LISTED_ELEMENTS.has(element.htmlTag)) {
      element.ensureRare().parserForm = formElement;
    }
    if (holdsSource(element)) element.ensureRare().sourcePosition = this.parser.position() ?? undefined;
    if (element.htmlTag === "template" && this.allowsShadowRoots) this.attachDeclaredRoot(element, intendedParent);
    announceCreation(element);
  }

  onItemPop(element: Element): void {
    const { observers } = element.document;
    for (let at = 0; at < observers.length; at++) observers[at].finishedParsing?.(element);
    this.parser.finished?.(element);
  }

  private attachDeclaredRoot(template: Element, host: ParentNode): void {
    const mode = asciiLowercase(template.attribute("shadowrootmode") ?? "");
    if (mode !== "open" && mode !== "closed") return;
    if (!host.isElement() || host.shadowRoot !== null || !canHostShadowRoot(host)) return;
    const shadowRoot = attachShadow(host, {
      mode,
      delegatesFocus: template.hasAttribute("shadowrootdelegatesfocus"),
      clonable: template.hasAttribute("shadowrootclonable"),
      serializable: template.hasAttribute("shadowrootserializable"),
      slotAssignment:
        asciiLowercase(template.attribute("shadowrootslotassignment") ?? "") === "manual" ? "manual" : "named",
      referenceTarget: template.attribute("shadowrootreferencetarget"),
      registry: template.hasAttribute("shadowrootcustomelementregistry") ? null : undefined,
    });
    shadowRoot.declarative = true;
    shadowRoot.isAvailableToInternals = true;
    this.declarativeRoots.set(template, shadowRoot);
  }

  appendChild(parent: ParentNode, node: Node): void {
    // What misnested tags move goes to elements that may be near the root, and beside those it would leave the body.
    const tooDeep = this.parser.depth() > MAX_DEPTH && parent === this.parser.current() && parent.parent !== null;
    if (tooDeep) noteLimit(parent, "markup_depth", TOO_DEEP);
    this.insertBefore(tooDeep ? (parent.parent ?? parent) : parent, node, null);
  }

  insertBefore(parent: ParentNode, node: Node, reference: Node | null): void {
    if (this.declarativeRoots.size > 0 && this.declarativeRoots.has(node)) return;
    // A script may have rearranged the open elements, so that this insertion would close a cycle or add a second root.
    if (node.firstChild !== null && isInclusiveAncestor(node, parent)) return;
    if (parent.isDocument() && node.isElement() && parent.documentElement !== null) return;
    insert(node, parent, reference);
  }

  insertText(parent: ParentNode, text: string): void {
    this.insertTextBefore(parent, text, null);
  }

  insertTextBefore(parent: ParentNode, text: string, reference: Node | null): void {
    const previous = reference === null ? parent.lastChild : reference.previousSibling;
    if (previous?.isText()) previous.replaceData(previous.data.length, 0, text);
    else if (!parent.isDocument()) insert(new Text(parent.document, text), parent, reference);
  }

  detachNode(node: Node): void {
    remove(node);
  }

  adoptAttributes(recipient: Element, attrs: Token.Attribute[]): void {
    for (const { name, value } of attrs) if (!recipient.hasAttribute(name)) recipient.setAttribute(name, value);
  }

  getTemplateContent(template: Element): DocumentFragment {
    return this.declarativeRoots.get(template) ?? (template.templateContent as DocumentFragment);
  }

  setDocumentType(document: Document, name: string, publicId: string, systemId: string): void {
    insert(new DocumentType(document, name, publicId, systemId), document, null);
  }

  setDocumentMode(document: Document, mode: html.DOCUMENT_MODE): void {
    // A srcdoc document needs no doctype to be in no-quirks mode.
    if (document.url !== "about:srcdoc") document.mode = mode;
  }

  getDocumentMode(): html.DOCUMENT_MODE {
    return this.document.mode as html.DOCUMENT_MODE;
  }

  getAttrList(element: Element): Token.Attribute[] {
    return element.attributes.map(({ name, value }) => ({ name, value }));
  }

  getChildNodes(node: ParentNode): Node[] {
    return [...node.childNodes()];
  }

  getFirstChild(node: ParentNode): Node | null {
    return node.firstChild;
  }

  getParentNode(node: Node): ParentNode | null {
    return node.parent;
  }

  getTagName(element: Element): string {
    return element.localName;
  }

  getNamespaceURI(element: Element): html.NS {
    return element.namespace as html.NS;
  }

  getTextNodeContent(node: Text): string {
    return node.data;
  }

  getCommentNodeContent(node: Comment): string {
    return node.data;
  }

  getDocumentTypeNodeName(doctype: DocumentType): string {
    return doctype.name;
  }

  getDocumentTypeNodePublicId(doctype: DocumentType): string {
    return doctype.publicId;
  }

  getDocumentTypeNodeSystemId(doctype: DocumentType): string {
    return doctype.systemId;
  }

  isElementNode(node: Node): node is Element {
    return node.isElement();
  }

  isTextNode(node: Node): node is Text {
    return node.isText();
  }

  isCommentNode(node: Node): node is Comment {
    return node instanceof Comment;
  }

  isDocumentTypeNode(node: Node): node is DocumentType {
    return node instanceof DocumentType;
  }

  // A template makes its own contents, in the inert document; parse5's locations are switched off, being slow.
  setTemplateContent(): void {}

  getNodeSourceCodeLocation(): undefined {}

  setNodeSourceCodeLocation(): void {}

  updateNodeSourceCodeLocation(): void {}
}
