import {
  describe,
  holding,
  IteratorRecord,
  isObject,
  type JSObject,
  rangeError,
  requireCallable,
  toBoolean,
  toNumber,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { ValueTable } from "./value-table.js";

/** https://tc39.es/ecma262/#sec-getsetrecord */
export class SetLike {
  readonly size: number;
  private readonly object: JSObject;
  private readonly hasMethod: JSObject;
  private readonly keysMethod: JSObject;

  constructor(value: Value) {
    if (!isObject(value)) throw typeError(`${describe(value)} is not a set-like object`);
    this.object = value;
    this.size = Math.trunc(toNumber(value.get("size")));
    if (Number.isNaN(this.size)) throw typeError("The .size property must not be NaN");
    if (this.size < 0) throw rangeError(`${this.size} is an invalid size`);
    this.hasMethod = requireCallable(value.get("has"));
    this.keysMethod = requireCallable(value.get("keys"));
  }

  has(key: Value): boolean {
    return toBoolean(this.hasMethod.call(this.object, [key]));
  }

  keys(): IteratorRecord {
    const iterator = this.keysMethod.call(this.object, []);
    if (!isObject(iterator)) throw typeError("Result of the .keys method is not an object");
    return new IteratorRecord(iterator);
  }
}

/** Changes `result` once for each of `keys`. */
function edit(result: ValueTable, keys: IteratorRecord, change: (result: ValueTable, key: Value) => void): ValueTable {
  return holding(result, () => {
    for (let key = keys.step(); !keys.done; key = keys.step()) change(result, key);
    return result;
  });
}

function everyOwnKey(own: ValueTable, test: (key: Value) => boolean): boolean {
  for (const key of own.entries.keys()) if (!test(key)) return false;
  return true;
}

function everyOtherKey(other: SetLike, test: (key: Value) => boolean): boolean {
  const keys = other.keys();
  for (let key = keys.step(); !keys.done; key = keys.step()) {
    if (test(key)) continue;
    keys.close();
    return false;
  }
  return true;
}

/** https://tc39.es/ecma262/#sec-set.prototype.union and its kin. Each walks the smaller side where it can. */
export const SET_COMBINATIONS: Record<string, (own: ValueTable, other: SetLike) => ValueTable> = {
  union(own, other) {
    const keys = other.keys();
    return edit(own.copy(), keys, (result, key) => result.add(key));
  },

  intersection(own, other) {
    const result = new ValueTable();
    if (own.size > other.size) return edit(result, other.keys(), (_, key) => own.has(key) && result.add(key));
    return holding(result, () => {
      for (const key of own.entries.keys()) if (other.has(key)) result.add(key);
      return result;
    });
  },

  difference(own, other) {
    const result = own.copy();
    if (own.size > other.size) return edit(result, other.keys(), (_, key) => result.delete(key));
    return holding(result, () => {
      for (const key of result.entries.keys()) if (other.has(key)) result.delete(key);
      return result;
    });
  },

  symmetricDifference(own, other) {
    const keys = other.keys();
    return edit(own.copy(), keys, (result, key) => (own.has(key) ? result.delete(key) : result.add(key)));
  },
};

/** https://tc39.es/ecma262/#sec-set.prototype.issubsetof and its kin. */
export const SET_RELATIONS: Record<string, (own: ValueTable, other: SetLike) => boolean> = {
  isSubsetOf: (own, other) => own.size <= other.size && everyOwnKey(own, (key) => other.has(key)),
  isSupersetOf: (own, other) => own.size >= other.size && everyOtherKey(other, (key) => own.has(key)),
  isDisjointFrom: (own, other) =>
    own.size <= other.size ? everyOwnKey(own, (key) => !other.has(key)) : everyOtherKey(other, (key) => !own.has(key)),
};
