import { agent, chargeSteps } from "./agent.js";
import { denseElements, JSArray } from "./array.js";
import { toLength } from "./conversions.js";
import { describe, describeQuoted } from "./describe.js";
import { type Descriptor, dataDescriptor, isAccessorDescriptor, isDataDescriptor } from "./descriptor.js";
import { toBoolean } from "./html-dda.js";
import { createObject, type JSObject } from "./object.js";
import { chargeReading } from "./ropes.js";
import { rangeError, type ScriptThrow, typeError } from "./throw.js";
import { Attr, isCallable, isConstructor, isNullish, isObject, type Key, type Value } from "./value.js";

/** V8 fails near here too, because it passes arguments on the stack. */
export const MAX_ARGUMENTS = 500_000;

/** https://tc39.es/ecma262/#sec-getv */
export function getProperty(value: Value, key: Key): Value {
  if (isObject(value)) return value.getFor(key, value);
  if (isNullish(value)) throw typeError(`Cannot read properties of ${value} (reading '${describe(key)}')`);
  if (typeof value === "string") {
    if (key === "length") return value.length;
    if (typeof key === "number") chargeReading(value);
    if (typeof key === "number" && key < value.length) return value[key];
  }
  return agent.global.prototypeOfPrimitive(value).getFor(key, value);
}

/** https://tc39.es/ecma262/#sec-getmethod */
export function getMethod(value: Value, key: Key): JSObject | undefined {
  const found = getProperty(value, key);
  return isNullish(found) ? undefined : requireCallable(found);
}

export function requireCallable(value: Value): JSObject {
  if (isCallable(value)) return value;
  throw typeError(`${describeQuoted(value)} is not a function`);
}

/** https://tc39.es/ecma262/#sec-call */
export function call(callee: Value, thisValue: Value, args: Value[] = []): Value {
  return requireCallable(callee).call(thisValue, args);
}

/** https://tc39.es/ecma262/#sec-construct */
export function construct(callee: Value, args: Value[] = [], newTarget?: JSObject): JSObject {
  if (!isConstructor(callee)) throw typeError(`${describeQuoted(callee)} is not a constructor`);
  return callee.construct(args, newTarget ?? callee);
}

/** https://tc39.es/ecma262/#sec-invoke */
export function invoke(value: Value, key: Key, args: Value[] = []): Value {
  return call(getProperty(value, key), value, args);
}

/** https://tc39.es/ecma262/#sec-set-o-p-v-throw */
export function setOrThrow(object: JSObject, key: Key, value: Value): void {
  if (!object.setFor(key, value, object)) throw refusedAssignment(object, key);
}

/** Says why an assignment failed, without running a script. */
export function refusedAssignment(target: Value, key: Key): ScriptThrow {
  const name = describe(key);
  if (!isObject(target)) return typeError(`Cannot create property '${name}' on ${typeof target} '${describe(target)}'`);
  for (let object: JSObject | null = target; object !== null; object = object.shape.lineage.prototype) {
    const property = object.shape.find(key);
    if (property === undefined) continue;
    if (property.flags & Attr.Accessor) {
      return typeError(`Cannot set property ${name} of ${describe(target)} which has only a getter`);
    }
    if (property.flags & Attr.Writable) break;
    return readOnly(name, target);
  }
  if (target.shape.extensible || target.intercepts(key)) return readOnly(name, target);
  return typeError(`Cannot add property ${name}, object is not extensible`);
}

function readOnly(name: string, target: JSObject): ScriptThrow {
  return typeError(`Cannot assign to read only property '${name}' of object '${describe(target)}'`);
}

/** https://tc39.es/ecma262/#sec-createdataproperty */
export function createDataProperty(object: JSObject, key: Key, value: Value): boolean {
  const { shape } = object;
  if (shape.family === null && shape.extensible && shape.find(key) === undefined) {
    object.add(key, value, Attr.All);
    return true;
  }
  if (typeof key === "number" && object instanceof JSArray && object.isDense())
    return object.setFor(key, value, object);
  return object.defineOwnProperty(key, dataDescriptor(value));
}

/** https://tc39.es/ecma262/#sec-createdatapropertyorthrow */
export function createDataPropertyOrThrow(object: JSObject, key: Key, value: Value): void {
  if (!createDataProperty(object, key, value)) throw refusedDefinition(object, key);
}

/** https://tc39.es/ecma262/#sec-definepropertyorthrow */
export function defineOrThrow(object: JSObject, key: Key, descriptor: Descriptor): void {
  if (!object.defineOwnProperty(key, descriptor)) throw refusedDefinition(object, key);
}

