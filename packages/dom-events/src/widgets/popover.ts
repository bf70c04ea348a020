// https://html.spec.whatwg.org/multipage/popover.html
import { type Document, DomError, type Element, flatParentElement, referencedElement } from "@stillpage/html-parser";
import { runOnce } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { isButton, keywordOf } from "../controls/input-type.js";
import { focus, focusedElement } from "../focus/focus.js";
import { autofocusDelegate } from "../focus/focusable.js";
import { formOwner, isSubmitButton } from "../forms/owner.js";
import { documentState, hostOf } from "../state/document-state.js";
import { setInTopLayer } from "../state/top-layer.js";
import { focusDialog, isModal } from "./dialog.js";
import { existingWidgetState, fireBeforeToggle, queueToggle, widgetState } from "./widget-state.js";

export type PopoverType = "auto" | "hint" | "manual";

function parsePopoverType(attribute: string | null): PopoverType | null {
  if (attribute === null) return null;
  return attribute === "" ? "auto" : (keywordOf(attribute, ["auto", "hint"]) ?? "manual");
}

export function popoverType(element: Element): PopoverType | null {
  return element.htmlTag === "" ? null : parsePopoverType(element.attribute("popover"));
}

export function isPopoverOpen(element: Element): boolean {
  return existingWidgetState(element)?.popoverOpen ?? false;
}

function whyNotToggle(element: Element): DomError | null {
  if (popoverType(element) === null) return new DomError("NotSupportedError", "The element is not a popover.");
  if (!element.isConnected || hostOf(element) === null) {
    return new DomError("InvalidStateError", "The popover is not in a Document.");
  }
  return isModal(element) ? new DomError("InvalidStateError", "The popover is open as a modal dialog.") : null;
}

export function canTogglePopover(element: Element): boolean {
  return whyNotToggle(element) === null;
}

/** https://html.spec.whatwg.org/multipage/popover.html#check-popover-validity */
function needsToggle(element: Element, opens: boolean): boolean {
  if (popoverType(element) !== null && isPopoverOpen(element) === opens) return false;
  const error = whyNotToggle(element);
  if (error !== null) throw error;
  return true;
}

/** The place in the stack of the innermost open popover around `element`, or -1. */
function stackIndexAround(element: Element | null, related?: (element: Element) => Element | null): number {
  let index = -1;
  for (let current = element; current !== null; current = flatParentElement(current)) {
    for (const candidate of [current, related?.(current)]) {
      if (!candidate || !isPopoverOpen(candidate)) continue;
      index = Math.max(index, documentState(current.document).autoPopovers.indexOf(candidate));
    }
  }
  return index;
}

/** `popover` and the open ones that it was shown from, innermost first. */
function nestOf(popover: Element | null): Element[] {
  const nest: Element[] = [];
  for (let each = popover; each !== null; each = widgetState(each).parentPopover) nest.push(each);
  return nest;
}

/** The latest first. */
function hideWhere(document: Document, accepts: (popover: Element) => boolean): void {
  for (const popover of documentState(document).autoPopovers.filter(accepts).reverse()) hide(popover, false, null);
}

export function hidePopoversOutside(element: Element): void {
  hidePopoversAbove(element.document, documentState(element.document).autoPopovers[stackIndexAround(element)] ?? null);
}

/** https://html.spec.whatwg.org/multipage/popover.html#show-popover */
export function showPopover(popover: Element, source: Element | null = null): void {
  if (!needsToggle(popover, true)) return;
  const type = popoverType(popover);
  if (!runOnce(popover, "toggling", () => fireBeforeToggle(popover, true, source))) return;
  const { autoPopovers, closable } = documentState(popover.document);
  const around = type === "manual" ? -1 : Math.max(stackIndexAround(popover), stackIndexAround(source));
  const parent = autoPopovers[around] ?? null;
  if (type !== "manual" && needsToggle(popover, true)) {
    // A hint closes only other hints.
    const kept = new Set(nestOf(parent));
    hideWhere(popover.document, (each) => !kept.has(each) && (type === "auto" || popoverType(each) === "hint"));
  }
  if (!needsToggle(popover, true)) return;
  if (popoverType(popover) !== type)
    throw new DomError("InvalidStateError", "The popover's type changed as it was being shown.");

  const state = widgetState(popover);
  state.parentPopover = parent !== null && isPopoverOpen(parent) ? parent : null;
  state.popoverOpen = true;
  state.invoker = source;
  state.previouslyFocused = type !== "manual" && autoPopovers.length === 0 ? focusedElement(popover.document) : null;
  if (type !== "manual") {
    autoPopovers.push(popover);
    closable.add(popover);
  }
  setInTopLayer(popover, true, "popover-open");
  queueToggle(popover, true, source);
  focusPopover(popover);
}

