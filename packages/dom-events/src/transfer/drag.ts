// https://html.spec.whatwg.org/multipage/dnd.html#drag-and-drop-processing-model, in Chromium's order. A step is
// taken at each move of the pointer, and not on a timer.
import type { Element } from "@stillpage/html-parser";
import { DragEvent, type InitOf } from "../events/ui-events.js";
import type { Hit } from "../input/pointer.js";
import { describeElement, notify } from "../notices.js";
import { DataTransfer, type DropEffect, type TransferItem } from "./data-transfer.js";
import { initialDragData } from "./drag-source.js";
import { defaultDropAction } from "./drop-defaults.js";

export interface DragData {
  readonly items: readonly TransferItem[];
  /** As `effectAllowed` spells it. */
  readonly effectAllowed: string;
}

/** Where the pointer is and which keys are down, for an event at `target`. */
export type FieldsFor = (target: Element) => InitOf<DragEvent>;

export function allowsEffect({ effectAllowed }: DragData, effect: DropEffect): boolean {
  if (effect === "none") return false;
  return effectAllowed === "all" || effectAllowed === "uninitialized" || effectAllowed.toLowerCase().includes(effect);
}

/** What a drop does when the page accepts it and names no effect. */
function defaultEffect(data: DragData): DropEffect {
  if (data.effectAllowed === "all" || data.effectAllowed === "uninitialized") return "copy";
  return (["move", "link", "copy"] as const).find((effect) => allowsEffect(data, effect)) ?? "none";
}

export class Drag {
  private target: Element | null = null;
  private effect: DropEffect = "none";
  /** The move that entered the target has fired `drag`, and the next one does not. */
  private hasJustEntered = false;

  /** `source` is null for a drag that comes from outside the page. */
  constructor(
    readonly source: Element | null,
    public data: DragData,
    private readonly fieldsFor: FieldsFor,
  ) {}

  /** Null if a listener cancels `dragstart`, or removes the source. */
  static start(source: Element, { x, y }: Hit, fieldsFor: FieldsFor): Drag | null {
    const dataTransfer = new DataTransfer(initialDragData(source), "read/write", "uninitialized");
    const place = { clientX: x, clientY: y, screenX: x, screenY: y };
    const event = new DragEvent("dragstart", { ...fieldsFor(source), ...place, dataTransfer });
    const { isCancelled, items } = dataTransfer.lendTo(source, event);
    if (isCancelled || !source.isConnected) return null;
    return new Drag(source, { items, effectAllowed: dataTransfer.effectAllowed }, fieldsFor);
  }

  /** `hit` is null over something that the drag may not enter. */
  moveTo(hit: Hit | null): void {
    const [old, target] = [this.target, hit?.element ?? null];
    const entersTarget = target !== old;
    if (entersTarget || !this.hasJustEntered) this.tellSource("drag");
    this.hasJustEntered = entersTarget;
    this.target = target;
    const related = (one: Element | null, other: Element | null): Element | null =>
      entersTarget && one?.document === other?.document ? other : null;
    this.effect = target ? this.offer(target, entersTarget ? "dragenter" : "dragover", related(target, old)) : "none";
    if (!entersTarget || old === null) return;
    this.send(old, "dragleave", this.targetView(), { relatedTarget: related(old, target), cancelable: false });
  }

  /** Drops if the last move found a target that accepts. */
  release(hit: Hit | null): void {
    const { target, effect, data } = this;
    if (target === null || hit === null || effect === "none") {
      const subject = target ?? this.source;
      const cause = target === null ? "it ended outside any target" : `${describeElement(target)} did not accept it`;
      if (subject !== null) notify("drop-refused", subject, `The drag dropped nothing: ${cause}.`);
      this.cancel();
      return;
    }
    const transfer = new DataTransfer(data.items, "read-only", data.effectAllowed);
    transfer.dropEffect = effect;
    if (this.send(target, "drop", transfer)) defaultDropAction(hit.element, data.items)?.(hit);
    this.tellSource("dragend", { buttons: 0, cancelable: false }, effect);
  }

  cancel(): void {
    if (this.target !== null) {
      this.tellSource("drag", { buttons: 0 });
      const transfer = new DataTransfer(this.data.items, "protected", this.data.effectAllowed);
      this.send(this.target, "dragleave", transfer, { buttons: 0, cancelable: false });
    }
    this.tellSource("dragend", { buttons: 0, cancelable: false });
  }

  /** A target accepts by cancelling the event. */
  private offer(target: Element, type: string, relatedTarget: Element | null): DropEffect {
    const transfer = this.targetView();
    transfer.dropEffect = defaultEffect(this.data);
    if (!this.send(target, type, transfer, { relatedTarget }))
      return allowsEffect(this.data, transfer.dropEffect) ? transfer.dropEffect : "none";
    return defaultDropAction(target, this.data.items) && allowsEffect(this.data, "copy") ? "copy" : "none";
  }

  private targetView(): DataTransfer {
    const { items, effectAllowed } = this.data;
    return new DataTransfer(items, "protected", effectAllowed === "uninitialized" ? "all" : effectAllowed);
  }

  private tellSource(type: string, fields: InitOf<DragEvent> = {}, effect: DropEffect = "none"): void {
    const transfer = new DataTransfer(this.data.items, "protected", this.data.effectAllowed);
    transfer.dropEffect = effect;
    if (this.source !== null) this.send(this.source, type, transfer, fields);
  }

  /** False if a listener cancelled the event. */
  private send(target: Element, type: string, dataTransfer: DataTransfer, fields: InitOf<DragEvent> = {}): boolean {
    const event = new DragEvent(type, { ...this.fieldsFor(target), ...fields, dataTransfer });
    return !dataTransfer.lendTo(target, event).isCancelled;
  }
}
