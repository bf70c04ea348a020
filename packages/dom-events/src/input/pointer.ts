import { type Element, isLink, type Node, type Text } from "@stillpage/html-parser";
import { isInteractive } from "../activation/activation.js";
import { followLink } from "../activation/links.js";
import { disabledControlAt } from "../controls/disabled.js";
import { isInput } from "../controls/input-type.js";
import { labeledControl } from "../controls/labels.js";
import type { Sweep } from "../editing/selection-moves.js";
import { commitEdits } from "../editing/text-control.js";
import { fire } from "../events/dispatch.js";
import { MouseEvent, PointerEvent, USER_EVENT, WheelEvent } from "../events/ui-events.js";
import { focusByPointer } from "../focus/focus.js";
import { describeElement, notify } from "../notices.js";
import { documentState, hostOf } from "../state/document-state.js";
import { flatAncestry } from "../state/element-chain.js";
import { Drag, type DragData } from "../transfer/drag.js";
import { dragSourceAt } from "../transfer/drag-source.js";
import { lightDismiss, type Surroundings, surroundingsOf } from "../widgets/dismissal.js";
import { widgetState } from "../widgets/widget-state.js";
import { type Family, type Fields, fireCrossing, fireDeparture } from "./crossing.js";
import type { Keyboard } from "./keyboard.js";
import { pointAtOptions } from "./list-selection.js";
import { MOUSE_POINTER_ID } from "./pointer-capture.js";
import { dragSlider, pressDefault } from "./pointer-defaults.js";

/** What lies under the pointer, as hit-testing found it just now. */
export interface Hit {
  readonly element: Element;
  readonly text?: Text | null;
  /** In the viewport of the element's document. */
  readonly x: number;
  readonly y: number;
  /** The same point from the element's top left corner, which an image button submits. */
  readonly offset?: { readonly x: number; readonly y: number };
  /** Of the element, along which a slider's thumb moves. */
  readonly width?: number;
  /** The point is on the `::backdrop` of the element. */
  readonly isBackdrop?: boolean;
}

export type MouseButton = "left" | "middle" | "right" | "back" | "forward";

export interface ButtonOptions {
  readonly button?: MouseButton;
  /** 2 for the second click of a double click. */
  readonly clickCount?: number;
}

/** `button`, and the bit in `buttons`. */
const BUTTONS: Record<MouseButton, readonly [number, number]> = {
  left: [0, 1],
  middle: [1, 4],
  right: [2, 2],
  back: [3, 8],
  forward: [4, 16],
};
const NO_BUTTON = -1;
const PRESSED_PRESSURE = 0.5;
/** In pixels along either axis, as in Chromium. */
const DRAG_THRESHOLD = 4;

interface Press {
  readonly hit: Hit;
  readonly ancestry: readonly Element[];
  readonly surroundings: Surroundings;
  /** The press had its default action, and no drag has been tried yet. */
  mayDrag: boolean;
  sweep?: Sweep | null;
}

function controlOfLabelAround(element: Element): Element | null {
  const label = flatAncestry(element).find((each) => each.htmlTag === "label");
  return label === undefined ? null : labeledControl(label);
}

function isFar(from: Hit, to: Hit): boolean {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) >= DRAG_THRESHOLD;
}

/** One tab's mouse. Its events are trusted and come in Chromium's order. */
export class Pointer {
  private position: Hit | null = null;
  private hovered: Element | null = null;
  private captured: Element | null = null;
  private buttons = 0;
  private readonly presses = new Map<MouseButton, Press>();
  /** Cancelling `pointerdown` holds back the mouse events until the last button is up. */
  private mouseEventsPrevented = false;
  /** A drag has taken the pointer from the page, though not the mouse. */
  private isCancelled = false;
  private drag: Drag | null = null;
  private readonly pointerEvents: Family = { prefix: "pointer", send: (...event) => this.firePointer(...event) };
  private readonly mouseEvents: Family = { prefix: "mouse", send: (...event) => this.fireMouse(...event) };

