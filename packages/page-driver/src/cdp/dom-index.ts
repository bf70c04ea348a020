// The DOM of a tab's documents, which supplies what the accessibility tree lacks: tags, attributes and hidden fields.
import type { ElementRecord } from "../interface/tree.js";
import { ignoring, isUnknownMethod } from "./link.js";
import type { Protocol, Send } from "./send.js";

export interface DomNode extends ElementRecord {
  readonly id: number;
  /** In the flat tree, where the browser gives that. */
  readonly parent: DomNode | null;
  readonly children: DomNode[];
  readonly document: DomDocument;
  /** Of a text node. */
  readonly text: string;
  value?: string;
  /** Of a checkbox, a radio button or an option. */
  checked?: boolean;
  listensForClicks?: boolean;
  /** Absent if it has no box. */
  style?: { readonly cursor: string; readonly display: string; readonly scrolls: string };
  content?: DomDocument;
}

export interface DomDocument {
  readonly url: string;
  readonly baseUrl: string;
  /** Absent for the main document when the browser does not say. */
  readonly frameId: string | undefined;
  /** In tree order, the document itself first. */
  readonly nodes: DomNode[];
  owner?: DomNode;
}

const TEXT_NODE = 3;
const STYLES = ["cursor", "display", "overflow-x", "overflow-y"];

/** Text, documents and pseudo-elements have a `tag` too: `#text`, `#document`, `::before`. */
export function isElement({ tag }: DomNode): boolean {
  return !/^[#:]/.test(tag);
}

export function recordOf({ id, tag, attributes }: DomNode): ElementRecord {
  return { id, tag, attributes };
}

/** The node, then its ancestors in its document. */
export function lineage(node: DomNode): DomNode[] {
  const nodes: DomNode[] = [];
  for (let each: DomNode | null = node; each !== null; each = each.parent) nodes.push(each);
  return nodes;
}

/** In tree order. */
export function* descendants(root: DomNode): Generator<DomNode> {
  const pending = root.children.toReversed();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    yield node;
    for (let at = node.children.length - 1; at >= 0; at--) pending.push(node.children[at]);
  }
}

export function attributeMap(pairs: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(pairs.flatMap((name, at) => (at % 2 === 0 ? [[name, pairs[at + 1]]] : [])));
}

export class DomIndex {
  readonly #byId = new Map<number, DomNode>();
  readonly main: DomDocument;

  /** A plain tree has no values, listeners or styles, so nothing in it is known to be clickable. */
  constructor(source: Protocol.DOMSnapshot.CaptureSnapshotResponse | Protocol.DOM.GetDocumentResponse) {
    this.main = "root" in source ? this.#addTree(source.root) : this.#addSnapshot(source);
  }

  static async read(send: Send): Promise<DomIndex> {
    const snapshot = await send("DOMSnapshot.captureSnapshot", { computedStyles: STYLES }).catch(
      ignoring(isUnknownMethod),
    );
    return new DomIndex(snapshot ?? (await send("DOM.getDocument", { depth: -1, pierce: true })));
  }

  get documents(): DomDocument[] {
    const documents = [this.main];
    for (const { nodes } of documents)
      for (const { content } of nodes) if (content !== undefined) documents.push(content);
    return documents;
  }

  node(id: ElementRecord["id"] | undefined): DomNode | undefined {
    return typeof id === "number" ? this.#byId.get(id) : undefined;
  }

  #add(
    document: DomDocument,
    parent: DomNode | null,
    source: Pick<Protocol.DOM.Node, "backendNodeId" | "nodeType" | "nodeName" | "nodeValue" | "attributes">,
  ): DomNode {
    const node: DomNode = {
      id: source.backendNodeId,
      tag: source.nodeName.toLowerCase(),
      attributes: attributeMap(source.attributes),
      text: source.nodeType === TEXT_NODE ? source.nodeValue : "",
      parent,
      children: [],
      document,
    };
    parent?.children.push(node);
    document.nodes.push(node);
    this.#byId.set(node.id, node);
    return node;
  }

  #addSnapshot({ documents: sources, strings }: Protocol.DOMSnapshot.CaptureSnapshotResponse): DomDocument {
    const text = (index = -1): string => strings[index] ?? "";
    const documents = sources.map(
      ({ documentURL, baseURL, frameId }): DomDocument => ({
        url: text(documentURL),
        baseUrl: text(baseURL),
        frameId: text(frameId),
        nodes: [],
      }),
    );
    for (const [position, { nodes: columns, layout }] of sources.entries()) {
      const { nodes } = documents[position];
      for (const [at, backendNodeId] of (columns.backendNodeId ?? []).entries()) {
        this.#add(documents[position], nodes[columns.parentIndex?.[at] ?? -1] ?? null, {
          backendNodeId,
          nodeType: columns.nodeType?.[at] ?? 0,
          nodeName: text(columns.nodeName?.[at]),
          nodeValue: text(columns.nodeValue?.[at]),
          attributes: columns.attributes?.[at].map((index) => text(index)),
        });
      }
      for (const { index = [], value = [] } of [columns.inputValue ?? {}, columns.textValue ?? {}] as Rare[])
        for (const [entry, at] of index.entries()) nodes[at].value = text(value[entry]);
      for (const flags of [columns.inputChecked, columns.optionSelected])
        for (const at of flags?.index ?? []) nodes[at].checked = true;
      for (const at of columns.isClickable?.index ?? []) nodes[at].listensForClicks = true;
      for (const [entry, at] of layout.nodeIndex.entries()) {
        const [cursor = "", display = "", ...overflow] = layout.styles[entry].map((index) => text(index));
        nodes[at].style ??= { cursor, display, scrolls: overflow.join(" ") };
      }
      const { index = [], value = [] }: Rare = columns.contentDocumentIndex ?? {};
      for (const [entry, at] of index.entries()) adopt(nodes[at], documents[value[entry]]);
    }
    return documents[0];
  }

  #addTree(root: Protocol.DOM.Node, frameId?: string): DomDocument {
    const document: DomDocument = { url: root.documentURL ?? "", baseUrl: root.baseURL ?? "", frameId, nodes: [] };
    const pending: [Protocol.DOM.Node, DomNode | null][] = [[root, null]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const [source, parent] = next;
      const node = this.#add(document, parent, source);
      if (source.contentDocument !== undefined) adopt(node, this.#addTree(source.contentDocument, source.frameId));
      const roots = source.shadowRoots?.filter(({ shadowRootType }) => shadowRootType !== "user-agent") ?? [];
      for (const child of [...roots, ...(source.children ?? [])].reverse()) pending.push([child, node]);
    }
    return document;
  }
}

type Rare = Partial<Protocol.DOMSnapshot.RareIntegerData>;

function adopt(owner: DomNode, content: DomDocument): void {
  owner.content = content;
  content.owner = owner;
}
