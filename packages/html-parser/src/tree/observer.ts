import type { Attribute } from "./attribute.js";
import type { CharacterData } from "./character-data.js";
import type { Document } from "./document.js";
import type { Element } from "./element.js";
import type { ShadowRoot } from "./fragment.js";
import type { Node, ParentNode } from "./node.js";

/** What one `childList` mutation record says. */
export interface ChildrenChange {
  readonly parent: ParentNode;
  readonly added: readonly Node[];
  readonly removed: readonly Node[];
  readonly previousSibling: Node | null;
  readonly nextSibling: Node | null;
}

/**
 * How higher layers follow a document's nodes, connected or not. Only `afterInsertion` may run page script:
 * the others are called in the middle of an algorithm, and must not change any node's children.
 */
export interface TreeObserver {
  /**
   * `node` has just been linked in, with its subtree. Not repeated for descendants. `isMove` is for `moveBefore`, after
   * which the subtree has the state that it had before, and no `afterInsertion` follows.
   */
  inserted?(node: Node, isMove: boolean): void;
  /** `node` is about to be unlinked, and still has its place. */
  removing?(node: Node, isMove: boolean): void;
  /** `node` has just been unlinked, with its subtree. It was connected if `oldParent` is. */
  removed?(node: Node, oldParent: ParentNode, isMove: boolean): void;
  /** Once for each DOM operation, however many nodes it moved. */
  childrenChanged?(change: ChildrenChange): void;
  /** https://dom.spec.whatwg.org/#concept-node-post-connection-ext */
  afterInsertion?(nodes: readonly Node[]): void;
  /**
   * `oldValue` is null for a new attribute and `value` for a removed one. Not called for the attributes that
   * an element is born with: see `created`.
   */
  attributeChanged?(element: Element, attribute: Attribute, oldValue: string | null, value: string | null): void;
  dataChanged?(node: CharacterData, oldData: string, offset: number, removed: number, inserted: number): void;
  /** The parser or a clone has made `element` with its attributes, and not yet inserted it. */
  created?(element: Element): void;
  /** The parser has seen the end of `element`. Not called for void elements. */
  finishedParsing?(element: Element): void;
  /** https://dom.spec.whatwg.org/#concept-node-clone-ext */
  cloned?(source: Element, copy: Element): void;
  /** Called on the new document's observers, for the root of the adopted subtree. */
  adopted?(node: Node, oldDocument: Document): void;
  shadowAttached?(shadowRoot: ShadowRoot): void;
  /** `assign()` has changed the nodes that `slot` shows. */
  slotAssigned?(slot: Element): void;
}
