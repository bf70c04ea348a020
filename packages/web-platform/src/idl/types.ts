// https://webidl.spec.whatwg.org/#js-type-mapping
import { DomError, type Element, type Node } from "@stillpage/html-parser";
import {
  chargeSteps,
  isCallable,
  isNullish,
  isObject,
  iterableToList,
  type JSObject,
  keyToValue,
  toNumber,
  toStringValue,
  type Value,
} from "@stillpage/js-interpreter";
import { unwrap } from "./wrapper.js";

export interface IdlType<T> {
  convert(value: Value): T;
  readonly arity?: "optional" | "variadic";
}

const CHARACTERS_PER_STEP = 8;
const LONE_SURROGATE = /[\ud800-\udfff]/gu;

/** A `TypeError` whose message the installer prefixes with the name of the failing member. */
export function conversionError(message: string): DomError {
  return new DomError("TypeError", message);
}

function custom<T>(convert: (value: Value) => T): IdlType<T> {
  return { convert };
}

/** Whatever takes a string reads it, so this is where its length is charged. */
function toDomString(value: Value): string {
  const text = typeof value === "string" ? value : toStringValue(value);
  if (text.length > CHARACTERS_PER_STEP) chargeSteps(text.length / CHARACTERS_PER_STEP);
  return text;
}

function toByteString(value: Value): string {
  const text = toDomString(value);
  if (/[\u0100-\uffff]/.test(text)) throw conversionError("String contains non ISO-8859-1 code point.");
  return text;
}

function toDouble(value: Value): number {
  const number = toNumber(value);
  if (!Number.isFinite(number)) throw conversionError("The provided double value is non-finite.");
  return number;
}

function toLongLong(value: Value): number {
  const number = toNumber(value);
  return Number.isFinite(number) ? Math.trunc(number) + 0 : 0;
}

/** With no fallback, an absent value is `undefined`. */
function optional<T>(type: IdlType<T>): IdlType<T | undefined>;
function optional<T>(type: IdlType<T>, fallback: NoInfer<T>): IdlType<T>;
function optional<T>(type: IdlType<T>, fallback?: T): IdlType<T | undefined> {
  return { arity: "optional", convert: (value) => (value === undefined ? fallback : type.convert(value)) };
}

function nullable<T>(type: IdlType<T>): IdlType<T | null> {
  return custom((value) => (isNullish(value) ? null : type.convert(value)));
}

/** The remaining arguments, as one array. */
function variadic<T>(type: IdlType<T>): IdlType<T[]> {
  return { arity: "variadic", convert: type.convert as IdlType<T[]>["convert"] };
}

function implementing<T extends object>(name: string): IdlType<T> {
  return custom((value) => {
    const impl = unwrap<T>(value, name);
    if (impl === null) throw conversionError(`The provided value is not of type '${name}'.`);
    return impl;
  });
}

function enumeration<const T extends string>(...values: T[]): IdlType<T> {
  return custom((value) => {
    const text = toDomString(value) as T;
    if (!values.includes(text)) throw conversionError(`The provided value '${text}' is not a valid enum value.`);
    return text;
  });
}

function sequence<T>(type: IdlType<T>): IdlType<T[]> {
  return custom((value) => {
    if (!isObject(value)) throw conversionError("The provided value cannot be converted to a sequence.");
    return iterableToList(value).map((item) => type.convert(item));
  });
}

function record<T>(keyType: IdlType<string>, valueType: IdlType<T>): IdlType<[string, T][]> {
  return custom((value) => {
    const source = object.convert(value);
    return source
      .ownKeys()
      .flatMap((key): [string, T][] =>
        source.getOwnProperty(key)?.enumerable
          ? [[keyType.convert(keyToValue(key)), valueType.convert(source.get(key))]]
          : [],
      );
  });
}

type Dictionary<Members> = { -readonly [K in keyof Members]: Members[K] extends IdlType<infer T> ? T : never };

/** A member is required unless its type is optional. With no required member, the argument is optional too. */
function dictionary<const Members extends Record<string, IdlType<unknown>>>(
  members: Members,
): IdlType<Dictionary<Members>> {
  const names = Object.keys(members).sort();
  const convert = (value: Value): Dictionary<Members> => {
    if (!isNullish(value) && !isObject(value)) throw conversionError("The provided value is not a dictionary.");
    const result: Record<string, unknown> = {};
    for (const name of names) {
      const member = isObject(value) ? value.get(name) : undefined;
      if (member === undefined && members[name].arity === undefined) {
        throw conversionError(`Required member '${name}' is undefined.`);
      }
      result[name] = members[name].convert(member);
    }
    return result as Dictionary<Members>;
  };
  return names.every((name) => members[name].arity === "optional") ? { convert, arity: "optional" } : { convert };
}

const object = custom((value): JSObject => {
  if (!isObject(value)) throw conversionError("The provided value is not an object.");
  return value;
});

export const idl = {
  any: custom((value) => value),
  boolean: custom<boolean>(Boolean),
  DOMString: custom(toDomString),
  /** [LegacyNullToEmptyString] */
  nullToEmptyString: custom((value) => (value === null ? "" : toDomString(value))),
  USVString: custom((value) => toDomString(value).replace(LONE_SURROGATE, "\ufffd")),
  ByteString: custom(toByteString),
  short: custom((value) => (toNumber(value) << 16) >> 16),
  unsignedShort: custom((value) => toNumber(value) & 0xffff),
  long: custom((value) => toNumber(value) | 0),
  unsignedLong: custom((value) => toNumber(value) >>> 0),
  longLong: custom(toLongLong),
  double: custom(toDouble),
  unrestrictedDouble: custom(toNumber),
  object,
  callback: custom((value): JSObject => {
    if (!isCallable(value)) throw conversionError("The provided callback is not a function.");
    return value;
  }),
  node: implementing<Node>("Node"),
  element: implementing<Element>("Element"),
  custom,
  dictionary,
  enumeration,
  implementing,
  nullable,
  optional,
  record,
  sequence,
  variadic,
};
