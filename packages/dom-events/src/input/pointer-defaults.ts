// What a press, a drag and a release do to controls when no listener cancels them.
import type { Element } from "@stillpage/html-parser";
import { controlState } from "../controls/control-state.js";
import { isInput } from "../controls/input-type.js";
import { isDropDown, isMultiple, optionsOf, selectedOptions, selectOf } from "../controls/select.js";
import { StepRange } from "../controls/step-range.js";
import { controlValue, setControlValue } from "../controls/value.js";
import { type Sweep, selectByPress } from "../editing/selection-moves.js";
import { fire } from "../events/dispatch.js";
import type { Modifiers } from "../events/ui-events.js";
import { describeElement, notify } from "../notices.js";
import { documentState } from "../state/document-state.js";
import { chooseOptions } from "./control-keys.js";
import type { Hit } from "./pointer.js";

export function dragSlider({ element, fraction }: Hit): void {
  if (fraction === undefined || !isInput(element, "range")) return;
  const { min, max } = StepRange.of(element) as StepRange;
  const old = controlValue(element);
  setControlValue(element, String(min + (max - min) * fraction));
  if (controlValue(element) === old) return;
  controlState(element).valueBeforeEdits ??= old;
  fire(element, "input", { bubbles: true, composed: true });
}

/** Gives what a drag then does to the selection. */
export function pressDefault(hit: Hit, clickCount: number, { shiftKey }: Modifiers): Sweep | null {
  const { element } = hit;
  if (element.htmlTag === "select" && isDropDown(element) && documentState(element.document).focus.has(element)) {
    notify("unsupported", element, `${describeElement(element)} shows no list when clicked: select an option instead.`);
  }
  const sweep = selectByPress(hit, clickCount, shiftKey);
  return clickCount > 1 ? null : sweep;
}

export function clickOption(option: Element, { ctrlKey, metaKey, shiftKey }: Modifiers): void {
  const select = option.htmlTag === "option" ? selectOf(option) : null;
  if (select === null) return;
  const selected = isMultiple(select) ? selectedOptions(select) : [];
  if (shiftKey && selected.length > 0) {
    const ends = [selected[0], option].map((end) => optionsOf(select).indexOf(end));
    chooseOptions(select, optionsOf(select).slice(Math.min(...ends), Math.max(...ends) + 1));
  } else if (ctrlKey || metaKey) {
    chooseOptions(
      select,
      selected.includes(option) ? selected.filter((each) => each !== option) : [...selected, option],
    );
  } else {
    chooseOptions(select, [option]);
  }
}
