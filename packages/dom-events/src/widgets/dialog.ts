// https://html.spec.whatwg.org/multipage/interactive-elements.html#the-dialog-element
import { DomError, type Element } from "@stillpage/html-parser";
import { runOnce } from "../controls/control-state.js";
import { keywordOf } from "../controls/input-type.js";
import { fire } from "../events/dispatch.js";
import { focus, focusedElement, moveFocus } from "../focus/focus.js";
import { focusDelegate, isFocusable } from "../focus/focusable.js";
import { documentState, hostOf } from "../state/document-state.js";
import { setInTopLayer } from "../state/top-layer.js";
import { hidePopoversOutside, isPopoverOpen } from "./popover.js";
import { existingWidgetState, fireBeforeToggle, queueToggle, widgetState } from "./widget-state.js";

export function isModal(element: Element): boolean {
  return existingWidgetState(element)?.isModal ?? false;
}

function setModal(dialog: Element, modal: boolean): void {
  if (isModal(dialog) === modal) return;
  widgetState(dialog).isModal = modal;
  setInTopLayer(dialog, modal, "modal");
}

/** https://html.spec.whatwg.org/multipage/interactive-elements.html#computed-closed-by-state */
export function closedBy(dialog: Element): "any" | "closerequest" | "none" {
  const fallback = isModal(dialog) ? "closerequest" : "none";
  return keywordOf(dialog.attribute("closedby"), ["any", "closerequest", "none"]) ?? fallback;
}

export function dialogReturnValue(dialog: Element): string {
  return widgetState(dialog).returnValue;
}

export function setDialogReturnValue(dialog: Element, value: string): void {
  widgetState(dialog).returnValue = value;
}

/** https://html.spec.whatwg.org/multipage/interactive-elements.html#dialog-focusing-steps */
export function focusDialog(dialog: Element): void {
  const target = (dialog.hasAttribute("autofocus") ? null : focusDelegate(dialog)) ?? dialog;
  if (isFocusable(target)) focus(target);
  else if (isModal(dialog)) moveFocus(dialog.document, null);
  documentState(dialog.document).autofocusDone = true;
}

function whyNotModal(dialog: Element): string | null {
  if (!dialog.isConnected || hostOf(dialog) === null) return "The element is not in a Document.";
  return isPopoverOpen(dialog) ? "The dialog is already open as a popover." : null;
}

/** `show()`, or `showModal()`. */
export function showDialog(dialog: Element, modal: boolean, source: Element | null = null): void {
  if (dialog.hasAttribute("open")) {
    if (isModal(dialog) === modal) return;
    throw new DomError("InvalidStateError", `The dialog is already open as a ${modal ? "non-modal" : "modal"} dialog.`);
  }
  const obstacle = modal ? whyNotModal(dialog) : null;
  if (obstacle !== null) throw new DomError("InvalidStateError", obstacle);
  if (!fireBeforeToggle(dialog, true, source) || dialog.hasAttribute("open")) return;
  if (modal && whyNotModal(dialog) !== null) return;

  queueToggle(dialog, true, source);
  dialog.setAttribute("open", "");
  setModal(dialog, modal);
  widgetState(dialog).previouslyFocused = focusedElement(dialog.document);
  hidePopoversOutside(dialog);
  focusDialog(dialog);
}

/** https://html.spec.whatwg.org/multipage/interactive-elements.html#close-the-dialog */
export function closeDialog(dialog: Element, result: string | null = null, source: Element | null = null): void {
  if (!dialog.hasAttribute("open")) return;
  runOnce(dialog, "closing", () => fireBeforeToggle(dialog, false, source));
  if (!dialog.hasAttribute("open")) return;

  const state = widgetState(dialog);
  const { previouslyFocused } = state;
  const restoresFocus = state.isModal || documentState(dialog.document).focus.has(dialog);
  queueToggle(dialog, false, source);
  dialog.removeAttribute("open");
  setModal(dialog, false);
  state.returnValue = result ?? state.returnValue;
  state.previouslyFocused = null;
  if (previouslyFocused !== null && restoresFocus) focus(previouslyFocused, { preventScroll: true });
  hostOf(dialog)?.queueTask(() => fire(dialog, "close"));
}

/** As Escape does: a `cancel` listener may keep the dialog open. */
export function requestCloseDialog(dialog: Element, result: string | null = null, source: Element | null = null): void {
  if (!dialog.hasAttribute("open") || !dialog.isConnected) return;
  if (runOnce(dialog, "cancelling", () => fire(dialog, "cancel", { cancelable: true }))) {
    closeDialog(dialog, result, source);
  }
}

/** After the dialog was inserted or its `open` attribute changed. */
export function syncDialog(dialog: Element): void {
  const { closable } = documentState(dialog.document);
  widgetState(dialog);
  if (dialog.hasAttribute("open") && dialog.isConnected) closable.add(dialog);
  else if (!isPopoverOpen(dialog)) closable.delete(dialog);
}

export function dialogRemoved(dialog: Element): void {
  documentState(dialog.document).closable.delete(dialog);
  setModal(dialog, false);
}
