// https://w3c.github.io/uievents/, https://w3c.github.io/pointerevents/ and the coordinates of CSSOM View
import {
  ClipboardEvent,
  DragEvent,
  FocusEvent,
  type InitOf,
  InputEvent,
  KeyboardEvent,
  type Modifiers,
  MouseEvent,
  PointerEvent,
  TextEvent,
  UIEvent,
  WheelEvent,
} from "@stillpage/dom-events";
import { Element, flatParentElement } from "@stillpage/html-parser";
import { chargeVisits } from "../dom/metering.js";
import { layoutFor } from "../geometry/measure.js";
import { type Getter, idl, type Operation, operation } from "../idl/index.js";
import { StaticRange } from "../ranges/range.js";
import { defineEvent, type EventInterface, type Fields, flag, maybe, number, text } from "./define-event.js";
import { eventInterface } from "./event.js";
import { legacyInitializer } from "./legacy-init.js";
import { touchList } from "./touch.js";

/** What Chromium's legacy `wheelDelta` gives for one notch. */
const WHEEL_NOTCH = 120;
const MODIFIER_FIELDS = new Map<string, keyof Modifiers>([
  ["Alt", "altKey"],
  ["Control", "ctrlKey"],
  ["Meta", "metaKey"],
  ["Shift", "shiftKey"],
]);

type Axis = "X" | "Y";

function modifierFields(): Fields {
  return { altKey: flag(), ctrlKey: flag(), metaKey: flag(), shiftKey: flag() };
}

function getModifierState(): Operation<Modifiers> {
  return operation([idl.DOMString], (event: Modifiers, key) => {
    const field = MODIFIER_FIELDS.get(key);
    return field !== undefined && event[field];
  });
}

/** Only pointer events proper keep fractions of a pixel. */
function coordinate(event: MouseEvent, value: number): number {
  const isPrecise = event instanceof PointerEvent && !["click", "auxclick", "contextmenu"].includes(event.type);
  return isPrecise ? value : Math.floor(value);
}

function pageCoordinate(event: MouseEvent, axis: Axis): number {
  const document = event.view?.document ?? event.target?.document;
  const scroll = document ? layoutFor(document)?.scrollPosition(document) : undefined;
  return coordinate(event, event[`client${axis}`] + (scroll?.[axis === "X" ? "x" : "y"] ?? 0));
}

/** Chromium measures from the block around an inline element, and not from the element. */
function offsetOrigin(target: Element): { readonly x: number; readonly y: number } | undefined {
  const layout = layoutFor(target);
  let box = layout?.boxOf(target);
  if (!box || box.isText || box.kind !== "inline") return layout?.boxModel(target)?.padding[0];
  while (box && (box.kind === "inline" || box.element === null)) box = box.parent;
  return box?.element ? layout?.boxModel(box.element)?.border[0] : undefined;
}

/** https://drafts.csswg.org/cssom-view/#dom-mouseevent-offsetx */
function offsetCoordinate(event: MouseEvent, axis: Axis): number {
  const { target } = event;
  const corner = target instanceof Element ? offsetOrigin(target) : undefined;
  if (corner === undefined) return pageCoordinate(event, axis);
  const offset = event[`client${axis}`] - corner[axis === "X" ? "x" : "y"];
  return coordinate(event, offset) === offset ? offset : Math.round(offset) + 0;
}

/** From the nearest positioned element, the target included. */
function layerCoordinate(event: MouseEvent, axis: Axis): number {
  const { target } = event;
  const layout = target instanceof Element ? layoutFor(target) : null;
  for (let each = layout && (target as Element); layout !== null && each !== null; each = flatParentElement(each)) {
    chargeVisits(1);
    const box = layout.styles.styleOf(each).position === "static" ? null : layout.boundingRect(each);
    if (box !== null) return Math.floor(event[`client${axis}`] - box[axis === "X" ? "x" : "y"]);
  }
  return Math.floor(pageCoordinate(event, axis));
}

function coordinateGetters(axis: Axis): Record<string, Getter<MouseEvent>> {
  const client: Getter<MouseEvent> = (event) => coordinate(event, event[`client${axis}`]);
  return {
    [`screen${axis}`]: (event) => coordinate(event, event[`screen${axis}`]),
    [`client${axis}`]: client,
    [axis.toLowerCase()]: client,
    [`page${axis}`]: (event) => pageCoordinate(event, axis),
    [`layer${axis}`]: (event) => layerCoordinate(event, axis),
    [`offset${axis}`]: (event) => offsetCoordinate(event, axis),
  };
}

const isOutward = ({ type }: MouseEvent): boolean => type === "mouseout" || type === "mouseleave";

const ui: EventInterface = defineEvent("UIEvent", eventInterface, UIEvent, () => {
  const fields = { view: maybe("Window"), detail: number(idl.long), which: idl.optional(idl.unsignedLong) };
  return { fields, operations: { initUIEvent: legacyInitializer(fields, "view detail") } };
});

