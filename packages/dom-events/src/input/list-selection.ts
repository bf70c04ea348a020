// Choosing in a `<select>` by keys, clicks and drags.
import type { Element } from "@stillpage/html-parser";
import { controlState, fireInputAndChange } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import {
  displaySize,
  isDropDown,
  isMultiple,
  optionsOf,
  selectedOptions,
  selectOf,
  setSelectedOptions,
} from "../controls/select.js";
import type { KeyboardEvent, Modifiers } from "../events/ui-events.js";

/** How far Page Down goes in a closed drop-down. */
const DROP_DOWN_PAGE = 3;

/** Selects as a person does: the events fire only if the selection changes. */
export function chooseOptions(select: Element, options: readonly Element[]): void {
  const old = new Set(selectedOptions(select));
  setSelectedOptions(select, options);
  const now = selectedOptions(select);
  if (now.length !== old.size || now.some((option) => !old.has(option))) fireInputAndChange(select);
}

export function isChoosable(option: Element): boolean {
  return !isDisabled(option) && !option.hasAttribute("hidden");
}

/** The fixed and the moving end of the stretch last chosen, while that is still selected. */
function endsOf(select: Element): readonly (Element | undefined)[] {
  const selected = selectedOptions(select);
  const ends = controlState(select).chosenEnds;
  return ends?.every((end) => selected.includes(end)) ? ends : [selected[0], selected.at(-1)];
}

function chooseStretch(select: Element, from: Element | undefined, to: Element): void {
  const anchor = (isMultiple(select) ? from : undefined) ?? to;
  const options = optionsOf(select);
  const [start, end] = [anchor, to].map((option) => options.indexOf(option)).sort((a, b) => a - b);
  controlState(select).chosenEnds = [anchor, to];
  chooseOptions(select, options.slice(start, end + 1).filter(isChoosable));
}

export function selectKeyDown(select: Element, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const options = optionsOf(select);
  if (ctrlKey || metaKey) {
    const selectsAll = key === "a" && isMultiple(select);
    if (selectsAll) chooseOptions(select, options.filter(isChoosable));
    return selectsAll;
  }
  const page = isDropDown(select) ? DROP_DOWN_PAGE : Math.max(displaySize(select) - 1, 1);
  const steps = {
    ArrowUp: -1,
    ArrowLeft: -1,
    ArrowDown: 1,
    ArrowRight: 1,
    PageUp: -page,
    PageDown: page,
    Home: -Infinity,
    End: Infinity,
  };
  const step = new Map(Object.entries(steps)).get(key);
  if (step === undefined) return false;
  const [anchor, current] = endsOf(select);
  const index = current === undefined ? (key === "Home" ? options.length : -1) : options.indexOf(current);
  const ahead = (step < 0 ? options.slice(0, Math.max(index, 0)).reverse() : options.slice(index + 1)).filter(
    isChoosable,
  );
  const next = ahead.slice(0, Math.abs(step)).at(-1);
  if (next !== undefined) chooseStretch(select, shiftKey ? anchor : next, next);
  return true;
}

/** The button went down on `pressed` and came up on `released`. */
export function pointAtOptions(pressed: Element, released: Element, { ctrlKey, metaKey, shiftKey }: Modifiers): void {
  const select = pressed.htmlTag === "option" && isChoosable(pressed) ? selectOf(pressed) : null;
  if (select === null || isDisabled(select)) return;
  const last =
    released.htmlTag === "option" && selectOf(released) === select && isChoosable(released) ? released : pressed;
  if (isMultiple(select) && (ctrlKey || metaKey) && !shiftKey) {
    const selected = selectedOptions(select);
    controlState(select).chosenEnds = [last, last];
    chooseOptions(select, selected.includes(last) ? selected.filter((each) => each !== last) : [...selected, last]);
  } else {
    chooseStretch(select, shiftKey ? endsOf(select)[0] : pressed, last);
  }
}
