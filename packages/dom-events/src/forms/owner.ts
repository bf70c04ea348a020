import {
  compareTreeOrder,
  type Element,
  enclosingTag,
  filterDescendants,
  referencedElement,
  rootsReaching,
} from "@stillpage/html-parser";
import { controlState } from "../controls/control-state.js";
import { buttonType, isInput } from "../controls/input-type.js";
import { customControl } from "../controls/internals.js";
import { documentState } from "../state/document-state.js";

const LISTED = new Set(["button", "fieldset", "input", "object", "output", "select", "textarea"]);
const enclosingForm = enclosingTag("form");

/** https://html.spec.whatwg.org/multipage/forms.html#category-listed */
export function isListed(element: Element): boolean {
  return LISTED.has(element.htmlTag) || customControl(element) !== null;
}

/** https://html.spec.whatwg.org/multipage/forms.html#category-submit, less custom elements. */
export function isSubmittable({ htmlTag }: Element): boolean {
  return htmlTag === "input" || htmlTag === "button" || htmlTag === "select" || htmlTag === "textarea";
}

export function isSubmitButton(element: Element): boolean {
  return element.htmlTag === "button" ? buttonType(element) === "submit" : isInput(element, "submit", "image");
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#reset-the-form-owner */
export function formOwner(control: Element): Element | null {
  if (control.isConnected && isListed(control) && control.hasAttribute("form")) {
    const named = referencedElement(control, "form");
    return named?.htmlTag === "form" ? named : null;
  }
  // Markup such as <table><form><tr> leaves the form empty, and the parser remembers whose controls follow.
  const parserForm = control.rare?.parserForm;
  if (parserForm !== undefined && !control.hasAttribute("form") && parserForm.root() === control.root())
    return parserForm;
  return enclosingForm(control);
}

/** The listed elements that a form owns, or that a fieldset contains, in tree order. Image buttons are included. */
export function formControls(container: Element): readonly Element[] {
  const state = controlState(container);
  const { version } = container.document.family;
  if (state.controls?.version !== version) state.controls = { version, list: findControls(container) };
  return state.controls.list;
}

function findControls(container: Element): Element[] {
  if (container.htmlTag !== "form") return filterDescendants(container, isListed);
  const looksOutside = !container.isConnected || documentState(container.document).hasRemoteControls;
  const roots = looksOutside ? rootsReaching(container) : [container];
  const isOwned = (element: Element): boolean => isListed(element) && formOwner(element) === container;
  const controls = roots.flatMap((root) => filterDescendants(root, isOwned));
  return roots.length > 1 ? controls.sort(compareTreeOrder) : controls;
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#default-button */
export function defaultButton(form: Element): Element | null {
  return formControls(form).find(isSubmitButton) ?? null;
}
