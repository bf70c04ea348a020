// https://w3c.github.io/performance-timeline/#the-performanceobserver-interface
import { DomError } from "@stillpage/html-parser";
import { Attr, chargeBytes, createArray, type JSObject, lazy, type Tracer } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { conversionError, currentScope, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import type { Performance } from "./performance.js";
import { entryQueries, filterEntries, type PerformanceEntry } from "./performance-entries.js";

/** Nothing is painted or timed on the wire, so there are no others. */
const SUPPORTED_TYPES = ["mark", "measure"];
const REFERENCE_BYTES = 8;

interface ObserveOptions {
  readonly type?: string;
  readonly entryTypes?: string[];
  readonly buffered?: boolean;
}

class EntryList {
  constructor(readonly entries: readonly PerformanceEntry[]) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.entries);
  }
}

class PerformanceObserver {
  types = new Set<string>();
  queue: PerformanceEntry[] = [];
  /** An observer keeps to one of the two ways of naming types. */
  private takesLists: boolean | undefined;

  constructor(
    private readonly performance: Performance,
    readonly callback: JSObject,
  ) {}

  observe({ type, entryTypes, buffered }: ObserveOptions): void {
    const isList = entryTypes !== undefined;
    if (isList === (type !== undefined)) throw conversionError("Exactly one of 'entryTypes' and 'type' must be given.");
    this.takesLists ??= isList;
    if (this.takesLists !== isList)
      throw new DomError("InvalidModificationError", "This observer names its types in the other way.");
    const types = SUPPORTED_TYPES.filter((each) => each === type || entryTypes?.includes(each));
    if (types.length === 0) return;
    this.types = new Set(isList ? types : [...this.types, ...types]);
    this.performance.observers.members.add(this);
    if (buffered && !isList)
      for (const entry of this.performance.find(type)) this.performance.observers.enqueue(this, entry);
  }

  disconnect(): void {
    this.performance.observers.members.delete(this);
    this.types.clear();
    this.queue = [];
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.callback, this.queue]);
  }
}

/** The observers of one global. */
export class ObserverList {
  readonly members = new Set<PerformanceObserver>();
  private isTaskQueued = false;

  constructor(private readonly performance: Performance) {}

  notify(entry: PerformanceEntry): void {
    chargeVisits(this.members.size);
    for (const observer of this.members) if (observer.types.has(entry.entryType)) this.enqueue(observer, entry);
  }

  enqueue(observer: PerformanceObserver, entry: PerformanceEntry): void {
    chargeBytes(REFERENCE_BYTES);
    observer.queue.push(entry);
    if (!this.isTaskQueued) this.performance.scope.queueTask(() => this.deliver());
    this.isTaskQueued = true;
  }

  trace(tracer: Tracer): void {
    tracer.visit([...this.members]);
  }

  private deliver(): void {
    this.isTaskQueued = false;
    for (const observer of [...this.members]) {
      const entries = observer.queue.splice(0);
      if (entries.length > 0)
        this.performance.scope.invoke(observer.callback, observer, [
          new EntryList(entries),
          observer,
          { droppedEntriesCount: 0 },
        ]);
    }
  }
}

export const performanceObserverBindings = [
  defineInterface({ name: "PerformanceObserver", impl: PerformanceObserver }, () => {
    const options = idl.dictionary({
      type: idl.optional(idl.DOMString),
      entryTypes: idl.optional(idl.sequence(idl.DOMString)),
      buffered: idl.optional(idl.boolean),
    });
    return {
      construct: staticOperation(
        [idl.callback],
        (callback) => new PerformanceObserver(currentScope().performance, callback),
      ),
      staticMembers: [
        lazy("supportedEntryTypes", () => createArray([...SUPPORTED_TYPES]), Attr.Enumerable | Attr.Configurable),
      ],
      operations: {
        observe: operation([options], (observer, given) => observer.observe(given)),
        disconnect: operation([], (observer) => observer.disconnect()),
        takeRecords: operation([], (observer) => observer.queue.splice(0)),
      },
    };
  }),
  defineInterface({ name: "PerformanceObserverEntryList", impl: EntryList }, () => ({
    operations: entryQueries(({ entries }: EntryList, type, name) => filterEntries(entries, type, name)),
  })),
];
