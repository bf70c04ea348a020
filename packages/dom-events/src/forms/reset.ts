import { type Element, replaceAllWithText } from "@stillpage/html-parser";
import { resetChecked } from "../controls/checkable.js";
import { controlChanged, controlState, runOnce } from "../controls/control-state.js";
import { customControl } from "../controls/internals.js";
import { resetSelect } from "../controls/select.js";
import { outputDefaultValue, resetValue } from "../controls/value.js";
import { fire } from "../events/dispatch.js";
import { formControls } from "./owner.js";

function resetControl(control: Element): void {
  const state = controlState(control);
  if (control.htmlTag === "output") {
    replaceAllWithText(control, outputDefaultValue(control));
    state.value = null;
  } else if (control.htmlTag === "select") {
    resetSelect(control);
  } else if (control.htmlTag === "input" || control.htmlTag === "textarea") {
    resetValue(control);
    resetChecked(control);
  }
  customControl(control)?.onReset();
  state.userInteracted = false;
  controlChanged(control);
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#concept-form-reset */
export function resetForm(form: Element): void {
  runOnce(form, "reset", () => {
    if (fire(form, "reset", { bubbles: true, cancelable: true })) formControls(form).forEach(resetControl);
  });
}
