// A synthetic key has no default action, so the common ones are carried out here, and the rest are owned up to.
import { type KeyStroke, keyStroke } from "../../browser/keys.js";
import type { Direction } from "../../interface/commands.js";
import { VALUELESS_INPUTS } from "../../policy/sensitive.js";
import { contentOf, type Dom, is, isDisabled, isEditable, member, ownsFrame, refuse } from "./dom.js";
import { announceChange, FOCUSABLE, fire, moveFocus } from "./events.js";
import { scroll } from "./geometry.js";

const LINE = 0.05;
const PAGE = 0.875;
const WHOLE = 1e4;
const SCROLLS: Readonly<Record<string, readonly [Direction, number]>> = {
  ArrowUp: ["up", LINE],
  ArrowDown: ["down", LINE],
  ArrowLeft: ["left", LINE],
  ArrowRight: ["right", LINE],
  PageUp: ["up", PAGE],
  PageDown: ["down", PAGE],
  " ": ["down", PAGE],
  Home: ["up", WHOLE],
  End: ["down", WHOLE],
};
const CARET_MOVES: Readonly<Record<string, readonly [direction: string, granularity: string]>> = {
  ArrowLeft: ["left", "character"],
  ArrowRight: ["right", "character"],
  ArrowUp: ["backward", "line"],
  ArrowDown: ["forward", "line"],
  Home: ["backward", "lineboundary"],
  End: ["forward", "lineboundary"],
};
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** The document that would get a key, and its focused element. */
export function keyTarget(dom: Dom, root = document): { root: Document; focused: Element | null } {
  const focused = dom.focusedIn(root);
  const content = focused && contentOf(focused);
  return content === null ? { root, focused } : keyTarget(dom, content);
}

function tabIndexOf(element: Element): number {
  const { tabIndex } = element as HTMLElement;
  return isEditable(element) && !member(element, "hasAttribute")("tabindex") ? 0 : tabIndex;
}

