// Attributes that name other elements, and the shadow roots that pass such a reference on to an element of their own.
// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#attr-associated-elements
// https://github.com/WICG/webcomponents/blob/gh-pages/proposals/reference-target-explainer.md
import { splitOnWhitespace } from "../strings.js";
import type { Element } from "./element.js";
import type { Node } from "./node.js";
import { elementById } from "./traversal.js";

/** The element that a reference to `element` ends at. Null if a shadow root names a target that it lacks. */
export function referenceTargetOf(element: Element | null): Element | null {
  let target = element;
  while (target?.shadowRoot && target.shadowRoot.referenceTarget !== null) {
    target = target.shadowRoot.ids.first(target.shadowRoot.referenceTarget);
  }
  return target;
}

/** The roots of the trees from which an id can reach `target`, its own first. */
export function rootsReaching(target: Element): Node[] {
  const roots = [target.root()];
  let [root, inner] = [roots[0], target];
  while (root.isShadowRoot() && root.referenceTarget !== null && root.ids.first(root.referenceTarget) === inner) {
    inner = root.host;
    root = inner.root();
    roots.push(root);
  }
  return roots;
}

/** An assigned element counts while it is in the tree of `element`, or in one around that. */
function assignedElements(element: Element, name: string): Element[] | undefined {
  const assigned = element.rare?.references?.get(name);
  if (assigned === undefined) return undefined;
  const roots = new Set([element.root()]);
  for (const root of roots) if (root.isShadowRoot()) roots.add(root.host.root());
  return assigned.filter((each) => roots.has(each.root()));
}

/** What an attribute that holds one id stands for. */
export function referencedElement(element: Element, name: string): Element | null {
  const id = element.attribute(name);
  if (id === null) return null;
  return referenceTargetOf(assignedElements(element, name)?.[0] ?? elementById(element.root(), id));
}

/** What an attribute that holds a list of ids stands for. */
export function referencedElements(element: Element, name: string): Element[] {
  const ids = element.attribute(name);
  if (ids === null) return [];
  const root = element.root();
  const named = assignedElements(element, name) ?? splitOnWhitespace(ids).map((id) => elementById(root, id));
  return named.flatMap((each) => referenceTargetOf(each) ?? []);
}

/** Makes an attribute stand for elements that need have no id, until it next changes. Null removes it. */
export function assignReferences(element: Element, name: string, targets: readonly Element[] | null): void {
  element.toggleAttribute(name, targets !== null);
  if (targets === null) return;
  for (const target of targets) target.ensureRare().isAssigned = true;
  const rare = element.ensureRare();
  rare.references ??= new Map();
  rare.references.set(name, targets);
}
