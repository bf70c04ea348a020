// The animations that style sheets start, and their events:
// https://drafts.csswg.org/css-transitions-2/#event-dispatch and https://drafts.csswg.org/css-animations-2/#event-dispatch
import type { Event } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import type { AnimationSettings, Effect, EffectKeyframe } from "@stillpage/layout";
import { AnimationEvent, TransitionEvent } from "../events/platform-events.js";
import { Animation } from "./animation.js";
import { KeyframeEffect } from "./effect.js";
import type { Timeline } from "./timeline.js";
import { activeDuration, DEFAULT_TIMING, durationOf, type Moment, type Phase, type Timing } from "./timing.js";

abstract class StyleAnimation extends Animation {
  private told: Moment = { phase: "idle", iteration: null, progress: null };
  private cancelledAt = 0;

  constructor(
    timeline: Timeline,
    readonly owner: Element,
    keyframes: readonly EffectKeyframe[],
    timing: Partial<Timing>,
  ) {
    super(timeline, new KeyframeEffect(owner, keyframes, { ...DEFAULT_TIMING, ...timing }));
  }

  protected abstract createEvent(step: string, elapsedTime: number): Event | null;

  override cancel(): void {
    if (this.playState !== "idle") this.cancelledAt = this.activeTimeAt(this.currentTime ?? 0);
    super.cancel();
  }

  override tick(): void {
    super.tick();
    const before = this.told;
    this.told = this.effect?.moment ?? { ...before, phase: "idle" };
    for (const [step, time] of this.stepsSince(before)) {
      const event = this.createEvent(step, Math.round(time * 1000) / 1e6);
      if (event !== null) this.timeline.queueEvent(this, this.owner, event);
    }
  }

  private activeTimeAt(time: number): number {
    const timing = this.effect?.timing ?? DEFAULT_TIMING;
    return Math.max(0, Math.min(time - timing.delay, activeDuration(timing)));
  }

  /** The suffixes of the events that are due, each with its elapsed time. */
  private stepsSince({ phase: from, iteration }: Moment): [step: string, time: number][] {
    const to: Phase = this.told.phase;
    if (to === "idle") return from === "idle" || from === "after" ? [] : [["cancel", this.cancelledAt]];
    const interval = [this.activeTimeAt(0), this.activeTimeAt(this.end)];
    const steps: [string, number][] = from === "idle" ? [["run", interval[0]]] : [];
    if (to === (from === "idle" ? "before" : from)) {
      const reached = Math.max(this.told.iteration ?? 0, this.playbackRate < 0 ? (iteration ?? 0) : 0);
      const duration = durationOf(this.effect?.timing ?? DEFAULT_TIMING);
      return to === "active" && iteration !== this.told.iteration ? [["iteration", reached * duration]] : steps;
    }
    if (from === "after" || to === "before") interval.reverse();
    if (from !== "active") steps.push(["start", interval[0]]);
    if (to !== "active") steps.push(["end", interval[1]]);
    return steps;
  }
}

export class CssTransition extends StyleAnimation {
  /** https://drafts.csswg.org/css-transitions-1/#reversing */
  reversal = { start: "", factor: 1 };

  constructor(
    timeline: Timeline,
    owner: Element,
    readonly property: string,
    readonly endValue: string,
    keyframes: readonly EffectKeyframe[],
    timing: Partial<Timing>,
  ) {
    super(timeline, owner, keyframes, { ...timing, fill: "backwards" });
  }

  override get rank(): number {
    return 0;
  }

  protected createEvent(step: string, elapsedTime: number): Event | null {
    const init = { bubbles: true, cancelable: step === "end", propertyName: this.property, elapsedTime };
    return step === "iteration" ? null : new TransitionEvent(`transition${step}`, init);
  }
}

export class CssAnimation extends StyleAnimation {
  private settings: AnimationSettings | null = null;

  constructor(
    timeline: Timeline,
    owner: Element,
    readonly name: string,
  ) {
    super(timeline, owner, [], {});
  }

  override get rank(): number {
    return 1;
  }

  /** Only what the style changes is applied, so that what a script has set stands meanwhile. */
  follow(settings: AnimationSettings, keyframes: readonly EffectKeyframe[]): void {
    const { effect, settings: old } = this;
    const { delay, duration, iterations, direction, fill, isPaused } = settings;
    if (effect === null || JSON.stringify(old) === JSON.stringify(settings)) return;
    this.settings = settings;
    effect.keyframes = keyframes;
    effect.timing = { ...effect.timing, delay, duration, iterations, direction, fill };
    if (isPaused === old?.isPaused) this.changed();
    else if (isPaused) this.pause();
    else this.play(old === null);
  }

  override milestones(): number[] {
    const { effect } = this;
    if (effect === null || !this.timeline.reportsIterations) return super.milestones();
    const boundary = (step: number): number =>
      effect.timing.delay + ((effect.moment.iteration ?? 0) + step) * durationOf(effect.timing);
    return [...super.milestones(), boundary(0), boundary(1)];
  }

  override sample(effect: KeyframeEffect): Effect {
    return { ...super.sample(effect), animationName: this.name, startEasing: this.settings?.easing };
  }

  protected createEvent(step: string, elapsedTime: number): Event | null {
    const init = { bubbles: true, cancelable: step !== "cancel", animationName: this.name, elapsedTime };
    return step === "run" ? null : new AnimationEvent(`animation${step}`, init);
  }
}
