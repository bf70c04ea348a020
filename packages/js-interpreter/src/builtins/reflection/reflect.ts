import {
  defineObject,
  describe,
  fromDescriptor,
  type Intrinsic,
  isConstructor,
  type JSObject,
  listFromArrayLike,
  type Member,
  method,
  requireCallable,
  toDescriptor,
  toKey,
  toStringTag,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { keysToArray, requirePrototype, requireTarget } from "../object/object.js";

function onTarget(name: string, length: number, behaviour: (target: JSObject, args: Value[]) => Value): Member {
  const fullName = `Reflect.${name}`;
  return method(name, length, (_, args) => behaviour(requireTarget(args[0], fullName), args));
}

function requireConstructor(value: Value): JSObject {
  if (isConstructor(value)) return value;
  throw typeError(`${describe(value)} is not a constructor`);
}

/** https://tc39.es/ecma262/#sec-reflect-object */
export const ReflectObject: Intrinsic = defineObject(() => [
  onTarget("defineProperty", 3, (target, args) => target.defineOwnProperty(toKey(args[1]), toDescriptor(args[2]))),
  onTarget("deleteProperty", 2, (target, args) => target.delete(toKey(args[1]))),
  method("apply", 3, (_, args) => requireCallable(args[0]).call(args[1], listFromArrayLike(args[2]))),
  method("construct", 2, (_, args) => {
    const target = requireConstructor(args[0]);
    const newTarget = args.length > 2 ? requireConstructor(args[2]) : target;
    return target.construct(listFromArrayLike(args[1]), newTarget);
  }),
  onTarget("get", 2, (target, args) => target.getFor(toKey(args[1]), args.length > 2 ? args[2] : target)),
  onTarget("getOwnPropertyDescriptor", 2, (target, args) => fromDescriptor(target.getOwnProperty(toKey(args[1])))),
  onTarget("getPrototypeOf", 1, (target) => target.getPrototypeOf()),
  onTarget("has", 2, (target, args) => target.has(toKey(args[1]))),
  onTarget("isExtensible", 1, (target) => target.isExtensible()),
  onTarget("ownKeys", 1, (target) => keysToArray(target.ownKeys())),
  onTarget("preventExtensions", 1, (target) => target.preventExtensions()),
  onTarget("set", 3, (target, args) => target.setFor(toKey(args[1]), args[2], args.length > 3 ? args[3] : target)),
  onTarget("setPrototypeOf", 2, (target, args) => target.setPrototypeOf(requirePrototype(args[1]))),
  toStringTag("Reflect"),
]);
