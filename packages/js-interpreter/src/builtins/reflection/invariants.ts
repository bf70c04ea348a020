// What a proxy's traps may not say about its target: https://tc39.es/ecma262/#sec-invariants-of-the-essential-internal-methods
import {
  chargeBytes,
  chargeSteps,
  type Descriptor,
  describe,
  holding,
  isAccessorDescriptor,
  isCompatibleDescriptor,
  isObject,
  type JSObject,
  type Key,
  lengthOf,
  type ScriptThrow,
  Size,
  toDescriptor,
  toKey,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { getElement } from "../array/elements.js";
import { ValueTable } from "../collections/value-table.js";

const KEY_STEPS = 10;

export function violation(trap: string, problem: string): ScriptThrow {
  return typeError(`'${trap}' on proxy: ${problem}`);
}

function property(key: Key): string {
  return `property '${describe(key)}'`;
}

/** https://tc39.es/ecma262/#sec-completepropertydescriptor */
function complete(partial: Descriptor): Descriptor {
  const { enumerable = false, configurable = false } = partial;
  if (isAccessorDescriptor(partial)) return { get: partial.get, set: partial.set, enumerable, configurable };
  return { value: partial.value, writable: partial.writable ?? false, enumerable, configurable };
}

/** For the traps that report a property as absent. `claim` is how the trap said so. */
export function checkAbsence(trap: string, claim: string, target: JSObject, key: Key): void {
  const actual = target.getOwnProperty(key);
  if (actual === undefined) return;
  const said = `trap returned ${claim} for ${property(key)}`;
  if (!actual.configurable) throw violation(trap, `${said} which exists in the proxy target as non-configurable`);
  if (!target.isExtensible()) throw violation(trap, `${said} but the proxy target is not extensible`);
}

export function checkedDescriptor(target: JSObject, key: Key, result: Value): Descriptor | undefined {
  const trap = "getOwnPropertyDescriptor";
  if (result === undefined) {
    checkAbsence(trap, "undefined", target, key);
    return undefined;
  }
  if (!isObject(result)) throw violation(trap, `trap returned neither object nor undefined for ${property(key)}`);
  const actual = target.getOwnProperty(key);
  const extensible = target.isExtensible();
  const reported = complete(toDescriptor(result));
  checkAgainstTarget(trap, key, reported, actual, extensible);
  return reported;
}

export function checkDefinition(target: JSObject, key: Key, defined: Descriptor): void {
  checkAgainstTarget("defineProperty", key, defined, target.getOwnProperty(key), target.isExtensible());
}

function checkAgainstTarget(
  trap: string,
  key: Key,
  claimed: Descriptor,
  actual: Descriptor | undefined,
  extensible: boolean,
): void {
  if (!isCompatibleDescriptor(extensible, claimed, actual)) {
    throw violation(trap, `the descriptor for ${property(key)} is incompatible with the proxy target`);
  }
  if (claimed.configurable === false && (actual === undefined || actual.configurable)) {
    const fact = "which is either non-existent or configurable in the proxy target";
    throw violation(trap, `trap reported non-configurability for ${property(key)} ${fact}`);
  }
  if (claimed.writable === false && actual?.writable && !actual.configurable) {
    const fact = "which is non-configurable, writable in the proxy target";
    throw violation(trap, `trap reported non-configurable and non-writable for ${property(key)} ${fact}`);
  }
}

/** For `get` and `set`: a fixed property has one value, and a missing accessor half reads or writes nothing. */
export function checkValue(trap: "get" | "set", target: JSObject, key: Key, value: Value): void {
  const actual = target.getOwnProperty(key);
  if (actual === undefined || actual.configurable || actual.writable) return;
  if (isAccessorDescriptor(actual)) {
    if (actual[trap] !== undefined || (trap === "get" && value === undefined)) return;
    const fact = `is a non-configurable accessor property on the proxy target and does not have a ${trap}ter function`;
    throw violation(trap, `${property(key)} ${fact}`);
  }
  if (Object.is(actual.value, value)) return;
  const fact = "is a read-only and non-configurable data property on the proxy target";
  const fault = `but the proxy did not ${trap === "get" ? "return" : "keep"} its actual value`;
  const values = `(expected '${describe(actual.value)}' but got '${describe(value)}')`;
  throw violation(trap, `${property(key)} ${fact} ${fault} ${values}`);
}

function readKeys(list: Value): Key[] {
  if (!isObject(list)) throw typeError("CreateListFromArrayLike called on non-object");
  const keys: Key[] = [];
  return holding(keys, () => {
    for (let index = 0, length = lengthOf(list); index < length; index++) {
      const key = getElement(list, index);
      if (typeof key !== "string" && typeof key !== "symbol") {
        throw typeError(`${describe(key)} is not a valid property name`);
      }
      chargeBytes(Size.Word);
      keys.push(toKey(key));
    }
    return keys;
  });
}

/** https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots-ownpropertykeys */
export function checkedKeys(target: JSObject, result: Value): Key[] {
  const keys = readKeys(result);
  const unmatched = new ValueTable();
  for (const key of keys) {
    if (unmatched.has(key)) throw violation("ownKeys", `trap returned duplicate entries: '${describe(key)}'`);
    unmatched.add(key);
  }
  const extensible = target.isExtensible();
  const required = target.ownKeys().filter((key) => {
    chargeSteps(KEY_STEPS);
    return target.getOwnProperty(key)?.configurable === false || !extensible;
  });
  for (const key of required) {
    if (!unmatched.delete(key)) throw violation("ownKeys", `trap result did not include '${describe(key)}'`);
  }
  if (!extensible && unmatched.size > 0) {
    throw violation("ownKeys", "trap returned extra keys but proxy target is non-extensible");
  }
  return keys;
}
