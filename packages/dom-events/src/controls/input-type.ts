// https://html.spec.whatwg.org/multipage/input.html#attr-input-type
import { asciiLowercase, type Element } from "@stillpage/html-parser";

const PLAIN_TEXT_TYPES = ["text", "search", "tel", "url", "password"] as const;
const TEMPORAL_TYPES = ["date", "month", "week", "time", "datetime-local"] as const;
const BUTTON_TYPES = ["submit", "image", "reset", "button"] as const;
const OTHER_TYPES = ["hidden", "email", "number", "range", "color", "checkbox", "radio", "file"] as const;
const TYPES = [...PLAIN_TEXT_TYPES, ...TEMPORAL_TYPES, ...BUTTON_TYPES, ...OTHER_TYPES];

export type InputType = (typeof TYPES)[number];
export type TemporalType = (typeof TEMPORAL_TYPES)[number];
export type ValueMode = "value" | "default" | "default/on" | "filename";

/** The keyword of `keywords` that an enumerated attribute's value names. */
export function keywordOf<Keyword extends string>(value: string | null, keywords: readonly Keyword[]): Keyword | null {
  const keyword = value === null ? null : (asciiLowercase(value) as Keyword);
  return keyword !== null && keywords.includes(keyword) ? keyword : null;
}

export function parseInputType(attribute: string | null): InputType {
  return keywordOf(attribute, TYPES) ?? "text";
}

export function inputType(input: Element): InputType {
  return parseInputType(input.attribute("type"));
}

export function isInput(element: Element, ...types: InputType[]): boolean {
  return element.htmlTag === "input" && types.includes(inputType(element));
}

export function isTemporalType(type: InputType): type is TemporalType {
  return TEMPORAL_TYPES.includes(type as TemporalType);
}

export function isTemporalInput(element: Element): boolean {
  return isInput(element, ...TEMPORAL_TYPES);
}

export function isCheckable(element: Element): boolean {
  return isInput(element, "checkbox", "radio");
}

/** https://html.spec.whatwg.org/multipage/forms.html#concept-button */
export function isButton(element: Element): boolean {
  return element.htmlTag === "button" || isInput(element, ...BUTTON_TYPES);
}

/** The controls in which a person types free text. */
export function isTextControl(element: Element): boolean {
  return element.htmlTag === "textarea" || isInput(element, ...PLAIN_TEXT_TYPES, "email", "number");
}

/** Email and number fields have a selection, but hide it from scripts. */
export function exposesSelection(element: Element): boolean {
  return element.htmlTag === "textarea" || (element.htmlTag === "input" && showsSelection(inputType(element)));
}

export function showsSelection(type: InputType): boolean {
  return keywordOf(type, PLAIN_TEXT_TYPES) !== null;
}

/** The controls that `maxlength` and `minlength` apply to. */
export function acceptsLength(element: Element): boolean {
  return isTextControl(element) && !isInput(element, "number");
}

export function acceptsReadOnly(element: Element): boolean {
  return isTextControl(element) || isTemporalInput(element);
}

export function isReadOnly(element: Element): boolean {
  return element.hasAttribute("readonly") && acceptsReadOnly(element);
}

export function canBeRequired({ htmlTag }: Element): boolean {
  return htmlTag === "input" || htmlTag === "select" || htmlTag === "textarea";
}

export function isRequired(element: Element): boolean {
  const applies = canBeRequired(element) && !isInput(element, "hidden", "range", "color", ...BUTTON_TYPES);
  return applies && element.hasAttribute("required");
}

/** https://html.spec.whatwg.org/multipage/input.html#dom-input-value */
export function valueMode(type: InputType): ValueMode {
  if (type === "file") return "filename";
  if (type === "checkbox" || type === "radio") return "default/on";
  return type === "hidden" || keywordOf(type, BUTTON_TYPES) !== null ? "default" : "value";
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#attr-button-type */
export function buttonType(button: Element): "submit" | "reset" | "button" {
  const hasOtherJob =
    button.hasAttribute("command") || button.hasAttribute("commandfor") || button.parentElement?.htmlTag === "select";
  return keywordOf(button.attribute("type"), ["submit", "reset", "button"]) ?? (hasOtherJob ? "button" : "submit");
}
