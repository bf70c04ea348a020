import {
  type BuiltinClass,
  defineClass,
  JSObject,
  type Member,
  requireCallable,
  type Tracer,
  toStringTag,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { type BrandedRows, brandedRows } from "../receiver.js";
import { fillCollection } from "./filling.js";
import { getOrInsert } from "./map.js";
import { canBeHeldWeakly, WeakTable } from "./weak-table.js";

abstract class WeakCollection extends JSObject {
  readonly table = new WeakTable();

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.table);
  }
}

export class JSWeakMap extends WeakCollection {}

export class JSWeakSet extends WeakCollection {}

function requireKey(key: Value): Value {
  if (canBeHeldWeakly(key)) return key;
  throw typeError("Invalid value used as weak map key");
}

function sharedMembers(rows: BrandedRows<WeakCollection>): Member[] {
  return [
    rows.method("delete", 1, ({ table }, args) => table.delete(args[0])),
    rows.method("has", 1, ({ table }, args) => table.has(args[0])),
  ];
}

/** https://tc39.es/ecma262/#sec-weakmap-objects */
export const WeakMapClass: BuiltinClass = defineClass(() => {
  const rows = brandedRows(JSWeakMap, "WeakMap");
  return {
    name: "WeakMap",
    length: 0,
    construct: (args, newTarget) =>
      fillCollection(new JSWeakMap(WeakMapClass.prototype.forNewTarget(newTarget)), "set", args[0]),
    members: [
      ...sharedMembers(rows),
      rows.method("get", 1, ({ table }, args) => table.get(args[0])),
      rows.method("set", 2, (map, args) => {
        map.table.set(requireKey(args[0]), args[1]);
        return map;
      }),
      rows.method("getOrInsert", 2, ({ table }, [key, value]) => getOrInsert(table, requireKey(key), () => value)),
      rows.method("getOrInsertComputed", 2, ({ table }, [key, callback]) => {
        requireKey(key);
        const compute = requireCallable(callback);
        return getOrInsert(table, key, () => compute.call(undefined, [key]));
      }),
      toStringTag("WeakMap"),
    ],
  };
});

/** https://tc39.es/ecma262/#sec-weakset-objects */
export const WeakSetClass: BuiltinClass = defineClass(() => {
  const rows = brandedRows(JSWeakSet, "WeakSet");
  return {
    name: "WeakSet",
    length: 0,
    construct: (args, newTarget) =>
      fillCollection(new JSWeakSet(WeakSetClass.prototype.forNewTarget(newTarget)), "add", args[0]),
    members: [
      ...sharedMembers(rows),
      rows.method("add", 1, (set, [value]) => {
        if (!canBeHeldWeakly(value)) throw typeError("Invalid value used in weak set");
        set.table.set(value, true);
        return set;
      }),
      toStringTag("WeakSet"),
    ],
  };
});
