import { Attr } from "./attribute.js";
import { CdataSection, Comment, ProcessingInstruction, Text } from "./character-data.js";
import { Document, DocumentType } from "./document.js";
import { Element } from "./element.js";
import { attachShadow, DocumentFragment } from "./fragment.js";
import { insert } from "./mutation.js";
import type { Node, ParentNode } from "./node.js";
import { chooseRegistry, type RegistryChoice, registryChoice } from "./registries.js";

/** https://dom.spec.whatwg.org/#concept-node-clone. `registry` is for the elements that have none. */
export function cloneNode(
  node: Node,
  deep: boolean,
  document: Document = node.document,
  registry: RegistryChoice = null,
): Node {
  // Each entry is the next child to copy, the parent that receives it, and the registry to fall back on.
  const pending: [Node | null, ParentNode, RegistryChoice][] = [];

  const cloneAndSchedule = (source: Node, owner: Document, withChildren: boolean, fallback: RegistryChoice): Node => {
    const copy = source.isElement() ? cloneElement(source, owner, fallback) : cloneSingle(source, owner);
    if (withChildren && source.firstChild !== null) pending.push([source.firstChild, copy as ParentNode, fallback]);
    if (!source.isElement() || !copy.isElement()) return copy;

    const content = withChildren ? source.rare?.templateContent : undefined;
    if (content && copy.templateContent) pending.push([content.firstChild, copy.templateContent, null]);
    if (source.shadowRoot?.options.clonable) {
      const { options, referenceTarget, registry } = source.shadowRoot;
      const shadowRoot = attachShadow(copy, { ...options, referenceTarget, registry });
      shadowRoot.declarative = source.shadowRoot.declarative;
      shadowRoot.isAvailableToInternals = source.shadowRoot.isAvailableToInternals;
      pending.push([source.shadowRoot.firstChild, shadowRoot, registry === "global" ? registry : null]);
    }
    return copy;
  };

  const root = cloneAndSchedule(node, document, deep, registry);
  for (let entry = pending.pop(); entry !== undefined; entry = pending.pop()) {
    const [source, parent, fallback] = entry;
    if (source === null) continue;
    if (source.nextSibling !== null) pending.push([source.nextSibling, parent, fallback]);
    insert(cloneAndSchedule(source, parent.document, true, fallback), parent, null);
  }
  return root;
}

function cloneSingle(node: Node, document: Document): Node {
  if (node instanceof CdataSection) return new CdataSection(document, node.data);
  if (node instanceof Text) return new Text(document, node.data);
  if (node instanceof Comment) return new Comment(document, node.data);
  if (node instanceof ProcessingInstruction) return new ProcessingInstruction(document, node.target, node.data);
  if (node instanceof DocumentType) return new DocumentType(document, node.name, node.publicId, node.systemId);
  if (node instanceof Attr) return new Attr(document, node.attribute.copy());
  if (!(node instanceof Document)) return new DocumentFragment(document);

  const { url, type, contentType, encoding, family } = node;
  const copy = new Document({ url, type, contentType, encoding, family });
  copy.mode = node.mode;
  if (node.registry !== "global") copy.registry = node.registry;
  copy.observers = node.observers;
  return copy;
}

function cloneElement(source: Element, document: Document, fallback: RegistryChoice): Element {
  const attributes = source.attributes.map((attribute) => attribute.copy());
  const copy = new Element(document, source.localName, source.namespace, source.prefix, attributes);
  if (source.rare?.isValue !== undefined) copy.ensureRare().isValue = source.rare.isValue;
  chooseRegistry(copy, registryChoice(source) ?? fallback);
  for (const observer of document.observers) {
    observer.created?.(copy);
    observer.cloned?.(source, copy);
  }
  return copy;
}
