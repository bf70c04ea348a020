import type { Pointer } from "@stillpage/dom-events";
import type { Frame, FrameFollower, Window } from "@stillpage/web-platform";
import { hitAt, type Point } from "./aim.js";
import { focusedWindow } from "./frame-focus.js";

/**
 * Keeps hover and focus true while the page changes and the devices rest. A browser does so at every frame. Here a
 * frame is asked for only after input or a change to the tree, and only in a tab that has had input.
 */
export class RestingInput implements FrameFollower {
  /** Where the mouse is in the tab's viewport. */
  point: Point | null = null;
  private pointed: Window | null = null;
  private seenVersion = -1;

  constructor(
    private readonly top: Frame,
    private readonly pointer: Pointer,
  ) {}

  get isActive(): boolean {
    return this.top.hasWindow && this.top.window.isActive;
  }

  /** Input can scroll or restyle with no change to the tree. */
  noteInput(): void {
    this.seenVersion = -1;
    this.top.window.group.observations.follow(this);
  }

  windowsDue(): readonly Window[] {
    const windows = [this.top.window, focusedWindow(this.top), this.pointed ?? this.top.window];
    let version = 0;
    for (const { document } of windows) version += document.family.version;
    if (version === this.seenVersion) return [];
    this.seenVersion = version;
    return windows;
  }

  /** The window's own frame has already run the focus fixup. */
  afterFrame(window: Window): void {
    const hit = window === this.top.window && this.point !== null ? hitAt(window, this.point) : null;
    if (hit === null) return;
    this.pointed = hit.window;
    if (this.pointer.hasLost(hit))
      window.group.loop.queueUrgent({ scope: hit.window, run: () => this.pointer.rest(hit) });
  }
}
