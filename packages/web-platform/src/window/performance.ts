// https://w3c.github.io/hr-time/ and https://w3c.github.io/user-timing/
import { PlainEventTarget } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { chargeBytes, isObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { defineInterface, definePartial, GLOBAL_SCOPES, idl, operation } from "../idl/index.js";
import type { GlobalScope } from "./global-scope.js";
import { structuredClone } from "./structured-clone.js";

const ENTRY_BYTES = 120;

class PerformanceEntry {
  constructor(
    readonly entryType: "mark" | "measure",
    readonly name: string,
    readonly startTime: number,
    readonly duration: number,
    readonly detail: Value,
  ) {}
}

class Performance extends PlainEventTarget {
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
    chargeVisits(this.entries.length);
    const found = this.entries.filter(
      (entry) => (type ?? entry.entryType) === entry.entryType && (name ?? entry.name) === entry.name,
    );
    return found.sort((a, b) => a.startTime - b.startTime);
  }

  clear(type: string, name: string | undefined): void {
    const cleared = new Set(this.find(type, name));
    this.entries = this.entries.filter((entry) => !cleared.has(entry));
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.entries.length * ENTRY_BYTES);
    for (const { name, detail } of this.entries) tracer.visit([name, detail]);
  }

  private add(entry: PerformanceEntry): PerformanceEntry {
    chargeBytes(ENTRY_BYTES);
    this.entries.push(entry);
    return entry;
  }

  private timeOf(mark: Value): number | undefined {
    if (mark === undefined || mark === null) return undefined;
    if (typeof mark === "number") return mark;
    const name = idl.DOMString.convert(mark);
    const time = name === "navigationStart" ? 0 : this.find("mark", name).pop()?.startTime;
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
        getEntries: operation([], (performance) => performance.find()),
        getEntriesByType: operation([idl.DOMString], (performance, type) => performance.find(type)),
        getEntriesByName: operation([idl.DOMString, text], (performance, name, type) => performance.find(type, name)),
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
    attributes: { performance: { get: (scope) => new Performance(scope), sameObject: true, replaceable: true } },
  })),
];