  constructor(private readonly keyboard: Keyboard) {}

  /** The drag that is under way. Until it ends, moves and the release are its own. */
  get dragged(): Pick<Drag, "source" | "data"> | null {
    return this.drag;
  }

  /** With `holdsDrag`, a drag that this move starts goes nowhere until `dragTo` takes it on. */
  move(hit: Hit, holdsDrag = false): void {
    const from = this.position ?? hit;
    const target = this.arrive(hit);
    const movement = { movementX: Math.round(hit.x - from.x), movementY: Math.round(hit.y - from.y) };
    this.firePointer(target, "pointermove", movement);
    if (!this.mouseEventsPrevented) this.fireMouse(target, "mousemove", movement);
    const press = this.presses.get("left");
    if (press === undefined) return;
    if (press.mayDrag && isFar(press.hit, hit) && this.startDrag(press, target)) {
      if (holdsDrag) return;
      this.dragTo(hit);
      this.dragTo(hit);
    } else if (
      press.sweep &&
      !isInput(press.hit.element, "range") &&
      press.hit.element.document === hit.element.document
    ) {
      documentState(hit.element.document).hasSwept = true;
      press.sweep(hit);
    } else if (press.hit.element.document === hit.element.document) {
      dragSlider(press.hit, hit.x);
    }
  }

  /** Whether the page has moved, so that a mouse which has not is over another element. A drag leaves hover to the next move. */
  hasLost(hit: Hit): boolean {
    return this.drag === null && !this.isCancelled && this.captured === null && hit.element !== this.hovered;
  }

  /** Crosses to what is now under the mouse, with no move event. */
  rest(hit: Hit): void {
    this.arrive(hit);
  }

  /** `hit` is null over what the drag may not enter. `data` replaces the drag's, or starts one from outside the page. */
  dragTo(hit: Hit | null, data?: DragData): void {
    this.position = hit ?? this.position;
    if (data !== undefined) {
      this.drag ??= new Drag(null, data, (target) => this.dragFields(target));
      this.drag.data = { ...this.drag.data, items: data.items };
    }
    this.drag?.moveTo(hit);
  }

  drop(hit: Hit | null): void {
    this.position = hit ?? this.position;
    this.takeDrag()?.release(hit);
  }

  cancelDrag(): void {
    this.takeDrag()?.cancel();
  }

  press(hit: Hit, { button: name = "left", clickCount = 1 }: ButtonOptions = {}): void {
    this.cancelDrag();
    const target = this.arrive(hit);
    const [button, bit] = BUTTONS[name];
    const state = documentState(target.document);
    // A second press of one button means that its release was never delivered.
    const isFirst = (this.buttons & ~bit) === 0;
    this.buttons |= bit;
    const surroundings = surroundingsOf(hit.element, hit.isBackdrop ?? false);
    const press: Press = { hit, ancestry: flatAncestry(hit.element), surroundings, mayDrag: false };
    this.presses.set(name, press);
    state.lastInputWasPointer = true;
    state.pointerIsDown = true;
    state.hasSwept = false;
    state.pressed.add(hit.element);
    state.active.moveTo(target, controlOfLabelAround(target));

    const allowed = this.firePointer(target, isFirst ? "pointerdown" : "pointermove", { button });
    if (isFirst) this.mouseEventsPrevented = !allowed;
    const isDisabled = disabledControlAt(target) !== null;
    const fields = { button, detail: clickCount, which: button + 1 };
    if (!this.mouseEventsPrevented && (isDisabled || this.fireMouse(target, "mousedown", fields))) {
      if (name === "left" && !isDisabled) dragSlider(hit, hit.x);
      focusByPointer(target);
      press.mayDrag = clickCount <= 1;
      if (name === "left" && !isDisabled) press.sweep = pressDefault(hit, clickCount, this.keyboard.modifiers);
    }
    if (name === "right") this.fireClick(target, "contextmenu", { button });
  }

