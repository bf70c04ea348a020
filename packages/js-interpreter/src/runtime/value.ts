import type { JSObject } from "./object.js";

export type Primitive = undefined | null | boolean | number | string | bigint | symbol;

/** Anything that a script can hold. Primitives are the host's; objects never are. */
export type Value = Primitive | JSObject;

/** A property key. An array index (0 to 2³² − 2) is always a number and never a string: see `stringKey`. */
export type Key = string | symbol | number;

export const MAX_ARRAY_INDEX = 2 ** 32 - 2;

/** Property attributes, combined with `|`. */
export enum Attr {
  None = 0,
  Writable = 1,
  Enumerable = 2,
  Configurable = 4,
  /** What built-in methods have. */
  Hidden = Writable | Configurable,
  /** What assignment gives. */
  All = Writable | Enumerable | Configurable,
  /** The slot holds an `Accessor`. */
  Accessor = 8,
  /** The slot may still hold a `LazyValue`. */
  Lazy = 16,
  /** A `#name` member, which reflection never sees. */
  Private = 32,
}

export function isObject(value: unknown): value is JSObject {
  return typeof value === "object" && value !== null;
}

export function isNullish(value: unknown): value is undefined | null {
  return value === undefined || value === null;
}

/** https://tc39.es/ecma262/#sec-iscallable */
export function isCallable(value: Value): value is JSObject & { readonly callable?: true } {
  return isObject(value) && value.isCallable();
}

/** https://tc39.es/ecma262/#sec-isconstructor */
export function isConstructor(value: Value): value is JSObject & { readonly constructible?: true } {
  return isObject(value) && value.isConstructor();
}

/** The key that a string names. */
export function stringKey(text: string): string | number {
  if (text.length === 0 || text.length > 10) return text;
  const first = text.charCodeAt(0);
  if (first > 57 || first < 48) return text;
  const index = Number(text) >>> 0;
  return index <= MAX_ARRAY_INDEX && `${index}` === text ? index : text;
}

/** The key that a number names. */
export function indexKey(index: number): string | number {
  const unsigned = index >>> 0;
  return unsigned === index && unsigned <= MAX_ARRAY_INDEX ? unsigned : `${index}`;
}

/** A key as a script sees it. */
export function keyToValue(key: Key): string | symbol {
  return typeof key === "number" ? `${key}` : key;
}

/** https://tc39.es/ecma262/#sec-setfunctionname */
export function keyToFunctionName(key: Key): string {
  if (typeof key !== "symbol") return `${key}`;
  return key.description === undefined ? "" : `[${key.description}]`;
}

/** https://tc39.es/ecma262/#sec-samevaluezero */
export function sameValueZero(left: Value, right: Value): boolean {
  return left === right || (Number.isNaN(left) && Number.isNaN(right));
}

/** Not every host has these two. */
export const SYMBOL_DISPOSE: symbol = Symbol("Symbol.dispose");
export const SYMBOL_ASYNC_DISPOSE: symbol = Symbol("Symbol.asyncDispose");
