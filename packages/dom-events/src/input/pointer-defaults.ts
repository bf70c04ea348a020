// What a press, a drag and a release do to controls when no listener cancels them.
import { reportUnopenedList } from "../activation/pickers.js";
import { controlState } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { isInput } from "../controls/input-type.js";
import { StepRange } from "../controls/step-range.js";
import { controlValue, setControlValue } from "../controls/value.js";
import { type Sweep, selectByPress } from "../editing/selection-moves.js";
import { fire } from "../events/dispatch.js";
import type { Modifiers } from "../events/ui-events.js";
import { documentState } from "../state/document-state.js";
import type { Hit } from "./pointer.js";

const THUMB_WIDTH = 16;

/** The thumb of a pressed slider follows the pointer to `x`, wherever that is. */
export function dragSlider(pressed: Hit, x: number): void {
  const { element, offset, width = 0 } = pressed;
  if (offset === undefined || !isInput(element, "range") || isDisabled(element)) return;
  const fraction = (offset.x + x - pressed.x - THUMB_WIDTH / 2) / Math.max(width - THUMB_WIDTH, 1);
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
  if (element.htmlTag === "select" && documentState(element.document).focus.has(element)) reportUnopenedList(element);
  const sweep = selectByPress(hit, clickCount, shiftKey);
  return clickCount > 1 ? null : sweep;
}
