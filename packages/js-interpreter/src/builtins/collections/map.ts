import {
  type BuiltinClass,
  defineClass,
  defineFunction,
  expose,
  type Intrinsic,
  type JSObject,
  type Member,
  method,
  requireCallable,
  toStringTag,
  type Value,
} from "../../runtime/index.js";
import type { IterationKind } from "../array/array-iterator.js";
import { brandedRows, speciesGetter } from "../receiver.js";
import { Collection, CollectionIterator, collectionMembers, defineIteratorPrototype } from "./collection.js";
import { fillCollection, groupBy } from "./filling.js";

export class JSMap extends Collection {}

class MapIterator extends CollectionIterator {}

const MapIteratorPrototype: Intrinsic = defineIteratorPrototype(MapIterator, "Map Iterator");

function iteratorOf(map: JSMap, kind: IterationKind): JSObject {
  return new MapIterator(MapIteratorPrototype.of(), map.table, kind);
}

interface Table {
  has(key: Value): boolean;
  get(key: Value): Value;
  set(key: Value, value: Value): void;
}

/** https://tc39.es/ecma262/#sec-map.prototype.getorinsertcomputed, which WeakMap has too. */
export function getOrInsert(table: Table, key: Value, compute: () => Value): Value {
  if (table.has(key)) return table.get(key);
  const value = compute();
  table.set(key, value);
  return value;
}

function mapMembers(): Member[] {
  const rows = brandedRows(JSMap, "Map");
  const entries = defineFunction("entries", 0, (thisValue) => iteratorOf(rows.check(thisValue, "entries"), "entries"));
  return [
    rows.method("get", 1, ({ table }, args) => table.get(args[0])),
    rows.method("set", 2, (map, args) => {
      map.table.set(args[0], args[1]);
      return map;
    }),
    ...collectionMembers(rows),
    expose("entries", entries),
    rows.method("keys", 0, (map) => iteratorOf(map, "keys")),
    rows.method("values", 0, (map) => iteratorOf(map, "values")),
    rows.method("getOrInsert", 2, ({ table }, [key, value]) => getOrInsert(table, key, () => value)),
    rows.method("getOrInsertComputed", 2, ({ table }, [key, callback]) => {
      const compute = requireCallable(callback);
      return getOrInsert(table, key, () => compute.call(undefined, [key === 0 ? 0 : key]));
    }),
    toStringTag("Map"),
    expose(Symbol.iterator, entries),
  ];
}

/** https://tc39.es/ecma262/#sec-map-objects */
export const MapClass: BuiltinClass = defineClass(() => ({
  name: "Map",
  length: 0,
  construct: (args, newTarget) => fillCollection(new JSMap(MapClass.prototype.forNewTarget(newTarget)), "set", args[0]),
  statics: [
    method("groupBy", 2, (_, [items, callback]) => {
      const groups = groupBy(items, callback, (key) => key);
      return new JSMap(MapClass.prototype.of(), groups);
    }),
    speciesGetter(),
  ],
  members: mapMembers(),
}));
