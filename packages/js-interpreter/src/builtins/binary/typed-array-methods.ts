import {
  accessor,
  chargeBytes,
  chargeSteps,
  createArray,
  defineFunction,
  expose,
  holding,
  type JSObject,
  lengthOf,
  type Member,
  method,
  rangeError,
  requireCallable,
  Size,
  toBoolean,
  toInteger,
  toObject,
  toRelativeIndex,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { ArrayIterator } from "../array/array-iterator.js";
import { ArrayToString, joinMembers } from "../array/join.js";
import { mergeSort } from "../array/merge-sort.js";
import { readCopyWithin } from "../array/mutation.js";
import { searchMembers } from "../array/search.js";
import type { SequenceKind } from "../array/sequence.js";
import { requireComparator, sortWithComparator } from "../array/sort.js";
import { toSignedIndex, traversalMembers } from "../array/traversal.js";
import { chargeCopy } from "./buffer.js";
import { TypedArray } from "./typed-array.js";
import {
  allocateTypedArray,
  cloneTypedArray,
  copyArrayLike,
  copyTypedArray,
  createWithSpecies,
  requireSameContent,
} from "./typed-array-creation.js";

const OFFSET_OUT_OF_BOUNDS = "offset is out of bounds";

function thisTypedArray(thisValue: Value): TypedArray {
  if (thisValue instanceof TypedArray) return thisValue;
  throw typeError("this is not a typed array.");
}

function validated(thisValue: Value, name: string): TypedArray {
  const array = thisTypedArray(thisValue);
  return array.range.isOutOfBounds ? array.validate(`%TypedArray%.prototype.${name}`) : array;
}

const TYPED_ARRAY: SequenceKind = {
  open: validated,
  lengthOf: (sequence) => (sequence as TypedArray).length,
  skipsHoles: false,
};

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.copywithin */
function copyWithin(array: TypedArray, args: Value[]): TypedArray {
  const { to, from, count } = readCopyWithin(args, array.length);
  if (count <= 0) return array;
  const { size } = validated(array, "copyWithin").type;
  chargeCopy(count * size);
  array.bytes.copyWithin(to * size, from * size, (from + count) * size);
  return array;
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.fill */
function fill(array: TypedArray, args: Value[]): TypedArray {
  const { length } = array;
  const stored = array.encode(args[0]);
  const start = toRelativeIndex(args[1], length, 0);
  const end = toRelativeIndex(args[2], length, length);
  chargeCopy(Math.max(end - start, 0) * array.type.size);
  validated(array, "fill").view.fill(stored, start, end);
  return array;
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.filter */
function filter(array: TypedArray, args: Value[]): TypedArray {
  const callback = requireCallable(args[0]);
  const kept = createArray();
  return holding(kept, () => {
    for (let index = 0, { length } = array; index < length; index++) {
      const element = array.read(index);
      if (toBoolean(callback.call(args[1], [element, index, array]))) kept.append(element);
    }
    const result = createWithSpecies(array, [kept.length]);
    copyArrayLike(kept, kept.length, result, 0);
    return result;
  });
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.map */
function map(array: TypedArray, args: Value[]): TypedArray {
  const { length } = array;
  const callback = requireCallable(args[0]);
  const result = createWithSpecies(array, [length]);
  return holding(result, () => {
    for (let index = 0; index < length; index++) {
      result.write(index, callback.call(args[1], [array.read(index), index, array]));
    }
    return result;
  });
}

function reverse(array: TypedArray): TypedArray {
  chargeSteps(array.length >> 1);
  array.view.reverse();
  return array;
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.set */
function set(thisValue: Value, [source, position]: Value[]): undefined {
  const target = thisTypedArray(thisValue);
  const offset = toInteger(position);
  if (offset < 0) throw rangeError(OFFSET_OUT_OF_BOUNDS);
  const room = validated(target, "set").length - offset;
  const items = toObject(source);
  const length = items instanceof TypedArray ? validated(items, "set").length : lengthOf(items);
  if (items instanceof TypedArray) requireSameContent(items.type, target.type);
  if (length > room) throw rangeError(OFFSET_OUT_OF_BOUNDS);
  if (items instanceof TypedArray) copyTypedArray(items, target, offset);
  else copyArrayLike(items, length, target, offset);
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.slice */
function slice(array: TypedArray, args: Value[]): TypedArray {
  const { length, type } = array;
  const start = toRelativeIndex(args[0], length, 0);
  const end = toRelativeIndex(args[1], length, length);
  const result = createWithSpecies(array, [Math.max(end - start, 0)]);
  if (end <= start) return result;
  const count = Math.max(Math.min(Math.min(end, validated(array, "slice").length) - start, result.length), 0);
  if (result.type === type && result.range.buffer !== array.range.buffer) {
    chargeCopy(count * type.size);
    result.bytes.set(array.bytes.subarray(start * type.size, (start + count) * type.size));
  } else {
    chargeSteps(count * 4);
    for (let index = 0; index < count; index++) result.write(index, array.read(start + index));
  }
  return result;
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.subarray */
function subarray(thisValue: Value, args: Value[]): TypedArray {
  const array = thisTypedArray(thisValue);
  const { length, range, type } = array;
  const start = toRelativeIndex(args[0], length, 0);
  const byteOffset = range.offset + start * type.size;
  if (range.fixedLength === null && args[1] === undefined) return createWithSpecies(array, [range.buffer, byteOffset]);
  const count = Math.max(toRelativeIndex(args[1], length, length) - start, 0);
  return createWithSpecies(array, [range.buffer, byteOffset, count]);
}

/** https://tc39.es/ecma262/#sec-comparetypedarrayelements, with no comparator. */
function precedesAsNumber(later: Value, earlier: Value): boolean {
  if (Number.isNaN(earlier)) return !Number.isNaN(later);
  return (later as number) < (earlier as number) || (Object.is(later, -0) && Object.is(earlier, 0));
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.sort */
function sort(array: TypedArray, comparator: JSObject | undefined): TypedArray {
  const { length } = array;
  chargeSteps(length * (32 - Math.clz32(length)) * 2);
  if (comparator === undefined && !array.type.isHalf) {
    array.view.sort();
    return array;
  }
  chargeBytes(length * Size.Word);
  const values = Array.from({ length }, (_, index): Value => array.read(index));
  if (comparator === undefined) mergeSort(values, precedesAsNumber);
  else holding(values, () => sortWithComparator(values, comparator));
  for (let index = 0; index < length; index++) array.write(index, values[index]);
  return array;
}

function sorting(name: string, prepare: (array: TypedArray) => TypedArray): Member {
  return method(name, 1, (thisValue, args) => {
    const comparator = requireComparator(args[0]);
    return sort(prepare(validated(thisValue, name)), comparator);
  });
}

/** https://tc39.es/ecma262/#sec-%typedarray%.prototype.with */
function withElement(array: TypedArray, args: Value[]): TypedArray {
  const { length, type } = array;
  const replaced = toSignedIndex(args[0], length);
  const value = type.coerce(args[1]);
  if (replaced < 0 || replaced >= array.length) throw rangeError("Invalid typed array index");
  const result = allocateTypedArray(type, length);
  chargeSteps(length * 2);
  for (let index = 0; index < length; index++) result.write(index, index === replaced ? value : array.read(index));
  return result;
}

function validating(name: string, length: number, behaviour: (array: TypedArray, args: Value[]) => Value): Member {
  return method(name, length, (thisValue, args) => behaviour(validated(thisValue, name), args));
}

function getter(name: string, read: (array: TypedArray) => Value): Member {
  return accessor(name, (thisValue) => read(thisTypedArray(thisValue)));
}

/** https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object */
export function typedArrayMembers(): Member[] {
  const values = defineFunction(
    "values",
    0,
    (thisValue) => new ArrayIterator(validated(thisValue, "values"), "values"),
  );
  return [
    getter("buffer", ({ range }) => range.buffer),
    getter("byteLength", ({ length, type }) => length * type.size),
    getter("byteOffset", ({ range }) => (range.isOutOfBounds ? 0 : range.offset)),
    getter("length", ({ length }) => length),
    validating("entries", 0, (array) => new ArrayIterator(array, "entries")),
    validating("keys", 0, (array) => new ArrayIterator(array, "keys")),
    expose("values", values),
    ...traversalMembers(TYPED_ARRAY),
    ...searchMembers(TYPED_ARRAY),
    ...joinMembers(TYPED_ARRAY),
    validating("copyWithin", 2, copyWithin),
    validating("fill", 1, fill),
    validating("filter", 1, filter),
    validating("map", 1, map),
    validating("reverse", 0, reverse),
    method("set", 1, set),
    validating("slice", 2, slice),
    sorting("sort", (array) => array),
    method("subarray", 2, subarray),
    validating("toReversed", 0, (array) => reverse(cloneTypedArray(array))),
    sorting("toSorted", cloneTypedArray),
    validating("with", 2, withElement),
    expose("toString", ArrayToString),
    accessor(Symbol.toStringTag, (thisValue) =>
      thisValue instanceof TypedArray ? thisValue.type.arrayName : undefined,
    ),
    expose(Symbol.iterator, values),
  ];
}