/** https://html.spec.whatwg.org/multipage/interaction.html#sequential-focus-navigation, within one document. */
function tab(dom: Dom, root: Document, focused: Element | null, backwards: boolean): boolean {
  const modal = root.querySelector(":modal");
  const isStop = (element: Element): boolean =>
    member(element, "matches")(FOCUSABLE) &&
    tabIndexOf(element) >= 0 &&
    !isDisabled(element) &&
    member(element, "checkVisibility")({ visibilityProperty: true }) &&
    member(element, "closest")("[inert]") === null &&
    (modal === null || dom.lineage(element).includes(modal));
  const rank = (element: Element): number => (tabIndexOf(element) > 0 ? tabIndexOf(element) : 2 ** 31);
  const stops = dom
    .allElements(root)
    .filter((each) => each === focused || isStop(each))
    .sort((a, b) => rank(a) - rank(b));
  if (backwards) stops.reverse();
  const next = stops[focused === null ? 0 : stops.indexOf(focused) + 1];
  if (next !== undefined) moveFocus(focused, next);
  return next !== undefined;
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#implicit-submission */
function submitFrom(dom: Dom, { form, ownerDocument }: HTMLInputElement): void {
  if (form === null) return;
  const controls = dom
    .allElements(ownerDocument)
    .filter((each) => is(each, "input", "button"))
    .filter((each) => each.form === form);
  const submitter = controls.find(({ type }) => type === "submit" || type === "image");
  const fields = controls.filter(({ type }) => !VALUELESS_INPUTS.has(type) && type !== "hidden");
  if (submitter !== undefined) submitter.click();
  else if (fields.length <= 1) HTMLFormElement.prototype.requestSubmit.call(form);
}

function edit(root: Document, { key, text }: KeyStroke): boolean {
  if (key === "Backspace" || key === "Delete") root.execCommand(key === "Delete" ? "forwardDelete" : "delete");
  else if (text !== "") return root.execCommand("insertText", false, key === "Enter" ? "\n" : text);
  else if (Object.hasOwn(CARET_MOVES, key)) root.getSelection()?.modify("move", ...CARET_MOVES[key]);
  else return false;
  return true;
}

function step(dom: Dom, control: HTMLInputElement | HTMLSelectElement, key: string): boolean {
  const by = STEPS[key];
  if (is(control, "select")) {
    const enabled = Array.from(control.options).filter((option) => !isDisabled(option));
    const next = enabled[enabled.findIndex(({ selected }) => selected) + by];
    if (next === undefined) return true;
    control.selectedIndex = next.index;
  } else if (control.type === "radio") {
    const group = dom
      .allElements(control.ownerDocument)
      .filter((each) => is(each, "input"))
      .filter(
        ({ type, name, form, disabled }) =>
          type === "radio" && name === control.name && form === control.form && !disabled,
      );
    const next = group.at((group.indexOf(control) + by) % group.length) ?? control;
    moveFocus(control, next);
    next.click();
    return true;
  } else {
    const isVertical = key === "ArrowUp" || key === "ArrowDown";
    if (control.step === "any" || !(control.type === "range" || (control.type === "number" && isVertical)))
      return false;
    control.stepUp(isVertical ? -by : by);
  }
  announceChange(control);
  return true;
}

function dismiss(root: Document): void {
  const top = Array.from(root.querySelectorAll<HTMLElement>("dialog:modal, :popover-open:not([popover=manual])")).at(
    -1,
  );
  if (top === undefined) return;
  if (!is(top, "dialog")) top.hidePopover();
  else if (fire(top, Event, "cancel", { bubbles: false })) top.close();
}

/** False if the browser would have done something that this cannot. */
function performDefault(dom: Dom, root: Document, focused: Element | null, stroke: KeyStroke): boolean {
  const { key, shift } = stroke;
  if (key === "Tab") return tab(dom, root, focused, shift);
  const matches = (selector: string): boolean => focused !== null && member(focused, "matches")(selector);
  const buttons = "button, summary, input:is([type=button], [type=submit], [type=reset], [type=image])";
  const isActivated =
    key === "Enter"
      ? matches(`${buttons}, a[href]`)
      : key === " " && matches(`${buttons}, input:is([type=checkbox], [type=radio])`);
  const control = focused !== null && is(focused, "input", "select") ? focused : null;
  if (key === "Escape") dismiss(root);
  else if (isActivated) fire(focused as Element, PointerEvent, "click");
  else if (control !== null && is(control, "input") && key === "Enter") submitFrom(dom, control);
  else if (control !== null && Object.hasOwn(STEPS, key) && step(dom, control, key)) return true;
  else if (matches(":read-write")) return edit(root, stroke);
  else if (control !== null) return false;
  else if (Object.hasOwn(SCROLLS, key)) scroll(dom, focused ?? root.documentElement, ...SCROLLS[key]);
  return true;
}

export function press(dom: Dom, name: string, expected: Element | null, note: (text: string) => void): void {
  const { root, focused } = keyTarget(dom);
  if (focused !== expected || (focused !== null && ownsFrame(focused)))
    refuse("element_not_interactable", "The page moved the focus before the key was sent.");
  const stroke = keyStroke(name);
  const { key, code, keyCode, text, shift: shiftKey } = stroke;
  const target = focused ?? root.body ?? root.documentElement;
  const send = (type: string, number = keyCode): boolean =>
    fire<KeyboardEventInit>(target, KeyboardEvent, type, {
      key,
      code,
      shiftKey,
      keyCode: number,
      which: number,
      charCode: type === "keypress" ? number : 0,
    });
  const proceeds = send("keydown") && (text === "" || send("keypress", text.charCodeAt(0)));
  // The policy judged this element, and no other that a handler may have given the focus.
  if (proceeds && !(keyTarget(dom).focused === focused && performDefault(dom, root, focused, stroke)))
    note("The page got the key's events, but what the browser itself would do with the key was not done.");
  send("keyup");
}
