// https://drafts.csswg.org/web-animations-1/#timing-model
import { asciiLowercase, stripWhitespace } from "@stillpage/html-parser";
import type { Value } from "@stillpage/js-interpreter";
import { supportsCss } from "@stillpage/layout";
import { conversionError, type IdlType, idl } from "../idl/index.js";

export interface Timing {
  readonly delay: number;
  readonly direction: string;
  readonly duration: number | "auto";
  readonly easing: string;
  readonly endDelay: number;
  readonly fill: string;
  readonly iterationStart: number;
  readonly iterations: number;
}

export const DEFAULT_TIMING: Timing = {
  delay: 0,
  direction: "normal",
  duration: "auto",
  easing: "linear",
  endDelay: 0,
  fill: "auto",
  iterationStart: 0,
  iterations: 1,
};

export type Phase = "idle" | "before" | "active" | "after";

/** Where an effect is at one time. `progress` is directed but not yet eased, and null while there is no effect. */
export interface Moment {
  readonly phase: Phase;
  readonly iteration: number | null;
  readonly progress: number | null;
}

export function durationOf({ duration }: Timing): number {
  return duration === "auto" ? 0 : duration;
}

export function activeDuration(timing: Timing): number {
  return durationOf(timing) * timing.iterations || 0;
}

export function endTime(timing: Timing): number {
  return Math.max(timing.delay + activeDuration(timing) + timing.endDelay, 0);
}

/** When the active phase begins and ends. */
export function activeInterval(timing: Timing): [start: number, end: number] {
  const clamp = (time: number): number => Math.max(Math.min(time, endTime(timing)), 0);
  return [clamp(timing.delay), clamp(timing.delay + activeDuration(timing))];
}

function phaseAt(timing: Timing, time: number, isBackwards: boolean): Phase {
  const [start, end] = activeInterval(timing);
  if (time < start || (isBackwards && time === start)) return "before";
  return time > end || (!isBackwards && time === end) ? "after" : "active";
}

/** https://drafts.csswg.org/web-animations-1/#core-animation-effect-calculations */
export function momentAt(timing: Timing, time: number | null, isBackwards: boolean): Moment {
  const { fill, iterations, direction } = timing;
  const phase = time === null ? "idle" : phaseAt(timing, time, isBackwards);
  const hasEffect = phase === "active" || fill === "both" || fill === (phase === "before" ? "backwards" : "forwards");
  if (time === null || !hasEffect) return { phase, iteration: null, progress: null };

  const activeTime = Math.max(0, Math.min(time - timing.delay, activeDuration(timing)));
  const instant = phase === "before" ? 0 : iterations;
  const overall = timing.iterationStart + (durationOf(timing) === 0 ? instant : activeTime / durationOf(timing));
  const fraction = (Number.isFinite(overall) ? overall : timing.iterationStart) % 1;
  const endsIteration = fraction === 0 && phase !== "before" && activeTime === activeDuration(timing) && iterations > 0;
  const iteration = Math.floor(overall) - Number(endsIteration);
  const progress = endsIteration ? 1 : fraction;
  const isReversed = direction.endsWith("reverse") !== (direction.startsWith("alternate") && iteration % 2 === 1);
  return { phase, iteration, progress: isReversed ? 1 - progress : progress };
}

export function parseEasing(value: Value): string {
  const text = asciiLowercase(stripWhitespace(idl.DOMString.convert(value)));
  const isOneFunction = /^(?:linear|ease[a-z-]*|step-[a-z]+|(?:linear|steps|cubic-bezier)\([^()]*\))$/.test(text);
  if (isOneFunction && supportsCss("animation-timing-function", text)) return text.replace(/\s*,\s*/g, ", ");
  throw conversionError(`'${text}' is not a valid value for easing`);
}

function notNegative(name: string, type: IdlType<number>): IdlType<number> {
  return idl.custom((value) => {
    const number = type.convert(value);
    if (!(number >= 0)) throw conversionError(`${name} must not be negative`);
    return number;
  });
}

/** The members of an OptionalEffectTiming. */
export function timingMembers(): { [Name in keyof Timing]: IdlType<Timing[Name] | undefined> } {
  const { optional, enumeration } = idl;
  const duration = (value: Value): Timing["duration"] =>
    typeof value === "number"
      ? notNegative("duration", idl.unrestrictedDouble).convert(value)
      : enumeration("auto").convert(value);
  return {
    delay: optional(idl.double),
    direction: optional(enumeration("normal", "reverse", "alternate", "alternate-reverse")),
    duration: optional(idl.custom(duration)),
    easing: optional(idl.custom(parseEasing)),
    endDelay: optional(idl.double),
    fill: optional(enumeration("none", "forwards", "backwards", "both", "auto")),
    iterationStart: optional(notNegative("iterationStart", idl.double)),
    iterations: optional(notNegative("iterations", idl.unrestrictedDouble)),
  };
}

export function updatedTiming(timing: Timing, changes: Partial<Timing>): Timing {
  const names = Object.keys(timing) as (keyof Timing)[];
  return Object.fromEntries(names.map((name) => [name, changes[name] ?? timing[name]])) as unknown as Timing;
}