function focusPopover(popover: Element): void {
  const target = popover.hasAttribute("autofocus") ? popover : autofocusDelegate(popover);
  if (popover.htmlTag === "dialog") focusDialog(popover);
  else if (target !== null) focus(target);
}

/** https://html.spec.whatwg.org/multipage/popover.html#hide-popover-algorithm */
export function hidePopover(popover: Element, source: Element | null = null): void {
  if (needsToggle(popover, false)) hide(popover, true, source);
}

function hide(popover: Element, restoresFocus: boolean, source: Element | null): void {
  const state = documentState(popover.document);
  // A page can nest popovers deeper than the stack allows a recursion.
  const inside = new Set([popover]);
  for (const each of state.autoPopovers) if (inside.has(widgetState(each).parentPopover as Element)) inside.add(each);
  hideWhere(popover.document, (each) => each !== popover && inside.has(each));
  if (isPopoverOpen(popover)) runOnce(popover, "toggling", () => fireBeforeToggle(popover, false, source));
  if (!isPopoverOpen(popover)) return;

  const { previouslyFocused } = widgetState(popover);
  hidePopoverSilently(popover);
  queueToggle(popover, false, source);
  if (restoresFocus && previouslyFocused !== null && state.focus.has(popover)) {
    focus(previouslyFocused, { preventScroll: true });
  }
}

/** Without events, for the moments at which no script may run. */
export function hidePopoverSilently(popover: Element): void {
  if (!isPopoverOpen(popover)) return;
  const { autoPopovers, closable } = documentState(popover.document);
  Object.assign(widgetState(popover), {
    popoverOpen: false,
    invoker: null,
    parentPopover: null,
    previouslyFocused: null,
  });
  if (autoPopovers.includes(popover)) autoPopovers.splice(autoPopovers.indexOf(popover), 1);
  for (const each of autoPopovers)
    if (widgetState(each).parentPopover === popover) widgetState(each).parentPopover = null;
  closable.delete(popover);
  setInTopLayer(popover, false, "popover-open");
}

/** Whether the popover is open afterwards. */
export function togglePopover(popover: Element, force?: boolean, source: Element | null = null): boolean {
  if (force ?? !isPopoverOpen(popover)) showPopover(popover, source);
  else hidePopover(popover, source);
  return isPopoverOpen(popover);
}

export function popoverAttributeChanged(element: Element, oldValue: string | null): void {
  if (!isPopoverOpen(element) || parsePopoverType(oldValue) === popoverType(element)) return;
  hidePopoverSilently(element);
  queueToggle(element, false);
}

/** https://html.spec.whatwg.org/multipage/popover.html#popover-target-element */
export function popoverTargetOf(button: Element): Element | null {
  if (!isButton(button) || isDisabled(button) || (isSubmitButton(button) && formOwner(button) !== null)) return null;
  const target = referencedElement(button, "commandfor") ?? referencedElement(button, "popovertarget");
  return target !== null && popoverType(target) !== null ? target : null;
}

/** The open popover that a press on `element` leaves open, with those below it. */
export function clickedPopover(element: Element): Element | null {
  return documentState(element.document).autoPopovers[stackIndexAround(element, popoverTargetOf)] ?? null;
}

/** All but `popover` and those that it was shown from. */
export function hidePopoversAbove(document: Document, popover: Element | null): void {
  const kept = new Set(nestOf(popover));
  hideWhere(document, (each) => !kept.has(each));
}