function refusedDefinition(object: JSObject, key: Key): ScriptThrow {
  if (object.shape.extensible || object.shape.find(key) !== undefined) {
    return typeError(`Cannot redefine property: ${describe(key)}`);
  }
  return typeError(`Cannot define property ${describe(key)}, object is not extensible`);
}

/** https://tc39.es/ecma262/#sec-deletepropertyorthrow */
export function deleteOrThrow(object: JSObject, key: Key): void {
  if (!object.delete(key)) throw typeError(`Cannot delete property '${describe(key)}' of ${describe(object)}`);
}

export function isArray(value: Value): boolean {
  return isObject(value) && value.isArray();
}

/** https://tc39.es/ecma262/#sec-lengthofarraylike */
export function lengthOf(object: JSObject): number {
  return object instanceof JSArray ? object.length : toLength(object.get("length"));
}

/** https://tc39.es/ecma262/#sec-createlistfromarraylike */
export function listFromArrayLike(value: Value): Value[] {
  if (!isObject(value)) throw typeError("CreateListFromArrayLike called on non-object");
  const length = lengthOf(value);
  if (length > MAX_ARGUMENTS) throw rangeError("Maximum call stack size exceeded");
  chargeSteps(length);
  const dense = denseElements(value);
  const list: Value[] = [];
  for (let index = 0; index < length; index++) list.push(dense === null ? value.get(index) : dense[index]);
  return list;
}

/** https://tc39.es/ecma262/#sec-speciesconstructor */
export function speciesConstructor(object: JSObject, fallback: JSObject): JSObject {
  const maker = object.get("constructor");
  if (maker === undefined) return fallback;
  if (!isObject(maker)) throw typeError("The .constructor property is not an object");
  const species = maker.get(Symbol.species);
  if (isNullish(species)) return fallback;
  if (!isConstructor(species)) throw typeError("object.constructor[Symbol.species] is not a constructor");
  return species;
}

/** Whether the shape alone lists the object's own keys, in order. */
export function hasOnlyNamedKeys(object: JSObject): boolean {
  return object.shape.family === null && !object.shape.indexed && object.elements.length === 0;
}

/** The keys of `Object.keys`. */
export function enumerableOwnKeys(object: JSObject): (string | number)[] {
  if (hasOnlyNamedKeys(object)) {
    chargeSteps(object.shape.count * 4);
    return object.shape.enumerableProperties().map(({ key }) => key as string);
  }
  return object
    .ownKeys()
    .filter(
      (key): key is string | number => typeof key !== "symbol" && object.getOwnProperty(key)?.enumerable === true,
    );
}

/** https://tc39.es/ecma262/#sec-topropertydescriptor */
export function toDescriptor(value: Value): Descriptor {
  if (!isObject(value)) throw typeError(`Property description must be an object: ${describe(value)}`);
  const descriptor: Descriptor = {};
  if (value.has("enumerable")) descriptor.enumerable = toBoolean(value.get("enumerable"));
  if (value.has("configurable")) descriptor.configurable = toBoolean(value.get("configurable"));
  if (value.has("value")) descriptor.value = value.get("value");
  if (value.has("writable")) descriptor.writable = toBoolean(value.get("writable"));
  if (value.has("get")) descriptor.get = toAccessorFunction(value.get("get"), "Getter");
  if (value.has("set")) descriptor.set = toAccessorFunction(value.get("set"), "Setter");
  if (isAccessorDescriptor(descriptor) && isDataDescriptor(descriptor)) {
    throw typeError("Invalid property descriptor. Cannot both specify accessors and a value or writable attribute");
  }
  return descriptor;
}

function toAccessorFunction(value: Value, role: string): JSObject | undefined {
  if (value === undefined || isCallable(value)) return value;
  throw typeError(`${role} must be a function: ${describe(value)}`);
}

const DESCRIPTOR_FIELDS = ["value", "writable", "get", "set", "enumerable", "configurable"] as const;

/** https://tc39.es/ecma262/#sec-frompropertydescriptor */
export function fromDescriptor(descriptor: Descriptor | undefined): JSObject | undefined {
  if (descriptor === undefined) return undefined;
  const object = createObject();
  for (const field of DESCRIPTOR_FIELDS) if (field in descriptor) object.add(field, descriptor[field], Attr.All);
  return object;
}

/** The TypeError of a method called on the wrong kind of object. */
export function incompatibleReceiver(methodName: string, receiver: Value): ScriptThrow {
  return typeError(`Method ${methodName} called on incompatible receiver ${describe(receiver)}`);
}
