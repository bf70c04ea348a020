import {
  compareTreeOrder,
  type Element,
  filterDescendants,
  findDescendant,
  type Node,
  referencedElement,
  referenceTargetOf,
  rootsReaching,
} from "@stillpage/html-parser";
import { targetData } from "../events/target.js";
import { isInput } from "./input-type.js";
import { customControl } from "./internals.js";

const LABELABLE = new Set(["button", "input", "meter", "output", "progress", "select", "textarea"]);

export function isLabelable(element: Element): boolean {
  return LABELABLE.has(element.htmlTag) ? !isInput(element, "hidden") : customControl(element) !== null;
}

/** https://html.spec.whatwg.org/multipage/forms.html#labeled-control */
export function labeledControl(label: Element): Element | null {
  const isControl = (element: Element | null): boolean => element !== null && isLabelable(element);
  const match = label.hasAttribute("for")
    ? referencedElement(label, "for")
    : referenceTargetOf(findDescendant(label, (element) => isControl(referenceTargetOf(element))));
  return isControl(match) ? match : null;
}

/** https://html.spec.whatwg.org/multipage/forms.html#dom-lfe-labels */
export function labelsOf(control: Element): Element[] {
  const roots = rootsReaching(control);
  const labels = roots.flatMap((root) => labelIndex(root).get(control) ?? []);
  return roots.length > 1 ? labels.sort(compareTreeOrder) : labels;
}

/** One walk serves every control of a tree until it changes, since an accessibility tree asks for them all. */
function labelIndex(root: Node): Map<Element | null, Element[]> {
  const data = targetData(root);
  const { version } = root.document.family;
  if (data.labels?.version === version) return data.labels.byControl;
  const labels = filterDescendants(root, (element) => element.htmlTag === "label");
  if (root.isElement() && root.htmlTag === "label") labels.unshift(root);
  const byControl = new Map<Element | null, Element[]>();
  for (const label of labels) {
    const labelled = labeledControl(label);
    if (!byControl.get(labelled)?.push(label)) byControl.set(labelled, [label]);
  }
  data.labels = { version, byControl };
  return byControl;
}
