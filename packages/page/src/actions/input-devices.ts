import {
  type ButtonOptions,
  describeElement,
  disabledControlAt,
  fill,
  fixUpFocus,
  Keyboard,
  Pointer,
  runAutofocus,
  selectOptions,
} from "@stillpage/dom-events";
import type { Frame } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";
import type { ActionInput } from "../realm/inputs.js";
import { aimAt, hitAt, type Point, reaches, refuseClick, type WindowHit } from "./aim.js";
import { focusedWindow, focusFrame } from "./frame-focus.js";
import { locate, type Target } from "./locate.js";
import { inTask } from "./task.js";

/** A tab's pointer and keyboard. All that they do is what a person could have done with theirs. */
export class InputDevices {
  private readonly keyboard = new Keyboard(() => focusedWindow(this.top).document);
  private readonly pointer = new Pointer(this.keyboard);

  constructor(private readonly top: Frame) {}

  perform(action: ActionInput): void {
    this.settleFocus();
    if ("modifiers" in action && action.modifiers !== undefined) this.keyboard.holdModifiers(action.modifiers);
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
        inTask(focusedWindow(this.top), () => this.keyboard.press(action.key));
        break;
      case "key":
        inTask(focusedWindow(this.top), () => this.keyboard[action.action](action.key));
        break;
      case "text":
        inTask(focusedWindow(this.top), () => this.keyboard.insertText(action.text));
        break;
      case "pointer":
        this.movePointer(action.action, this.requireHit(action), action);
        break;
      case "wheel": {
        const hit = this.requireHit(action);
        inTask(hit.window, () => this.pointer.wheel(hit, action.deltaX, action.deltaY));
      }
    }
  }

  /** A browser does this at every frame that it draws. Here it matters only when input is about to arrive. */
  private settleFocus(): void {
    const window = focusedWindow(this.top);
    inTask(window, () => {
      fixUpFocus(window.document);
      runAutofocus(window.document);
    });
  }

  private click(target: Target): void {
    const { element } = target;
    const disabled = disabledControlAt(element);
    if (disabled !== null)
      refuseClick(element, disabled === element ? "it is disabled" : `${describeElement(disabled)} is disabled`);
    let point = aimAt(target);
    this.movePointer("move", this.requireHit(point));

    // Hovering may have moved the target, or opened something over it.
    if (!reaches(this.requireHit(point), element)) point = aimAt(target);
    this.movePointer("down", this.requireHit(point));
    this.movePointer("up", this.requireHit(point));
  }

  private movePointer(action: "move" | "down" | "up", hit: WindowHit, options: ButtonOptions = {}): void {
    inTask(hit.window, () => {
      if (action === "down") focusFrame(hit.window);
      if (action === "move") this.pointer.move(hit);
      else if (action === "down") this.pointer.press(hit, options);
      else this.pointer.release(hit, options);
    });
  }

  private withControl(selector: string, use: (target: Target) => void): void {
    const target = locate(this.top, selector);
    inTask(target.window, () => {
      focusFrame(target.window);
      use(target);
    });
  }

  private requireHit(point: Point): WindowHit {
    const hit = hitAt(this.top.window, point);
    if (hit === null)
      throw new ActionError("not_interactable", `The point (${point.x}, ${point.y}) is outside the viewport`);
    return hit;
  }
}
