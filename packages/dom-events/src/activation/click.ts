import type { Element } from "@stillpage/html-parser";
import { runOnce } from "../controls/control-state.js";
import { isDisabledControl } from "../controls/disabled.js";
import { dispatchEvent, fire } from "../events/dispatch.js";
import { type InitOf, type ModifiedEvent, MouseEvent, PointerEvent, USER_EVENT } from "../events/ui-events.js";
import { hostOf } from "../state/document-state.js";

const NO_POINTER = -1;

function inheritedFrom(cause: ModifiedEvent | null): InitOf<PointerEvent> {
  if (cause === null) return {};
  const { altKey, ctrlKey, metaKey, shiftKey } = cause;
  const modifiers = { altKey, ctrlKey, metaKey, shiftKey };
  if (!(cause instanceof MouseEvent)) return modifiers;
  const { clientX, clientY, screenX, screenY, detail } = cause;
  const device = cause instanceof PointerEvent ? { pointerId: cause.pointerId, pointerType: cause.pointerType } : {};
  return { ...modifiers, ...device, clientX, clientY, screenX, screenY, detail };
}

function sendClick(element: Element, cause: ModifiedEvent | null, send: typeof dispatchEvent): void {
  if (isDisabledControl(element)) return;
  const host = hostOf(element);
  const init = { ...USER_EVENT, view: host?.window, pointerId: NO_POINTER, ...inheritedFrom(cause) };
  const event = new PointerEvent("click", init);
  event.timeStamp = host?.now() ?? 0;
  runOnce(element, "click", () => send(element, event));
}

/** https://html.spec.whatwg.org/multipage/interaction.html#dom-click */
export function click(element: Element): void {
  sendClick(element, null, dispatchEvent);
}

/** The click that a key or a label gives an element. It is as trusted as its cause. */
export function simulateClick(element: Element, cause: ModifiedEvent | null = null): void {
  sendClick(element, cause, cause === null || cause.isTrusted ? fire : dispatchEvent);
}