const mouse: EventInterface = defineEvent("MouseEvent", ui, MouseEvent, () => {
  const double = number(idl.double);
  const fields = {
    ...modifierFields(),
    ...{ screenX: double, screenY: double, clientX: double, clientY: double, movementX: double, movementY: double },
    button: number(idl.short),
    buttons: number(idl.unsignedShort),
    relatedTarget: maybe("EventTarget"),
  };
  const legacyOrder =
    "view detail screenX screenY clientX clientY ctrlKey altKey shiftKey metaKey button relatedTarget";
  return {
    fields,
    attributes: {
      ...coordinateGetters("X"),
      ...coordinateGetters("Y"),
      fromElement: (event) => (isOutward(event) ? event.target : event.relatedTarget),
      toElement: (event) => (isOutward(event) ? event.relatedTarget : event.target),
    },
    operations: {
      getModifierState: getModifierState(),
      initMouseEvent: legacyInitializer({ ...ui.dictionary(), ...fields }, legacyOrder),
    },
  };
});

const pointer = defineEvent("PointerEvent", mouse, PointerEvent, () => ({
  fields: {
    pointerId: number(idl.long),
    pointerType: text(),
    isPrimary: flag(),
    width: number(idl.double, 1),
    height: number(idl.double, 1),
    pressure: number(idl.double),
    tangentialPressure: number(idl.double),
    tiltX: number(idl.long),
    tiltY: number(idl.long),
    twist: number(idl.long),
    altitudeAngle: number(idl.double, Math.PI / 2),
    azimuthAngle: number(idl.double),
  },
  operations: {
    // Every move is delivered, so each stands for itself alone.
    getCoalescedEvents: operation([], (event) => (event.isTrusted && event.type === "pointermove" ? [event] : [])),
    getPredictedEvents: operation([], () => []),
  },
}));

const wheel = defineEvent("WheelEvent", mouse, WheelEvent, () => {
  const delta = number(idl.double);
  const legacy = (pixels: number): number => 0 - Math.sign(pixels) * WHEEL_NOTCH;
  return {
    fields: { deltaX: delta, deltaY: delta, deltaZ: delta, deltaMode: number(idl.unsignedLong) },
    constants: { DOM_DELTA_PIXEL: 0, DOM_DELTA_LINE: 1, DOM_DELTA_PAGE: 2 },
    attributes: {
      wheelDelta: (event) => legacy(event.deltaY || event.deltaX),
      wheelDeltaX: (event) => legacy(event.deltaX),
      wheelDeltaY: (event) => legacy(event.deltaY),
    },
  };
});

const keyboard = defineEvent("KeyboardEvent", ui, KeyboardEvent, () => {
  const code = number(idl.unsignedLong);
  const fields = {
    ...modifierFields(),
    ...{ key: text(), code: text(), location: code, keyCode: code, charCode: code },
    ...{ repeat: flag(), isComposing: flag() },
  };
  const legacyOrder = "view key location ctrlKey altKey shiftKey metaKey";
  return {
    fields,
    constants: {
      DOM_KEY_LOCATION_STANDARD: 0,
      DOM_KEY_LOCATION_LEFT: 1,
      DOM_KEY_LOCATION_RIGHT: 2,
      DOM_KEY_LOCATION_NUMPAD: 3,
    },
    operations: {
      getModifierState: getModifierState(),
      initKeyboardEvent: legacyInitializer({ ...ui.dictionary(), ...fields }, legacyOrder),
    },
  };
});

class TouchEvent extends UIEvent {
  constructor(type: string, init: InitOf<UIEvent> = {}) {
    super(type, init);
    const { view, detail, which, ...own } = init;
    Object.assign(this, own);
  }
}

class CompositionEvent extends TextEvent {}

export const uiEventInterfaces = [
  ui,
  mouse,
  pointer,
  wheel,
  keyboard,
  defineEvent("DragEvent", mouse, DragEvent, () => ({ fields: { dataTransfer: maybe("DataTransfer") } })),
  defineEvent("ClipboardEvent", eventInterface, ClipboardEvent, () => ({
    fields: { clipboardData: maybe("DataTransfer") },
  })),
  defineEvent("FocusEvent", ui, FocusEvent, () => ({ fields: { relatedTarget: maybe("EventTarget") } })),
  defineEvent("InputEvent", ui, InputEvent, () => ({
    fields: {
      data: idl.optional(idl.nullable(idl.DOMString), null),
      inputType: text(),
      isComposing: flag(),
      dataTransfer: maybe("DataTransfer"),
    },
    operations: {
      getTargetRanges: operation([], (event) =>
        event.targetRanges.map(({ start, end }) => new StaticRange(start, end)),
      ),
    },
  })),
  defineEvent("TouchEvent", ui, TouchEvent, () => ({
    fields: { ...modifierFields(), touches: touchList(), targetTouches: touchList(), changedTouches: touchList() },
  })),
  defineEvent("TextEvent", ui, TextEvent, () => ({
    construct: undefined,
    fields: { data: text() },
    operations: { initTextEvent: legacyInitializer({ ...ui.dictionary(), data: text() }, "view data") },
  })),
  defineEvent("CompositionEvent", ui, CompositionEvent, () => ({
    fields: { data: text() },
    operations: { initCompositionEvent: legacyInitializer({ ...ui.dictionary(), data: text() }, "view data") },
  })),
];
