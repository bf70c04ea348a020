import {
  describeElement,
  disabledControlAt,
  fill,
  fixUpFocus,
  Keyboard,
  Pointer,
  runAutofocus,
  selectOptions,
} from "@stillpage/dom-events";
import { type Frame, windowOf } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";
import type { ActionInput, Locator } from "../realm/inputs.js";
import { aimAt, hitAt, type Point, reaches, refuseClick, type WindowHit } from "./aim.js";
import { type CarriedData, describeDrag, toDragData } from "./carried-data.js";
import { focusedWindow, focusFrame } from "./frame-focus.js";
import { locate, type Target } from "./locate.js";
import { RestingInput } from "./resting-input.js";
import { inTask } from "./task.js";

type PointerInput = Extract<ActionInput, { type: "pointer" }>;
type DragInput = Extract<ActionInput, { type: "drag" }>;

/** https://html.spec.whatwg.org/multipage/interaction.html#activation-triggering-input-event, for the keyboard. */
function isTyping(action: ActionInput): boolean {
  if (action.type === "key") return action.action !== "up" && action.key.key !== "Escape";
  return action.type === "text" || (action.type === "press" && action.key !== "Escape");
}

/** A tab's pointer and keyboard. All that they do is what a person could have done with theirs. */
export class InputDevices {
  private readonly keyboard = new Keyboard(() => focusedWindow(this.top).document);
  private readonly pointer = new Pointer(this.keyboard);
  private readonly resting: RestingInput;

  constructor(
    private readonly top: Frame,
    private readonly reportDrag: (top: Frame, data: CarriedData) => void,
  ) {
    this.resting = new RestingInput(top, this.pointer);
  }

  perform(action: ActionInput): void {
    this.resting.noteInput();
    this.settleFocus();
    if ("modifiers" in action && action.modifiers !== undefined) this.keyboard.holdModifiers(action.modifiers);
    if (isTyping(action)) focusedWindow(this.top).frame.activation.notify();
    switch (action.type) {
      case "click":
        this.click(locate(this.top, action.selector));
        break;
      case "fill":
        this.withControl(action.selector, ({ element }) => fill(element, action.text, this.keyboard));
        break;
      case "select":
        this.withControl(action.selector, ({ element }) => selectOptions(element, action.values));
        break;
      case "press":
        this.sendKey(action.key, () => this.keyboard.press(action.key));
        break;
      case "key":
        this.sendKey(action.key.key, () => this.keyboard[action.action](action.key));
        break;
      case "text":
        inTask(focusedWindow(this.top), () => this.keyboard.insertText(action.text));
        break;
      case "pointer":
        this.point(action);
        break;
      case "drag":
        this.carry(action);
        break;
      case "wheel": {
        const hit = this.requireHit(action);
        inTask(hit.window, () => this.pointer.wheel(hit, action.deltaX, action.deltaY));
      }
    }
  }

  /** Input may arrive before the next frame has done this. */
  private settleFocus(): void {
    const window = focusedWindow(this.top);
    inTask(window, () => {
      fixUpFocus(window.document);
      runAutofocus(window.document);
    });
  }

  private point(action: PointerInput): void {
    const { dragged } = this.pointer;
    if (dragged !== null && action.action !== "down") {
      this.drag(action, (hit) => (action.action === "move" ? this.pointer.dragTo(hit) : this.pointer.drop(hit)));
      return;
    }
    this.movePointer(action.action, this.requireHit(action), action);
    const started = action.interceptsDrag ? this.pointer.dragged : null;
    if (started !== null) this.reportDrag(this.top, describeDrag(started.data));
  }

  /** Takes on a drag that was intercepted, or brings one in from outside the page. */
  private carry({ action, data, ...point }: DragInput): void {
    this.drag(point, (hit) => {
      if (action === "cancel") return this.pointer.cancelDrag();
      this.pointer.dragTo(hit, toDragData(data));
      if (action === "drop") this.pointer.drop(hit);
    });
  }

  /** As in Chromium, what a page drags is never shown to a frame of another origin. */
  private drag(point: Point, step: (hit: WindowHit | null) => void): void {
    const source = this.pointer.dragged?.source;
    this.resting.point = { x: point.x, y: point.y };
    const hit = hitAt(this.top.window, point);
    const isAllowed = hit !== null && (!source || windowOf(source)?.origin.equals(hit.window.origin));
    inTask(hit?.window ?? this.top.window, () => step(isAllowed ? hit : null));
  }

  /** Escape ends a drag, and the page never sees the key. */
  private sendKey(name: string, send: () => void): void {
    const endsDrag = name === "Escape" && this.pointer.dragged !== null;
    inTask(focusedWindow(this.top), endsDrag ? () => this.pointer.cancelDrag() : send);
  }

  private click(target: Target): void {
    const { element } = target;
    const disabled = disabledControlAt(element);
    if (disabled !== null)
      refuseClick(element, disabled === element ? "it is disabled" : `${describeElement(disabled)} is disabled`);
    if (this.pointer.dragged !== null) inTask(target.window, () => this.pointer.cancelDrag());
    let point = aimAt(target);
    this.movePointer("move", this.requireHit(point));

    // Hovering may have moved the target, or opened something over it.
    if (!reaches(this.requireHit(point), element)) point = aimAt(target);
    this.movePointer("down", this.requireHit(point));
    this.movePointer("up", this.requireHit(point));
  }

  private movePointer(action: "move" | "down" | "up", hit: WindowHit, options: Partial<PointerInput> = {}): void {
    inTask(hit.window, () => {
      if (action === "down") hit.window.frame.activation.notify();
      if (action === "down") focusFrame(hit.window);
      if (action === "move") this.pointer.move(hit, options.interceptsDrag);
      else if (action === "down") this.pointer.press(hit, options);
      else this.pointer.release(hit, options);
    });
  }

  private withControl(selector: Locator, use: (target: Target) => void): void {
    const target = locate(this.top, selector);
    inTask(target.window, () => {
      target.window.frame.activation.notify();
      focusFrame(target.window);
      use(target);
    });
  }

  private requireHit(point: Point): WindowHit {
    const hit = hitAt(this.top.window, point);
    if (hit === null)
      throw new ActionError("not_interactable", `The point (${point.x}, ${point.y}) is outside the viewport`);
    this.resting.point = { x: point.x, y: point.y };
    return hit;
  }
}
