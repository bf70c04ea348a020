// https://w3c.github.io/input-events/
import type { Element } from "@stillpage/html-parser";
import { fire } from "../events/dispatch.js";
import type { Event } from "../events/event.js";
import { InputEvent, TextEvent, USER_EVENT } from "../events/ui-events.js";
import { describeElement, notify } from "../notices.js";
import type { AbstractRange } from "../ranges/range.js";
import { DataTransfer, type TransferItem } from "../transfer/data-transfer.js";
import type { Direction, Granularity } from "./movement.js";

/** An edit by `execCommand` has no `beforeinput`, and cannot be cancelled. */
export type EditSource = "user" | "script";

export interface EditDetails {
  readonly inputType: string;
  readonly data?: string | null;
  /** What is pasted or dropped into an editable region. */
  readonly items?: readonly TransferItem[];
}

export const HISTORY_TYPES = { undo: "historyUndo", redo: "historyRedo" } as const;

export function deletionType(direction: Direction, granularity: Granularity): string {
  return `delete${granularity === "word" ? "Word" : "Content"}${direction < 0 ? "Backward" : "Forward"}`;
}

/** One undo takes back a whole run of these. */
export function isTyping({ inputType }: EditDetails): boolean {
  return /^(?:insert(?:Text|Paragraph|LineBreak)|delete(?:Content|Word).+)$/.test(inputType);
}

function fieldsOf({
  inputType,
  data = null,
  items,
}: EditDetails): Pick<InputEvent, "inputType" | "data" | "dataTransfer"> {
  return { inputType, data, dataTransfer: items ? new DataTransfer(items, "read-only") : null };
}

/** False if a listener cancelled the edit. */
export function fireBeforeInput(target: Element, edit: EditDetails, targetRanges: AbstractRange[] = []): boolean {
  const events: Event[] = [new InputEvent("beforeinput", { ...USER_EVENT, ...fieldsOf(edit), targetRanges })];
  const isBreak = /^insert(?:Paragraph|LineBreak)$/.test(edit.inputType) && target.htmlTag !== "input";
  const text = isBreak ? "\n" : edit.data;
  if (typeof text === "string") events.push(new TextEvent("textInput", { ...USER_EVENT, data: text }));
  const cancelled = events.find((event) => !fire(target, event));
  if (cancelled === undefined) return true;
  notify("input-cancelled", target, `A listener cancelled the ${cancelled.type} event of ${describeElement(target)}.`);
  return false;
}

export function fireInput(target: Element, edit: EditDetails): void {
  fire(target, new InputEvent("input", { bubbles: true, composed: true, ...fieldsOf(edit) }));
}
