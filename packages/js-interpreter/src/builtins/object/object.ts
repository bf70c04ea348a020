import {
  Attr,
  type BuiltinClass,
  chargeBytes,
  chargeSteps,
  createArray,
  createDataProperty,
  createObject,
  type Descriptor,
  defineClass,
  defineOrThrow,
  describe,
  enumerableOwnKeys,
  fromDescriptor,
  hasOnlyNamedKeys,
  holding,
  isNullish,
  isObject,
  type JSObject,
  type Key,
  keyToValue,
  type Member,
  method,
  Size,
  setOrThrow,
  toDescriptor,
  toKey,
  toObject,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { createPair } from "../array/elements.js";
import { groupBy, iterateEntries } from "../collections/filling.js";
import { setIntegrityLevel, testIntegrityLevel } from "./integrity.js";
import { ObjectPrototype, objectPrototypeMembers, setPrototypeOrThrow } from "./prototype.js";

const KEY_STEPS = 8;
const DEFINE_STEPS = 40;

/** Keys as scripts see them: an index becomes a new string. */
export function keysToArray(keys: Key[]): JSObject {
  chargeSteps(keys.length * KEY_STEPS);
  return createArray(keys.map(keyToValue));
}

/** Visits the own enumerable properties. Each is looked at only when its turn comes, as a getter may change the rest. */
export function forEachEnumerable(
  object: JSObject,
  withSymbols: boolean,
  visit: (key: Key, value: Value) => void,
): void {
  const { shape } = object;
  const visitIfEnumerable = (key: Key): void => {
    if (object.getOwnProperty(key)?.enumerable) visit(key, object.get(key));
  };
  if (shape.unique || !hasOnlyNamedKeys(object)) {
    for (const key of object.ownKeys()) {
      chargeSteps(KEY_STEPS);
      if (withSymbols || typeof key !== "symbol") visitIfEnumerable(key);
    }
    return;
  }
  chargeSteps(shape.count * KEY_STEPS);
  const properties = shape.properties();
  for (const property of properties) {
    const { key, flags } = property;
    if (typeof key === "symbol") continue;
    if (object.shape !== shape) visitIfEnumerable(key);
    else if (flags & Attr.Enumerable) visit(key, object.readProperty(property, object));
  }
  if (!withSymbols) return;
  for (const { key, flags } of properties) {
    if (typeof key === "symbol" && (flags & Attr.Private) === 0) visitIfEnumerable(key);
  }
}

/** https://tc39.es/ecma262/#sec-enumerableownproperties */
function listProperties(value: Value, toItem: (key: Key, value: Value) => Value): JSObject {
  const list = createArray();
  holding(list, () => forEachEnumerable(toObject(value), false, (key, item) => list.append(toItem(key, item))));
  return list;
}

/** https://tc39.es/ecma262/#sec-object.assign */
function assign(_: Value, args: Value[]): JSObject {
  const target = toObject(args[0]);
  const copy = (key: Key, value: Value): void => setOrThrow(target, key, value);
  for (let index = 1; index < args.length; index++) {
    chargeSteps(KEY_STEPS);
    if (!isNullish(args[index])) forEachEnumerable(toObject(args[index]), true, copy);
  }
  return target;
}

/** https://tc39.es/ecma262/#sec-objectdefineproperties */
function defineProperties(object: JSObject, properties: Value): JSObject {
  const pending: [Key, Descriptor][] = [];
  const held: Value[] = [];
  holding(held, () =>
    forEachEnumerable(toObject(properties), true, (key, value) => {
      chargeSteps(DEFINE_STEPS);
      chargeBytes(Size.Object);
      const descriptor = toDescriptor(value);
      pending.push([key, descriptor]);
      held.push(descriptor.value, descriptor.get, descriptor.set);
    }),
  );
  for (const [key, descriptor] of pending) defineOrThrow(object, key, descriptor);
  return object;
}

/** https://tc39.es/ecma262/#sec-object.getownpropertydescriptors */
function getOwnPropertyDescriptors(_: Value, args: Value[]): JSObject {
  const object = toObject(args[0]);
  const result = createObject();
  holding(result, () => {
    for (const key of object.ownKeys()) {
      chargeSteps(DEFINE_STEPS);
      const descriptor = fromDescriptor(object.getOwnProperty(key));
      if (descriptor !== undefined) createDataProperty(result, key, descriptor);
    }
  });
  return result;
}

/** https://tc39.es/ecma262/#sec-object.fromentries */
function fromEntries(_: Value, args: Value[]): JSObject {
  const result = createObject();
  holding(result, () => iterateEntries(args[0], (key, value) => createDataProperty(result, toKey(key), value)));
  return result;
}

/** https://tc39.es/ecma262/#sec-object.groupby */
function groupIntoObject(_: Value, [items, callback]: Value[]): JSObject {
  const result = createObject(null);
  for (const [key, group] of groupBy(items, callback, toKey).entries) result.define(key as Key, group);
  return result;
}

/** https://tc39.es/ecma262/#sec-object.setprototypeof */
function setPrototypeOf(_: Value, [target, prototype]: Value[]): Value {
  if (isNullish(target)) throw typeError("Object.setPrototypeOf called on null or undefined");
  const checked = requirePrototype(prototype);
  if (isObject(target)) setPrototypeOrThrow(target, checked);
  return target;
}

export function requirePrototype(value: Value): JSObject | null {
  if (value === null || isObject(value)) return value;
  throw typeError(`Object prototype may only be an Object or null: ${describe(value)}`);
}

export function requireTarget(value: Value, methodName: string): JSObject {
  if (isObject(value)) return value;
  throw typeError(`${methodName} called on non-object`);
}

function ownKeysOfType(name: string, symbols: boolean): Member {
  return method(name, 1, (_, args) => {
    const keys = toObject(args[0]).ownKeys();
    return keysToArray(keys.filter((key) => (typeof key === "symbol") === symbols));
  });
}

/** A method that returns its argument, and leaves a primitive alone. */
function restricting(name: string, restrict: (object: JSObject) => void): Member {
  return method(name, 1, (_, [target]) => {
    if (isObject(target)) restrict(target);
    return target;
  });
}

/** https://tc39.es/ecma262/#sec-properties-of-the-object-constructor */
function objectStatics(): Member[] {
  return [
    method("assign", 2, assign),
    method("getOwnPropertyDescriptor", 2, (_, args) => {
      chargeSteps(DEFINE_STEPS);
      return fromDescriptor(toObject(args[0]).getOwnProperty(toKey(args[1])));
    }),
    method("getOwnPropertyDescriptors", 1, getOwnPropertyDescriptors),
    ownKeysOfType("getOwnPropertyNames", false),
    ownKeysOfType("getOwnPropertySymbols", true),
    method("hasOwn", 2, (_, args) => toObject(args[0]).hasOwn(toKey(args[1]))),
    method("is", 2, (_, args) => Object.is(args[0], args[1])),
    restricting("preventExtensions", (object) => {
      if (!object.preventExtensions()) throw typeError("Cannot prevent extensions");
    }),
    restricting("seal", (object) => setIntegrityLevel(object, "sealed")),
    method("create", 2, (_, args) => {
      const object = createObject(requirePrototype(args[0]));
      return args[1] === undefined ? object : defineProperties(object, args[1]);
    }),
    method("defineProperties", 2, (_, args) =>
      defineProperties(requireTarget(args[0], "Object.defineProperties"), args[1]),
    ),
    method("defineProperty", 3, (_, args) => {
      chargeSteps(DEFINE_STEPS);
      defineOrThrow(requireTarget(args[0], "Object.defineProperty"), toKey(args[1]), toDescriptor(args[2]));
      return args[0];
    }),
    restricting("freeze", (object) => setIntegrityLevel(object, "frozen")),
    method("getPrototypeOf", 1, (_, args) => toObject(args[0]).getPrototypeOf()),
    method("setPrototypeOf", 2, setPrototypeOf),
    method("isExtensible", 1, (_, args) => isObject(args[0]) && args[0].isExtensible()),
    method("isFrozen", 1, (_, args) => !isObject(args[0]) || testIntegrityLevel(args[0], "frozen")),
    method("isSealed", 1, (_, args) => !isObject(args[0]) || testIntegrityLevel(args[0], "sealed")),
    method("keys", 1, (_, args) => keysToArray(enumerableOwnKeys(toObject(args[0])))),
    method("entries", 1, (_, args) => listProperties(args[0], (key, value) => createPair(keyToValue(key), value))),
    method("fromEntries", 1, fromEntries),
    method("values", 1, (_, args) => listProperties(args[0], (_key, value) => value)),
    method("groupBy", 2, groupIntoObject),
  ];
}

function coerce(value: Value): JSObject {
  return isNullish(value) ? createObject() : toObject(value);
}

/** https://tc39.es/ecma262/#sec-object-objects */
export const ObjectClass: BuiltinClass = defineClass(() => ({
  name: "Object",
  length: 1,
  call: (_, args) => coerce(args[0]),
  construct: (args, newTarget) =>
    newTarget === ObjectClass.of() ? coerce(args[0]) : createObject(ObjectClass.prototype.forNewTarget(newTarget)),
  createPrototype: () => new ObjectPrototype(null),
  statics: objectStatics(),
  members: objectPrototypeMembers(),
}));
