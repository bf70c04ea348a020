// https://drafts.csswg.org/web-animations-1/#animations
import { PlainEventTarget } from "@stillpage/dom-events";
import { DomError, type Element } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, createPromise, type JSPromise, type Tracer } from "@stillpage/js-interpreter";
import type { Effect } from "@stillpage/layout";
import { DataEvent } from "../events/define-event.js";
import { traceListeners } from "../events/index.js";
import { conversionError, domErrorValue, wrap } from "../idl/index.js";
import { rejectQuietly } from "../streams/promises.js";
import type { KeyframeEffect } from "./effect.js";
import type { Timeline } from "./timeline.js";
import { activeInterval, endTime } from "./timing.js";

const ANIMATION_BYTES = 800;
const ANIMATION_STEPS = 1000;

export class PlaybackEvent extends DataEvent<{ currentTime: number | null; timelineTime: number | null }> {}

/** A promise that is made only when a script asks, since most animations are never looked at. */
class LazyPromise {
  isResolved = false;
  private promise: JSPromise | null = null;

  constructor(private readonly animation: Animation) {}

  get(): JSPromise {
    if (this.promise === null) {
      this.promise = createPromise();
      if (this.isResolved) this.promise.resolve(wrap(this.animation));
    }
    return this.promise;
  }

  resolve(): void {
    if (!this.isResolved) this.promise?.resolve(wrap(this.animation));
    this.isResolved = true;
  }

  /** Starts again with a pending one. */
  renew(): void {
    this.promise = null;
    this.isResolved = false;
  }

  abort(): void {
    const error = new DomError("AbortError", "The user aborted a request.");
    if (this.promise !== null && !this.isResolved) rejectQuietly(this.promise, domErrorValue(error));
    this.renew();
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.promise);
  }
}

export class Animation extends PlainEventTarget {
  id = "";
  effect: KeyframeEffect | null = null;
  startTime: number | null = null;
  playbackRate = 1;
  /** False when a script has made its `timeline` null. It then stands still, and its tasks stay pending. */
  hasTimeline = true;
  pendingTask: "play" | "pause" | null = null;
  replaceState: "active" | "removed" | "persisted" = "active";
  /** The element in whose stack the timeline has it. */
  filedUnder: Element | null = null;
  readonly ready = new LazyPromise(this);
  readonly finished = new LazyPromise(this);
  readonly serial: number;
  private holdTime: number | null = null;
  private pendingRate: number | null = null;
  private previousTime: number | null = null;
  private willNotify = false;

  constructor(
    readonly timeline: Timeline,
    effect: KeyframeEffect | null,
  ) {
    super(timeline.window.document);
    chargeSteps(ANIMATION_STEPS);
    chargeBytes(ANIMATION_BYTES);
    this.serial = timeline.nextSerial++;
    this.ready.resolve();
    this.setEffect(effect);
  }

  /** Its class in https://drafts.csswg.org/web-animations-1/#animation-composite-order; the weakest is 0. */
  get rank(): number {
    return 2;
  }

  get currentTime(): number | null {
    return this.holdTime ?? this.timeFromStart;
  }

  get end(): number {
    return this.effect === null ? 0 : endTime(this.effect.timing);
  }

  get playState(): "idle" | "paused" | "finished" | "running" {
    const { currentTime, startTime, pendingTask, effectiveRate } = this;
    if (currentTime === null && startTime === null && pendingTask === null) return "idle";
    if (pendingTask === "pause" || (startTime === null && pendingTask !== "play")) return "paused";
    const isOver =
      currentTime !== null && (effectiveRate > 0 ? currentTime >= this.end : effectiveRate < 0 && currentTime <= 0);
    return isOver ? "finished" : "running";
  }

  /** Whether the clock moves it. */
  get isMoving(): boolean {
    return this.hasTimeline && this.holdTime === null && this.startTime !== null && this.playbackRate !== 0;
  }

