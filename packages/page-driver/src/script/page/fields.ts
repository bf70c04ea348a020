// Setting the values of fields. An isolated world gets past a framework's own `value` accessor, so it sees the change.
import { type Dom, is, isEditable, member, refuse } from "./dom.js";
import { announceChange, fire } from "./events.js";

function replaceValue(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (field.readOnly || field.disabled) refuse("element_not_interactable", "The field is read-only.");
  const copy = field.cloneNode() as typeof field;
  copy.value = text;
  if (copy.value === "" && text.trim() !== "")
    refuse("invalid_params", `A ${field.type} field does not take that value.`);
  const edit: InputEventInit = { inputType: text === "" ? "deleteContentBackward" : "insertText", data: text || null };
  if (!fire(field, InputEvent, "beforeinput", edit)) return;
  field.value = field.maxLength < 0 ? text : text.slice(0, field.maxLength);
  fire(field, InputEvent, "input", edit);
  // The browser will fire none when the focus leaves, since no person edited the field.
  fire(field, Event, "change");
}

export function replaceText(dom: Dom, element: Element, text: string): void {
  const root = member(element, "ownerDocument");
  if (is(element, "input", "textarea")) {
    replaceValue(element, text);
    return;
  }
  if (!isEditable(element) || dom.focusedIn(root) !== element)
    refuse("element_not_interactable", "The element takes no text now.");
  root.getSelection()?.selectAllChildren(element);
  root.execCommand(text === "" ? "delete" : "insertText", false, text);
}

export function selectOptions(element: Element, indexes: readonly number[]): void {
  if (!is(element, "select")) refuse("element_not_interactable", "The element is not a list.");
  const options = Array.from(element.options);
  if (options.every(({ selected }, index) => selected === indexes.includes(index))) return;
  element.selectedIndex = -1;
  for (const index of indexes) if (index in options) options[index].selected = true;
  announceChange(element);
}
