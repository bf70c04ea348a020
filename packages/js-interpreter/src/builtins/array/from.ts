import {
  asScriptThrow,
  asyncFromSync,
  call,
  chargeSteps,
  construct,
  createArray,
  getIterator,
  getMethod,
  holding,
  IteratorRecord,
  isConstructor,
  isNullish,
  isObject,
  iterate,
  type JSObject,
  lengthOf,
  notIterable,
  requireCallable,
  requireIterResult,
  setOrThrow,
  toBoolean,
  toObject,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { type Coroutine, runCoroutine } from "../promise/coroutine.js";
import { ArrayClass } from "./array.js";
import { arrayOfLength, defineElement, getElement } from "./elements.js";

const CREATE_STEPS = 48;

/** A new instance of the `this` of a static method, or a plain array if that is no constructor. */
function createResult(maker: Value, length?: number): JSObject {
  chargeSteps(CREATE_STEPS);
  if (maker === ArrayClass.of() || !isConstructor(maker)) return length ? arrayOfLength(length) : createArray();
  return construct(maker, length === undefined ? [] : [length]);
}

function finish(result: JSObject, length: number): JSObject {
  setOrThrow(result, "length", length);
  return result;
}

/** https://tc39.es/ecma262/#sec-array.of */
export function arrayOf(maker: Value, items: Value[]): JSObject {
  const result = createResult(maker, items.length);
  for (let index = 0; index < items.length; index++) defineElement(result, index, items[index]);
  return finish(result, items.length);
}

/** https://tc39.es/ecma262/#sec-array.from */
export function arrayFrom(maker: Value, [items, mapFunction, thisArg]: Value[]): JSObject {
  const mapper = mapFunction === undefined ? undefined : requireCallable(mapFunction);
  if (isNullish(items)) throw notIterable(items);
  const factory = getMethod(items, Symbol.iterator);
  const arrayLike = factory === undefined ? toObject(items) : null;
  const length = arrayLike === null ? undefined : lengthOf(arrayLike);
  const result = createResult(maker, length);
  let count = 0;
  const append = (value: Value): void => {
    defineElement(result, count, mapper === undefined ? value : mapper.call(thisArg, [value, count]));
    count++;
  };
  return holding(result, () => {
    if (arrayLike === null) iterate(items, append, factory);
    else while (count < (length ?? 0)) append(getElement(arrayLike, count));
    return finish(result, count);
  });
}

/** https://tc39.es/ecma262/#sec-array.fromasync */
export function arrayFromAsync(maker: Value, args: Value[]): JSObject {
  const held: unknown[] = [maker, args];
  return runCoroutine(collectAsync(maker, args, held), held);
}

function* collectAsync(maker: Value, [items, mapFunction, thisArg]: Value[], held: unknown[]): Coroutine<JSObject> {
  const mapper = mapFunction === undefined ? undefined : requireCallable(mapFunction);
  const open = asyncOpenerOf(items);
  const arrayLike = open === null ? toObject(items) : null;
  const length = arrayLike === null ? undefined : lengthOf(arrayLike);
  const result = createResult(maker, length);
  const record = open?.();
  held.push(result, record);
  let count = 0;
  function* append(value: Value): Coroutine<void> {
    defineElement(result, count, mapper === undefined ? value : yield mapper.call(thisArg, [value, count]));
    count++;
  }
  if (record !== undefined) yield* forAwait(record, append);
  while (arrayLike !== null && count < (length ?? 0)) yield* append(yield getElement(arrayLike, count));
  return finish(result, count);
}

/** What opens an async iterator over `items`, or null if it is not iterable. */
function asyncOpenerOf(items: Value): (() => IteratorRecord) | null {
  const asyncFactory = getMethod(items, Symbol.asyncIterator);
  if (asyncFactory === undefined) {
    const factory = getMethod(items, Symbol.iterator);
    return factory === undefined ? null : () => asyncFromSync(getIterator(items, factory));
  }
  return () => {
    const iterator = asyncFactory.call(items, []);
    if (!isObject(iterator)) throw typeError("Result of the Symbol.asyncIterator method is not an object");
    return new IteratorRecord(iterator);
  };
}

function* forAwait(record: IteratorRecord, visit: (value: Value) => Coroutine<void>): Coroutine<void> {
  for (;;) {
    const step = requireIterResult(yield call(record.next, record.iterator));
    if (toBoolean(step.get("done"))) return;
    const value = step.get("value");
    try {
      yield* visit(value);
    } catch (caught) {
      const thrown = asScriptThrow(caught);
      yield* closeQuietly(record);
      throw thrown;
    }
  }
}

/** https://tc39.es/ecma262/#sec-asynciteratorclose, after a throw. */
function* closeQuietly({ iterator }: IteratorRecord): Coroutine<void> {
  try {
    const close = getMethod(iterator, "return");
    if (close !== undefined) yield close.call(iterator, []);
  } catch (ignored) {
    asScriptThrow(ignored);
  }
}