  release(hit: Hit, { button: name = "left", clickCount = 1 }: ButtonOptions = {}): void {
    const target = this.arrive(hit);
    const [button, bit] = BUTTONS[name];
    const press = this.presses.get(name);
    const { captured } = this;
    const released = flatAncestry(hit.element);
    this.presses.delete(name);
    this.buttons &= ~bit;
    if (press !== undefined) {
      documentState(press.hit.element.document).active.moveTo(null);
      lightDismiss(target.document, press.surroundings, surroundingsOf(hit.element, hit.isBackdrop ?? false));
    }

    this.firePointer(target, this.buttons === 0 ? "pointerup" : "pointermove", { button });
    if (!this.mouseEventsPrevented && disabledControlAt(target) === null) {
      this.fireMouse(target, "mouseup", { button, detail: clickCount, which: button + 1 });
    }
    const survived = press !== undefined && documentState(press.hit.element.document).pressed.has(press.hit.element);
    if (this.buttons === 0) this.endGesture(press?.hit.element ?? target);
    if (press === undefined) return;
    if (isInput(press.hit.element, "range")) commitEdits(press.hit.element);
    if (name === "left") pointAtOptions(press.hit.element, hit.element, this.keyboard.modifiers);

    const clicked = captured ?? clickTarget(press, hit, survived ? released : null);
    const blocker = clicked && disabledControlAt(clicked);
    if (blocker !== null) {
      notify("control-disabled", blocker, `${describeElement(blocker)} is disabled, so the click did nothing.`);
    } else if (clicked !== null) {
      this.click(clicked, hit, name, clickCount);
    }
  }

  wheel(hit: Hit, deltaX: number, deltaY: number): void {
    this.arrive(hit);
    const init = { ...this.commonFields(hit.element), deltaX, deltaY, which: 0 };
    if (fire(hit.element, new WheelEvent("wheel", init))) hostOf(hit.element)?.scrollBy?.(hit.element, deltaX, deltaY);
  }

  private startDrag(press: Press, hovered: Element): boolean {
    press.mayDrag = false;
    const { element } = press.hit;
    const source = element.isConnected ? dragSourceAt(element) : null;
    this.drag = source && Drag.start(source, press.hit, (target) => this.dragFields(target));
    if (this.drag === null) return false;
    this.presses.clear();
    this.buttons = 0;
    documentState(element.document).active.moveTo(null);
    const nowhere = { clientX: 0, clientY: 0, screenX: 0, screenY: 0, button: 0 };
    this.firePointer(hovered, "pointercancel", { ...nowhere, cancelable: false });
    this.endGesture(element);
    fireDeparture(this.pointerEvents, hovered, nowhere);
    this.isCancelled = true;
    return true;
  }

  /** Before its last events, so that a listener that is aborted leaves no drag behind. */
  private takeDrag(): Drag | null {
    const { drag } = this;
    this.drag = null;
    return drag;
  }

  private dragFields(target: Element): Fields {
    return { ...this.commonFields(target), buttons: 1 };
  }

  private click(target: Element, hit: Hit, name: MouseButton, detail: number): void {
    const [button] = BUTTONS[name];
    if (name !== "left") {
      const link = name === "middle" ? flatAncestry(target).find(isLink) : undefined;
      if (this.fireClick(target, "auxclick", { button, detail }) && link !== undefined) {
        followLink(link, new MouseEvent("auxclick", { button }));
      }
      return;
    }
    const point = isInput(target, "image") ? hit.offset : undefined;
    if (point !== undefined) widgetState(target).clickedPoint = { x: Math.round(point.x), y: Math.round(point.y) };
    try {
      this.fireClick(target, "click", { detail });
    } finally {
      if (point !== undefined) widgetState(target).clickedPoint = { x: 0, y: 0 };
    }
    if (detail === 2) this.fireMouse(target, "dblclick", { detail, which: 1 });
  }

