// https://w3c.github.io/uievents/ and https://w3c.github.io/pointerevents/
import type { AbstractRange } from "../ranges/range.js";
import type { DataTransfer } from "../transfer/data-transfer.js";
import { Event, type EventInit } from "./event.js";
import type { EventTarget } from "./target.js";

/** What a constructor takes: any of the class's own fields, and those of the classes below it. */
export type InitOf<Kind extends Event> = EventInit & {
  readonly [Field in Exclude<keyof Kind, Exclude<keyof Event, "relatedTarget">>]?: Kind[Field];
};

export class UIEvent extends Event {
  view: EventTarget | null;
  detail: number;
  which: number;

  constructor(type: string, init: InitOf<UIEvent> = {}) {
    super(type, init);
    this.view = init.view ?? null;
    this.detail = init.detail ?? 0;
    this.which = init.which ?? 0;
    this.relatedTarget = init.relatedTarget ?? null;
  }
}

export class FocusEvent extends UIEvent {}

/** The legacy `textInput` event, on which React builds `onBeforeInput`. */
export class TextEvent extends UIEvent {
  data: string;

  constructor(type: string, init: InitOf<TextEvent> = {}) {
    super(type, init);
    this.data = init.data ?? "";
  }
}

export class InputEvent extends UIEvent {
  data: string | null;
  inputType: string;
  isComposing: boolean;
  /** What the edit would replace, in an editable region. */
  targetRanges: readonly AbstractRange[];
  dataTransfer: DataTransfer | null;

  constructor(type: string, init: InitOf<InputEvent> = {}) {
    super(type, init);
    this.targetRanges = init.targetRanges ?? [];
    this.data = init.data ?? null;
    this.dataTransfer = init.dataTransfer ?? null;
    this.inputType = init.inputType ?? "";
    this.isComposing = init.isComposing ?? false;
  }
}

export interface Modifiers {
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
}

/** What mouse and keyboard events share. */
export abstract class ModifiedEvent extends UIEvent implements Modifiers {
  altKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;

  constructor(type: string, init: InitOf<ModifiedEvent> = {}) {
    super(type, init);
    this.altKey = init.altKey ?? false;
    this.ctrlKey = init.ctrlKey ?? false;
    this.metaKey = init.metaKey ?? false;
    this.shiftKey = init.shiftKey ?? false;
  }
}

export class KeyboardEvent extends ModifiedEvent {
  key: string;
  code: string;
  location: number;
  repeat: boolean;
  isComposing: boolean;
  keyCode: number;
  charCode: number;

  constructor(type: string, init: InitOf<KeyboardEvent> = {}) {
    super(type, init);
    this.key = init.key ?? "";
    this.code = init.code ?? "";
    this.location = init.location ?? 0;
    this.repeat = init.repeat ?? false;
    this.isComposing = init.isComposing ?? false;
    this.keyCode = init.keyCode ?? 0;
    this.charCode = init.charCode ?? 0;
    this.which = this.keyCode;
  }
}

export class MouseEvent extends ModifiedEvent {
  screenX: number;
  screenY: number;
  clientX: number;
  clientY: number;
  movementX: number;
  movementY: number;
  button: number;
  buttons: number;

  constructor(type: string, init: InitOf<MouseEvent> = {}) {
    super(type, init);
    this.screenX = init.screenX ?? 0;
    this.screenY = init.screenY ?? 0;
    this.clientX = init.clientX ?? 0;
    this.clientY = init.clientY ?? 0;
    this.movementX = init.movementX ?? 0;
    this.movementY = init.movementY ?? 0;
    this.button = init.button ?? 0;
    this.buttons = init.buttons ?? 0;
    this.which = init.which ?? this.button + 1;
  }
}

export class PointerEvent extends MouseEvent {
  pointerId: number;
  pointerType: string;
  isPrimary: boolean;
  width: number;
  height: number;
  pressure: number;
  tangentialPressure: number;
  tiltX: number;
  tiltY: number;
  twist: number;
  altitudeAngle: number;
  azimuthAngle: number;

  constructor(type: string, init: InitOf<PointerEvent> = {}) {
    super(type, init);
    this.pointerId = init.pointerId ?? 0;
    this.pointerType = init.pointerType ?? "";
    this.isPrimary = init.isPrimary ?? false;
    this.width = init.width ?? 1;
    this.height = init.height ?? 1;
    this.pressure = init.pressure ?? 0;
    this.tangentialPressure = init.tangentialPressure ?? 0;
    this.tiltX = init.tiltX ?? 0;
    this.tiltY = init.tiltY ?? 0;
    this.twist = init.twist ?? 0;
    this.altitudeAngle = init.altitudeAngle ?? Math.PI / 2;
    this.azimuthAngle = init.azimuthAngle ?? 0;
  }
}

export class WheelEvent extends MouseEvent {
  deltaX: number;
  deltaY: number;
  deltaZ: number;
  deltaMode: number;

  constructor(type: string, init: InitOf<WheelEvent> = {}) {
    super(type, init);
    this.deltaX = init.deltaX ?? 0;
    this.deltaY = init.deltaY ?? 0;
    this.deltaZ = init.deltaZ ?? 0;
    this.deltaMode = init.deltaMode ?? 0;
  }
}

export class DragEvent extends MouseEvent {
  readonly dataTransfer: DataTransfer | null;

  constructor(type: string, init: InitOf<DragEvent> = {}) {
    super(type, init);
    this.dataTransfer = init.dataTransfer ?? null;
  }
}

/** https://w3c.github.io/clipboard-apis/#clipboard-event-interfaces */
export class ClipboardEvent extends Event {
  readonly clipboardData: DataTransfer | null;

  constructor(type: string, init: InitOf<ClipboardEvent> = {}) {
    super(type, init);
    this.clipboardData = init.clipboardData ?? null;
  }
}

/** The flags of most events that come from a person. */
export const USER_EVENT: EventInit = { bubbles: true, cancelable: true, composed: true };
