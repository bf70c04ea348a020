// The DOM as the page cannot disguise it. Even in an isolated world, a form's controls shadow its members by their names.
import { isFrameOwner } from "../../browser/frames.js";
import { DriverError, type ErrorCode } from "../../interface/errors.js";
import type { ElementRecord, NodeId } from "../../interface/tree.js";

export function member<Key extends keyof Element>(element: Element, key: Key): Element[Key] {
  const value: unknown = Reflect.get(Element.prototype, key, element);
  return (typeof value === "function" ? value.bind(element) : value) as Element[Key];
}

/** By type and not by `instanceof`, since each frame has classes of its own. */
export function isElement(node: Node): node is Element {
  return Reflect.get(Node.prototype, "nodeType", node) === Node.ELEMENT_NODE;
}

export function is<Tag extends keyof HTMLElementTagNameMap>(
  element: Element,
  ...tags: Tag[]
): element is HTMLElementTagNameMap[Tag] {
  return (
    tags.includes(member(element, "localName") as Tag) &&
    member(element, "namespaceURI") === "http://www.w3.org/1999/xhtml"
  );
}

export function attribute(element: Element, name: string): string | null {
  return member(element, "getAttribute")(name);
}

export function windowOf(element: Element): Window {
  return member(element, "ownerDocument").defaultView ?? window;
}

export function isEditable(element: Element): boolean {
  return (element as HTMLElement).isContentEditable === true;
}

export function isDisabled(element: Element): boolean {
  return member(element, "matches")(":disabled");
}

/** For a refusal that comes before any event. */
export function refuse(code: ErrorCode, message: string): never {
  throw new DriverError(code, message, { nothingSent: true });
}

export function ownsFrame(element: Element): boolean {
  return isFrameOwner({ tag: member(element, "localName") });
}

/** Null for a frame of another origin, which a script cannot enter. */
export function contentOf(owner: Element): Document | null {
  const content = ownsFrame(owner) ? (owner as HTMLIFrameElement).contentDocument : null;
  return content?.defaultView?.origin === window.origin ? content : null;
}

export type ShadowRootOf = (element: Element) => ShadowRoot | null;

/** One main document and its frames: the elements that have been given ids, and the ways between them. */
export class Dom {
  /** It begins each id, so that no id from another document or injection can find an element here. */
  readonly token = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  readonly #ids = new WeakMap<Element, string>();
  readonly #elements = new Map<NodeId, WeakRef<Element>>();
  readonly #collected = new FinalizationRegistry<string>((id) => this.#elements.delete(id));
  #issued = 0;

  constructor(readonly shadowRootOf: ShadowRootOf) {}

  idOf(element: Element): string {
    let id = this.#ids.get(element);
    if (id === undefined) {
      id = `${this.token}.${++this.#issued}`;
      this.#ids.set(element, id);
      this.#elements.set(id, new WeakRef(element));
      this.#collected.register(element, id);
    }
    return id;
  }

  find(id: NodeId): Element | undefined {
    const element = this.#elements.get(id)?.deref();
    return element && member(element, "isConnected") && member(element, "ownerDocument").defaultView
      ? element
      : undefined;
  }

  element(id: NodeId): Element {
    return this.find(id) ?? refuse("stale_ref", "The element has left the page.");
  }

  recordOf(element: Element): ElementRecord {
    const attributes = Object.fromEntries(
      Array.from(member(element, "attributes"), ({ name, value }) => [name, value]),
    );
    return { id: this.idOf(element), tag: member(element, "localName").toLowerCase(), attributes };
  }

  /** https://drafts.csswg.org/css-scoping/#flat-tree */
  flatChildren(element: Element): Node[] {
    const assigned = is(element, "slot") ? element.assignedNodes() : [];
    return assigned.length > 0
      ? assigned
      : Array.from(this.shadowRootOf(element)?.childNodes ?? member(element, "childNodes"));
  }

  /** The element, then its ancestors in the flat tree of its document. */
  lineage(element: Element): Element[] {
    const elements: Element[] = [];
    for (let each: Element | undefined = element; each !== undefined; ) {
      elements.push(each);
      const parent: Node | null = member(each, "assignedSlot") ?? member(each, "parentNode");
      const isRoot: boolean = parent?.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
      each = isRoot ? (parent as ShadowRoot).host : parent !== null && isElement(parent) ? parent : undefined;
    }
    return elements;
  }

  /** All the elements of a document, shown or not, in shadow-including order. */
  allElements(root: Document): Element[] {
    const elements: Element[] = [];
    const pending = Array.from(root.children);
    for (let element = pending.pop(); element !== undefined; element = pending.pop()) {
      elements.push(element);
      for (const children of [member(element, "children"), this.shadowRootOf(element)?.children ?? []])
        for (let at = children.length - 1; at >= 0; at--) pending.push(children[at]);
    }
    return elements;
  }

  /** Follows `pick` from a document into shadow roots, for as long as it finds something deeper. */
  innermost(root: Document, pick: (scope: DocumentOrShadowRoot) => Element | null): Element | null {
    let element = pick(root);
    while (element !== null) {
      const shadow = this.shadowRootOf(element);
      const inner = shadow && pick(shadow);
      if (inner === null || member(inner, "getRootNode")() !== shadow) break;
      element = inner;
    }
    return element;
  }

  /** Null if no element of the document has the focus. */
  focusedIn(root: Document): Element | null {
    const element = this.innermost(root, ({ activeElement }) => activeElement);
    return element !== null && element === root.body && !isEditable(element) ? null : element;
  }
}
