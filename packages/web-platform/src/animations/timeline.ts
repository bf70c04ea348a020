// https://drafts.csswg.org/web-animations-1/#document-timelines. It asks for a frame only when there is something to
// tell, and styles are brought up to the clock when they are read, so a running animation costs nothing meanwhile.
import { type Event, type EventTarget, fire } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import type { StyleEngine } from "@stillpage/layout";
import { chargeVisits } from "../dom/metering.js";
import type { Timer } from "../group/event-loop.js";
import { FRAME_MS } from "../window/timers.js";
import type { Window } from "../window/window.js";
import type { Animation } from "./animation.js";

const TICK_STEPS = 200;
const EVENT_BYTES = 240;

interface PendingEvent {
  readonly animation: Animation;
  readonly target: EventTarget;
  readonly event: Event;
}

const inCompositeOrder = (a: Animation, b: Animation): number => a.rank - b.rank || a.serial - b.serial;

export class Timeline {
  nextSerial = 0;
  /** Whether a script listens for `animationiteration`, which would otherwise wake a page for ever to no end. */
  reportsIterations = false;
  /** Those that the next frame must look at. */
  private readonly watched = new Set<Animation>();
  /** Those that bear on an element, each with that element. */
  private readonly targets = new Map<Animation, Element>();
  private readonly stacks = new WeakMap<Element, Set<Animation>>();
  private readonly staleElements = new Set<Element>();
  private sampledAt = -1;
  private events: PendingEvent[] = [];
  private alarm: Timer | null = null;

  constructor(readonly window: Window) {}

  /** The time of the latest frame, whether or not it was run. */
  get time(): number {
    const { now } = this.window.group.loop;
    return Math.max(0, now - (now % FRAME_MS) - this.window.timeOrigin);
  }

  animationChanged(animation: Animation): void {
    this.watched.add(animation);
    this.file(animation);
    this.window.noteStoppedTimers();
    this.window.timers.scheduleFrame();
    if (animation.filedUnder !== null) this.chargeRestyle(animation.filedUnder);
  }

  /** A change to one of an element's animations has them all sampled again, whenever its style is next read. */
  chargeRestyle(element: Element): void {
    for (const { effect } of this.stacks.get(element) ?? []) chargeSteps(effect?.cost ?? 0);
  }

  queueEvent(animation: Animation, target: EventTarget, event: Event): void {
    chargeBytes(EVENT_BYTES);
    this.events.push({ animation, target, event });
    this.window.timers.scheduleFrame();
  }

  /** After its effects were set from elsewhere. */
  restyle(element: Element): void {
    this.staleElements.add(element);
  }

  /** The weakest first. */
  animationsOf(element: Element): Animation[] {
    return [...(this.stacks.get(element) ?? [])].sort(inCompositeOrder);
  }

  /** Whether an animation other than a transition decides a property of `element` now. */
  overrides(element: Element, property: string): boolean {
    this.chargeRestyle(element);
    return this.animationsOf(element).some(
      ({ rank, effect }) =>
        rank > 0 &&
        effect?.pseudoElement === null &&
        effect.moment.progress !== null &&
        effect.properties.has(property),
    );
  }

  relevantAnimations(accepts: (target: Element) => boolean): Animation[] {
    chargeSteps(this.targets.size * TICK_STEPS);
    const found = [...this.targets].filter(([animation, target]) => animation.isRelevant && accepts(target));
    return found.map(([animation]) => animation).sort(inCompositeOrder);
  }

  /** A host's read comes here too, so this charges nothing and changes only what the style engine caches. */
  showIn(styles: StyleEngine): void {
    if (this.watched.size === 0 && this.staleElements.size === 0) return;
    const time = this.window.runsTimers ? this.time : Number.POSITIVE_INFINITY;
    if (time !== this.sampledAt) for (const animation of this.watched) this.markStale(animation);
    this.sampledAt = time;
    for (const element of this.staleElements) {
      const shown = this.animationsOf(element).flatMap((each) =>
        each.effect?.pseudoElement === null ? each.sample(each.effect) : [],
      );
      styles.setEffects(element, shown);
    }
    this.staleElements.clear();
  }

