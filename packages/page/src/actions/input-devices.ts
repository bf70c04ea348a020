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
import { type Element, flatParentElement } from "@stillpage/html-parser";
import type { Frame } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";
import type { ActionInput } from "../realm/inputs.js";
import { aimAt, hitAt, type Point, reaches, refuseClick, type WindowHit } from "./aim.js";
import { focusedWindow, focusFrame } from "./frame-focus.js";
import { locate, type Target } from "./locate.js";
import { inTask } from "./task.js";

/** In pixels, as in Chromium. */
const DRAG_THRESHOLD = 4;

/** https://html.spec.whatwg.org/multipage/interaction.html#activation-triggering-input-event, for the keyboard. */
function isTyping(action: ActionInput): boolean {
  if (action.type === "key") return action.action !== "up" && action.key.key !== "Escape";
  return action.type === "text" || (action.type === "press" && action.key !== "Escape");
}

/** A tab's pointer and keyboard. All that they do is what a person could have done with theirs. */
export class InputDevices {
  private readonly keyboard = new Keyboard(() => focusedWindow(this.top).document);
  private readonly pointer = new Pointer(this.keyboard);
  private press: (Point & { readonly element: Element }) | null = null;

  constructor(private readonly top: Frame) {}

  perform(action: ActionInput): void {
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
        inTask(focusedWindow(this.top), () => this.keyboard.press(action.key));
        break;
      case "key":
        inTask(focusedWindow(this.top), () => this.keyboard[action.action](action.key));
        break;
      case "text":
        inTask(focusedWindow(this.top), () => this.keyboard.insertText(action.text));
        break;
      case "pointer": {
        const hit = this.requireHit(action);
        if (action.action === "move") this.refuseNativeDrag(action);
        else this.press = action.action === "down" ? { element: hit.element, x: action.x, y: action.y } : null;
        this.movePointer(action.action, hit, action);
        break;
      }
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

  /** A browser would begin drag and drop here. Plain moves in its place would pass for a drop that worked. */
  private refuseNativeDrag({ x, y }: Point): void {
    const { press } = this;
    if (press === null || Math.hypot(x - press.x, y - press.y) < DRAG_THRESHOLD) return;
    for (let element: Element | null = press.element; element !== null; element = flatParentElement(element)) {
      if (element.attribute("draggable")?.toLowerCase() !== "true") continue;
      const message = `Cannot drag ${describeElement(element)}: there is no drag and drop`;
      // Playwright keeps the error to itself, and tries again until it times out.
      this.top.window.group.reporter.note(message);
      throw new ActionError("not_interactable", message);
    }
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
      if (action === "down") hit.window.frame.activation.notify();
      if (action === "down") focusFrame(hit.window);
      if (action === "move") this.pointer.move(hit);
      else if (action === "down") this.pointer.press(hit, options);
      else this.pointer.release(hit, options);
    });
  }

  private withControl(selector: string, use: (target: Target) => void): void {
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
    return hit;
  }
}
