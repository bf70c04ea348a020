// The keys that choose a value: arrows in radio groups, selects, sliders and number fields, and letters in selects.
import type { Element } from "@stillpage/html-parser";
import { simulateClick } from "../activation/click.js";
import { reportUnopenedList } from "../activation/pickers.js";
import { radioGroup } from "../controls/checkable.js";
import { controlState, fireInputAndChange } from "../controls/control-state.js";
import { isInput, isReadOnly } from "../controls/input-type.js";
import { steppedValue } from "../controls/numeric.js";
import { optionLabel, optionsOf, selectedIndex } from "../controls/select.js";
import { StepRange } from "../controls/step-range.js";
import { controlValue, setControlValue } from "../controls/value.js";
import { fire } from "../events/dispatch.js";
import { InputEvent, type KeyboardEvent, USER_EVENT } from "../events/ui-events.js";
import { focus } from "../focus/focus.js";
import { isFocusable } from "../focus/focusable.js";
import { documentState } from "../state/document-state.js";
import { chooseOptions, isChoosable, selectKeyDown } from "./list-selection.js";

const TYPE_AHEAD_PAUSE_MS = 1000;
const SLIDER_PAGES = 10;
const ARROW_STEPS = new Map(Object.entries({ ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }));
const SLIDER_STEPS = new Map(Object.entries({ ArrowDown: -1, ArrowLeft: -1, ArrowUp: 1, ArrowRight: 1 }));

/** Sets a value as a picker or a spin button does. */
export function chooseValue(input: Element, value: string): void {
  const old = controlValue(input);
  setControlValue(input, value);
  controlState(input).valueBeforeEdits = null;
  if (controlValue(input) !== old) fireInputAndChange(input);
}

/** `items` from just after `index`, round to it again. */
function rotatedAfter<Item>(items: readonly Item[], index: number): Item[] {
  return [...items.slice(index + 1), ...items.slice(0, index + 1)];
}

function radioKeyDown(radio: Element, event: KeyboardEvent): boolean {
  const step = ARROW_STEPS.get(event.key);
  if (step === undefined) return false;
  const { members } = radioGroup(radio);
  const ordered = step < 0 ? members.toReversed() : members;
  const next = rotatedAfter(ordered, ordered.indexOf(radio)).find(isFocusable);
  if (next !== undefined && next !== radio) {
    focus(next);
    simulateClick(next, event);
  }
  return true;
}

function steppingKeyDown(input: Element, key: string): boolean {
  const isSlider = isInput(input, "range");
  const range = StepRange.of(input) as StepRange;
  if (isSlider && (key === "Home" || key === "End")) {
    chooseValue(input, String(key === "Home" ? range.min : range.max));
    return true;
  }
  if (isSlider && (key === "PageUp" || key === "PageDown")) {
    const page = Math.max((range.max - range.min) / SLIDER_PAGES, range.step);
    chooseValue(input, String(Number(controlValue(input)) + (key === "PageUp" ? page : -page)));
    return true;
  }
  const step = isSlider || key === "ArrowUp" || key === "ArrowDown" ? SLIDER_STEPS.get(key) : undefined;
  if (step === undefined) return false;
  const value = isReadOnly(input) ? null : steppedValue(input, step);
  const isEdit = !isSlider && controlValue(input) !== "";
  if (
    value !== null &&
    (!isEdit || fire(input, new InputEvent("beforeinput", { ...USER_EVENT, inputType: "insertText", data: value })))
  )
    chooseValue(input, value);
  return true;
}

export function controlKeyDown(control: Element, event: KeyboardEvent): boolean {
  if (control.htmlTag === "select" && !event.altKey) return selectKeyDown(control, event);
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  if (isInput(control, "radio")) return radioKeyDown(control, event);
  return isInput(control, "range", "number") && steppingKeyDown(control, event.key);
}

/** Letters in quick succession spell the start of a label; one letter repeated goes round those that it starts. */
export function typeAhead(select: Element, text: string, time: number): void {
  const state = documentState(select.document);
  const last = state.typeAhead;
  const earlier = last?.select === select && time - last.time < TYPE_AHEAD_PAUSE_MS ? last.text : "";
  const typed = earlier + text.toLowerCase();
  if (typed === " ") {
    reportUnopenedList(select);
    return;
  }
  state.typeAhead = { select, text: typed, time };
  const cycles = [...typed].every((character) => character === typed[0]);
  const prefix = cycles ? typed[0] : typed;
  const candidates = rotatedAfter(optionsOf(select), Math.max(selectedIndex(select) - Number(!cycles), -1));
  const match = candidates.find(
    (option) => isChoosable(option) && optionLabel(option).toLowerCase().startsWith(prefix),
  );
  if (match !== undefined) chooseOptions(select, [match]);
}
