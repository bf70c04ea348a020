import type { Document } from "./document.js";
import type { Element } from "./element.js";
import { Node, NodeType } from "./node.js";

/** An attribute as an element stores it. Few ever need to be nodes, so `Attr` is made on demand. */
export class Attribute {
  declare readonly localName: string;
  declare readonly namespace: string | null;
  declare readonly prefix: string | null;
  /** The qualified name. */
  declare readonly name: string;
  /** Written through the element, which tells the observers. */
  declare value: string;
  declare node: Attr | null;

  constructor(localName: string, value: string, namespace: string | null = null, prefix: string | null = null) {
    this.localName = localName;
    this.namespace = namespace;
    this.prefix = prefix;
    this.name = prefix === null ? localName : `${prefix}:${localName}`;
    this.value = value;
    this.node = null;
  }

  copy(): Attribute {
    return new Attribute(this.localName, this.value, this.namespace, this.prefix);
  }
}

/** https://dom.spec.whatwg.org/#interface-attr */
export class Attr extends Node {
  constructor(
    document: Document,
    readonly attribute: Attribute,
    public ownerElement: Element | null = null,
  ) {
    super(NodeType.attribute, document, document.family.nextSerial++);
    attribute.node = this;
  }

  /** https://dom.spec.whatwg.org/#set-an-existing-attribute-value */
  setValue(value: string): void {
    if (this.ownerElement === null) this.attribute.value = value;
    else this.ownerElement.changeAttribute(this.attribute, value);
  }
}
