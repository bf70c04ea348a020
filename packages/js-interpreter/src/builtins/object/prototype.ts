import {
  accessor,
  chargeSteps,
  chargeString,
  defineOrThrow,
  describe,
  invoke,
  isCallable,
  isNullish,
  isObject,
  JSObject,
  type Member,
  method,
  toKey,
  toObject,
  typeError,
  type Value,
} from "../../runtime/index.js";

const CHAIN_LINK_STEPS = 4;

/** https://tc39.es/ecma262/#sec-immutable-prototype-exotic-objects */
export class ObjectPrototype extends JSObject {
  override setPrototypeOf(prototype: JSObject | null): boolean {
    return prototype === null;
  }
}

/** https://tc39.es/ecma262/#sec-object.prototype.tostring */
export function objectToString(thisValue: Value): string {
  if (isNullish(thisValue)) return thisValue === null ? "[object Null]" : "[object Undefined]";
  const object = toObject(thisValue);
  const builtinTag = object.isArray() ? "Array" : object.className;
  const tag = object.get(Symbol.toStringTag);
  const name = typeof tag === "string" ? tag : builtinTag;
  chargeString(name.length);
  return `[object ${name}]`;
}

export function setPrototypeOrThrow(object: JSObject, prototype: JSObject | null): void {
  if (object.setPrototypeOf(prototype)) return;
  if (!object.shape.extensible) throw typeError(`${describe(object)} is not extensible`);
  if (object instanceof ObjectPrototype) {
    throw typeError("Immutable prototype object 'Object.prototype' cannot have their prototype set");
  }
  const isOrdinary = object.setPrototypeOf === JSObject.prototype.setPrototypeOf;
  throw typeError(isOrdinary ? "Cyclic __proto__ value" : `Cannot set the prototype of ${describe(object)}`);
}

/** https://tc39.es/ecma262/#sec-object.prototype.isprototypeof */
export function isInChainOf(thisValue: Value, [candidate]: Value[]): boolean {
  if (!isObject(candidate)) return false;
  const object = toObject(thisValue);
  for (let link = candidate.getPrototypeOf(); link !== null; link = link.getPrototypeOf()) {
    chargeSteps(CHAIN_LINK_STEPS);
    if (link === object) return true;
  }
  return false;
}

/** https://tc39.es/ecma262/#sec-set-object.prototype.__proto__ */
function setProto(thisValue: Value, [prototype]: Value[]): undefined {
  if (isNullish(thisValue)) throw typeError("set Object.prototype.__proto__ called on null or undefined");
  if (isObject(thisValue) && (prototype === null || isObject(prototype))) setPrototypeOrThrow(thisValue, prototype);
}

/** https://tc39.es/ecma262/#sec-object.prototype-legacy-accessor-methods */
function defineAccessorMethod(name: string, half: "get" | "set"): Member {
  return method(name, 2, (thisValue, [key, behaviour]): undefined => {
    const object = toObject(thisValue);
    if (!isCallable(behaviour)) throw typeError(`Object.prototype.${name}: Expecting function`);
    defineOrThrow(object, toKey(key), { [half]: behaviour, enumerable: true, configurable: true });
  });
}

function lookupAccessorMethod(name: string, half: "get" | "set"): Member {
  return method(name, 1, (thisValue, args) => {
    const object = toObject(thisValue);
    const key = toKey(args[0]);
    for (let link: JSObject | null = object; link !== null; link = link.getPrototypeOf()) {
      chargeSteps(CHAIN_LINK_STEPS);
      const descriptor = link.getOwnProperty(key);
      if (descriptor !== undefined) return descriptor[half];
    }
    return undefined;
  });
}

/** https://tc39.es/ecma262/#sec-properties-of-the-object-prototype-object */
export function objectPrototypeMembers(): Member[] {
  return [
    defineAccessorMethod("__defineGetter__", "get"),
    defineAccessorMethod("__defineSetter__", "set"),
    method("hasOwnProperty", 1, (thisValue, args) => {
      const key = toKey(args[0]);
      return toObject(thisValue).hasOwn(key);
    }),
    lookupAccessorMethod("__lookupGetter__", "get"),
    lookupAccessorMethod("__lookupSetter__", "set"),
    method("isPrototypeOf", 1, isInChainOf),
    method("propertyIsEnumerable", 1, (thisValue, args) => {
      const key = toKey(args[0]);
      return toObject(thisValue).getOwnProperty(key)?.enumerable === true;
    }),
    method("toString", 0, objectToString),
    method("valueOf", 0, toObject),
    accessor("__proto__", (thisValue) => toObject(thisValue).getPrototypeOf(), setProto),
    method("toLocaleString", 0, (thisValue) => invoke(thisValue, "toString")),
  ];
}
