// https://html.spec.whatwg.org/multipage/document-lifecycle.html#initialise-the-document-object keeps the window of a
// frame's first, empty document for its first page. Ours has one document for life, so what others left is moved over.
import { moveListeners } from "@stillpage/dom-events";
import { isDataDescriptor, type Key } from "@stillpage/js-interpreter";
import { incumbentWindow } from "../idl/world.js";
import type { Window } from "../window/window.js";

export class FirstWindow {
  /** Not those that its own scripts set: a debugger's run again in the next window, and must find it clean. */
  private readonly givenKeys = new Set<Key>();

  constructor(private readonly blank: Window) {}

  noteWrite(key: Key): void {
    if (incumbentWindow() !== this.blank) this.givenKeys.add(key);
  }

  passTo(window: Window): void {
    const { blank } = this;
    if (!blank.origin.equals(window.origin)) return;
    moveListeners(blank, window);
    for (const key of this.givenKeys) {
      const descriptor = blank.global.enter(() => blank.global.object.getOwnProperty(key));
      if (descriptor === undefined || !isDataDescriptor(descriptor)) continue;
      window.global.enter(() => window.global.object.defineOwnProperty(key, descriptor));
    }
  }
}
