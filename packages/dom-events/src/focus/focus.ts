// https://html.spec.whatwg.org/multipage/interaction.html#focus-processing-model
import { type Document, type Element, flatParentElement, type TreeScope } from "@stillpage/html-parser";
import { acceptsReadOnly, isTextControl } from "../controls/input-type.js";
import { labeledControl } from "../controls/labels.js";
import { placeCaretOnFocus } from "../editing/content-editable.js";
import { isEditingHost } from "../editing/editing-host.js";
import { commitEdits } from "../editing/text-control.js";
import { fire } from "../events/dispatch.js";
import { retarget, shadowRootOf } from "../events/path.js";
import { FocusEvent } from "../events/ui-events.js";
import { before } from "../ranges/boundary.js";
import { selectionOf } from "../ranges/selection.js";
import { documentState, hostOf, notifyState } from "../state/document-state.js";
import { releaseIfHeldByKey } from "../state/element-chain.js";
import { focusableArea, isFocusable, isScroller } from "./focusable.js";

export interface FocusOptions {
  readonly preventScroll?: boolean;
  readonly focusVisible?: boolean;
}

/** The element that takes keys, however deep in shadow trees. */
export function focusedElement(document: Document): Element | null {
  return documentState(document).focus.element;
}

/** https://html.spec.whatwg.org/multipage/interaction.html#dom-documentorshadowroot-activeelement */
export function activeElement(scope: TreeScope): Element | null {
  const visible = retarget(focusedElement(scope.document), scope);
  if (visible?.isElement() && visible.scope === scope) return visible;
  return scope.isDocument() ? (scope.body ?? scope.documentElement) : null;
}

/** `:focus`, which the hosts around the focused element match too. */
export function hasFocus(element: Element): boolean {
  const focused = focusedElement(element.document);
  return (
    focused === element || (focused !== null && element.shadowRoot !== null && retarget(focused, element) === element)
  );
}

function setFocused(document: Document, element: Element | null): void {
  const { focus: chain } = documentState(document);
  const changed = [chain.element, element];
  chain.moveTo(element);
  for (const start of changed) {
    for (let each = start; each !== null; each = shadowRootOf(each)?.host ?? null) {
      notifyState(each, "focus", "focus-visible");
    }
  }
}

function fireFocusEvent(target: Element, type: string, relatedTarget: Element | null): void {
  const bubbles = type === "focusin" || type === "focusout";
  fire(target, new FocusEvent(type, { bubbles, composed: true, relatedTarget, view: hostOf(target)?.window }));
}

/** Takes focus from `old`. False if a listener has put it somewhere else. */
function leave(old: Element, next: Element | null): boolean {
  const { document } = old;
  const inner = hostOf(old)?.frameDocument?.(old);
  if (inner) moveFocus(inner, null);
  setFocused(document, null);
  documentState(document).tabStart = old;
  releaseIfHeldByKey(old);
  commitEdits(old);
  for (const type of ["blur", "focusout"]) fireFocusEvent(old, type, focusedElement(document) === null ? next : null);
  return focusedElement(document) === null;
}

/** Moves focus in Chromium's order of events. False if it did not end up on `next`. */
export function moveFocus(document: Document, next: Element | null, visible?: boolean): boolean {
  const state = documentState(document);
  const old = state.focus.element;
  if (old === next) return true;
  if (old !== null && !leave(old, next)) return false;
  if (next === null) return true;
  // The listeners that just ran may have hidden it.
  if (!isFocusable(next) && !isScroller(next)) return false;
  const owner = hostOf(document)?.frameOwner?.();
  if (owner) moveFocus(owner.document, owner);

  state.focusVisible = visible ?? (!state.lastInputWasPointer || acceptsReadOnly(next) || isEditingHost(next));
  setFocused(document, next);
  if (isEditingHost(next)) placeCaretOnFocus(next);
  // A text control's own selection shows in the document's as a caret before it.
  else if (isTextControl(next)) selectionOf(document).select(before(next));
  for (const type of ["focus", "focusin"]) {
    if (state.focus.element === next) fireFocusEvent(next, type, old);
  }
  return state.focus.element === next;
}

/** https://html.spec.whatwg.org/multipage/interaction.html#dom-focus */
export function focus(element: Element, options: FocusOptions = {}): void {
  if (element.shadowRoot?.options.delegatesFocus && hasFocus(element)) return;
  const forwards = element.htmlTag === "label" && focusableArea(element) === null;
  const target =
    focusableArea((forwards ? labeledControl(element) : null) ?? element) ?? (isScroller(element) ? element : null);
  if (target === null || !moveFocus(target.document, target, options.focusVisible)) return;
  if (!options.preventScroll) hostOf(target)?.scrollIntoView?.(target);
}

export function blur(element: Element): void {
  if (hasFocus(element)) moveFocus(element.document, null);
}

/** A press focuses the nearest ancestor that can take it, and otherwise nothing. */
export function focusByPointer(pressed: Element): void {
  let target: Element | null = null;
  for (let each: Element | null = pressed; each !== null && target === null; each = flatParentElement(each)) {
    if (each.shadowRoot?.options.delegatesFocus && hasFocus(each)) return;
    target = focusableArea(each);
  }
  moveFocus(pressed.document, target);
  if (target === null) documentState(pressed.document).tabStart = pressed;
}

/** https://html.spec.whatwg.org/multipage/interaction.html#flush-autofocus-candidates */
export function runAutofocus(document: Document): void {
  const state = documentState(document);
  state.autofocusHasRun = true;
  if (state.autofocusCandidates.size === 0) return;
  const candidates = [...state.autofocusCandidates];
  state.autofocusCandidates.clear();
  state.autofocusDone ||= state.focus.element !== null || state.target !== null;
  const target = state.autofocusDone ? undefined : candidates.find((candidate) => focusableArea(candidate) !== null);
  if (target === undefined) return;
  state.autofocusDone = true;
  focus(target);
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#focus-fixup-rule */
export function fixUpFocus(document: Document): void {
  const focused = focusedElement(document);
  if (focused !== null && !isFocusable(focused) && !isScroller(focused)) moveFocus(document, null);
}
