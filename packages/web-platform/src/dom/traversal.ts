// https://dom.spec.whatwg.org/#traversal
import { type Anchor, attachAnchor, detachAnchor } from "@stillpage/dom-events";
import {
  type Document,
  DomError,
  following,
  followingSkippingChildren,
  isInclusiveAncestor,
  type Node,
  preceding,
} from "@stillpage/html-parser";
import { call, chargeBytes, isCallable, type JSObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { ANCHOR_BYTES } from "../events/listeners.js";
import { attribute, defineInterface, definePartial, idl, operation, toScript } from "../idl/index.js";
import { chargeVisits, traceNode } from "./metering.js";

const ACCEPT = 1;
const REJECT = 2;
const SKIP = 3;
const SHOW_ALL = 0xffff_ffff;
/** By node type, from 1. */
const SHOWN_KINDS = `ELEMENT ATTRIBUTE TEXT CDATA_SECTION ENTITY_REFERENCE ENTITY PROCESSING_INSTRUCTION COMMENT DOCUMENT
  DOCUMENT_TYPE DOCUMENT_FRAGMENT NOTATION`;

type Child = "firstChild" | "lastChild";
type Sibling = "nextSibling" | "previousSibling";

abstract class Traverser {
  current: Node;
  private isFiltering = false;

  constructor(
    readonly root: Node,
    readonly whatToShow: number,
    readonly filter: JSObject | null,
  ) {
    this.current = root;
  }

  trace(tracer: Tracer): void {
    traceNode(this.root, tracer);
    traceNode(this.current, tracer);
    tracer.visit(this.filter);
  }

  /** https://dom.spec.whatwg.org/#concept-node-filter */
  protected judge(node: Node): number {
    if (this.isFiltering) throw new DomError("InvalidStateError", "The filter is already running.");
    chargeVisits(1);
    const { filter } = this;
    if ((this.whatToShow & (1 << (node.nodeType - 1))) === 0) return SKIP;
    if (filter === null) return ACCEPT;
    this.isFiltering = true;
    try {
      const args = [toScript(node)];
      const verdict = isCallable(filter as Value)
        ? filter.call(undefined, args)
        : call(filter.get("acceptNode"), filter, args);
      return idl.unsignedShort.convert(verdict);
    } finally {
      this.isFiltering = false;
    }
  }
}

class NodeIterator extends Traverser implements Anchor {
  isBefore = true;

  step(backwards: boolean): Node | null {
    const advance = (node: Node): Node | null => (backwards ? preceding : following)(node, this.root);
    let node = this.isBefore === backwards ? advance(this.current) : this.current;
    while (node !== null && this.judge(node) !== ACCEPT) node = advance(node);
    if (node !== null) this.moveTo(node, backwards);
    return node;
  }

  /** https://dom.spec.whatwg.org/#nodeiterator-pre-removing-steps */
  subtreeRemoving(removed: Node): void {
    if (isInclusiveAncestor(removed, this.root)) return;
    const next = this.isBefore ? followingSkippingChildren(removed, this.root) : null;
    this.moveTo(next ?? preceding(removed, this.root) ?? this.root, next !== null);
  }

  private moveTo(node: Node, isBefore: boolean): void {
    detachAnchor(this.current, this);
    attachAnchor(node, this);
    this.current = node;
    this.isBefore = isBefore;
  }
}

class TreeWalker extends Traverser {
  parent(): Node | null {
    for (let node = this.above(this.current); node !== null; node = this.above(node)) {
      if (this.judge(node) === ACCEPT) return this.arrive(node);
    }
    return null;
  }

  /** https://dom.spec.whatwg.org/#concept-traverse-children */
  child(end: Child, onwards: Sibling): Node | null {
    let node: Node | null = this.current[end];
    while (node !== null) {
      const verdict = this.judge(node);
      if (verdict === ACCEPT) return this.arrive(node);
      const inner: Node | null = verdict === SKIP ? node[end] : null;
      while (inner === null && node[onwards] === null) {
        node = node.parent;
        if (node === null || node === this.root || node === this.current) return null;
      }
      node = inner ?? node[onwards];
    }
    return null;
  }

  /** https://dom.spec.whatwg.org/#concept-traverse-siblings */
  sibling(end: Child, onwards: Sibling): Node | null {
    let node: Node | null = this.current;
    if (node === this.root) return null;
    do {
      for (let next: Node | null = node[onwards]; next !== null; ) {
        node = next;
        const verdict = this.judge(node);
        if (verdict === ACCEPT) return this.arrive(node);
        next = (verdict === REJECT ? null : node[end]) ?? node[onwards];
      }
      node = node.parent;
    } while (node !== null && node !== this.root && this.judge(node) !== ACCEPT);
    return null;
  }

  previous(): Node | null {
    let node: Node | null = this.current;
    while (node !== null && node !== this.root) {
      const sibling: Node | null = node.previousSibling;
      node = sibling ?? node.parent;
      if (node === null) return null;
      let verdict = this.judge(node);
      while (sibling !== null && verdict !== REJECT && node.lastChild !== null) {
        node = node.lastChild;
        verdict = this.judge(node);
      }
      if (verdict === ACCEPT) return this.arrive(node);
    }
    return null;
  }

  next(): Node | null {
    let node = following(this.current, this.root);
    while (node !== null) {
      const verdict = this.judge(node);
      if (verdict === ACCEPT) return this.arrive(node);
      node = (verdict === REJECT ? followingSkippingChildren : following)(node, this.root);
    }
    return null;
  }

  private above(node: Node): Node | null {
    return node === this.root ? null : node.parent;
  }

  private arrive(node: Node): Node {
    this.current = node;
    return node;
  }
}

export const traversalBindings = [
  defineInterface({ name: "NodeFilter" }, () => ({
    constants: {
      FILTER_ACCEPT: ACCEPT,
      FILTER_REJECT: REJECT,
      FILTER_SKIP: SKIP,
      SHOW_ALL,
      ...Object.fromEntries(SHOWN_KINDS.split(/\s+/).map((kind, index) => [`SHOW_${kind}`, 1 << index])),
    },
  })),
  definePartial<Traverser>(["NodeIterator", "TreeWalker"], () => ({
    attributes: { root: (self) => self.root, whatToShow: (self) => self.whatToShow, filter: (self) => self.filter },
  })),
  defineInterface({ name: "NodeIterator", impl: NodeIterator }, () => ({
    attributes: {
      referenceNode: (iterator) => iterator.current,
      pointerBeforeReferenceNode: (iterator) => iterator.isBefore,
    },
    operations: {
      nextNode: operation([], (iterator) => iterator.step(false)),
      previousNode: operation([], (iterator) => iterator.step(true)),
      // The specification keeps this method, and has it do nothing.
      detach: operation([], () => {}),
    },
  })),
  defineInterface({ name: "TreeWalker", impl: TreeWalker }, () => ({
    attributes: {
      currentNode: attribute(
        idl.node,
        (walker) => walker.current,
        (walker, node) => {
          walker.current = node;
        },
      ),
    },
    operations: {
      parentNode: operation([], (walker) => walker.parent()),
      firstChild: operation([], (walker) => walker.child("firstChild", "nextSibling")),
      lastChild: operation([], (walker) => walker.child("lastChild", "previousSibling")),
      nextSibling: operation([], (walker) => walker.sibling("firstChild", "nextSibling")),
      previousSibling: operation([], (walker) => walker.sibling("lastChild", "previousSibling")),
      previousNode: operation([], (walker) => walker.previous()),
      nextNode: operation([], (walker) => walker.next()),
    },
  })),
  definePartial<Document>(["Document"], () => {
    const args = [
      idl.node,
      idl.optional(idl.unsignedLong, SHOW_ALL),
      idl.optional(idl.nullable(idl.object), null),
    ] as const;
    return {
      operations: {
        createTreeWalker: operation(args, (_, root, shown, filter) => new TreeWalker(root, shown, filter)),
        createNodeIterator: operation(args, (_, root, shown, filter) => {
          chargeBytes(ANCHOR_BYTES);
          return new NodeIterator(root, shown, filter);
        }),
      },
    };
  }),
];
