// https://drafts.csswg.org/cssom-view/#resizing-viewports, for a frame, whose viewport follows its element's box.
import { fire } from "@stillpage/dom-events";
import { layoutFor } from "../geometry/measure.js";
import type { Viewport } from "../group/embedder.js";
import type { Window } from "../window/window.js";
import type { FrameFollower } from "./observations.js";

/** It takes a layout of the parent after each change to a tree, so it begins only when a script in the frame listens. */
export class FrameSizeWatcher implements FrameFollower {
  isActive = false;
  private size: Viewport | null = null;
  private seenVersion = -1;

  constructor(private readonly window: Window) {}

  /** `isSettled` is false in the middle of a change to the tree, when nothing can be measured. */
  start(isSettled = true): void {
    const { window } = this;
    if (this.isActive || window.frame.parent === null) return;
    this.isActive = true;
    window.group.observations.follow(this);
    if (isSettled) this.size = this.measure();
  }

  /** The size may have changed with no change to a tree. */
  invalidate(): void {
    this.seenVersion = -1;
  }

  windowsDue(): readonly Window[] {
    const { window } = this;
    this.isActive = window.isActive;
    return this.isActive && this.seenVersion !== window.document.family.version ? [window] : [];
  }

  beforeFrame(): boolean {
    const { window } = this;
    if (this.windowsDue().length === 0) return false;
    const before = this.size;
    const size = this.measure();
    this.size = size;
    if (before === null || (before.width === size.width && before.height === size.height)) return false;
    fire(window, "resize");
    window.presentation.reportMediaChanges();
    return true;
  }

  private measure(): Viewport {
    const { document, frame, presentation } = this.window;
    this.seenVersion = document.family.version;
    if (frame.owner !== null) layoutFor(frame.owner);
    return presentation.viewport;
  }
}
