// https://html.spec.whatwg.org/multipage/semantics-other.html#selector-invalid
import { type Element, findDescendant } from "@stillpage/html-parser";
import { controlState, controlVersion } from "../controls/control-state.js";
import { isListed } from "./owner.js";
import { isValid, willValidate } from "./validity.js";

/** A fieldset with more than these inside it answers for them too, or a deep nest would search its controls at every level. */
const FEW_FIELDSETS = 16;

export function holdsInvalidControl(fieldset: Element): boolean {
  // Both only grow, so their sum changes when either does.
  const version = fieldset.document.family.version + controlVersion(fieldset);
  const known = controlState(fieldset).holdsInvalid;
  if (known?.version === version) return known.answer;

  const passed: Element[] = [];
  const invalid = findDescendant(fieldset, (element) => {
    if (element.htmlTag === "fieldset") passed.push(element);
    return isListed(element) && willValidate(element) && !isValid(element);
  });
  if (passed.length > FEW_FIELDSETS) {
    for (const each of passed) controlState(each).holdsInvalid = { version, answer: false };
    for (let outer = invalid?.parentElement; outer && outer !== fieldset; outer = outer.parentElement)
      if (outer.htmlTag === "fieldset") controlState(outer).holdsInvalid = { version, answer: true };
  }
  return invalid !== null;
}
