import type { Element } from "@stillpage/html-parser";
import { controlState, existingControlState } from "../controls/control-state.js";
import { fire } from "../events/dispatch.js";
import { ToggleEvent } from "../events/html-events.js";
import { hostOf } from "../state/document-state.js";

/** The state of dialogs, popovers, disclosure widgets and the buttons that work them. */
export class WidgetState {
  isModal = false;
  returnValue = "";
  popoverOpen = false;
  /** The button that opened this popover. */
  invoker: Element | null = null;
  /** The open popover that this one is in, or whose button opened it. */
  parentPopover: Element | null = null;
  previouslyFocused: Element | null = null;
  /** The `toggle` event that is queued. */
  pendingToggle: { readonly wasOpen: boolean } | null = null;
  /** Where an image button was clicked. */
  clickedPoint = { x: 0, y: 0 };
}

export function widgetState(element: Element): WidgetState {
  const state = controlState(element);
  state.widget ??= new WidgetState();
  return state.widget;
}

export function existingWidgetState(element: Element): WidgetState | null {
  return existingControlState(element)?.widget ?? null;
}

const stateName = (open: boolean): string => (open ? "open" : "closed");

/** Only opening can be cancelled. */
export function fireBeforeToggle(element: Element, opens: boolean, source: Element | null): boolean {
  const init = { cancelable: opens, oldState: stateName(!opens), newState: stateName(opens), source };
  return fire(element, new ToggleEvent("beforetoggle", init));
}

/** https://html.spec.whatwg.org/multipage/interaction.html#toggle-task-tracker: quick changes give one event. */
export function queueToggle(element: Element, opened: boolean, source: Element | null = null): void {
  const state = widgetState(element);
  const pending = { wasOpen: state.pendingToggle?.wasOpen ?? !opened };
  state.pendingToggle = pending;
  hostOf(element)?.queueTask(() => {
    if (state.pendingToggle !== pending) return;
    state.pendingToggle = null;
    const init = { oldState: stateName(pending.wasOpen), newState: stateName(opened), source };
    fire(element, new ToggleEvent("toggle", init));
  });
}
