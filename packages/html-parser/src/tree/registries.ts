// Which custom element registry a node belongs to: https://dom.spec.whatwg.org/#element-custom-element-registry
import type { Element } from "./element.js";
import type { Node } from "./node.js";

/** That of the document's window, a scoped one that only a higher layer understands, or none. */
export type RegistryChoice = "global" | object | null;

export function registryChoice(node: Node): RegistryChoice {
  if (node.isDocument()) return node.registry;
  const own = node.isElement() ? node.rare?.registry : node.isShadowRoot() ? node.registry : null;
  if (own !== undefined && own !== "global") return own;
  return node.document.registry === "global" ? "global" : null;
}

/** Most elements have the global registry, or are in a document without one. Those need no note. */
export function chooseRegistry(element: Element, choice: RegistryChoice): void {
  const isUsual = choice === "global" || (choice === null && element.document.registry !== "global");
  if (!isUsual) element.ensureRare().registry = choice;
  else if (element.rare?.registry !== undefined) element.rare.registry = undefined;
}

/** `element` has just changed documents, after its parent. Having had no registry, it may take the global one. */
export function adoptRegistry(element: Element, old: RegistryChoice): void {
  if (old !== null) return;
  const { parent } = element;
  const isTop = parent === null || !(parent.isElement() || parent.isShadowRoot());
  chooseRegistry(element, isTop || registryChoice(parent) === "global" ? "global" : null);
}
