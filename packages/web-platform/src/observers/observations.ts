import type { Tracer } from "@stillpage/js-interpreter";
import type { Window } from "../window/window.js";
import { IntersectionObserver } from "./intersection.js";
import { deliverResizes, ResizeObserver } from "./resize.js";

type Observer = IntersectionObserver | ResizeObserver;

/** Something of the embedder's that needs frames as an observer does. */
export interface FrameFollower {
  readonly isActive: boolean;
  /** Asked after each task: where a frame is needed. */
  windowsDue(): readonly Window[];
  /** Before any window's animation callbacks. Says whether it fired an event. */
  beforeFrame?(): boolean;
  afterFrame?(window: Window): void;
}

/**
 * The observers of boxes that have targets. Only a task can move a box, so each is followed by one frame in the
 * windows that observe, and an idle page has no frames at all.
 */
export class Observations {
  private readonly active = new Set<Observer>();
  private readonly followers = new Set<FrameFollower>();
  private taskChangedNothing = false;

  add(observer: Observer): void {
    this.active.add(observer);
  }

  follow(follower: FrameFollower): void {
    this.followers.add(follower);
  }

  afterTask(): void {
    for (const follower of this.followers) {
      if (follower.isActive) for (const window of follower.windowsDue()) window.timers.scheduleFrame();
      else this.followers.delete(follower);
    }
    if (this.taskChangedNothing) {
      this.taskChangedNothing = false;
      return;
    }
    for (const observer of this.active) {
      if (observer.targets.size === 0 || !observer.window.isActive) this.active.delete(observer);
      else observer.window.timers.scheduleFrame();
    }
  }

  /** The steps of updating the rendering that come before the callbacks. Says whether any fired an event. */
  prepare(): boolean {
    let hasFired = false;
    for (const follower of this.followers) if (follower.isActive && follower.beforeFrame?.()) hasFired = true;
    return hasFired;
  }

  /** The steps of https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering after the callbacks. */
  update(window: Window, ranScript: boolean): void {
    const own = (): Observer[] => [...this.active].filter((observer) => observer.window === window);
    const resized = deliverResizes(window, () => own().filter((each) => each instanceof ResizeObserver));
    for (const observer of own()) if (observer instanceof IntersectionObserver) observer.update();
    for (const follower of this.followers) if (follower.isActive) follower.afterFrame?.(window);
    this.taskChangedNothing = !ranScript && !resized;
  }

  trace(tracer: Tracer): void {
    for (const observer of this.active) tracer.visit(observer);
  }
}
