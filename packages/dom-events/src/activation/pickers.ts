// https://html.spec.whatwg.org/multipage/input.html#show-the-picker,-if-applicable. None is drawn: the host is told.
import { DomError, type Element } from "@stillpage/html-parser";
import { isDisabled } from "../controls/disabled.js";
import { isInput, isReadOnly, isTemporalInput } from "../controls/input-type.js";
import { isDropDown } from "../controls/select.js";
import { describeElement, notify } from "../notices.js";
import { hostOf } from "../state/document-state.js";

function adviceFor(control: Element): string | null {
  if (control.htmlTag === "select") return isDropDown(control) ? "its list; select an option" : null;
  if (isInput(control, "file")) return "a file chooser; give it files";
  if (isInput(control, "color")) return "a colour picker; fill it";
  return isTemporalInput(control) || control.hasAttribute("list") ? "a picker; fill it" : null;
}

export function askForPicker(control: Element): void {
  const host = hostOf(control);
  const advice = adviceFor(control);
  host?.consumeUserActivation?.();
  if (isInput(control, "file")) host?.askForFiles?.(control);
  if (advice !== null)
    notify("unsupported", control, `${describeElement(control)} asked for ${advice} directly instead.`);
}

/** For a press or a key at which a drop-down would show its options. */
export function reportUnopenedList(element: Element): void {
  if (element.htmlTag === "select" && isDropDown(element))
    notify("unsupported", element, `${describeElement(element)} opens no list here: select an option instead.`);
}

/** https://html.spec.whatwg.org/multipage/input.html#dom-input-showpicker */
export function showPicker(control: Element, isSameOriginAsTop: boolean): void {
  const host = hostOf(control);
  if (isDisabled(control) || isReadOnly(control))
    throw new DomError("InvalidStateError", "A control that is disabled or read-only has no picker.");
  if (!isSameOriginAsTop && !isInput(control, "file", "color"))
    throw new DomError("SecurityError", "A frame of another origin may not show this picker.");
  if (!host?.hasUserActivation?.()) throw new DomError("NotAllowedError", "Showing a picker takes a user gesture.");
  if (control.htmlTag === "select" && !(control.isConnected && host.isRendered(control)))
    throw new DomError("NotSupportedError", "The select is not being rendered.");
  askForPicker(control);
}
