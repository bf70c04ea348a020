// https://dom.spec.whatwg.org/#eventtarget-activation-behavior: what a click does unless it is cancelled.

import { Element, isInclusiveAncestor, isLink } from "@stillpage/html-parser";
import {
  checkedInGroup,
  isChecked,
  isIndeterminate,
  radioGroup,
  setChecked,
  setIndeterminate,
} from "../controls/checkable.js";
import { fireInputAndChange } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { isButton, isCheckable, isInput } from "../controls/input-type.js";
import { labeledControl } from "../controls/labels.js";
import { isContentEditable } from "../editing/editing-host.js";
import type { PathEntry } from "../events/path.js";
import type { MouseEvent } from "../events/ui-events.js";
import { focus } from "../focus/focus.js";
import { describeElement, notify } from "../notices.js";
import { selectionOf } from "../ranges/selection.js";
import { documentState } from "../state/document-state.js";
import { detailsOf, summaryOf, toggleDetails } from "../widgets/details.js";
import { popoverTargetOf } from "../widgets/popover.js";
import { activateButton, hasButtonAction } from "./buttons.js";
import { simulateClick } from "./click.js";
import { followLink } from "./links.js";
import { askForPicker } from "./pickers.js";

/** A click's default action, from before the listeners run until after. */
export interface Activation {
  complete(): void;
  /** Takes back what was done before the listeners ran. */
  undo(): void;
  reportCancelled(): void;
}

interface Behaviour {
  /** What did not happen, if the click is cancelled. */
  readonly loss: string;
  complete(): void;
  undo?(): void;
}

const INTERACTIVE = new Set("button details embed iframe input label select textarea".split(" "));

/** https://html.spec.whatwg.org/multipage/dom.html#interactive-content */
export function isInteractive(element: Element): boolean {
  const isPlayer = (element.htmlTag === "audio" || element.htmlTag === "video") && element.hasAttribute("controls");
  const isMap = element.htmlTag === "img" && element.hasAttribute("usemap");
  return (INTERACTIVE.has(element.htmlTag) && !isInput(element, "hidden")) || isPlayer || isMap || isLink(element);
}

function checkboxBehaviour(box: Element): Behaviour {
  const wasChecked = isChecked(box);
  const wasIndeterminate = isIndeterminate(box);
  setChecked(box, !wasChecked);
  setIndeterminate(box, false);
  return {
    loss: "it was not toggled",
    complete: () => box.isConnected && fireInputAndChange(box),
    undo: () => {
      setChecked(box, wasChecked);
      setIndeterminate(box, wasIndeterminate);
    },
  };
}

function radioBehaviour(radio: Element): Behaviour {
  const previous = checkedInGroup(radio);
  setChecked(radio, true);
  return {
    loss: "it was not chosen",
    complete: () => previous !== radio && radio.isConnected && fireInputAndChange(radio),
    undo: () => {
      if (previous !== null && radioGroup(radio).members.includes(previous)) setChecked(previous, true);
      else setChecked(radio, false);
    },
  };
}

function reportDisabled(control: Element, event: MouseEvent): void {
  if (event.isTrusted)
    notify("control-disabled", control, `${describeElement(control)} is disabled, so it did not act.`);
}

/** The click that ends a drag across a label's text leaves its control alone. */
function endsSelecting(label: Element, { isTrusted, detail }: MouseEvent): boolean {
  const range = isTrusted && detail === 1 ? selectionOf(label.document).range : null;
  return (
    range?.collapsed === false &&
    isInclusiveAncestor(label, range.commonAncestor) &&
    documentState(label.document).hasSwept
  );
}

function activateLabel(control: Element, event: MouseEvent): void {
  if (isDisabled(control)) {
    reportDisabled(control, event);
    return;
  }
  focus(control, { preventScroll: true });
  simulateClick(control, event);
}

function buttonBehaviour(button: Element, event: MouseEvent): Behaviour {
  return {
    loss: "it did not act",
    complete: () => {
      if (!isDisabled(button)) activateButton(button);
      else if (hasButtonAction(button)) reportDisabled(button, event);
    },
  };
}

/** A listener may change an input's type, and it then acts as what it has become. */
function inputBehaviour(input: Element, event: MouseEvent): Behaviour {
  const opensPicker = (): boolean => isInput(input, "file", "color");
  const early = isCheckable(input) ? (isInput(input, "radio") ? radioBehaviour : checkboxBehaviour)(input) : null;
  const asButton = buttonBehaviour(input, event);
  return {
    loss: early?.loss ?? (opensPicker() ? "it opened no picker" : asButton.loss),
    undo: early?.undo,
    complete: () => {
      if (isButton(input)) asButton.complete();
      else if (opensPicker()) askForPicker(input);
      else early?.complete();
    },
  };
}

/** In Chromium a control with nothing to do leaves the click to a link around it. */
function isIdle(element: Element): boolean {
  if (isButton(element)) return !hasButtonAction(element);
  return element.htmlTag === "input" && !isInput(element, "checkbox", "radio", "file", "color");
}

/** The elements that a click has passed on its way out. */
interface Passed {
  readonly elements: Set<Element>;
  anyInteractive: boolean;
}

function behaviourOf(element: Element, passed: Passed, event: MouseEvent): Behaviour | null {
  if (element.htmlTag === "input") return inputBehaviour(element, event);
  // A click in a popover is not one on the button that holds and opens it.
  if (isButton(element) && passed.elements.has(popoverTargetOf(element) as Element)) return null;
  if (isButton(element)) return buttonBehaviour(element, event);
  if (isLink(element) && !isContentEditable(element)) {
    return { loss: "the link was not followed", complete: () => followLink(element, event) };
  }
  if (passed.anyInteractive) return null;
  const control = element.htmlTag === "label" ? labeledControl(element) : null;
  if (control !== null && !passed.elements.has(control) && !endsSelecting(element, event)) {
    return { loss: "its control was not activated", complete: () => activateLabel(control, event) };
  }
  const hasOwnSummary = element.htmlTag === "details" && passed.elements.size === 0 && summaryOf(element) === null;
  const details = hasOwnSummary && event.isTrusted ? element : detailsOf(element);
  if (details === null) return null;
  return { loss: "it did not open or close", complete: () => toggleDetails(details) };
}

/** Finds the element that a click along `path` activates, and does what comes before the listeners. */
export function beginActivation(path: readonly PathEntry[], event: MouseEvent): Activation | null {
  const passed: Passed = { elements: new Set(), anyInteractive: false };
  let fallback: Activation | null = null;
  for (const { currentTarget: element, target } of path) {
    if (!(element instanceof Element) || (!event.bubbles && element !== target)) continue;
    const behaviour = behaviourOf(element, passed, event);
    passed.elements.add(element);
    passed.anyInteractive ||= isInteractive(element);
    if (behaviour === null) continue;
    const activation = toActivation(element, behaviour, event.isTrusted && !isIdle(element));
    if (!isIdle(element)) return activation;
    fallback ??= activation;
  }
  return fallback;
}

function toActivation(element: Element, behaviour: Behaviour, reports: boolean): Activation {
  return {
    complete: behaviour.complete,
    undo: () => behaviour.undo?.(),
    reportCancelled: () => {
      if (!reports) return;
      const message = `A listener cancelled the click on ${describeElement(element)}, so ${behaviour.loss}.`;
      notify("click-cancelled", element, message);
    },
  };
}
