import {
  type BuiltinClass,
  defineClass,
  defineFunction,
  expose,
  type Intrinsic,
  type JSObject,
  type Member,
  toStringTag,
} from "../../runtime/index.js";
import type { IterationKind } from "../array/array-iterator.js";
import { brandedRows, speciesGetter } from "../receiver.js";
import { Collection, CollectionIterator, collectionMembers, defineIteratorPrototype } from "./collection.js";
import { fillCollection } from "./filling.js";
import { SET_COMBINATIONS, SET_RELATIONS, SetLike } from "./set-algebra.js";

export class JSSet extends Collection {}

class SetIterator extends CollectionIterator {}

const SetIteratorPrototype: Intrinsic = defineIteratorPrototype(SetIterator, "Set Iterator");

function iteratorOf(set: JSSet, kind: IterationKind): JSObject {
  return new SetIterator(SetIteratorPrototype.of(), set.table, kind);
}

function setMembers(): Member[] {
  const rows = brandedRows(JSSet, "Set");
  const values = defineFunction("values", 0, (thisValue) => iteratorOf(rows.check(thisValue, "values"), "values"));
  return [
    rows.method("add", 1, (set, args) => {
      set.table.add(args[0]);
      return set;
    }),
    ...collectionMembers(rows),
    rows.method("entries", 0, (set) => iteratorOf(set, "entries")),
    expose("values", values),
    expose("keys", values),
    ...Object.entries(SET_COMBINATIONS).map(([name, combine]) =>
      rows.method(
        name,
        1,
        ({ table }, args) => new JSSet(SetClass.prototype.of(), combine(table, new SetLike(args[0]))),
      ),
    ),
    ...Object.entries(SET_RELATIONS).map(([name, holds]) =>
      rows.method(name, 1, ({ table }, args) => holds(table, new SetLike(args[0]))),
    ),
    toStringTag("Set"),
    expose(Symbol.iterator, values),
  ];
}

/** https://tc39.es/ecma262/#sec-set-objects */
export const SetClass: BuiltinClass = defineClass(() => ({
  name: "Set",
  length: 0,
  construct: (args, newTarget) => fillCollection(new JSSet(SetClass.prototype.forNewTarget(newTarget)), "add", args[0]),
  statics: [speciesGetter()],
  members: setMembers(),
}));
