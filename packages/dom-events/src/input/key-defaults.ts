// What keys do when no listener cancels them. Each function says whether it used the key up.
import { type Document, type Element, isLink, parseInteger } from "@stillpage/html-parser";
import { simulateClick } from "../activation/click.js";
import { reportUnopenedList } from "../activation/pickers.js";
import { isChecked } from "../controls/checkable.js";
import { isButton, isCheckable, isInput, isReadOnly, isTemporalInput, isTextControl } from "../controls/input-type.js";
import { isDropDown } from "../controls/select.js";
import { editableText, setTypedText } from "../controls/value.js";
import { activeEditor, runCommand } from "../editing/commands.js";
import { dateKeyDown, typeInDateField } from "../editing/date-fields.js";
import { fireBeforeInput } from "../editing/edit-events.js";
import { type Editor, editorOf } from "../editing/editor.js";
import type { Direction, Granularity } from "../editing/movement.js";
import { commitEdits } from "../editing/text-control.js";
import { fire } from "../events/dispatch.js";
import { type KeyboardEvent, PointerEvent, USER_EVENT } from "../events/ui-events.js";
import { focusedElement } from "../focus/focus.js";
import { focusNext } from "../focus/tab-order.js";
import { submitImplicitly } from "../forms/submission.js";
import { describeElement, notify, quote } from "../notices.js";
import { documentState, hostOf } from "../state/document-state.js";
import { isHeldByKey } from "../state/element-chain.js";
import { paste } from "../transfer/clipboard.js";
import { detailsOf } from "../widgets/details.js";
import { closeTopmost } from "../widgets/dismissal.js";
import { controlKeyDown, typeAhead } from "./control-keys.js";

const LINE_PIXELS = 40;
const MAX_PAGE_ROWS = 100;
const PAGE_FRACTION = 0.875;
const SHORTCUTS = new Map(
  Object.entries({ a: "selectAll", b: "bold", c: "copy", i: "italic", u: "underline", x: "cut", y: "redo", z: "undo" }),
);

/** What these do is done by the window around a page. A headless Chromium ignores them too, without a word. */
const WINDOW_SHORTCUTS = new Map(
  Object.entries({
    F5: "reload the page",
    "Control+F5": "reload the page",
    "Control+r": "reload the page",
    "Alt+ArrowLeft": "go back",
    "Alt+ArrowRight": "go forward",
    "Control+f": "search the page",
    "Control+p": "print the page",
    "Control+s": "save the page",
  }),
);

/** The direction, the step, and the step with Control. */
const CARET_KEYS = new Map<string, readonly [Direction, Granularity, Granularity]>([
  ["ArrowLeft", [-1, "character", "word"]],
  ["ArrowRight", [1, "character", "word"]],
  ["ArrowUp", [-1, "line", "line"]],
  ["ArrowDown", [1, "line", "line"]],
  ["Home", [-1, "lineboundary", "all"]],
  ["End", [1, "lineboundary", "all"]],
]);

function editingKeyDown(editor: Editor, { key, ctrlKey, shiftKey }: KeyboardEvent): boolean {
  const motion = CARET_KEYS.get(key);
  if (motion !== undefined) editor.move(motion[0], motion[ctrlKey ? 2 : 1], shiftKey);
  else if (key === "Backspace" || key === "Delete")
    editor.delete(key === "Delete" ? 1 : -1, ctrlKey && new Set(editor.span()).size === 1 ? "word" : "character");
  else if (editor.element.htmlTag === "textarea" && /^Page(?:Up|Down)$/.test(key)) {
    const rows = Math.min(Math.max(parseInteger(editor.element.attribute("rows")) ?? 2, 1), MAX_PAGE_ROWS);
    for (let row = 0; row < rows; row++) editor.move(key === "PageUp" ? -1 : 1, "line", shiftKey);
  } else return false;
  return true;
}

