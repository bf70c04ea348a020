// https://w3c.github.io/hr-time/ and https://w3c.github.io/user-timing/
import { PlainEventTarget } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { chargeBytes, isObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { defineInterface, definePartial, GLOBAL_SCOPES, idl, operation, replaceable } from "../idl/index.js";
import type { GlobalScope } from "./global-scope.js";
import { ENTRY_BYTES, entryQueries, filterEntries, PerformanceEntry } from "./performance-entries.js";
import { ObserverList, performanceObserverBindings } from "./performance-observer.js";
import { isMilestone, milestoneTime, timingBindings } from "./performance-timing.js";
import { structuredClone } from "./structured-clone.js";

export class Performance extends PlainEventTarget {
  readonly observers = new ObserverList(this);
  private entries: PerformanceEntry[] = [];

  constructor(readonly scope: GlobalScope) {
    super(scope.window.document);
  }

  now(): number {
    this.scope.group.loop.tick();
    return this.scope.now;
  }

  mark(name: string, startTime: number | undefined, detail: Value): PerformanceEntry {
    return this.add(new PerformanceEntry("mark", name, startTime ?? this.now(), 0, structuredClone(detail ?? null)));
  }

  measure(name: string, startOrOptions: Value, endMark: Value): PerformanceEntry {
    const option = (key: string): Value => (isObject(startOrOptions) ? startOrOptions.get(key) : undefined);
    const givenStart = this.timeOf(isObject(startOrOptions) ? option("start") : startOrOptions);
    const duration = this.timeOf(option("duration"));
    const impliedEnd = givenStart !== undefined && duration !== undefined ? givenStart + duration : this.now();
    const end = this.timeOf(endMark ?? option("end")) ?? impliedEnd;
    const start = givenStart ?? (duration === undefined ? 0 : end - duration);
    return this.add(
      new PerformanceEntry("measure", name, start, end - start, structuredClone(option("detail") ?? null)),
    );
  }

  find(type?: string, name?: string): PerformanceEntry[] {
    if (type === "navigation" || type === "resource") this.scope.group.reporter.unsupported(`${type} timing entries`);
    return filterEntries(this.entries, type, name);
  }

  clear(type: string, name: string | undefined): void {
    const cleared = new Set(this.find(type, name));
    this.entries = this.entries.filter((entry) => !cleared.has(entry));
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.entries, this.observers]);
  }

  private add(entry: PerformanceEntry): PerformanceEntry {
    chargeBytes(ENTRY_BYTES);
    this.entries.push(entry);
    this.observers.notify(entry);
    return entry;
  }

  private milestone(name: string): number {
    const time = milestoneTime(this.scope.window, name);
    if (time === null) throw new DomError("InvalidAccessError", `'${name}' has not happened.`);
    return time;
  }

  private timeOf(mark: Value): number | undefined {
    if (mark === undefined || mark === null) return undefined;
    if (typeof mark === "number") return mark;
    const name = idl.DOMString.convert(mark);
    const time = isMilestone(name) ? this.milestone(name) : this.find("mark", name).pop()?.startTime;
    if (time === undefined) throw new DomError("SyntaxError", `The mark '${name}' does not exist.`);
    return time;
  }
}

const entryInterface = ({ entryType }: PerformanceEntry): string =>
  entryType === "mark" ? "PerformanceMark" : "PerformanceMeasure";

export const performanceBindings = [
  defineInterface({ name: "Performance", inherits: "EventTarget", impl: Performance }, () => {
    const text = idl.optional(idl.DOMString);
    const markOptions = idl.dictionary({ startTime: idl.optional(idl.double), detail: idl.optional(idl.any) });
    return {
      attributes: { timeOrigin: ({ scope }) => scope.group.settings.startTime + scope.timeOrigin },
      operations: {
        now: operation([], (performance) => performance.now()),
        mark: operation([idl.DOMString, markOptions], (performance, name, { startTime, detail }) =>
          performance.mark(name, startTime, detail),
        ),
        measure: operation(
          [idl.DOMString, idl.optional(idl.any), idl.optional(idl.any)],
          (performance, name, start, end) => performance.measure(name, start, end),
        ),
        clearMarks: operation([text], (performance, name) => performance.clear("mark", name)),
        clearMeasures: operation([text], (performance, name) => performance.clear("measure", name)),
        ...entryQueries((performance: Performance, type, name) => performance.find(type, name)),
        // No resource timings are kept, so there is nothing to clear or to make room for.
        clearResourceTimings: operation([], () => {}),
        setResourceTimingBufferSize: operation([idl.unsignedLong], () => {}),
      },
    };
  }),
  defineInterface({ name: "PerformanceEntry", impl: PerformanceEntry, select: entryInterface }, () => ({
    attributes: {
      name: (entry) => entry.name,
      entryType: (entry) => entry.entryType,
      startTime: (entry) => entry.startTime,
      duration: (entry) => entry.duration,
    },
    operations: {
      toJSON: operation([], ({ name, entryType, startTime, duration }) => ({ name, entryType, startTime, duration })),
    },
  })),
  defineInterface({ name: "PerformanceMark", inherits: "PerformanceEntry" }),
  defineInterface({ name: "PerformanceMeasure", inherits: "PerformanceEntry" }),
  definePartial<PerformanceEntry>(["PerformanceMark", "PerformanceMeasure"], () => ({
    attributes: { detail: (entry) => entry.detail },
  })),
  definePartial<GlobalScope>(GLOBAL_SCOPES, () => ({
    attributes: { performance: replaceable(({ performance }) => performance) },
  })),
  ...performanceObserverBindings,
  ...timingBindings,
];
