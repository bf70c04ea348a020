import {
  asScriptThrow,
  chargeSteps,
  createIterResult,
  DONE,
  defineObject,
  describe,
  getMethod,
  type Intrinsic,
  IteratorRecord,
  isDone,
  isObject,
  NativeIterator,
  nested,
  nextMethod,
  type ScriptThrow,
  type Tracer,
  toStringTag,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { brandedRows } from "../receiver.js";
import { IteratorClass } from "./iterator.js";

const HELPER_STEPS = 8;
const HELPER_STACK_BYTES = 1024;

/** https://tc39.es/ecma262/#sec-iterator-helper-objects */
export class IteratorHelper extends NativeIterator {
  private state: "unstarted" | "suspended" | "running" | "completed" = "unstarted";

  constructor(
    /** The iterators that `return` closes, last first. `advance` keeps the list up to date. */
    private readonly open: IteratorRecord[],
    /** Gives the next value or `DONE`. It closes what it must before it throws. */
    private readonly advance: () => Value,
    /** What else `advance` refers to, for the heap walk. */
    private readonly captures?: unknown,
  ) {
    super(IteratorHelperPrototype.of());
  }

  step(): Value {
    if (this.isCompleted()) return DONE;
    chargeSteps(HELPER_STEPS);
    let value: Value = DONE;
    this.state = "running";
    try {
      // Helpers wrap helpers, and step one another with no call in between.
      value = nested(this.advance, HELPER_STACK_BYTES);
      return value;
    } finally {
      this.state = isDone(value) ? "completed" : "suspended";
    }
  }

  close(): void {
    if (this.isCompleted()) return;
    this.state = this.state === "unstarted" ? "completed" : "running";
    try {
      nested(() => closeAll(this.open));
    } finally {
      this.state = "completed";
    }
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.open);
    tracer.visit(this.captures);
  }

  private isCompleted(): boolean {
    if (this.state === "running") throw typeError("Generator is already running");
    return this.state === "completed";
  }
}

const IteratorHelperPrototype: Intrinsic = defineObject(
  () => [
    nextMethod(IteratorHelper, "Iterator Helper"),
    brandedRows(IteratorHelper, "Iterator Helper").method("return", 0, (helper) => {
      helper.close();
      return createIterResult(undefined, true);
    }),
    toStringTag("Iterator Helper"),
  ],
  (global) => IteratorClass.prototype.of(global),
);

/** https://tc39.es/ecma262/#sec-iteratorcloseall. The first exception wins, `failure` before all. */
export function closeAll(records: readonly IteratorRecord[], failure: ScriptThrow | null = null): void {
  let thrown = failure;
  for (const record of records.toReversed()) {
    try {
      if (!record.done) record.close();
    } catch (caught) {
      const next = asScriptThrow(caught);
      thrown ??= next;
    }
  }
  if (thrown !== null) throw thrown;
}

/** https://tc39.es/ecma262/#sec-ifabruptcloseiterators */
export function closingOnThrow<T>(records: readonly IteratorRecord[], body: () => T): T {
  try {
    return body();
  } catch (caught) {
    const thrown = asScriptThrow(caught);
    closeAll(records, thrown);
    throw thrown;
  }
}

/** https://tc39.es/ecma262/#sec-getiteratorflattenable */
export function getFlattenable(value: Value, allowStrings: boolean): IteratorRecord {
  if (!isObject(value) && !(allowStrings && typeof value === "string")) {
    throw typeError(`${describe(value)} is not an iterable or an iterator`);
  }
  const factory = getMethod(value, Symbol.iterator);
  const iterator = factory === undefined ? value : factory.call(value, []);
  if (!isObject(iterator)) throw typeError("Result of the Symbol.iterator method is not an object");
  return new IteratorRecord(iterator);
}
