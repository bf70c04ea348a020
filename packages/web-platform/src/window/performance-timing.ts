// https://w3c.github.io/navigation-timing/#the-performancetiming-interface, on the page's clock. That clock begins
// when the document is handed over, so all that comes before takes no time.
import { defineInterface, definePartial, operation, sameObject } from "../idl/index.js";
import type { Performance } from "./performance.js";
import type { Window } from "./window.js";

const AT_START = [
  "navigationStart",
  "fetchStart",
  "domainLookupStart",
  "domainLookupEnd",
  "connectStart",
  "connectEnd",
  "requestStart",
  "responseStart",
  "responseEnd",
  "domLoading",
];
const OF_LOADING = [
  "domInteractive",
  "domContentLoadedEventStart",
  "domContentLoadedEventEnd",
  "domComplete",
  "loadEventStart",
  "loadEventEnd",
] as const;
/** The standard gives these as 0 to a page that may not know them. */
const UNKNOWN = ["unloadEventStart", "unloadEventEnd", "redirectStart", "redirectEnd", "secureConnectionStart"];

export type Milestone = (typeof OF_LOADING)[number];

const allNames = (): string[] => [...AT_START, ...OF_LOADING, ...UNKNOWN];

export const isMilestone = (name: string): boolean => allNames().includes(name);

/** Since the document began; null if it has not happened. */
export function milestoneTime({ loader }: Window, name: string): number | null {
  return AT_START.includes(name) ? 0 : (loader.milestones.get(name as Milestone) ?? null);
}

class PerformanceTiming {
  constructor(private readonly window: Window) {}

  dateOf(name: string): number {
    const { window } = this;
    const time = milestoneTime(window, name);
    return time === null ? 0 : Math.floor(window.group.settings.startTime + window.timeOrigin + time);
  }
}

export const timingBindings = [
  defineInterface({ name: "PerformanceTiming", impl: PerformanceTiming }, () => ({
    attributes: Object.fromEntries(
      allNames().map((name) => [name, (timing: PerformanceTiming) => timing.dateOf(name)]),
    ),
    operations: {
      toJSON: operation([], (timing) => Object.fromEntries(allNames().map((name) => [name, timing.dateOf(name)]))),
    },
  })),
  definePartial<Performance>(["Performance"], () => ({
    attributes: {
      timing: sameObject(({ scope }) => (scope === scope.window ? new PerformanceTiming(scope.window) : undefined)),
    },
  })),
];
