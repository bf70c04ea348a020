// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#autofill-processing-model
import { asciiLowercase, type Element, stripAndCollapseWhitespace } from "@stillpage/html-parser";
import { isInput } from "./input-type.js";

const FIELD = `(?:(?:given|additional|family)-|nick|user)?name|honorific-(?:pre|suf)fix|organization(?:-title)?
  |(?:new|current)-password|one-time-code|street-address|address-(?:line[1-3]|level[1-4])|country(?:-name)?|postal-code
  |cc-(?:(?:given-|additional-|family-)?name|number|exp(?:-month|-year)?|csc|type)|transaction-(?:currency|amount)
  |language|bday(?:-day|-month|-year)?|sex|url|photo`;
const CONTACT_FIELD = `(?:(?:home|work|mobile|fax|pager)\\x20)?
  (?:email|impp|tel(?:-(?:country-code|national|area-code|local(?:-prefix|-suffix)?|extension))?)`;
const DETAILS = `^(?:section-\\S*\\x20)?(?:(?:shipping|billing)\\x20)?(?:${FIELD}|${CONTACT_FIELD})(?:\\x20webauthn)?$`;

/** The `autocomplete` attribute in its plain form, or "" if it is not valid. */
export function autofillValue(control: Element): string {
  const value = asciiLowercase(stripAndCollapseWhitespace(control.attribute("autocomplete") ?? ""));
  if (value === "on" || value === "off") return isInput(control, "hidden") ? "" : value;
  return value === "webauthn" || new RegExp(DETAILS.replace(/\s/g, "")).test(value) ? value : "";
}
