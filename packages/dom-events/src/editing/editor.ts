import type { Element } from "@stillpage/html-parser";
import { isTextControl } from "../controls/input-type.js";
import { fire } from "../events/dispatch.js";
import type { Event } from "../events/event.js";
import { InputEvent, TextEvent, USER_EVENT } from "../events/ui-events.js";
import { describeElement, notify } from "../notices.js";
import type { AbstractRange } from "../ranges/range.js";
import { ContentEditor } from "./content-editable.js";
import { isEditingHost } from "./editing-host.js";
import type { Direction, Granularity } from "./movement.js";
import { TextControlEditor } from "./text-control.js";

/** What keys do in a text control or an editable region. */
export interface Editor {
  insertText(text: string): void;
  /** Enter, where it does not submit a form. */
  insertBreak(lineOnly: boolean): void;
  /** Deletes the selection, or else from the caret on. */
  delete(direction: Direction, granularity: "character" | "word"): void;
  move(direction: Direction, granularity: Granularity, extend: boolean): void;
  selectAll(): void;
}

export function editorOf(element: Element): Editor | null {
  if (isTextControl(element)) return new TextControlEditor(element);
  return isEditingHost(element) ? new ContentEditor(element) : null;
}

export function deletionType(direction: Direction, granularity: Granularity): string {
  return `delete${granularity === "word" ? "Word" : "Content"}${direction < 0 ? "Backward" : "Forward"}`;
}

/** False if a listener cancelled the edit. */
export function fireBeforeInput(
  target: Element,
  inputType: string,
  data: string | null,
  targetRanges: AbstractRange[] = [],
): boolean {
  const events: Event[] = [new InputEvent("beforeinput", { ...USER_EVENT, inputType, data, targetRanges })];
  if (data !== null || (inputType.startsWith("insert") && target.htmlTag !== "input"))
    events.push(new TextEvent("textInput", { ...USER_EVENT, data: data ?? "\n" }));
  const cancelled = events.find((event) => !fire(target, event));
  if (cancelled === undefined) return true;
  notify("input-cancelled", target, `A listener cancelled the ${cancelled.type} event of ${describeElement(target)}.`);
  return false;
}

export function fireInput(target: Element, inputType: string, data: string | null): void {
  fire(target, new InputEvent("input", { bubbles: true, composed: true, inputType, data }));
}
