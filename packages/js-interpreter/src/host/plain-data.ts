import { TypedArray } from "../builtins/binary/typed-array.js";
import { Collection } from "../builtins/collections/collection.js";
import { JSMap } from "../builtins/collections/map.js";
import { DateObject } from "../builtins/date.js";
import {
  agent,
  chargeBytes,
  chargeSteps,
  createArray,
  createObject,
  ErrorObject,
  enumerableOwnKeys,
  isObject,
  JSArray,
  type JSObject,
  JSPromise,
  PrimitiveObject,
  Size,
  StringObject,
  stringKey,
  type Value,
} from "../runtime/index.js";
import { errorSummary } from "./inspect.js";

const ITEM_STEPS = 40;

/** Copies a graph with no recursion, keeping its cycles and shared parts. */
function copyGraph<From, To>(
  root: From,
  start: (item: From) => To,
  fill: (item: From, copy: To, convert: (item: From) => To) => void,
): To {
  const copies = new Map<From, To>();
  const convert = (item: From): To => {
    chargeSteps(ITEM_STEPS);
    if (typeof item !== "object" || item === null) return start(item);
    if (!copies.has(item)) copies.set(item, start(item));
    return copies.get(item) as To;
  };
  const result = convert(root);
  for (const [item, copy] of copies) fill(item, copy, convert);
  return result;
}

function isOpaque(object: JSObject): boolean {
  return object.isCallable() || object instanceof JSPromise;
}

function startPlain(value: Value): unknown {
  if (typeof value === "symbol") return undefined;
  if (!isObject(value)) return value;
  if (isOpaque(value)) return undefined;
  if (value instanceof PrimitiveObject || value instanceof StringObject) return startPlain(value.primitive);
  if (value instanceof DateObject) return Number.isNaN(value.time) ? null : new Date(value.time).toISOString();
  if (value instanceof JSArray || value instanceof TypedArray || value instanceof Collection || value.isArray())
    return [];
  if (!(value instanceof ErrorObject)) return {};
  const { name, message } = errorSummary(value);
  return { name, message };
}

/**
 * A copy made of primitives, arrays and ordinary objects. A Date becomes its ISO text, a Map its entries, a Set or
 * typed array its values, an error its name and message, and a function, symbol or promise undefined. Getters run, so
 * call it inside a task.
 */
export function toPlain(root: Value): unknown {
  let kept = 0;
  const { heap_budget_bytes } = agent.interpreter.limits;
  return copyGraph<Value, unknown>(root, startPlain, (value, copy, convert) => {
    if (typeof copy !== "object" || copy === null) return;
    const put = (key: string | number, item: unknown): void => {
      // The copy is the host's, so the heap walk would not see it grow.
      kept += typeof item === "object" ? Size.Object : Size.Word * 2;
      if (kept > heap_budget_bytes) chargeBytes(kept);
      // Not an assignment: the key may be `__proto__`.
      Object.defineProperty(copy, key, { value: item, writable: true, enumerable: true, configurable: true });
    };
    const object = value as JSObject;
    if (object instanceof Collection) {
      [...object.table.entries].forEach(([key, item], index) => {
        put(index, object instanceof JSMap ? [convert(key), convert(item)] : convert(key));
      });
    } else {
      for (const key of enumerableOwnKeys(object)) put(key, convert(object.get(key)));
      if (object instanceof JSArray && Array.isArray(copy)) copy.length = object.length;
    }
  });
}

function startValue(data: unknown): Value {
  if (typeof data === "function" || typeof data === "symbol") throw new TypeError(`A ${typeof data} is not plain data`);
  if (typeof data !== "object" || data === null) return data as Value;
  return Array.isArray(data) ? createArray() : createObject();
}

/** The reverse of `toPlain`, in the current global. */
export function fromPlain(root: unknown): Value {
  return copyGraph<unknown, Value>(root, startValue, (data, copy, convert) => {
    if (copy instanceof JSArray) for (const item of data as unknown[]) copy.append(convert(item));
    else
      for (const [key, item] of Object.entries(data as object))
        (copy as JSObject).define(stringKey(key), convert(item));
  });
}
