import { describe } from "./describe.js";
import { createFunction } from "./function.js";
import { toBoolean } from "./html-dda.js";
import { createIterResult, getIterator, IteratorRecord, requireIterResult } from "./iteration.js";
import { createObject } from "./object.js";
import { call, getMethod } from "./operations.js";
import { createPromise, type JSPromise, toPromise } from "./promise.js";
import { asScriptThrow, ScriptThrow, typeError } from "./throw.js";
import { isNullish, isObject, type Value } from "./value.js";

/** https://tc39.es/ecma262/#sec-getiterator, async. Call the record's `next` and await the result. */
export function getAsyncIterator(iterable: Value): IteratorRecord {
  const open = isNullish(iterable) ? undefined : getMethod(iterable, Symbol.asyncIterator);
  if (open === undefined) {
    const openSync = isNullish(iterable) ? undefined : getMethod(iterable, Symbol.iterator);
    if (openSync === undefined) throw typeError(`${describe(iterable)} is not async iterable`);
    return asyncFromSync(getIterator(iterable, openSync));
  }
  const iterator = open.call(iterable, []);
  if (!isObject(iterator)) throw typeError("Result of the Symbol.asyncIterator method is not an object");
  return new IteratorRecord(iterator);
}

/** https://tc39.es/ecma262/#sec-createasyncfromsynciterator. No script sees the object, so it has no prototype. */
export function asyncFromSync(source: IteratorRecord): IteratorRecord {
  const iterator = createObject(null);
  for (const [name, forward] of Object.entries({ next: forwardNext, return: forwardReturn, throw: forwardThrow })) {
    const behaviour = (_: Value, args: Value[]): Value => {
      const promise = createPromise();
      try {
        forward(source, args, promise);
      } catch (caught) {
        promise.reject(asScriptThrow(caught).value);
      }
      return promise;
    };
    iterator.define(name, createFunction(name, 1, behaviour, source));
  }
  return new IteratorRecord(iterator);
}

function forwardNext(source: IteratorRecord, args: Value[], promise: JSPromise): void {
  unwrap(source, call(source.next, source.iterator, args), promise, true);
}

function forwardReturn(source: IteratorRecord, args: Value[], promise: JSPromise): void {
  const finish = getMethod(source.iterator, "return");
  if (finish === undefined) promise.resolve(createIterResult(args[0], true));
  else unwrap(source, finish.call(source.iterator, args), promise, false);
}

function forwardThrow(source: IteratorRecord, args: Value[], promise: JSPromise): void {
  const raise = getMethod(source.iterator, "throw");
  if (raise === undefined) {
    source.close();
    throw typeError("The iterator does not provide a 'throw' method");
  }
  unwrap(source, raise.call(source.iterator, args), promise, true);
}

/** https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation */
function unwrap(source: IteratorRecord, step: Value, promise: JSPromise, closeOnRejection: boolean): void {
  const result = requireIterResult(step);
  const done = toBoolean(result.get("done"));
  const value = result.get("value");
  const fail = (reason: Value): void => {
    if (closeOnRejection && !done) source.closeAfter(new ScriptThrow(reason));
    promise.reject(reason);
  };
  try {
    toPromise(value).react((settled) => promise.resolve(createIterResult(settled, done)), fail, [source, promise]);
  } catch (caught) {
    fail(asScriptThrow(caught).value);
  }
}
