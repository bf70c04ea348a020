import { Attr, type Element, Namespace, type Node } from "@stillpage/html-parser";

function startOfLookup(node: Node): Element | null {
  if (node.isElement()) return node;
  if (node.isDocument()) return node.documentElement;
  return node instanceof Attr ? node.ownerElement : node.parentElement;
}

/** https://dom.spec.whatwg.org/#locate-a-namespace */
export function locateNamespace(node: Node, prefix: string | null): string | null {
  for (let element = startOfLookup(node); element !== null; element = element.parentElement) {
    if (prefix === "xml" || prefix === "xmlns") return Namespace[prefix];
    if (element.namespace !== null && element.prefix === prefix) return element.namespace;
    const declaration = element.findAttribute(prefix ?? "xmlns", Namespace.xmlns);
    if (declaration !== null) return declaration.value || null;
  }
  return null;
}

/** https://dom.spec.whatwg.org/#locate-a-namespace-prefix */
export function locatePrefix(node: Node, namespace: string): string | null {
  for (let element = startOfLookup(node); element !== null; element = element.parentElement) {
    if (element.namespace === namespace && element.prefix !== null) return element.prefix;
    const declaration = element.attributes.find(({ prefix, value }) => prefix === "xmlns" && value === namespace);
    if (declaration !== undefined) return declaration.localName;
  }
  return null;
}
