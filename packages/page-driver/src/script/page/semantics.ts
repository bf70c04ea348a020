// An element's role, name and states, in the spelling of Chromium's accessibility tree where ARIA has none.
import { computeAccessibleName, getRole } from "dom-accessibility-api";
import type { NodeStates, SelectOption } from "../../interface/tree.js";
import { VALUELESS_INPUTS } from "../../policy/sensitive.js";
import { attribute, is, isDisabled, isEditable, member, ownsFrame } from "./dom.js";

/** The driver shows no name for these, and the name of a row or a cell costs all its text. */
const NAMELESS_ROLES =
  /^(?:generic|none|presentation|cell|gridcell|columnheader|rowheader|row|rowgroup|listitem|paragraph)$/;
const CHECKABLE_ROLES = /^(?:checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;
const ROLES_BY_TAG: Readonly<Record<string, string>> = {
  br: "LineBreak",
  canvas: "Canvas",
  video: "Video",
  audio: "Audio",
  meter: "meter",
  search: "search",
  html: "generic",
};

export function roleOf(element: Element): string {
  const declared = attribute(element, "role")?.trim().toLowerCase().split(/\s+/)[0];
  // The library would trip on a form's shadowed members.
  if (is(element, "form")) return declared || "form";
  if (ownsFrame(element)) return "Iframe";
  const tag = element.localName;
  if (!declared && Object.hasOwn(ROLES_BY_TAG, tag)) return ROLES_BY_TAG[tag];
  if (!declared && is(element, "header", "footer") && element.closest("article, aside, main, nav, section"))
    return "generic";
  if (!declared && is(element, "section") && !element.matches("[aria-label], [aria-labelledby]")) return "generic";
  if (!declared && is(element, "input") && element.type === "file") return "button";
  return getRole(element) ?? (is(element, "input") ? "textbox" : "generic");
}

export function nameOf(element: Element, role: string): string {
  const label = attribute(element, "aria-label") ?? "";
  if (is(element, "form") || (NAMELESS_ROLES.test(role) && !isEditingHost(element))) return label;
  const name = computeAccessibleName(element, { computedStyleSupportsPseudoElements: true });
  return name || label || (attribute(element, "placeholder") ?? attribute(element, "title") ?? "");
}

function isEditingHost(element: Element): boolean {
  const parent = member(element, "parentElement");
  return isEditable(element) && !(parent !== null && isEditable(parent));
}

export function valueOfField(element: Element): string | undefined {
  if (is(element, "input") && element.type === "file")
    return Array.from(element.files ?? [], ({ name }) => name).join(", ");
  if (is(element, "input")) return VALUELESS_INPUTS.has(element.type) ? undefined : element.value;
  if (is(element, "textarea", "progress", "meter")) return String(element.value);
  // biome-ignore lint/performance/useDomNodeTextContent: the value is what is rendered, with its line breaks
  if (isEditingHost(element)) return (element as HTMLElement).innerText;
  return attribute(element, "aria-valuetext") ?? attribute(element, "aria-valuenow") ?? undefined;
}

export function optionsOf({ options }: HTMLSelectElement): SelectOption[] {
  return Array.from(options, (option) => {
    const { label, value, selected } = option;
    return { label, value, selected, disabled: option.matches("[disabled], optgroup[disabled] *") };
  });
}

function ariaState(element: Element, name: string): boolean | "mixed" | undefined {
  const token = attribute(element, `aria-${name}`)?.toLowerCase();
  return !token || token === "undefined" ? undefined : token === "mixed" ? token : token !== "false";
}

function checkedness(element: Element, role: string): NodeStates["checked"] {
  if (is(element, "input") && /^(?:checkbox|radio)$/.test(element.type))
    return element.indeterminate ? "mixed" : element.checked;
  return CHECKABLE_ROLES.test(role) ? (ariaState(element, "checked") ?? false) : undefined;
}

export function statesOfElement(element: Element, role: string): NodeStates {
  const field = is(element, "input", "textarea", "select") ? element : undefined;
  const holds = (name: string): true | undefined =>
    ariaState(element, name) === true || field?.hasAttribute(name) || undefined;
  // A required field that is still empty is not yet in error.
  const isInvalid = field?.willValidate && !field.validity.valid && !field.validity.valueMissing;
  const level = Number(attribute(element, "aria-level") ?? /^h([1-6])$/.exec(member(element, "localName"))?.[1] ?? 2);
  return {
    checked: checkedness(element, role),
    pressed: ariaState(element, "pressed"),
    disabled:
      isDisabled(element) ||
      (role !== "generic" && member(element, "closest")("[aria-disabled=true]") !== null) ||
      undefined,
    readonly: holds("readonly"),
    required: holds("required"),
    invalid: holds("invalid") || isInvalid || undefined,
    expanded: is(element, "summary") ? element.parentElement?.hasAttribute("open") : holds("expanded"),
    selected: holds("selected"),
    editable: isEditingHost(element) || undefined,
    level: role === "heading" ? level : undefined,
  };
}
