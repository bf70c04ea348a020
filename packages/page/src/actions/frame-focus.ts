import { focus, focusedElement } from "@stillpage/dom-events";
import { type Frame, frameOf, type Window } from "@stillpage/web-platform";

/** Focuses each frame element on the way down to `window`, so that keys go there. */
export function focusFrame({ frame: { parent, owner } }: Window): void {
  if (parent === null || owner === null) return;
  focusFrame(parent.window);
  focus(owner, { preventScroll: true });
}

export function focusedWindow({ window }: Frame): Window {
  const element = focusedElement(window.document);
  const inner = element === null ? undefined : frameOf(element);
  return inner === undefined ? window : focusedWindow(inner);
}
