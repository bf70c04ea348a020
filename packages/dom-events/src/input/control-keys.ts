// The keys that choose a value: arrows in radio groups, selects, sliders and number fields, and letters in selects.
import type { Element } from "@stillpage/html-parser";
import { simulateClick } from "../activation/click.js";
import { radioGroup } from "../controls/checkable.js";
import { controlState, fireInputAndChange } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { isInput, isReadOnly } from "../controls/input-type.js";
import { steppedValue } from "../controls/numeric.js";
import { optionLabel, optionsOf, selectedIndex, selectedOptions, setSelectedOptions } from "../controls/select.js";
import { StepRange } from "../controls/step-range.js";
import { controlValue, setControlValue } from "../controls/value.js";
import type { KeyboardEvent } from "../events/ui-events.js";
import { focus } from "../focus/focus.js";
import { isFocusable } from "../focus/focusable.js";
import { documentState } from "../state/document-state.js";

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

/** Selects as a person does: the events fire only if the selection changes. */
export function chooseOptions(select: Element, options: readonly Element[]): void {
  const old = new Set(selectedOptions(select));
  setSelectedOptions(select, options);
  const now = selectedOptions(select);
  if (now.length !== old.size || now.some((option) => !old.has(option))) fireInputAndChange(select);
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

function isChoosable(option: Element): boolean {
  return !isDisabled(option) && !option.hasAttribute("hidden");
}

function selectKeyDown(select: Element, key: string): boolean {
  const options = optionsOf(select);
  const index = selectedIndex(select);
  const step = ARROW_STEPS.get(key);
  let next: Element | undefined;
  if (key === "Home") next = options.find(isChoosable);
  else if (key === "End") next = options.findLast(isChoosable);
  else if (step === undefined) return false;
  else if (step < 0) next = options.slice(0, Math.max(index, 0)).findLast(isChoosable);
  else next = options.slice(index + 1).find(isChoosable);
  if (next !== undefined) chooseOptions(select, [next]);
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
  if (value !== null) chooseValue(input, value);
  return true;
}

export function controlKeyDown(control: Element, event: KeyboardEvent): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  if (control.htmlTag === "select") return selectKeyDown(control, event.key);
  if (isInput(control, "radio")) return radioKeyDown(control, event);
  return isInput(control, "range", "number") && steppingKeyDown(control, event.key);
}

/** Letters in quick succession spell the start of a label; one letter repeated goes round those that it starts. */
export function typeAhead(select: Element, text: string, time: number): void {
  const state = documentState(select.document);
  const last = state.typeAhead;
  const earlier = last?.select === select && time - last.time < TYPE_AHEAD_PAUSE_MS ? last.text : "";
  const typed = earlier + text.toLowerCase();
  if (typed === " ") return;
  state.typeAhead = { select, text: typed, time };
  const cycles = [...typed].every((character) => character === typed[0]);
  const prefix = cycles ? typed[0] : typed;
  const candidates = rotatedAfter(optionsOf(select), Math.max(selectedIndex(select) - Number(!cycles), -1));
  const match = candidates.find(
    (option) => isChoosable(option) && optionLabel(option).toLowerCase().startsWith(prefix),
  );
  if (match !== undefined) chooseOptions(select, [match]);
}
