import { oweSteps, type Tracer } from "@stillpage/js-interpreter";
import type { Window } from "../window/window.js";
import { IntersectionObserver } from "./intersection.js";
import { deliverResizes, ResizeObserver } from "./resize.js";

type Observer = IntersectionObserver | ResizeObserver;

const STEPS_PER_OBSERVER = 20;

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
  private readonly active = new Map<Window, Set<Observer>>();
  private readonly followers = new Set<FrameFollower>();
  private taskChangedNothing = false;

  add(observer: Observer): void {
    const { window } = observer;
    this.active.set(window, (this.active.get(window) ?? new Set<Observer>()).add(observer));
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
    for (const [window, observers] of this.active) {
      // One with a target is enough, and to look at all after every task would be quadratic.
      for (const observer of observers) {
        if (observer.targets.size > 0) break;
        observers.delete(observer);
      }
      if (observers.size === 0 || !window.isActive) this.active.delete(window);
      else window.timers.scheduleFrame();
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
    const observers = this.active.get(window);
    for (const observer of observers ?? []) if (observer.targets.size === 0) observers?.delete(observer);
    const own = (): Observer[] => {
      const all = [...(this.active.get(window) ?? [])];
      oweSteps(all.length * STEPS_PER_OBSERVER);
      return all;
    };
    const resized = deliverResizes(window, () => own().filter((each) => each instanceof ResizeObserver));
    for (const observer of own()) if (observer instanceof IntersectionObserver) observer.update();
    for (const follower of this.followers) if (follower.isActive) follower.afterFrame?.(window);
    this.taskChangedNothing = !ranScript && !resized;
  }

  trace(tracer: Tracer): void {
    for (const observers of this.active.values()) tracer.visit([...observers]);
  }
}
