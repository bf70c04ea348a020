import {
  createArray,
  describe,
  holding,
  isCallable,
  isNullish,
  isObject,
  iterate,
  JSArray,
  type JSObject,
  requireCallable,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { ValueTable } from "./value-table.js";

/** https://tc39.es/ecma262/#sec-add-entries-from-iterable */
export function iterateEntries(iterable: Value, visit: (key: Value, value: Value) => void): void {
  iterate(iterable, (entry) => {
    if (!isObject(entry)) throw typeError(`Iterator value ${describe(entry)} is not an entry object`);
    visit(entry.get(0), entry.get(1));
  });
}

/** The end of the four collection constructors: passes each item to the new collection's own `set` or `add`. */
export function fillCollection(collection: JSObject, adderName: "set" | "add", iterable: Value): JSObject {
  if (isNullish(iterable)) return collection;
  const adder = collection.get(adderName);
  if (!isCallable(adder)) {
    const owner = describe(collection);
    throw typeError(`'${describe(adder)}' returned for property '${adderName}' of object '${owner}' is not a function`);
  }
  holding(collection, () => {
    if (adderName === "add") iterate(iterable, (value) => adder.call(collection, [value]));
    else iterateEntries(iterable, (key, value) => adder.call(collection, [key, value]));
  });
  return collection;
}

/** https://tc39.es/ecma262/#sec-groupby. The table's values are arrays. */
export function groupBy(items: Value, callback: Value, toGroupKey: (key: Value) => Value): ValueTable {
  if (isNullish(items)) throw typeError("groupBy called on null or undefined");
  const keyOf = requireCallable(callback);
  const groups = new ValueTable();
  let index = 0;
  holding(groups, () =>
    iterate(items, (item) => {
      const key = toGroupKey(keyOf.call(undefined, [item, index++]));
      const group = groups.get(key);
      if (group instanceof JSArray) group.append(item);
      else groups.set(key, createArray([item]));
    }),
  );
  return groups;
}
