// https://drafts.csswg.org/css-transitions-1/#starting and https://drafts.csswg.org/css-animations-1/#animations
import type { Element } from "@stillpage/html-parser";
import {
  animationSettings,
  type ComputedStyle,
  changedLonghands,
  ease,
  longhandText,
  mayTransition,
  type StyleEngine,
  transitionKeyframes,
  transitionSettings,
} from "@stillpage/layout";
import { CssAnimation, CssTransition } from "./css-animations.js";
import type { Timeline } from "./timeline.js";

export interface StyleChangeEvent {
  readonly timeline: Timeline;
  readonly styles: StyleEngine;
  /** Nothing is started that would be over within this many milliseconds. */
  readonly shortest: number;
}

/** One rendered element's style as of the last style change event, and what its style has set going. */
export class ElementAnimations {
  /** The timeline's time when `style` was taken. */
  seenAt = 0;
  private style: ComputedStyle | null = null;
  private animations: CssAnimation[] = [];
  private transitions: Map<string, CssTransition> | null = null;

  constructor(private readonly element: Element) {}

  get isAnimated(): boolean {
    return this.animations.length > 0 || (this.transitions?.size ?? 0) > 0;
  }

  update(style: ComputedStyle, change: StyleChangeEvent): void {
    const before = this.style;
    this.style = style;
    this.seenAt = change.timeline.time;
    // Each frame comes here for every element of a page that has changed, and few of them have anything to do.
    const isStill = !this.isAnimated && !style.values.has("animation-name");
    if (isStill && (before === null || before === style)) return;
    for (const [name, { playState }] of this.transitions ?? [])
      if (playState === "finished" || playState === "idle") this.transitions?.delete(name);
    // The last keyframe of an animation that fills is part of its element's style, and is no change to transition to.
    const animationsChanged = this.updateAnimations(style, change);
    if (before !== null && before !== style && !animationsChanged && (mayTransition(style) || this.isAnimated))
      this.updateTransitions(before, style, change);
  }

  /** The next style is not a change from this one. */
  forgetStyle(): void {
    this.style = null;
  }

  cancel(): void {
    for (const each of [...this.animations, ...(this.transitions?.values() ?? [])]) each.cancel();
  }

  /** True if any began or ended. */
  private updateAnimations(style: ComputedStyle, { timeline, styles, shortest }: StyleChangeEvent): boolean {
    const unmatched = this.animations;
    let hasNew = false;
    this.animations = animationSettings(style).flatMap((settings) => {
      const { name, easing, composite, delay, duration, iterations, isPaused } = settings;
      const keyframes = styles.keyframesOf(this.element, name, easing, composite);
      const index = unmatched.findIndex((each) => each.name === name);
      const end = delay + duration * iterations;
      const isWanted = shortest < 0 || isPaused || (end > shortest && Number.isFinite(end));
      if (keyframes === null || (index < 0 && !isWanted)) return [];
      hasNew ||= index < 0;
      const animation = index < 0 ? new CssAnimation(timeline, this.element, name) : unmatched.splice(index, 1)[0];
      animation.follow(settings, keyframes);
      return animation;
    });
    for (const animation of unmatched) animation.cancel();
    return hasNew || unmatched.length > 0;
  }

  private updateTransitions(before: ComputedStyle, after: ComputedStyle, change: StyleChangeEvent): void {
    const { element } = this;
    const names = new Set([...changedLonghands(before, after), ...(this.transitions?.keys() ?? [])]);
    const shown = change.styles.styleOf(element);
    for (const name of names) {
      const running = this.transitions?.get(name);
      const settings = transitionSettings(after, name);
      const endValue = longhandText(after, name);
      if (settings !== null && running?.endValue === endValue) continue;
      const isReversal = running?.reversal.start === endValue;
      const factor = isReversal ? shorteningAfter(running) : 1;
      running?.cancel();
      this.transitions?.delete(name);
      if (settings === null || settings.duration + settings.delay <= Math.max(change.shortest, 0)) continue;
      if (change.timeline.overrides(element, name)) continue;
      const from = running === undefined ? before : shown;
      const keyframes = transitionKeyframes(name, from, after, settings.allowsDiscrete);
      if (keyframes === null) continue;
      const { easing, duration, delay } = settings;
      const timing = { easing, duration: duration * factor, delay: delay < 0 ? delay * factor : delay };
      const transition = new CssTransition(change.timeline, element, name, endValue, keyframes, timing);
      transition.reversal = { start: isReversal ? running.endValue : longhandText(from, name), factor };
      this.transitions ??= new Map();
      this.transitions.set(name, transition);
      transition.play();
    }
  }
}

/** Going back takes only as long as the way there has taken. */
function shorteningAfter({ effect, reversal }: CssTransition): number {
  const progress = ease(effect?.timing.easing ?? "linear", effect?.moment.progress ?? 1);
  return Math.min(1, Math.abs(progress * reversal.factor + 1 - reversal.factor));
}
