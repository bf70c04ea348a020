import { member, windowOf } from "./dom.js";

type EventClass<Init> = new (type: string, init: Init) => Event;

/** False if the page cancelled it. */
export function fire<Init extends UIEventInit>(
  target: Element,
  Class: EventClass<Init>,
  type: string,
  init?: Init,
): boolean {
  const stays = /^(?:focus|blur|(?:mouse|pointer)(?:enter|leave))$/.test(type);
  const defaults = {
    bubbles: !stays,
    cancelable: !stays && !/^(?:input|change)$/.test(type),
    composed: type !== "change",
  };
  return member(target, "dispatchEvent")(new Class(type, { ...defaults, view: windowOf(target), ...init } as Init));
}

export function announceChange(field: Element): void {
  fire(field, Event, "input");
  fire(field, Event, "change");
}

function announceFocus(element: Element, types: readonly string[]): void {
  for (const type of types) fire(element, FocusEvent, type);
}

/** Chrome moves the focus in a background tab without its events, which a page may be waiting for. */
export function moveFocus(from: Element | null, to: Element): void {
  const isQuiet = !document.hasFocus();
  if (isQuiet && from !== null && from !== to) announceFocus(from, ["blur", "focusout"]);
  // A form's `focus` may be one of its controls.
  const { focus } = member(to, "namespaceURI")?.endsWith("/svg") ? SVGElement.prototype : HTMLElement.prototype;
  focus.call(to, { preventScroll: true });
  const hasTaken = (member(to, "getRootNode")() as Document).activeElement === to;
  if (isQuiet && from !== to && hasTaken) announceFocus(to, ["focus", "focusin"]);
}

export const FOCUSABLE =
  "a[href], button, input, select, textarea, summary, iframe, [tabindex], [contenteditable]:not([contenteditable=false])";
