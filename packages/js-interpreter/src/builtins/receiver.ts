import {
  accessor,
  incompatibleReceiver,
  type Key,
  keyToFunctionName,
  type Member,
  method,
  type Value,
} from "../runtime/index.js";

/** Makes the rows of a prototype whose members work only on instances of one class. */
export interface BrandedRows<T> {
  /** The receiver, or the TypeError that names `key`. */
  check(thisValue: Value, key: Key): T;
  method(key: Key, length: number, behaviour: (self: T, args: Value[]) => Value): Member;
  getter(key: Key, read: (self: T) => Value): Member;
}

/** https://tc39.es/ecma262/#sec-requireinternalslot */
export function brandedRows<T>(brand: abstract new (...args: never[]) => T, className: string): BrandedRows<T> {
  const check = (thisValue: Value, key: Key): T => {
    if (thisValue instanceof brand) return thisValue;
    throw incompatibleReceiver(`${className}.prototype.${keyToFunctionName(key)}`, thisValue);
  };
  return {
    check,
    method: (key, length, behaviour) =>
      method(key, length, (thisValue, args) => behaviour(check(thisValue, key), args)),
    getter: (key, read) => accessor(key, (thisValue) => read(check(thisValue, key))),
  };
}

/** `get [Symbol.species]`, which is the same on every constructor that has it. */
export function speciesGetter(): Member {
  return accessor(Symbol.species, (thisValue) => thisValue);
}
