// https://dom.spec.whatwg.org/#old-style-collections
import { asciiLowercase, type Element, type Node, type ParentNode, splitOnWhitespace } from "@stillpage/html-parser";
import { chargeBytes } from "@stillpage/js-interpreter";
import { defineInterface, idl, operation } from "../idl/index.js";
import { chargingIndex, collectDescendants, traceNode } from "./metering.js";

const WORD_BYTES = 8;

/** Nodes that are found again whenever any tree of the Realm has changed. */
export class LiveList<T extends Node> {
  private cached: readonly T[] = [];
  private version = -1;

  constructor(
    readonly root: Node,
    private readonly find: () => readonly T[],
  ) {}

  get items(): readonly T[] {
    const { version } = this.root.document.family;
    if (version !== this.version) {
      this.cached = this.find();
      this.version = version;
    }
    return this.cached;
  }

  /** For a list that depends on more than children and attributes. */
  invalidate(): void {
    this.version = -1;
  }
}

export abstract class NodeList {
  abstract get length(): number;
  abstract item(index: number): Node | null;
  /** What the list keeps alive. */
  abstract get roots(): readonly Node[];
}

export class StaticNodeList extends NodeList {
  constructor(readonly roots: readonly Node[]) {
    super();
    chargeBytes(roots.length * WORD_BYTES);
  }

  get length(): number {
    return this.roots.length;
  }

  item(index: number): Node | null {
    return this.roots[index] ?? null;
  }
}

export class LiveNodeList extends NodeList {
  readonly list: LiveList<Node>;

  constructor(root: Node, find: () => readonly Node[]) {
    super();
    this.list = new LiveList(root, find);
  }

  get length(): number {
    return this.list.items.length;
  }

  item(index: number): Node | null {
    return this.list.items[index] ?? null;
  }

  get roots(): readonly Node[] {
    return [this.list.root];
  }
}

/** The ends are answered without the parent's index, which a loop that removes the first child would keep rebuilding. */
export class ChildNodeList extends NodeList {
  constructor(private readonly parent: Node) {
    super();
  }

  get length(): number {
    return this.parent.isParentNode() ? this.parent.childCount : 0;
  }

  item(index: number): Node | null {
    const { parent } = this;
    if (index === 0 || !parent.isParentNode()) return parent.firstChild;
    return index === parent.childCount - 1 ? parent.lastChild : (chargingIndex(parent).childNodes()[index] ?? null);
  }

  get roots(): readonly Node[] {
    return [this.parent];
  }
}

/** An `HTMLCollection`. */
export class ElementCollection extends LiveList<Element> {
  get length(): number {
    return this.items.length;
  }

  item(index: number): Element | undefined {
    return this.items[index];
  }

  /** https://dom.spec.whatwg.org/#dom-htmlcollection-nameditem */
  namedItem(name: string): Element | null {
    return name === "" ? null : (this.items.find((element) => namesOf(element).includes(name)) ?? null);
  }

  names(): string[] {
    return this.items.flatMap(namesOf).filter((name) => name !== "");
  }
}

/** `children`, which likewise answers for its length and its ends without the index. */
export class ChildCollection extends ElementCollection {
  constructor(private readonly parent: ParentNode) {
    super(parent, () => chargingIndex(parent).childElements());
  }

  override get length(): number {
    return this.parent.childElementCount;
  }

  override item(index: number): Element | undefined {
    const { firstChild, lastChild, childElementCount } = this.parent;
    const first = firstChild?.isElement() ? firstChild : firstChild?.nextSibling;
    const last = lastChild?.isElement() ? lastChild : lastChild?.previousSibling;
    if (index === 0 && first?.isElement()) return first;
    return index === childElementCount - 1 && last?.isElement() ? last : this.items[index];
  }
}

function namesOf(element: Element): string[] {
  return element.htmlTag === "" ? [element.id] : [element.id, element.attribute("name") ?? ""];
}

export function descendantCollection(root: Node, accepts: (element: Element) => boolean): ElementCollection {
  return new ElementCollection(root, () => collectDescendants(root, accepts));
}

/** https://dom.spec.whatwg.org/#concept-getelementsbytagname */
export function elementsByTagName(root: Node, name: string): ElementCollection {
  const lowerName = root.document.type === "html" ? asciiLowercase(name) : name;
  return descendantCollection(
    root,
    (element) => name === "*" || element.qualifiedName === (element.htmlTag ? lowerName : name),
  );
}

export function elementsByTagNameNs(root: Node, namespace: string | null, localName: string): ElementCollection {
  return descendantCollection(
    root,
    (element) =>
      (namespace === "*" || element.namespace === (namespace || null)) &&
      (localName === "*" || element.localName === localName),
  );
}

/** https://dom.spec.whatwg.org/#concept-getelementsbyclassname */
export function elementsByClassName(root: Node, names: string): ElementCollection {
  const quirks = root.document.mode === "quirks";
  const wanted = splitOnWhitespace(quirks ? asciiLowercase(names) : names);
  return descendantCollection(root, (element) => {
    const classes = quirks ? element.classes.map(asciiLowercase) : element.classes;
    return wanted.length > 0 && wanted.every((name) => classes.includes(name));
  });
}

export const collectionBindings = [
  defineInterface({ name: "NodeList", impl: NodeList }, () => ({
    attributes: { length: (list) => list.length },
    operations: { item: operation([idl.unsignedLong], (list, index) => list.item(index)) },
    indexed: { length: (list) => list.length, get: (list, index) => list.item(index), iterable: true },
    trace: (list, tracer) => {
      tracer.bytes(list.roots.length * WORD_BYTES);
      for (const node of list.roots) traceNode(node, tracer);
    },
  })),
  defineInterface({ name: "HTMLCollection", impl: ElementCollection }, () => ({
    attributes: { length: (collection) => collection.length },
    operations: {
      item: operation([idl.unsignedLong], (collection, index) => collection.item(index) ?? null),
      namedItem: operation([idl.DOMString], (collection, name) => collection.namedItem(name)),
    },
    indexed: { length: (collection) => collection.length, get: (collection, index) => collection.item(index) },
    named: {
      get: (collection, name) => collection.namedItem(name) ?? undefined,
      names: (collection) => collection.names(),
      unenumerable: true,
    },
    trace: (collection, tracer) => traceNode(collection.root, tracer),
  })),
];
