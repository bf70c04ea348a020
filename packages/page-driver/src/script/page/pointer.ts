// A mouse, as far as synthetic events can be one.
import type { Point } from "../../interface/adapter.js";
import { type Dom, is, isDisabled, member, refuse } from "./dom.js";
import { FOCUSABLE, fire, moveFocus } from "./events.js";
import { type Hit, hitAt, reaches } from "./geometry.js";

export class Pointer {
  #hovered: Element[] = [];

  constructor(
    private readonly dom: Dom,
    private readonly note: (text: string) => void,
  ) {}

  hover(target: Element, point: Point): void {
    this.#move(target, point);
    this.note("The events were synthetic, so styles for :hover did not apply.");
  }

  click(target: Element, point: Point, count: number): void {
    const hit = this.#move(target, point);
    const around = this.dom.lineage(hit.element);
    for (let detail = 1; detail <= count; detail++) {
      const takesMouse = this.#fire(hit, "pointerdown", { buttons: 1 });
      if (!takesMouse || this.#fire(hit, "mousedown", { buttons: 1, detail })) this.#focusNearest(around);
      this.#fire(hit, "pointerup");
      if (takesMouse) this.#fire(hit, "mouseup", { detail });
      if (this.#fire(hit, "click", { detail })) this.#noteLimits(around);
    }
    if (count > 1) this.#fire(hit, "dblclick", { detail: count });
  }

  #fire({ element, point }: Hit, type: string, init: MouseEventInit = {}): boolean {
    const Class = type.startsWith("pointer") || type === "click" ? PointerEvent : MouseEvent;
    return fire<PointerEventInit>(element, Class, type, {
      clientX: point.x,
      clientY: point.y,
      pointerId: 1,
      pointerType: "mouse",
      isPrimary: true,
      ...init,
    });
  }

  #move(target: Element, point: Point): Hit {
    const hit = hitAt(this.dom, point);
    if (!reaches(this.dom, hit, target))
      refuse("element_not_interactable", "The element has moved, or something has come over it.");
    const [before, after] = [this.#hovered, this.dom.lineage(hit.element)];
    this.#hovered = after;
    const both = (element: Element, suffix: string): void => {
      for (const kind of ["pointer", "mouse"]) this.#fire({ ...hit, element }, kind + suffix);
    };
    if (before.length > 0 && before[0] !== after[0]) both(before[0], "out");
    for (const left of before.filter((each) => !after.includes(each))) both(left, "leave");
    if (before[0] !== after[0]) both(after[0], "over");
    for (const entered of after.filter((each) => !before.includes(each)).reverse()) both(entered, "enter");
    both(after[0], "move");
    return hit;
  }

  #focusNearest(around: readonly Element[]): void {
    const focused = this.dom.focusedIn(member(around[0], "ownerDocument"));
    const next = around.find((each) => member(each, "matches")(FOCUSABLE) && !isDisabled(each));
    if (next !== undefined) moveFocus(focused, next);
    else (focused as HTMLElement | null)?.blur();
  }

  /** What Chrome does only for a person's own click, or out of this tab's sight. */
  #noteLimits(around: readonly Element[]): void {
    const link = around.find((each) => is(each, "a"));
    if (link?.hasAttribute("download")) this.note("The link is a download, which you cannot read.");
    else if (link?.target.toLowerCase() === "_blank")
      this.note(
        "The link asks for a new tab, which is not yours to use and may have been blocked. Open its address instead.",
      );
    if (around.some((each) => is(each, "select") || (is(each, "input") && /^(?:file|color)$/.test(each.type))))
      this.note("A synthetic click opens no list or picker.");
  }
}