  private endGesture(pressed: Element): void {
    const state = documentState(pressed.document);
    state.pointerIsDown = false;
    state.pressed.clear();
    state.pointerCapture = null;
    this.mouseEventsPrevented = false;
    this.updateCapture(null);
  }

  /** Brings capture and hover up to date, and gives the element that the next event goes to. */
  private arrive(hit: Hit): Element {
    this.position = hit;
    this.updateCapture(documentState(hit.element.document).pointerCapture);
    const target = this.captured ?? hit.element;
    if (target !== this.hovered || this.isCancelled) this.cross(target);
    return target;
  }

  /** https://w3c.github.io/pointerevents/#process-pending-pointer-capture */
  private updateCapture(wanted: Element | null): void {
    const old = this.captured;
    if (old === wanted) return;
    this.captured = wanted;
    if (old !== null)
      this.firePointer(old.isConnected ? old : old.document, "lostpointercapture", { cancelable: false });
    if (wanted !== null) this.firePointer(wanted, "gotpointercapture", { cancelable: false });
  }

  private cross(entered: Element): void {
    const previous = this.hovered;
    // When the hovered element is removed, its nearest surviving ancestor takes its place.
    const left = previous === null ? null : documentState(previous.document).hover.element;
    const { isCancelled } = this;
    this.hovered = entered;
    this.isCancelled = false;
    if (left !== null && left.document !== entered.document) documentState(left.document).hover.moveTo(null);
    documentState(entered.document).hover.moveTo(entered, controlOfLabelAround(entered));

    fireCrossing(this.pointerEvents, isCancelled ? null : left, left === previous, entered);
    if (entered !== previous) fireCrossing(this.mouseEvents, left, left === previous, entered);
  }

  private commonFields(target: Node): Fields {
    const { x = 0, y = 0 } = this.position ?? {};
    const place = { clientX: x, clientY: y, screenX: x, screenY: y };
    return { ...USER_EVENT, ...this.keyboard.modifiers, ...place, buttons: this.buttons, view: hostOf(target)?.window };
  }

  private fireMouse(target: Node, type: string, fields: Fields): boolean {
    return fire(target, new MouseEvent(type, { ...this.commonFields(target), which: this.buttons & 1, ...fields }));
  }

  private firePointer(target: Node, type: string, fields: Fields): boolean {
    const pressure = this.buttons === 0 ? 0 : PRESSED_PRESSURE;
    return this.fireClick(target, type, { button: NO_BUTTON, isPrimary: true, pressure, ...fields });
  }

  private fireClick(target: Node, type: string, fields: Fields): boolean {
    const device = { pointerId: MOUSE_POINTER_ID, pointerType: "mouse" };
    return fire(target, new PointerEvent(type, { ...this.commonFields(target), ...device, ...fields }));
  }
}

/**
 * The nearest ancestor that the press and the release share. A click that misses what was pressed is reported.
 * `released` is null if the pressed element has left the tree since.
 */
function clickTarget({ hit: pressed, ancestry }: Press, hit: Hit, released: readonly Element[] | null): Element | null {
  const around = new Set(hit.element.isConnected ? released : []);
  const depth = ancestry.findIndex((element) => around.has(element));
  const clicked = depth === -1 ? null : ancestry[depth];
  // A sweep across plain text is no attempt to click.
  if (depth === 0 || (depth > 0 && isFar(pressed, hit) && !ancestry.slice(0, depth).some(isInteractive)))
    return clicked;
  const { element } = pressed;
  const outcome = clicked === null ? "There was no click" : `The click went to ${describeElement(clicked)}`;
  const cause =
    released !== null ? `the release landed on ${describeElement(hit.element)}` : "the page then removed it";
  notify("click-lost", element, `${outcome}: the press landed on ${describeElement(element)}, and ${cause}.`);
  return clicked;
}
