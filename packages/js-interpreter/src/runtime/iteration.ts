import type { Global } from "../global.js";
import { agent, chargeBytes, chargeSteps, holding } from "./agent.js";
import { describe } from "./describe.js";
import { NativeFunction } from "./function.js";
import { toBoolean } from "./html-dda.js";
import { lazy, type Member } from "./members.js";
import { JSObject, PlainObject } from "./object.js";
import { call, getMethod, getProperty, incompatibleReceiver } from "./operations.js";
import { asScriptThrow, type ScriptThrow, typeError } from "./throw.js";
import { Size, type Traceable, type Tracer } from "./tracer.js";
import { isCallable, isNullish, isObject, type Value } from "./value.js";

/** What `step` returns at the end. It is never a script's value. */
export const DONE: unique symbol = Symbol("done");

export function isDone(result: Value): boolean {
  return typeof result === "symbol" && result === DONE;
}

/** A built-in iterator. While its `next` is the one from `nextMethod`, loops call `step` and make no result objects. */
export abstract class NativeIterator extends JSObject {
  /** The next value, or `DONE`. */
  abstract step(): Value;
}

type IteratorClass = abstract new (...args: never[]) => NativeIterator;

class NextFunction extends NativeFunction {
  constructor(
    global: Global,
    readonly brand: IteratorClass,
    readonly tag: string,
  ) {
    super(global, "next", 0, (thisValue) => {
      if (!(thisValue instanceof brand)) throw incompatibleReceiver(`${tag}.prototype.next`, thisValue);
      const value = thisValue.step();
      return isDone(value) ? createIterResult(undefined, true) : createIterResult(value, false);
    });
  }
}

/** Whether `value` is the current global's own `next` for iterators of that tag. */
export function isNativeNext(value: Value, tag: string): boolean {
  return value instanceof NextFunction && value.tag === tag && value.global === agent.global;
}

/** The `next` of a prototype whose instances are of class `brand`. */
export function nextMethod(brand: IteratorClass, tag: string, flags?: number): Member {
  return lazy("next", (global) => new NextFunction(global, brand, tag), flags);
}

/** https://tc39.es/ecma262/#sec-createiterresultobject */
export function createIterResult(value: Value, done: boolean): JSObject {
  return new PlainObject(agent.global.iterResultShape, [value, done]);
}

export function requireIterResult(result: Value): JSObject {
  if (!isObject(result)) throw typeError(`Iterator result ${describe(result)} is not an object`);
  return result;
}

/** https://tc39.es/ecma262/#sec-iterator-records. `new IteratorRecord(object)` is GetIteratorDirect. */
export class IteratorRecord implements Traceable {
  /** Also set when `step` throws, after which the iterator must not be closed. */
  done = false;
  private readonly native: NativeIterator | null;
  readonly next: Value;

  constructor(readonly iterator: JSObject) {
    const next = iterator.get("next");
    this.next = next;
    const isNative = next instanceof NextFunction && next.global === agent.global && iterator instanceof next.brand;
    this.native = isNative ? iterator : null;
  }

  /** https://tc39.es/ecma262/#sec-iteratorstepvalue. With `readValue` false it is IteratorStep. */
  step(readValue = true): Value {
    this.done = true;
    chargeSteps(4);
    let value: Value;
    if (this.native !== null) {
      value = this.native.step();
      if (isDone(value)) return DONE;
    } else {
      const result = requireIterResult(call(this.next, this.iterator));
      if (toBoolean(result.get("done"))) return DONE;
      if (readValue) value = result.get("value");
    }
    this.done = false;
    return value;
  }

  /** https://tc39.es/ecma262/#sec-iteratorclose, after a normal completion. */
  close(): void {
    const finish = getMethod(this.iterator, "return");
    if (finish !== undefined) requireIterResult(finish.call(this.iterator, []));
  }

  /** IteratorClose after a throw: `catch (caught) { throw record.closeAfter(caught); }`. */
  closeAfter(caught: unknown): ScriptThrow {
    const thrown = asScriptThrow(caught);
    try {
      getMethod(this.iterator, "return")?.call(this.iterator, []);
    } catch (ignored) {
      asScriptThrow(ignored);
    }
    return thrown;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.iterator);
    tracer.visit(this.next);
  }
}

export function notIterable(value: Value): ScriptThrow {
  const shown = isObject(value) ? "object" : value === undefined ? "undefined" : `${typeof value} ${describe(value)}`;
  return typeError(`${shown} is not iterable (cannot read property Symbol(Symbol.iterator))`);
}

/** https://tc39.es/ecma262/#sec-getiterator, or GetIteratorFromMethod when `factory` is given. */
export function getIterator(iterable: Value, factory?: Value): IteratorRecord {
  const open = factory ?? (isNullish(iterable) ? undefined : getProperty(iterable, Symbol.iterator));
  if (!isCallable(open)) throw notIterable(iterable);
  const iterator = open.call(iterable, []);
  if (!isObject(iterator)) throw typeError("Result of the Symbol.iterator method is not an object");
  return new IteratorRecord(iterator);
}

/** Calls `visit` with each value, and closes the iterator if it throws. */
export function iterate(iterable: Value, visit: (value: Value) => void, factory?: Value): void {
  const record = getIterator(iterable, factory);
  for (let value = record.step(); !record.done; value = record.step()) {
    try {
      visit(value);
    } catch (caught) {
      throw record.closeAfter(caught);
    }
  }
}

/** https://tc39.es/ecma262/#sec-iteratortolist */
export function iterableToList(iterable: Value, factory?: Value): Value[] {
  const record = getIterator(iterable, factory);
  const list: Value[] = [];
  return holding(list, () => {
    for (let value = record.step(); !record.done; value = record.step()) {
      chargeBytes(Size.Word);
      list.push(value);
    }
    return list;
  });
}
