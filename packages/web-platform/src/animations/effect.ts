// https://drafts.csswg.org/web-animations-1/#keyframe-effects
import type { Element } from "@stillpage/html-parser";
import { chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import { type Effect, ease, keyframeTexts } from "@stillpage/layout";
import { traceNode } from "../dom/metering.js";
import type { Animation } from "./animation.js";
import { KEYFRAME_BYTES, type Keyframe } from "./keyframes.js";
import { activeDuration, durationOf, endTime, type Moment, momentAt, type Timing } from "./timing.js";

const KEYFRAME_STEPS = 100;
const STEPS_PER_CHARACTER = 4;

export class KeyframeEffect {
  animation: Animation | null = null;
  composite = "replace";
  pseudoElement: string | null = null;

  constructor(
    public target: Element | null,
    public keyframes: readonly Keyframe[],
    public timing: Timing,
  ) {}

  get moment(): Moment {
    return this.momentAt(this.animation?.currentTime ?? null);
  }

  get properties(): Set<string> {
    return new Set(this.keyframes.flatMap((keyframe) => [...keyframeTexts(keyframe).keys()]));
  }

  /** What it takes to show it once, in steps. The style engine reads its texts anew each time. */
  get cost(): number {
    let characters = this.timing.easing.length;
    for (const { values, easing } of this.keyframes) {
      characters += easing.length;
      if (values instanceof Map) for (const text of values.values()) characters += text.length;
    }
    return this.keyframes.length * KEYFRAME_STEPS + characters * STEPS_PER_CHARACTER;
  }

  momentAt(time: number | null): Moment {
    return momentAt(this.timing, time, (this.animation?.playbackRate ?? 1) < 0);
  }

  /** What the style engine needs to show it at `progress`. */
  at(progress: number | null): Effect {
    const { composite, timing } = this;
    const keyframes = this.keyframes.map((each) => (each.composite === "auto" ? { ...each, composite } : each));
    return { keyframes, progress, easing: timing.easing };
  }

  computedTiming(): object {
    const { timing } = this;
    const { progress, iteration } = this.moment;
    chargeSteps(timing.easing.length * STEPS_PER_CHARACTER);
    return {
      ...timing,
      duration: durationOf(timing),
      fill: timing.fill === "auto" ? "none" : timing.fill,
      activeDuration: activeDuration(timing),
      currentIteration: iteration,
      endTime: endTime(timing),
      localTime: this.animation?.currentTime ?? null,
      progress: progress === null ? null : ease(timing.easing, progress),
    };
  }

  trace(tracer: Tracer): void {
    traceNode(this.target, tracer);
    tracer.visit([this.animation, this.timing.easing]);
    tracer.bytes(this.keyframes.length * KEYFRAME_BYTES);
    for (const { values, easing } of this.keyframes)
      if (values instanceof Map) tracer.visit([easing, ...values].flat());
  }
}