  /** https://drafts.csswg.org/web-animations-1/#update-animations-and-send-events. False if there was nothing to do. */
  update(): boolean {
    const animations = [...this.watched];
    if (animations.length === 0 && this.events.length === 0) return false;
    for (const { effect } of animations) chargeSteps(TICK_STEPS + (effect?.cost ?? 0));
    for (const animation of animations) {
      animation.tick();
      if (!animation.isMoving) this.watched.delete(animation);
      this.file(animation);
    }
    // So that an animation tells of its finish before its removal.
    this.window.group.interpreter.runMicrotasks();
    for (const element of new Set(
      animations.map((each) => (each.playState === "finished" ? this.targets.get(each) : undefined)),
    ))
      if (element !== undefined) this.removeReplaced(element);
    this.forgetDetached();
    this.setAlarm();
    const { events } = this;
    this.events = [];
    events.sort((a, b) => inCompositeOrder(a.animation, b.animation));
    for (const { target, event } of events) fire(target, event);
    return true;
  }

  trace(tracer: Tracer): void {
    tracer.visit([...this.watched, ...this.events.map(({ animation }) => animation)]);
    tracer.bytes(this.events.length * EVENT_BYTES);
    tracer.visit([...this.targets.keys()]);
  }

  private markStale({ filedUnder }: Animation): void {
    if (filedUnder !== null) this.staleElements.add(filedUnder);
  }

  /** Keeps an animation under its target for as long as it bears on it. */
  private file(animation: Animation): void {
    const old = animation.filedUnder;
    const target = (animation.isRelevant && animation.effect?.target) || null;
    this.markStale(animation);
    animation.filedUnder = target;
    if (old !== null && old !== target) this.stacks.get(old)?.delete(animation);
    if (target === null) {
      this.targets.delete(animation);
      return;
    }
    this.targets.set(animation, target);
    this.stacks.set(target, (this.stacks.get(target) ?? new Set()).add(animation));
    this.markStale(animation);
  }

  /** A fill must not keep an element alive once it is out of the tree. Its stack stays, in case it comes back. */
  private forgetDetached(): void {
    chargeVisits(this.targets.size);
    for (const [animation, target] of this.targets) {
      if (!target.isConnected && !this.watched.has(animation)) this.targets.delete(animation);
    }
  }

  /** https://drafts.csswg.org/web-animations-1/#removing-replaced-animations */
  private removeReplaced(element: Element): void {
    const covered = new Set<string>();
    for (const animation of this.animationsOf(element).reverse()) {
      const { effect } = animation;
      if (effect === null || animation.rank < 2 || animation.playState !== "finished") continue;
      const keys = [...effect.properties].map((property) => `${effect.pseudoElement} ${property}`);
      chargeVisits(keys.length + effect.keyframes.length);
      if (animation.replaceState === "active" && keys.every((key) => covered.has(key))) {
        animation.replaceState = "removed";
        animation.queuePlaybackEvent("remove");
        this.file(animation);
      }
      for (const key of keys) covered.add(key);
    }
  }

  /** Asks for the first frame in which some animation will have passed a milestone. */
  private setAlarm(): void {
    const { window } = this;
    let wait = Number.POSITIVE_INFINITY;
    for (const animation of this.watched) {
      for (const time of animation.milestones()) {
        const remaining = (time - (animation.currentTime ?? 0)) / animation.playbackRate;
        if (remaining > 0) wait = Math.min(wait, remaining);
      }
    }
    if (this.alarm !== null) this.alarm.cancelled = true;
    const delay = (Math.ceil(wait / FRAME_MS) - 0.5) * FRAME_MS - (window.group.loop.now % FRAME_MS);
    this.alarm = Number.isFinite(wait) ? window.setTimer(delay, () => window.timers.scheduleFrame()) : null;
  }
}