  /** https://drafts.csswg.org/web-animations-1/#relevant-animations-section */
  get isRelevant(): boolean {
    if (this.effect === null || this.replaceState === "removed") return false;
    const { phase, progress } = this.effect.moment;
    return (
      progress !== null || (phase === "before" ? this.playbackRate > 0 : phase === "after" && this.playbackRate < 0)
    );
  }

  /** The times at which something is to be told. */
  milestones(): number[] {
    return [0, ...(this.effect === null ? [] : activeInterval(this.effect.timing)), this.end];
  }

  /** How it shows now. */
  sample(effect: KeyframeEffect): Effect {
    // What repeats for ever stands still, so that a page can come to rest. What will get no more frames is over.
    if (this.end === Number.POSITIVE_INFINITY && this.playState === "running") return effect.at(null);
    const isStranded = this.hasTimeline && !this.timeline.window.runsTimers && this.playState === "running";
    return effect.at(effect.momentAt(isStranded ? this.end : this.currentTime).progress);
  }

  /** Called in each frame. */
  tick(): void {
    if (this.pendingTask !== null && this.hasTimeline) this.completeTask();
    this.updateFinishedState(false);
  }

  setEffect(effect: KeyframeEffect | null): void {
    if (effect === this.effect) return;
    effect?.animation?.setEffect(null);
    if (this.effect !== null) this.effect.animation = null;
    this.effect = effect;
    if (effect !== null) effect.animation = this;
    this.changed();
  }

  /** https://drafts.csswg.org/web-animations-1/#setting-the-timeline */
  setHasTimeline(hasTimeline: boolean): void {
    if (hasTimeline === this.hasTimeline) return;
    this.hasTimeline = hasTimeline;
    if (this.startTime !== null) this.holdTime = null;
    this.changed();
  }

  seek(time: number | null): void {
    if (time === null && this.currentTime !== null)
      throw conversionError("currentTime may not be changed from resolved to unresolved");
    if (time === null) return;
    this.seekSilently(time);
    if (this.pendingTask === "pause") {
      this.holdTime = time;
      this.startTime = null;
      this.settleTask();
    }
    this.changed(true);
  }

  setStartTime(time: number | null): void {
    const previous = this.currentTime;
    this.settleTask();
    this.startTime = time;
    if (time === null) this.holdTime = previous;
    else if (this.playbackRate !== 0) this.holdTime = null;
    this.changed(true);
  }

  setPlaybackRate(rate: number): void {
    const previous = this.currentTime;
    this.pendingRate = null;
    this.playbackRate = rate;
    if (previous !== null) this.seek(previous);
  }

  /** https://drafts.csswg.org/web-animations-1/#seamlessly-updating-the-playback-rate-of-an-animation */
  updatePlaybackRate(rate: number): void {
    const { playState } = this;
    this.pendingRate = rate;
    if (this.pendingTask !== null) return;
    if (playState === "running") this.play(false);
    else this.setPlaybackRate(rate);
  }

  /** https://drafts.csswg.org/web-animations-1/#play-an-animation */
  play(rewinds = true): void {
    const { currentTime: time, end } = this;
    const isForwards = this.effectiveRate >= 0;
    const isInside = time !== null && (isForwards ? time >= 0 && time < end : time > 0 && time <= end);
    if (time === null || (rewinds && !isInside && this.effectiveRate !== 0))
      this.holdTime = isForwards ? 0 : this.finiteEnd;
    if (this.holdTime !== null) this.startTime = null;
    if (this.holdTime === null && this.pendingTask === null && this.pendingRate === null) return;
    this.beginTask("play");
  }

  pause(): void {
    if (this.playState === "paused") return;
    if (this.currentTime === null) this.holdTime = this.playbackRate >= 0 ? 0 : this.finiteEnd;
    this.beginTask("pause");
  }

  reverse(): void {
    const original = this.pendingRate;
    this.pendingRate = -this.effectiveRate || 0;
    try {
      this.play();
    } catch (caught) {
      this.pendingRate = original;
      throw caught;
    }
  }