/** The letter that, with Control, means the same. */
function shortcutLetter({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  if (altKey) return "";
  if (!ctrlKey && !metaKey) return shiftKey && key === "Insert" ? "v" : shiftKey && key === "Delete" ? "x" : "";
  return key === "Insert" ? "c" : shiftKey && key.toLowerCase() === "z" ? "y" : key.toLowerCase();
}

function shortcutKeyDown(document: Document, event: KeyboardEvent): boolean {
  const letter = shortcutLetter(event);
  const command = SHORTCUTS.get(letter);
  if (letter === "v") paste(document, activeEditor(document, "user"), event.shiftKey && event.key !== "Insert");
  else if (command !== undefined) runCommand(document, command, "", "user");
  return letter === "v" || command !== undefined;
}

/** Escape empties a search field before it closes anything. */
function clearSearch(target: Element): boolean {
  if (!isInput(target, "search") || isReadOnly(target) || editableText(target) === "") return false;
  setTypedText(target, "");
  fire(target, "input", { bubbles: true, composed: true });
  fire(target, "search", { bubbles: true });
  return true;
}

function scrollByKey(target: Element, { key, shiftKey }: KeyboardEvent): boolean {
  const host = hostOf(target);
  const page = Math.floor((host?.viewportHeight?.() ?? 0) * PAGE_FRACTION);
  const distances = new Map([
    ["ArrowLeft", [-LINE_PIXELS, 0]],
    ["ArrowRight", [LINE_PIXELS, 0]],
    ["ArrowUp", [0, -LINE_PIXELS]],
    ["ArrowDown", [0, LINE_PIXELS]],
    ["PageUp", [0, -page]],
    ["PageDown", [0, page]],
    ["Home", [0, -Number.MAX_SAFE_INTEGER]],
    ["End", [0, Number.MAX_SAFE_INTEGER]],
    [" ", [0, shiftKey ? -page : page]],
  ]);
  const distance = distances.get(key);
  if (distance !== undefined) host?.scrollBy?.(target, distance[0], distance[1]);
  return distance !== undefined;
}

function reportWindowShortcut(target: Element, { key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const name = key.length === 1 ? key.toLowerCase() : key;
  const purpose = WINDOW_SHORTCUTS.get(`${ctrlKey || metaKey ? "Control+" : ""}${altKey ? "Alt+" : ""}${name}`);
  if (purpose !== undefined)
    notify("unsupported", target, `The key did not ${purpose}: there is no browser window to take its shortcut.`);
}

function isPressable(element: Element): boolean {
  return (
    isButton(element) ||
    isInput(element, "file", "color") ||
    detailsOf(element) !== null ||
    element.htmlTag === "details"
  );
}

export function keyDownDefault(target: Element, event: KeyboardEvent): boolean {
  const { key } = event;
  const { document } = target;
  if (isTemporalInput(target) && dateKeyDown(target, key, event.shiftKey)) return true;
  if (key === "Tab" && !event.ctrlKey && !event.altKey && !event.metaKey) {
    focusNext(document, event.shiftKey);
    return true;
  }
  if (key === "Escape") return clearSearch(target) || closeTopmost(document);
  if (key === "ContextMenu" || (key === "F10" && event.shiftKey)) {
    fire(
      target,
      new PointerEvent("contextmenu", { ...USER_EVENT, view: event.view, button: -1, pointerType: "mouse" }),
    );
    return true;
  }
  if (key === "Enter" && isLink(target)) {
    simulateClick(target, event);
    return true;
  }
  if (key === " ") {
    if (isPressable(target) || isCheckable(target)) documentState(document).active.moveTo(null, target);
    return false;
  }
  if (event.altKey && (key === "ArrowDown" || key === "ArrowUp")) reportUnopenedList(target);
  reportWindowShortcut(target, event);
  if (controlKeyDown(target, event)) return true;
  if (shortcutKeyDown(document, event)) return true;
  const editor = editorOf(focusedElement(document) ?? target);
  return editor === null ? scrollByKey(target, event) : editingKeyDown(editor, event);
}

function pressEnter(target: Element, event: KeyboardEvent): void {
  if (isPressable(target)) {
    simulateClick(target, event);
  } else if (target.htmlTag === "input" || (target.htmlTag === "select" && !isDropDown(target))) {
    if (isTextControl(target) && !isReadOnly(target) && !fireBeforeInput(target, { inputType: "insertLineBreak" }))
      return;
    commitEdits(target);
    submitImplicitly(target);
    if (isInput(target, "search")) hostOf(target)?.queueTask(() => fire(target, "search", { bubbles: true }));
  } else if (target.htmlTag === "select") {
    reportUnopenedList(target);
  } else {
    editorOf(target)?.insertBreak(event.shiftKey);
  }
}

export function keyPressDefault(target: Element, text: string, event: KeyboardEvent): boolean {
  if (text === "\r") pressEnter(target, event);
  else if (target.htmlTag === "select") typeAhead(target, text, event.timeStamp);
  else if (isTemporalInput(target)) typeInDateField(target, text);
  else if (editorOf(target) !== null) typeInto(target, text);
  else if (!isPressable(target) && !isCheckable(target)) scrollByKey(target, event);
  return true;
}

export function keyUpDefault(target: Element, event: KeyboardEvent): boolean {
  if (event.key !== " " || !isHeldByKey(target)) return false;
  if (!(isInput(target, "radio") && isChecked(target))) simulateClick(target, event);
  return true;
}

export function typeInto(target: Element, text: string): void {
  const editor = editorOf(target);
  if (editor !== null) {
    editor.insertText(text);
  } else if (isTemporalInput(target)) {
    notify("unsupported", target, `${describeElement(target)} takes no text: fill it with a whole value instead.`);
  } else {
    notify("input-ignored", target, `${quote(text)} went nowhere: ${describeElement(target)} is not editable.`);
  }
}

/** Pages cancel keys all the time. It is worth a word only where the key would have typed or submitted. */
export function reportCancelledKey(target: Element, { type, key, ctrlKey, metaKey }: KeyboardEvent): void {
  const types = [...key].length === 1 && !ctrlKey && !metaKey && editorOf(target) !== null;
  const acts = key === "Enter" && (target.htmlTag === "input" || isPressable(target) || isLink(target));
  if (type === "keyup" || !(types || acts)) return;
  notify("input-cancelled", target, `A listener cancelled the ${type} of ${quote(key)} in ${describeElement(target)}.`);
}
