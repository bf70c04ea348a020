// https://html.spec.whatwg.org/multipage/interaction.html#the-accesskey-attribute. The standard leaves the keys and much of
// their effect to the browser, and these are those of Chromium on Linux and Windows.
import { type Document, type Element, forEachShadowIncluding } from "@stillpage/html-parser";
import { disabledControlAt } from "../controls/disabled.js";
import { isInput, isTemporalInput, isTextControl } from "../controls/input-type.js";
import { labeledControl } from "../controls/labels.js";
import { isMultiple, isSelected, selectedOptions, selectOf } from "../controls/select.js";
import { editorOf } from "../editing/editor.js";
import { focus, focusedElement } from "../focus/focus.js";
import { chooseOptions, isChoosable } from "../input/list-selection.js";
import { describeElement, notify } from "../notices.js";
import { simulateClick } from "./click.js";

/** Of several with one key, the last has it. One that is hidden counts too. */
export function elementWithAccessKey(document: Document, character: string): Element | null {
  const wanted = character.toLowerCase();
  let found: Element | null = null;
  forEachShadowIncluding(document, (node) => {
    if (node.isElement() && node.attribute("accesskey")?.toLowerCase() === wanted) found = node;
  });
  return found;
}

function chooseByAccessKey(select: Element, option: Element): void {
  const others = isMultiple(select) ? selectedOptions(select).filter((each) => each !== option) : [];
  chooseOptions(select, isMultiple(select) && isSelected(option) ? others : [...others, option]);
}

export function useAccessKey(holder: Element): void {
  const select = holder.htmlTag === "option" ? selectOf(holder) : null;
  const element = select ?? (holder.htmlTag === "label" ? labeledControl(holder) : null) ?? holder;
  const disabled = disabledControlAt(element);
  if (disabled !== null) {
    notify("control-disabled", disabled, `${describeElement(disabled)} is disabled, so its access key did nothing.`);
    return;
  }
  if (isInput(element, "hidden")) return;
  focus(element);
  if (element.htmlTag === "textarea" || isTemporalInput(element)) return;
  if (isTextControl(element) && focusedElement(element.document) === element) editorOf(element)?.selectAll();
  simulateClick(element);
  if (select !== null && isChoosable(holder)) chooseByAccessKey(select, holder);
}
