// States and properties, under the names of the protocol's `Accessibility.AXPropertyName`.
import {
  blockingDialog,
  editableState,
  focusedElement,
  isChecked,
  isDisabled,
  isFocusable,
  isIndeterminate,
  isInput,
  isInTopLayer,
  isListed,
  isSelected,
  isTextControl,
  isValid,
  selectOf,
  suffersFrom,
  willValidate,
} from "@stillpage/dom-events";
import { type Element, hrefOf, isLink, parseInteger, referencedElement, resolveUrl } from "@stillpage/html-parser";
import { booleanAttribute, textAttribute, tokenAttribute, wordSet } from "./aria.js";
import { rangeOf } from "./values.js";

export type AccessibleProperties = Record<string, string | number | boolean>;

/** What an element's ancestors in the accessibility tree pass down. */
export interface Inherited {
  readonly isAriaDisabled: boolean;
  readonly editable: "richtext" | "plaintext" | null;
  readonly listDepth: number;
  readonly treeDepth: number;
}

export const NOTHING_INHERITED: Inherited = { isAriaDisabled: false, editable: null, listDepth: 0, treeDepth: 0 };

/** A property is left out where it is null. */
type Candidates = Record<string, string | number | boolean | null>;

const CHECKABLE = wordSet("checkbox radio switch menuitemcheckbox menuitemradio");
const TRISTATE = wordSet("checkbox menuitemcheckbox");
const SELECTABLE = wordSet("option tab treeitem row gridcell columnheader rowheader");
const TEXT_BOXES = wordSet("textbox searchbox");
const REQUIRABLE = wordSet("textbox searchbox combobox listbox spinbutton radiogroup tree checkbox switch");
const MULTISELECTABLE = wordSet("listbox grid tablist tree treegrid");
const EXPANDABLE = wordSet(`application button checkbox columnheader combobox gridcell link menuitem menuitemcheckbox
  menuitemradio row rowheader switch tab treeitem`);
const POPUP_KINDS = wordSet("menu listbox tree grid dialog");
const HORIZONTAL = wordSet("slider separator tablist toolbar menubar");
const VERTICAL = wordSet("listbox menu tree scrollbar");
const LIVENESS = new Map([
  ["alert", "assertive"],
  ["status", "polite"],
  ["log", "polite"],
]);
const DEFAULT_HEADING_LEVEL = 2;

/** What holds for the element itself and for its children. */
export function inherit(outer: Inherited, element: Element, role: string): Inherited {
  const state = editableState(element);
  const editable = state === "true" ? "richtext" : state === "plaintext-only" ? "plaintext" : null;
  return {
    isAriaDisabled: outer.isAriaDisabled || booleanAttribute(element, "aria-disabled") === true,
    editable: state === "inherit" ? outer.editable : editable,
    listDepth: outer.listDepth + (role === "list" ? 1 : 0),
    treeDepth: role === "tree" ? 1 : outer.treeDepth + (role === "group" ? 1 : 0),
  };
}

function tristate(element: Element, attribute: string, allowsMixed: boolean): string | null {
  const token = tokenAttribute(element, attribute);
  if (token === "mixed") return allowsMixed ? token : "false";
  return token === null ? null : `${token !== "false"}`;
}

function checked(element: Element, role: string): string | null {
  if (role === "option" || role === "treeitem") return tristate(element, "aria-checked", true);
  if (!CHECKABLE.has(role)) return null;
  if (!isInput(element, "checkbox", "radio")) return tristate(element, "aria-checked", TRISTATE.has(role)) ?? "false";
  return TRISTATE.has(role) && isIndeterminate(element) ? "mixed" : `${isChecked(element)}`;
}

function expanded(element: Element, role: string): boolean | null {
  if (role === "DisclosureTriangle") return element.parentElement?.hasAttribute("open") ?? false;
  if (element.htmlTag === "select") return role === "combobox" ? false : null;
  if (!EXPANDABLE.has(role)) return null;
  const popover = role === "button" ? referencedElement(element, "popovertarget") : null;
  return (
    booleanAttribute(element, "aria-expanded") ?? (popover?.hasAttribute("popover") ? isInTopLayer(popover) : null)
  );
}

function selected(element: Element, role: string): boolean | null {
  if (element.htmlTag === "option") return isSelected(element);
  return SELECTABLE.has(role) ? booleanAttribute(element, "aria-selected") : null;
}

/** A required field that is still empty is not yet in error. */
function invalid(element: Element): string | null {
  const declared = booleanAttribute(element, "aria-invalid");
  if (declared !== null) return `${declared}`;
  if (!isListed(element)) return null;
  return `${willValidate(element) && !isValid(element) && !suffersFrom(element, "valueMissing")}`;
}

