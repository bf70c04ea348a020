import { splitOnWhitespace } from "../strings.js";
import { Attr, Attribute } from "./attribute.js";
import type { Document } from "./document.js";
import { DocumentFragment, type ShadowRoot } from "./fragment.js";
import type { NameIndex } from "./name-index.js";
import { isValidCustomElementName } from "./names.js";
import { Namespace } from "./namespaces.js";
import { type Node, NodeType, ParentNode } from "./node.js";

/** One-based, in the document's source. */
export interface SourcePosition {
  readonly line: number;
  readonly column: number;
}

/** What few elements have, kept apart so that the rest stay small. */
export interface RareElementData {
  templateContent?: DocumentFragment;
  /** Just after the start tag. Kept for scripts and for elements with inline handlers. */
  sourcePosition?: SourcePosition;
  /** The parser's form element pointer, for a listed element that it created. It need not be an ancestor. */
  parserForm?: Element;
  /** What `assign()` was given, on a slot. */
  manuallyAssigned?: Set<Node>;
  /** The elements that a script has assigned in place of the ids in an attribute, by its name. */
  references?: Map<string, readonly Element[]>;
  /** It has been among the `references` of some element. */
  isAssigned?: boolean;
  /** See `registryChoice`. */
  registry?: object | null;
  /** https://dom.spec.whatwg.org/#concept-element-is-value */
  isValue?: string;
  /** https://dom.spec.whatwg.org/#concept-element-custom-element-state. Absent until it meets a definition. */
  customState?: "failed" | "precustomized" | "custom";
  /** Its custom element definition disables shadow roots. */
  refusesShadow?: boolean;
}

const NO_CLASSES: readonly string[] = [];

/** https://dom.spec.whatwg.org/#interface-element */
export class Element extends ParentNode {
  declare readonly localName: string;
  declare readonly namespace: string | null;
  declare readonly prefix: string | null;
  /** The local name of an HTML element and "" for any other, so that one comparison identifies it. */
  declare readonly htmlTag: string;
  /** Changed only through the methods below. */
  declare readonly attributes: Attribute[];
  /** The `id` attribute, or "". */
  declare id: string;
  declare shadowRoot: ShadowRoot | null;
  declare rare: RareElementData | null;
  declare elementIndexHint: number;
  declare private classCache: readonly string[] | null;

  // One slot for each higher layer, which alone knows what it keeps there.
  declare controlData: unknown;
  declare styleData: unknown;

  constructor(
    document: Document,
    localName: string,
    namespace: string | null = Namespace.html,
    prefix: string | null = null,
    attributes: Attribute[] = [],
  ) {
    super(NodeType.element, document, document.family.nextSerial++);
    this.localName = localName;
    this.namespace = namespace;
    this.prefix = prefix;
    this.htmlTag = namespace === Namespace.html ? localName : "";
    this.attributes = attributes;
    this.id = attributes.length === 0 ? "" : (this.attribute("id") ?? "");
    this.shadowRoot = null;
    this.rare = null;
    this.elementIndexHint = 0;
    this.classCache = null;
    this.controlData = undefined;
    this.styleData = undefined;
  }

  get qualifiedName(): string {
    return this.prefix === null ? this.localName : `${this.prefix}:${this.localName}`;
  }

  /** Whether names on this element ignore ASCII case. */
  get isHtmlInHtmlDocument(): boolean {
    return this.htmlTag !== "" && this.document.type === "html";
  }

  /** https://dom.spec.whatwg.org/#concept-element-defined */
  get isDefined(): boolean {
    const { htmlTag, rare } = this;
    if (rare?.customState !== undefined) return rare.customState === "custom";
    return htmlTag === "" || (rare?.isValue === undefined && !isValidCustomElementName(htmlTag));
  }

  /** May hold duplicates. */
  get classes(): readonly string[] {
    if (this.classCache === null) {
      const value = this.attribute("class");
      this.classCache = value === null ? NO_CLASSES : splitOnWhitespace(value);
    }
    return this.classCache;
  }

