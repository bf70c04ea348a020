// https://w3c.github.io/performance-timeline/#the-performanceentry-interface
import type { Tracer, Value } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { idl, type Operation, operation } from "../idl/index.js";

export const ENTRY_BYTES = 120;

export class PerformanceEntry {
  constructor(
    readonly entryType: "mark" | "measure",
    readonly name: string,
    readonly startTime: number,
    readonly duration: number,
    readonly detail: Value,
  ) {}

  trace(tracer: Tracer): void {
    tracer.bytes(ENTRY_BYTES);
    tracer.visit([this.name, this.detail]);
  }
}

export function filterEntries(entries: readonly PerformanceEntry[], type?: string, name?: string): PerformanceEntry[] {
  chargeVisits(entries.length);
  const found = entries.filter(
    (entry) => (type ?? entry.entryType) === entry.entryType && (name ?? entry.name) === entry.name,
  );
  return found.sort((a, b) => a.startTime - b.startTime);
}

export function entryQueries<Self>(
  find: (self: Self, type?: string, name?: string) => PerformanceEntry[],
): Record<string, Operation<Self>> {
  return {
    getEntries: operation([], (self) => find(self)),
    getEntriesByType: operation([idl.DOMString], (self, type) => find(self, type)),
    getEntriesByName: operation([idl.DOMString, idl.optional(idl.DOMString)], (self, name, type) =>
      find(self, type, name),
    ),
  };
}
