import type { CharacterData, Text } from "./character-data.js";
import type { Document } from "./document.js";
import type { Element } from "./element.js";
import type { ShadowRoot } from "./fragment.js";

export enum NodeType {
  element = 1,
  attribute = 2,
  text = 3,
  cdataSection = 4,
  processingInstruction = 7,
  comment = 8,
  document = 9,
  doctype = 10,
  fragment = 11,
}

/** The root of a tree in which ids and names are looked up. */
export type TreeScope = Document | ShadowRoot;

/**
 * https://dom.spec.whatwg.org/#interface-node
 *
 * Anyone may read the links; only the functions of `mutation.ts` write them.
 * Fields are assigned in constructors and merely declared here: V8 makes subclasses with class fields slowly.
 */
export abstract class Node {
  declare readonly nodeType: NodeType;
  /** Counts up from 1 in order of creation, so it is the same on every replay. */
  declare readonly serial: number;
  declare document: Document;
  declare parent: ParentNode | null;
  declare previousSibling: Node | null;
  declare nextSibling: Node | null;
  declare firstChild: Node | null;
  declare lastChild: Node | null;
  /** The root, when that is a document or a shadow root. */
  declare scope: TreeScope | null;
  declare isConnected: boolean;
  /** The position among the parent's children; valid only while the parent has a `childIndex`. */
  declare indexHint: number;

  // One slot for each higher layer, which alone knows what it keeps there.
  declare eventData: unknown;
  declare layoutData: unknown;
  declare scriptData: unknown;

  constructor(nodeType: NodeType, document: Document | null, serial: number) {
    this.nodeType = nodeType;
    this.serial = serial;
    this.document = document as Document;
    this.parent = null;
    this.previousSibling = null;
    this.nextSibling = null;
    this.firstChild = null;
    this.lastChild = null;
    this.scope = null;
    this.isConnected = false;
    this.indexHint = 0;
    this.eventData = undefined;
    this.layoutData = undefined;
    this.scriptData = undefined;
  }

  isElement(): this is Element {
    return this.nodeType === NodeType.element;
  }

  /** True for CDATA sections too. */
  isText(): this is Text {
    return this.nodeType === NodeType.text || this.nodeType === NodeType.cdataSection;
  }

  isCharacterData(): this is CharacterData {
    return this.nodeType >= NodeType.text && this.nodeType <= NodeType.comment;
  }

  isDocument(): this is Document {
    return this.nodeType === NodeType.document;
  }

  isShadowRoot(): this is ShadowRoot {
    return this.nodeType === NodeType.fragment && this.scope !== null;
  }

  isParentNode(): this is ParentNode {
    return (
      this.nodeType === NodeType.element || this.nodeType === NodeType.document || this.nodeType === NodeType.fragment
    );
  }

  get parentElement(): Element | null {
    return this.parent?.isElement() ? this.parent : null;
  }

  get previousElementSibling(): Element | null {
    let node = this.previousSibling;
    while (node !== null && !node.isElement()) node = node.previousSibling;
    return node;
  }

  get nextElementSibling(): Element | null {
    let node = this.nextSibling;
    while (node !== null && !node.isElement()) node = node.nextSibling;
    return node;
  }

  /** https://dom.spec.whatwg.org/#concept-tree-root */
  root(): Node {
    if (this.scope !== null) return this.scope;
    let node: Node = this;
    while (node.parent !== null) node = node.parent;
    return node;
  }
}

/** Children as arrays, built when something first asks by position. */
export interface ChildIndex {
  readonly nodes: Node[];
  readonly elements: Element[];
}

/** A document, a fragment or an element. */
export abstract class ParentNode extends Node {
  declare childCount: number;
  declare childElementCount: number;
  declare childIndex: ChildIndex | null;
  /** How often children have changed their positions, after which `childIndex` must be built again. */
  declare shifts: number;

  constructor(nodeType: NodeType, document: Document | null, serial: number) {
    super(nodeType, document, serial);
    this.childCount = 0;
    this.childElementCount = 0;
    this.childIndex = null;
    this.shifts = 0;
  }

  get firstElementChild(): Element | null {
    const first = this.firstChild;
    return first === null || first.isElement() ? first : first.nextElementSibling;
  }

  get lastElementChild(): Element | null {
    const last = this.lastChild;
    return last === null || last.isElement() ? last : last.previousElementSibling;
  }

  /** Valid until the children change: copy it before mutating in a loop. */
  childNodes(): readonly Node[] {
    return this.indexed().nodes;
  }

  /** Valid until the children change: copy it before mutating in a loop. */
  childElements(): readonly Element[] {
    return this.indexed().elements;
  }

  indexOfChild(child: Node): number {
    if (child === this.firstChild) return 0;
    if (child === this.lastChild) return this.childCount - 1;
    this.indexed();
    return child.indexHint;
  }

  /** The position of a child element among the child elements. */
  indexOfElement(child: Element): number {
    this.indexed();
    return child.elementIndexHint;
  }

  private indexed(): ChildIndex {
    if (this.childIndex !== null) return this.childIndex;
    const index: ChildIndex = { nodes: [], elements: [] };
    for (let child = this.firstChild; child !== null; child = child.nextSibling) appendToIndex(index, child);
    this.childIndex = index;
    return index;
  }
}

export function appendToIndex(index: ChildIndex, child: Node): void {
  child.indexHint = index.nodes.push(child) - 1;
  if (child.isElement()) child.elementIndexHint = index.elements.push(child) - 1;
}