  /** Null unless this is a `<template>`. */
  get templateContent(): DocumentFragment | null {
    if (this.htmlTag !== "template") return null;
    const rare = this.ensureRare();
    rare.templateContent ??= new DocumentFragment(this.document.templateDocument(), this);
    return rare.templateContent;
  }

  ensureRare(): RareElementData {
    this.rare ??= {};
    return this.rare;
  }

  /** The value of an attribute in no namespace. The name is taken as written. */
  attribute(localName: string): string | null {
    return this.findAttribute(localName)?.value ?? null;
  }

  hasAttribute(localName: string): boolean {
    return this.findAttribute(localName) !== null;
  }

  findAttribute(localName: string, namespace: string | null = null): Attribute | null {
    const { attributes } = this;
    for (let i = 0; i < attributes.length; i++) {
      const attribute = attributes[i];
      if (attribute.localName === localName && attribute.namespace === namespace) return attribute;
    }
    return null;
  }

  /** https://dom.spec.whatwg.org/#concept-element-attributes-set-value */
  setAttribute(localName: string, value: string, namespace: string | null = null, prefix: string | null = null): void {
    const attribute = this.findAttribute(localName, namespace);
    if (attribute === null) this.appendAttribute(new Attribute(localName, value, namespace, prefix));
    else this.changeAttribute(attribute, value);
  }

  removeAttribute(localName: string, namespace: string | null = null): void {
    const attribute = this.findAttribute(localName, namespace);
    if (attribute !== null) this.detachAttribute(attribute);
  }

  /** Sets or removes a boolean attribute. */
  toggleAttribute(localName: string, present: boolean): void {
    if (present) this.setAttribute(localName, "");
    else this.removeAttribute(localName);
  }

  attributeNode(attribute: Attribute): Attr {
    return attribute.node ?? new Attr(this.document, attribute, this);
  }

  changeAttribute(attribute: Attribute, value: string): void {
    const oldValue = attribute.value;
    attribute.value = value;
    this.attributeChanged(attribute, oldValue, value);
  }

  appendAttribute(attribute: Attribute): void {
    this.attributes.push(attribute);
    this.own(attribute);
    this.attributeChanged(attribute, null, attribute.value);
  }

  detachAttribute(attribute: Attribute): void {
    this.attributes.splice(this.attributes.indexOf(attribute), 1);
    if (attribute.node !== null) attribute.node.ownerElement = null;
    this.attributeChanged(attribute, attribute.value, null);
  }

  /** https://dom.spec.whatwg.org/#concept-element-attributes-replace */
  replaceAttribute(old: Attribute, attribute: Attribute): void {
    this.attributes[this.attributes.indexOf(old)] = attribute;
    this.own(attribute);
    if (old.node !== null) old.node.ownerElement = null;
    this.attributeChanged(attribute, old.value, attribute.value);
  }

  private own({ node }: Attribute): void {
    if (node === null) return;
    node.ownerElement = this;
    node.document = this.document;
  }

  private attributeChanged(attribute: Attribute, oldValue: string | null, value: string | null): void {
    if (attribute.namespace === null) this.updateLookups(attribute.localName, oldValue, value);
    this.document.family.version++;
    const { observers } = this.document;
    for (let at = 0; at < observers.length; at++) observers[at].attributeChanged?.(this, attribute, oldValue, value);
  }

  private updateLookups(name: string, oldValue: string | null, value: string | null): void {
    this.rare?.references?.delete(name);
    if (name === "class") {
      this.classCache = null;
    } else if (name === "id") {
      this.id = value ?? "";
      this.reindex(this.scope?.ids, oldValue, value);
    } else if (name === "name") {
      this.reindex(this.scope?.names, oldValue, value);
      if (this.htmlTag === "slot" && this.scope?.isShadowRoot()) {
        this.scope.slots.delete(oldValue ?? "", this);
        this.scope.slots.add(value ?? "", this);
        this.scope.assignment = null;
      }
    } else if (name === "slot") {
      const shadowRoot = this.parentElement?.shadowRoot;
      if (shadowRoot) shadowRoot.assignment = null;
    }
  }

  private reindex(index: NameIndex | undefined, oldKey: string | null, key: string | null): void {
    if (oldKey) index?.delete(oldKey, this);
    if (key) index?.add(key, this);
  }
}