  finish(): void {
    if (this.effectiveRate === 0) throw new DomError("InvalidStateError", "Cannot finish with a playbackRate of 0.");
    const limit = this.effectiveRate > 0 ? this.finiteEnd : 0;
    if (this.hasTimeline) {
      this.settleTask();
      this.startTime = this.timeline.time - limit / this.playbackRate;
    }
    this.holdTime = limit;
    this.previousTime = null;
    this.updateFinishedState(false, limit);
    this.notifyFinished();
    this.timeline.animationChanged(this);
  }

  cancel(): void {
    if (this.playState === "idle") return;
    if (this.pendingTask !== null) this.ready.abort();
    this.settleTask();
    this.finished.abort();
    this.queuePlaybackEvent("cancel", null);
    this.holdTime = this.startTime = null;
    this.changed();
  }

  queuePlaybackEvent(type: string, currentTime = this.currentTime): void {
    this.timeline.queueEvent(this, this, new PlaybackEvent(type, { currentTime, timelineTime: this.timeline.time }));
  }

  /** After any change to it or to its effect. */
  changed(didSeek = false): void {
    this.updateFinishedState(didSeek);
    this.timeline.animationChanged(this);
  }

  trace(tracer: Tracer): void {
    tracer.bytes(ANIMATION_BYTES);
    tracer.visit([this.id, this.effect, this.ready, this.finished]);
    traceListeners(this, tracer);
  }

  private get effectiveRate(): number {
    return this.pendingRate ?? this.playbackRate;
  }

  private get timeFromStart(): number | null {
    return this.startTime === null || !this.hasTimeline
      ? null
      : (this.timeline.time - this.startTime) * this.playbackRate + 0;
  }

  private get finiteEnd(): number {
    if (Number.isFinite(this.end)) return this.end;
    throw new DomError("InvalidStateError", "The animation has no end to go to.");
  }

  private seekSilently(time: number): void {
    if (this.isMoving) this.startTime = this.timeline.time - time / this.playbackRate;
    else this.holdTime = time;
    this.previousTime = null;
  }

  private beginTask(task: "play" | "pause"): void {
    if (this.pendingTask === null) this.ready.renew();
    this.pendingTask = task;
    this.changed();
  }

  private settleTask(): void {
    this.playbackRate = this.effectiveRate;
    this.pendingRate = this.pendingTask = null;
    this.ready.resolve();
  }

  private completeTask(): void {
    const { pendingTask } = this;
    const time = this.currentTime ?? 0;
    this.settleTask();
    const { playbackRate } = this;
    this.holdTime = pendingTask === "pause" || playbackRate === 0 ? time : null;
    this.startTime =
      pendingTask === "pause" ? null : this.timeline.time - (playbackRate === 0 ? 0 : time / playbackRate);
  }

  /** https://drafts.csswg.org/web-animations-1/#update-an-animations-finished-state */
  private updateFinishedState(didSeek: boolean, time = didSeek ? this.currentTime : this.timeFromStart): void {
    const { playbackRate: rate, end, previousTime } = this;
    if (time !== null && this.startTime !== null && this.pendingTask === null && rate !== 0) {
      if (rate > 0 && time >= end) this.holdTime = didSeek ? time : Math.max(previousTime ?? end, end);
      else if (rate < 0 && time <= 0) this.holdTime = didSeek ? time : Math.min(previousTime ?? 0, 0);
      else {
        if (didSeek && this.holdTime !== null) this.startTime = this.timeline.time - this.holdTime / rate;
        this.holdTime = null;
      }
    }
    this.previousTime = this.currentTime;
    if (this.playState !== "finished") {
      if (this.finished.isResolved) this.finished.renew();
    } else if (!this.finished.isResolved && !this.willNotify) {
      this.willNotify = true;
      this.timeline.window.queueMicrotask(() => this.willNotify && this.notifyFinished(), this);
    }
  }

  private notifyFinished(): void {
    this.willNotify = false;
    if (this.playState !== "finished" || this.finished.isResolved) return;
    this.finished.resolve();
    this.queuePlaybackEvent("finish");
  }
}
