import {
  Attr,
  agent,
  type BuiltinClass,
  createObject,
  defineClass,
  defineFunction,
  expose,
  type Intrinsic,
  isArray,
  JSArray,
  type JSObject,
  lazy,
  method,
  rangeError,
  toObject,
  type Value,
} from "../../runtime/index.js";
import type { Shape } from "../../runtime/shape.js";
import { speciesGetter } from "../receiver.js";
import { ArrayIterator } from "./array-iterator.js";
import { derivationMembers } from "./derivation.js";
import { arrayFrom, arrayFromAsync, arrayOf } from "./from.js";
import { ArrayToString, joinMembers } from "./join.js";
import { mutationMembers } from "./mutation.js";
import { searchMembers } from "./search.js";
import { ARRAY_LIKE } from "./sequence.js";
import { sortMembers } from "./sort.js";
import { traversalMembers } from "./traversal.js";

/** https://tc39.es/ecma262/#sec-array.prototype-%symbol.unscopables% */
const UNSCOPABLES = `at copyWithin entries fill find findIndex findLast findLastIndex flat flatMap includes keys
  toReversed toSorted toSpliced values`;

function createUnscopables(): JSObject {
  const names = createObject(null);
  for (const name of UNSCOPABLES.split(/\s+/)) names.define(name, true);
  return names;
}

/** https://tc39.es/ecma262/#sec-array */
function constructArray(origin: JSObject | Shape, args: Value[]): JSArray {
  const [length] = args;
  if (args.length !== 1 || typeof length !== "number") return new JSArray(origin, args.slice());
  if (length >>> 0 !== length) throw rangeError("Invalid array length");
  const array = new JSArray(origin, []);
  array.resize(length >>> 0);
  return array;
}

export const ArrayValues: Intrinsic = defineFunction(
  "values",
  0,
  (thisValue) => new ArrayIterator(toObject(thisValue), "values"),
);

/** https://tc39.es/ecma262/#sec-array-objects */
export const ArrayClass: BuiltinClass = defineClass(() => ({
  name: "Array",
  length: 1,
  call: (_, args) => constructArray(agent.global.arrayShape, args),
  construct: (args, newTarget) => constructArray(ArrayClass.prototype.forNewTarget(newTarget), args),
  createPrototype: (global) => new JSArray(global.objectPrototype, []),
  statics: [
    method("isArray", 1, (_, args) => isArray(args[0])),
    method("from", 1, arrayFrom),
    method("fromAsync", 1, arrayFromAsync),
    method("of", 0, arrayOf),
    speciesGetter(),
  ],
  members: [
    ...traversalMembers(ARRAY_LIKE),
    ...searchMembers(ARRAY_LIKE),
    ...joinMembers(ARRAY_LIKE),
    ...mutationMembers(),
    ...derivationMembers(),
    ...sortMembers(),
    method("keys", 0, (thisValue) => new ArrayIterator(toObject(thisValue), "keys")),
    method("entries", 0, (thisValue) => new ArrayIterator(toObject(thisValue), "entries")),
    expose("values", ArrayValues),
    expose("toString", ArrayToString),
    expose(Symbol.iterator, ArrayValues),
    lazy(Symbol.unscopables, createUnscopables, Attr.Configurable),
  ],
}));
