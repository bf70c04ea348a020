// Selecting by the pointer, and by `Selection.modify`.
import { type Document, type Element, isLink } from "@stillpage/html-parser";
import { isTextControl } from "../controls/input-type.js";
import { isListed } from "../forms/owner.js";
import type { Hit } from "../input/pointer.js";
import { type Boundary, before, elementAt, endOf } from "../ranges/boundary.js";
import { selectionOf } from "../ranges/selection.js";
import { hostOf } from "../state/document-state.js";
import { flatAncestry } from "../state/element-chain.js";
import { activeEditor } from "./commands.js";
import { ContentEditor, fireSelectStart } from "./content-editable.js";
import { editingHostOf } from "./editing-host.js";
import type { Editor } from "./editor.js";
import { styleAt } from "./inline-formats.js";
import { type Direction, type Granularity, paragraphAround, wordAround } from "./movement.js";
import { blockOf, isObject } from "./node-kinds.js";
import { TextControlEditor } from "./text-control.js";

/** Moves the end of the selection as the pointer is dragged. */
export type Sweep = (hit: Hit) => void;

/** The place that a press on `element` stands for. It is never in an editable region that the element is outside. */
export function caretAtPoint(element: Element, x: number, y: number): Boundary {
  const within = isObject(element) && element.firstChild === null ? (element.parentElement ?? element) : element;
  const caret = hostOf(element)?.caretNear?.(within, x, y) ?? endOf(within);
  const inner = elementAt(caret);
  const host = inner && editingHostOf(inner);
  return host?.parent && host !== editingHostOf(within) ? before(host) : caret;
}

export function offsetAtPoint(control: Element, x: number, y: number): number {
  const { length } = new TextControlEditor(control).lines().text;
  return Math.min(hostOf(control)?.caretNear?.(control, x, y).offset ?? length, length);
}

/** A button leaves the selection alone, which is what a toolbar counts on. */
function startsSelection(pressed: Element): boolean {
  if (editingHostOf(pressed) !== null) return true;
  const ancestry = flatAncestry(pressed);
  if (ancestry.some((each) => isLink(each) || (isListed(each) && each.htmlTag !== "fieldset"))) return false;
  const decider = ancestry.find((each) => !/^(?:auto)?$/.test(styleAt(each, "user-select")));
  return decider === undefined || styleAt(decider, "user-select") !== "none";
}

/** Two clicks take a word, and three a paragraph. */
function selectAround(editor: Editor, offset: number, clickCount: number): void {
  editor.select((clickCount === 2 ? wordAround : paragraphAround)(editor.lines().text, offset));
}

function pressInControl({ element, x, y }: Hit, clickCount: number, extend: boolean): Sweep {
  const editor = new TextControlEditor(element);
  const offset = offsetAtPoint(element, x, y);
  if (clickCount > 1) selectAround(editor, offset, clickCount);
  else editor.select([extend ? editor.span()[0] : offset, offset]);
  return (hit) => editor.select([editor.span()[0], offsetAtPoint(element, hit.x, hit.y)]);
}

/** Null if the press selects nothing. */
export function selectByPress(hit: Hit, clickCount: number, extend: boolean): Sweep | null {
  const { element, text, x, y } = hit;
  if (isTextControl(element)) return pressInControl(hit, clickCount, extend);
  if (!element.isConnected || !startsSelection(element) || !fireSelectStart(text ?? element) || !element.isConnected)
    return null;
  const selection = selectionOf(element.document);
  const host = editingHostOf(element);
  const caret = caretAtPoint(element, x, y);
  if (clickCount > 1) {
    const editor = new ContentEditor(blockOf(caret.node, host ?? element.document.documentElement ?? element));
    selectAround(editor, editor.lines().offsetOf(caret), clickCount);
  } else {
    selection.select((extend ? selection.anchor : null) ?? caret, caret);
  }
  return (to) => {
    const { anchor } = selection;
    if (anchor !== null && !isTextControl(host ?? to.element))
      selection.select(anchor, caretAtPoint(host ?? to.element, to.x, to.y));
  };
}

/** https://w3c.github.io/selection-api/#dom-selection-modify */
export function modifySelection(document: Document, direction: Direction, by: Granularity, extend: boolean): void {
  if (selectionOf(document).range === null || document.body === null) return;
  (activeEditor(document, "script") ?? new ContentEditor(document.body, "script")).move(direction, by, extend);
}
