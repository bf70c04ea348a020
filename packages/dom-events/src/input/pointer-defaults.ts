// What a press, a drag and a release do to controls when no listener cancels them.
import { type Element, isLink } from "@stillpage/html-parser";
import { controlState } from "../controls/control-state.js";
import { isInput } from "../controls/input-type.js";
import { isDropDown, isMultiple, optionsOf, selectedOptions, selectOf } from "../controls/select.js";
import { StepRange } from "../controls/step-range.js";
import { controlValue, setControlValue } from "../controls/value.js";
import { EditableText } from "../editing/editable-text.js";
import { editorOf } from "../editing/editor.js";
import { fire } from "../events/dispatch.js";
import type { Modifiers } from "../events/ui-events.js";
import { focusedElement } from "../focus/focus.js";
import { isListed } from "../forms/owner.js";
import { describeElement, notify } from "../notices.js";
import { type Boundary, endOf } from "../ranges/boundary.js";
import { selectionOf } from "../ranges/selection.js";
import { documentState } from "../state/document-state.js";
import { flatAncestry } from "../state/element-chain.js";
import { chooseOptions } from "./control-keys.js";
import type { Hit } from "./pointer.js";

function endOfText(element: Element): Boundary {
  const model = new EditableText(element);
  return model.boundaryAt(model.text.length);
}

/** The caret goes to the end of what was pressed, since where the glyphs lie is not known here. Two clicks take a word, and three a line. */
function placeCaret(pressed: Element, clickCount: number): void {
  const focused = focusedElement(pressed.document);
  const editor = focused !== null && flatAncestry(pressed).includes(focused) ? editorOf(focused) : null;
  if (focused === null || editor === null) {
    // A button leaves the selection alone, which is what a toolbar counts on.
    if (!pressed.isConnected || flatAncestry(pressed).some((each) => isListed(each) || isLink(each))) return;
    const start = { node: pressed, offset: 0 };
    selectionOf(pressed.document).select(start, clickCount > 2 ? endOf(pressed) : start);
    return;
  }
  if (pressed === focused) editor.move(1, "all", false);
  else selectionOf(pressed.document).select(endOfText(pressed));
  if (clickCount > 1) editor.move(-1, clickCount === 2 ? "word" : "lineboundary", true);
}

export function dragSlider({ element, fraction }: Hit): void {
  if (fraction === undefined || !isInput(element, "range")) return;
  const { min, max } = StepRange.of(element) as StepRange;
  const old = controlValue(element);
  setControlValue(element, String(min + (max - min) * fraction));
  if (controlValue(element) === old) return;
  controlState(element).valueBeforeEdits ??= old;
  fire(element, "input", { bubbles: true, composed: true });
}

export function pressDefault(element: Element, clickCount: number): void {
  placeCaret(element, clickCount);
  if (element.htmlTag === "select" && isDropDown(element) && documentState(element.document).focus.has(element)) {
    notify("unsupported", element, `${describeElement(element)} shows no list when clicked: select an option instead.`);
  }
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
