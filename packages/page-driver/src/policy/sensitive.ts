// P4: which fields an agent may neither read nor type into.
import type { ElementRecord } from "../interface/tree.js";
import { typeOf } from "./risky.js";
import { spacedWords, wordSet } from "./words.js";

export const FIELD_ROLES = wordSet("textbox searchbox combobox spinbutton slider");
/** Their value is the page's own, and never a person's. */
export const VALUELESS_INPUTS = wordSet("button submit reset image checkbox radio");

const AUTOCOMPLETE = /(?:^|\s)(?:cc-[\w-]+|one-time-code|current-password|new-password)(?:\s|$)/i;
const SECRET_WORD = / (?:\w*pass ?(?:word|code|phrase)s?|passwd|pwd|pin|pincode|t?otp|mfa|2 ?fa) /;
/** As the whole of a placeholder or an `aria-label`. In a longer one, such a word may only be mentioned. */
const SECRET_LABEL = new RegExp(`^(?: (?:enter|your|new|current|old|confirm|repeat))*${SECRET_WORD.source}$`);
const HINT =
  / (?:(?:credit|debit) ?card|(?:card|cc) ?(?:number|num|no)|cvc|cvv|csc|iban|expiry|expiration|(?:card|cc) ?exp|exp ?(?:date|month|year)|(?:verification|verify|security|one ?time) ?code) /;

/** For the name of a field or of a URL's parameter. */
export function isSensitiveName(name: string): boolean {
  const words = spacedWords(name);
  return SECRET_WORD.test(words) || HINT.test(words);
}

/** Whether it holds a value that someone enters. */
export function isField(element: ElementRecord): boolean {
  const { tag, attributes } = element;
  if (tag === "input") return !VALUELESS_INPUTS.has(typeOf(element));
  if (tag === "textarea" || tag === "select") return true;
  const isEditable = (attributes.contenteditable ?? "false").toLowerCase() !== "false";
  return (
    isEditable ||
    (attributes.role ?? "")
      .toLowerCase()
      .split(/\s+/)
      .some((role) => FIELD_ROLES.has(role))
  );
}

export function isSensitiveField(element: ElementRecord): boolean {
  if (!isField(element)) return false;
  const { autocomplete = "", name = "", id = "", placeholder = "", "aria-label": label = "" } = element.attributes;
  return (
    typeOf(element) === "password" ||
    AUTOCOMPLETE.test(autocomplete) ||
    [name, id].some(isSensitiveName) ||
    [placeholder, label].map(spacedWords).some((hint) => HINT.test(hint) || SECRET_LABEL.test(hint))
  );
}
