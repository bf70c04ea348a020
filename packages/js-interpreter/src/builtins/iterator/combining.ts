import {
  chargeBytes,
  chargeSteps,
  createArray,
  createObject,
  DONE,
  describe,
  getIterator,
  getMethod,
  holding,
  type IteratorRecord,
  isObject,
  type JSObject,
  type Key,
  notIterable,
  Size,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { forEachEnumerable, requireTarget } from "../object/object.js";
import { closeAll, closingOnThrow, getFlattenable, IteratorHelper } from "./helper.js";

interface ZipOptions {
  mode: "shortest" | "longest" | "strict";
  padding: JSObject | undefined;
}

/** https://tc39.es/ecma262/#sec-iterator.concat */
export function concat(_: Value, items: Value[]): JSObject {
  const factories = items.map((item) => {
    const factory = getMethod(requireTarget(item, "Iterator.concat"), Symbol.iterator);
    if (factory === undefined) throw notIterable(item);
    return factory;
  });
  const open: IteratorRecord[] = [];
  let opened = 0;
  const advance = (): Value => {
    while (open.length > 0 || opened < items.length) {
      if (open.length === 0) open.push(getIterator(items[opened], factories[opened++]));
      const value = open[0].step();
      if (!open[0].done) return value;
      open.pop();
    }
    return DONE;
  };
  return new IteratorHelper(open, advance, [items, factories]);
}

function readZipOptions(options: Value): ZipOptions {
  if (options === undefined) return { mode: "shortest", padding: undefined };
  if (!isObject(options)) throw typeError("The options must be an object");
  const given = options.get("mode");
  const mode = given === undefined ? "shortest" : given;
  if (mode !== "shortest" && mode !== "longest" && mode !== "strict") {
    throw typeError(`${describe(mode)} is not "shortest", "longest" or "strict"`);
  }
  const padding = mode === "longest" ? options.get("padding") : undefined;
  if (padding !== undefined && !isObject(padding)) throw typeError("The padding must be an object");
  return { mode, padding };
}

function readPadding(padding: JSObject, count: number): Value[] {
  const record = getIterator(padding);
  const values: Value[] = [];
  while (values.length < count && !record.done) {
    const value = record.step();
    if (!record.done) values.push(value);
  }
  if (!record.done) record.close();
  return values;
}

function addSource(sources: IteratorRecord[], iterable: Value): void {
  chargeBytes(Size.Object);
  sources.push(getFlattenable(iterable, false));
}

/** https://tc39.es/ecma262/#sec-iterator.zip */
export function zip(_: Value, args: Value[]): JSObject {
  const iterables = requireTarget(args[0], "Iterator.zip");
  const { mode, padding } = readZipOptions(args[1]);
  const sources: IteratorRecord[] = [];
  const input = getIterator(iterables);
  holding(sources, () => {
    for (;;) {
      const iterable = closingOnThrow(sources, () => input.step());
      if (input.done) return;
      closingOnThrow([input], () => closingOnThrow(sources, () => addSource(sources, iterable)));
    }
  });
  const fillers = closingOnThrow(sources, () => (padding === undefined ? [] : readPadding(padding, sources.length)));
  return new IteratorHelper(sources, () => nextRow(sources, mode, fillers, createArray), fillers);
}

/** https://tc39.es/ecma262/#sec-iterator.zipkeyed */
export function zipKeyed(_: Value, args: Value[]): JSObject {
  const iterables = requireTarget(args[0], "Iterator.zipKeyed");
  const { mode, padding } = readZipOptions(args[1]);
  const sources: IteratorRecord[] = [];
  const keys: Key[] = [];
  const fillers = closingOnThrow(sources, () => {
    holding(sources, () =>
      forEachEnumerable(iterables, true, (key, iterable) => {
        if (iterable === undefined) return;
        keys.push(key);
        addSource(sources, iterable);
      }),
    );
    return keys.map((key) => padding?.get(key));
  });
  const toRecord = (values: Value[]): JSObject => {
    const record = createObject(null);
    for (const [index, key] of keys.entries()) record.define(key, values[index]);
    return record;
  };
  return new IteratorHelper(sources, () => nextRow(sources, mode, fillers, toRecord), [fillers, keys]);
}

/** One turn of https://tc39.es/ecma262/#sec-IteratorZip */
function nextRow(
  sources: IteratorRecord[],
  mode: ZipOptions["mode"],
  fillers: Value[],
  finish: (values: Value[]) => Value,
): Value {
  const values: Value[] = [];
  chargeSteps(sources.length * 4);
  for (const source of sources) {
    const value = source.done ? DONE : closingOnThrow(sources, () => source.step());
    if (source.done && mode !== "longest") {
      if (mode === "strict") closingOnThrow(sources, () => requireEqualEnds(sources, values.length));
      closeAll(sources);
      return DONE;
    }
    values.push(source.done ? fillers[values.length] : value);
  }
  return sources.every(({ done }) => done) ? DONE : finish(values);
}

/** The source at `ended` has run out. In strict mode it must be the first, and the rest must end with it. */
function requireEqualEnds(sources: IteratorRecord[], ended: number): void {
  for (const source of sources) {
    if (ended === 0 && !source.done) source.step(false);
    if (!source.done) throw typeError("The iterators do not have the same length");
  }
}