function level(element: Element, role: string, inherited: Inherited): number | null {
  const declared = parseInteger(textAttribute(element, "aria-level")) ?? 0;
  const explicit = declared > 0 ? declared : null;
  if (role === "heading")
    return explicit ?? parseInteger(/^h([1-6])$/.exec(element.htmlTag)?.[1] ?? null) ?? DEFAULT_HEADING_LEVEL;
  if (role === "listitem") return explicit ?? Math.max(inherited.listDepth, 1);
  if (role === "treeitem") return explicit ?? Math.max(inherited.treeDepth, 1);
  return role === "row" ? explicit : null;
}

function hasPopup(element: Element, role: string): string | null {
  const token = tokenAttribute(element, "aria-haspopup");
  if (token === "true") return "menu";
  if (token !== null) return POPUP_KINDS.has(token) ? token : null;
  if (role !== "combobox") return null;
  return element.htmlTag === "select" ? "menu" : "listbox";
}

function orientation(element: Element, role: string): string | null {
  if (!HORIZONTAL.has(role) && !VERTICAL.has(role)) return null;
  const token = tokenAttribute(element, "aria-orientation");
  if (token === "horizontal" || token === "vertical") return token;
  return HORIZONTAL.has(role) ? "horizontal" : "vertical";
}

function url(element: Element): string | null {
  const address = isLink(element) ? hrefOf(element) : element.htmlTag === "img" ? textAttribute(element, "src") : null;
  return address === null ? null : (resolveUrl(element.document, address)?.href ?? null);
}

function focusProperties(element: Element, inherited: Inherited): Candidates {
  const select = element.htmlTag === "option" ? selectOf(element) : null;
  const isGroup = element.htmlTag === "fieldset" || element.htmlTag === "optgroup";
  const isOff = !isGroup && (isDisabled(element) || (select !== null && isDisabled(select)));
  const focusable = !isOff && isFocusable(select ?? element);
  const isDeclaredOff = focusable ? inherited.isAriaDisabled : booleanAttribute(element, "aria-disabled");
  return {
    disabled: isOff || isDeclaredOff || null,
    focusable: (focusable && element.htmlTag !== "iframe") || null,
    focused: focusedElement(element.document) === element || null,
  };
}

function fieldProperties(element: Element, role: string, inherited: Inherited): Candidates {
  const isText = isTextControl(element);
  const either = (name: string): boolean =>
    (isListed(element) && element.hasAttribute(name)) || booleanAttribute(element, `aria-${name}`) === true;
  const autocomplete = tokenAttribute(element, "aria-autocomplete");
  const suggests = isText && role === "combobox" && element.hasAttribute("list");
  return {
    invalid: invalid(element),
    editable: isText ? "plaintext" : inherited.editable,
    multiline: TEXT_BOXES.has(role) ? element.htmlTag === "textarea" || (!isText && either("multiline")) : null,
    readonly: TEXT_BOXES.has(role) || isText ? either("readonly") : null,
    required: REQUIRABLE.has(role) || isListed(element) ? either("required") : null,
    multiselectable: MULTISELECTABLE.has(role) ? either("multiple") || either("multiselectable") : null,
    autocomplete: autocomplete === "none" ? null : (autocomplete ?? (suggests ? "list" : null)),
  };
}

function rangeProperties(element: Element, role: string): Candidates {
  const range = rangeOf(element, role);
  if (range === null) return {};
  const nativeText = element.htmlTag === "input" && range.value !== null ? `${range.value}` : null;
  return {
    valuemin: range.min,
    valuemax: range.max,
    valuetext: textAttribute(element, "aria-valuetext") ?? nativeText,
  };
}

export function propertiesOf(element: Element, role: string, inherited: Inherited): AccessibleProperties {
  const isDialog = role === "dialog" || role === "alertdialog";
  const live = tokenAttribute(element, "aria-live") ?? LIVENESS.get(role) ?? "off";
  const groups: Candidates[] = [
    focusProperties(element, inherited),
    fieldProperties(element, role, inherited),
    rangeProperties(element, role),
    {
      checked: checked(element, role),
      pressed: role === "button" ? tristate(element, "aria-pressed", true) : null,
      expanded: expanded(element, role),
      selected: selected(element, role),
      level: level(element, role, inherited),
      hasPopup: hasPopup(element, role),
      orientation: orientation(element, role),
      modal: isDialog
        ? blockingDialog(element.document) === element || booleanAttribute(element, "aria-modal") === true
        : null,
      live: live === "off" ? null : live,
      busy: booleanAttribute(element, "aria-busy") || null,
      keyshortcuts: textAttribute(element, "aria-keyshortcuts"),
      roledescription: textAttribute(element, "aria-roledescription"),
      url: url(element),
    },
  ];
  const properties: AccessibleProperties = {};
  for (const group of groups) {
    for (const name in group) if (group[name] !== null) properties[name] = group[name];
  }
  return properties;
}
