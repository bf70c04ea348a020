import {
  asScriptThrow,
  chargeBytes,
  createArray,
  DONE,
  describe,
  getMethod,
  holding,
  IteratorRecord,
  type JSObject,
  type Member,
  method,
  rangeError,
  requireCallable,
  Size,
  toBoolean,
  toNumber,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { chargeScan } from "../array/elements.js";
import { comparisonSteps, matches } from "../array/search.js";
import { requireTarget } from "../object/object.js";
import { closingOnThrow, getFlattenable, IteratorHelper } from "./helper.js";

const MAX_GROUP_SIZE = 2 ** 32 - 1;

/** A method of `Iterator.prototype`. Bad arguments close the receiver, before its `next` has been read. */
function iteratorMethod<T>(
  name: string,
  length: number,
  readArguments: (args: Value[]) => T,
  behaviour: (source: IteratorRecord, argument: T, args: Value[]) => Value,
): Member {
  return method(name, length, (thisValue, args) => {
    const iterator = requireTarget(thisValue, `Iterator.prototype.${name}`);
    let argument: T;
    try {
      argument = readArguments(args);
    } catch (caught) {
      const thrown = asScriptThrow(caught);
      closeQuietly(iterator);
      throw thrown;
    }
    return behaviour(new IteratorRecord(iterator), argument, args);
  });
}

function closeQuietly(iterator: JSObject): void {
  try {
    getMethod(iterator, "return")?.call(iterator, []);
  } catch (ignored) {
    asScriptThrow(ignored);
  }
}

/** A script's callback, called with each value and its count. If it throws, the source is closed. */
type Callback = (value: Value) => Value;

function withCallback(
  name: string,
  behaviour: (source: IteratorRecord, callback: Callback, held: Value) => Value,
): Member {
  const readCallback = (args: Value[]): JSObject => requireCallable(args[0]);
  return iteratorMethod(name, 1, readCallback, (source, callback) => {
    let count = 0;
    const counting = (value: Value): Value => {
      try {
        return callback.call(undefined, [value, count++]);
      } catch (caught) {
        throw source.closeAfter(caught);
      }
    };
    return behaviour(source, counting, callback);
  });
}

/** The next value that passes `test`, or `DONE`. */
function nextWhere(source: IteratorRecord, test: (value: Value) => Value): Value {
  for (;;) {
    const value = source.step();
    if (source.done || toBoolean(test(value))) return value;
  }
}

/** As `nextWhere`, and closes the source if it found one. Ask `source.done` which it was. */
function findAndClose(source: IteratorRecord, test: (value: Value) => Value): Value {
  const value = nextWhere(source, test);
  if (source.done) return undefined;
  source.close();
  return value;
}

function contains(source: IteratorRecord, test: (value: Value) => Value): boolean {
  findAndClose(source, test);
  return !source.done;
}

function checkCount(count: number, given: Value): number {
  if (!(count >= 0)) throw rangeError(`${describe(given)} must be positive`);
  if (Number.isFinite(count) && count > Number.MAX_SAFE_INTEGER) throw rangeError(`${describe(given)} is too large`);
  return count;
}

function readLimit([limit]: Value[]): number {
  return checkCount(Math.trunc(toNumber(limit)), limit);
}

function readSkipped([, skipped = 0]: Value[]): number {
  if (typeof skipped !== "number" || Math.trunc(skipped) !== skipped) {
    throw typeError(`${describe(skipped)} is not an integer`);
  }
  return checkCount(skipped, skipped);
}

function readGroupSize([size]: Value[]): number {
  if (typeof size !== "number" || !Number.isInteger(size)) throw typeError(`${describe(size)} is not an integer`);
  if (size < 1 || size > MAX_GROUP_SIZE) throw rangeError(`${size} must be between 1 and ${MAX_GROUP_SIZE}`);
  return size;
}

function readWindow(args: Value[]): number {
  const size = readGroupSize(args);
  const [, undersized = "only-full"] = args;
  if (undersized === "only-full" || undersized === "allow-partial") return size;
  throw typeError(`${describe(undersized)} is neither "only-full" nor "allow-partial"`);
}

/** https://tc39.es/ecma262/#sec-iterator.prototype.take */
function take(source: IteratorRecord, limit: number): JSObject {
  let remaining = limit;
  return new IteratorHelper([source], () => {
    if (remaining-- > 0) return source.step();
    source.close();
    return DONE;
  });
}

/** https://tc39.es/ecma262/#sec-iterator.prototype.drop */
function drop(source: IteratorRecord, limit: number): JSObject {
  let remaining = limit;
  return new IteratorHelper([source], () => {
    for (; remaining > 0; remaining--) {
      source.step(false);
      if (source.done) return DONE;
    }
    return source.step();
  });
}

/** https://tc39.es/ecma262/#sec-iterator.prototype.flatmap */
function flatMap(source: IteratorRecord, mapper: Callback, held: Value): JSObject {
  const open = [source];
  const advance = (): Value => {
    for (;;) {
      if (open.length > 1) {
        const inner = open[1];
        const value = closingOnThrow([source], () => inner.step());
        if (!inner.done) return value;
        open.pop();
      }
      const outer = source.step();
      if (source.done) return DONE;
      const mapped = mapper(outer);
      open.push(closingOnThrow([source], () => getFlattenable(mapped, false)));
    }
  };
  return new IteratorHelper(open, advance, held);
}

/** Reads into `buffer` until it has `size` values or the source ends. */
function fillBuffer(source: IteratorRecord, buffer: Value[], size: number): Value[] {
  return holding(buffer, () => {
    while (!source.done && buffer.length < size) {
      const value = source.step();
      chargeBytes(Size.Word);
      if (!source.done) buffer.push(value);
    }
    return buffer;
  });
}

/** https://tc39.es/proposal-iterator-chunking/#sec-iterator.prototype.chunks */
function chunks(source: IteratorRecord, size: number): JSObject {
  return new IteratorHelper([source], () => {
    const chunk = fillBuffer(source, [], size);
    return chunk.length === 0 ? DONE : createArray(chunk);
  });
}

/** https://tc39.es/proposal-iterator-chunking/#sec-iterator.prototype.windows */
function windows(source: IteratorRecord, size: number, args: Value[]): JSObject {
  const buffer: Value[] = [];
  const advance = (): Value => {
    const isFirst = buffer.length === 0;
    buffer.shift();
    const { length } = fillBuffer(source, buffer, size);
    if (length < size && !(isFirst && length > 0 && args[1] === "allow-partial")) return DONE;
    chargeScan(length);
    return createArray(buffer.slice());
  };
  return new IteratorHelper([source], advance, buffer);
}

/** https://tc39.es/ecma262/#sec-iterator.prototype.reduce */
function reduce(source: IteratorRecord, reducer: JSObject, args: Value[]): Value {
  let count = args.length > 1 ? 0 : 1;
  let accumulator = args.length > 1 ? args[1] : source.step();
  if (source.done) throw typeError("Reduce of a done iterator with no initial value");
  for (let value = source.step(); !source.done; value = source.step()) {
    accumulator = closingOnThrow([source], () => reducer.call(undefined, [accumulator, value, count++]));
  }
  return accumulator;
}

/** https://tc39.es/proposal-iterator-includes/ */
function includes(source: IteratorRecord, skipped: number, [wanted]: Value[]): boolean {
  const steps = comparisonSteps(wanted);
  let count = 0;
  return contains(source, (value) => count++ >= skipped && matches(value, wanted, steps));
}

/** https://tc39.es/ecma262/#sec-%iterator.prototype%-object */
export function iteratorMethods(): Member[] {
  return [
    iteratorMethod("reduce", 1, (args) => requireCallable(args[0]), reduce),
    iteratorMethod(
      "toArray",
      0,
      () => Number.POSITIVE_INFINITY,
      (source, size) => createArray(fillBuffer(source, [], size)),
    ),
    withCallback("forEach", (source, visit) => findAndClose(source, (value) => void visit(value))),
    withCallback("some", contains),
    withCallback("every", (source, test) => !contains(source, (value) => !toBoolean(test(value)))),
    withCallback("find", findAndClose),
    withCallback("map", (source, mapper, held) => {
      const advance = (): Value => {
        const value = source.step();
        return source.done ? DONE : mapper(value);
      };
      return new IteratorHelper([source], advance, held);
    }),
    withCallback("filter", (source, test, held) => new IteratorHelper([source], () => nextWhere(source, test), held)),
    iteratorMethod("take", 1, readLimit, take),
    iteratorMethod("drop", 1, readLimit, drop),
    withCallback("flatMap", flatMap),
    iteratorMethod("chunks", 1, readGroupSize, chunks),
    iteratorMethod("windows", 1, readWindow, windows),
    iteratorMethod("includes", 1, readSkipped, includes),
  ];
}
