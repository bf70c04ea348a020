import {
  chargeSteps,
  construct,
  createArray,
  describe,
  getMethod,
  holding,
  isConstructor,
  isObject,
  iterableToList,
  type JSObject,
  lengthOf,
  rangeError,
  requireCallable,
  speciesConstructor,
  toIndex,
  toObject,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { getElement } from "../array/elements.js";
import { allocateBuffer } from "./array-buffer.js";
import { ByteRange, chargeCopy, JSArrayBuffer } from "./buffer.js";
import { type ElementType, UINT8 } from "./element-type.js";
import { TypedArray } from "./typed-array.js";
import { typedArrayClass } from "./typed-array-classes.js";

const CONVERT_STEPS = 4;

/** https://tc39.es/ecma262/#sec-allocatetypedarray, with a new zeroed buffer. */
export function allocateTypedArray(
  type: ElementType,
  length: number,
  prototype: JSObject = typedArrayClass(type).prototype.of(),
): TypedArray {
  const byteLength = length * type.size;
  return new TypedArray(prototype, type, new ByteRange(allocateBuffer(byteLength), 0, byteLength));
}

/** A Uint8Array of the current global with a copy of `bytes`. */
export function createUint8Array(bytes: Uint8Array): TypedArray {
  const array = allocateTypedArray(UINT8, bytes.length);
  array.view.set(bytes);
  return array;
}

export function requireSameContent(one: ElementType, other: ElementType): void {
  if (one.isBigInt !== other.isBigInt) throw typeError("Cannot mix BigInt and other types, use explicit conversions");
}

/** Copies all of `source` to `target` from `offset` on. They fit, and they may overlap. */
export function copyTypedArray(source: TypedArray, target: TypedArray, offset: number): void {
  const { type, length } = source;
  if (type === target.type) {
    chargeCopy(length * type.size);
    target.view.set(source.view, offset);
    return;
  }
  chargeSteps(length * CONVERT_STEPS);
  const stable = source.range.buffer === target.range.buffer ? cloneTypedArray(source) : source;
  for (let index = 0; index < length; index++) target.write(offset + index, stable.read(index));
}

export function cloneTypedArray(source: TypedArray): TypedArray {
  const clone = allocateTypedArray(source.type, source.length);
  copyTypedArray(source, clone, 0);
  return clone;
}

/** Writes the first `length` elements of any object to `target`, from `offset` on. */
export function copyArrayLike(source: JSObject, length: number, target: TypedArray, offset: number): void {
  for (let index = 0; index < length; index++) {
    chargeSteps(CONVERT_STEPS);
    target.write(offset + index, getElement(source, index));
  }
}

/** What an iterable yields, as an array; an array-like as it is. */
function toArrayLike(source: Value): JSObject {
  const factory = getMethod(source, Symbol.iterator);
  return factory === undefined ? toObject(source) : createArray(iterableToList(source, factory));
}

/** https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer */
function rangeWithin(
  buffer: JSArrayBuffer,
  { size, arrayName }: ElementType,
  byteOffset: Value,
  length: Value,
): ByteRange {
  const offset = toIndex(byteOffset, "Start offset is outside the bounds of the buffer");
  if (offset % size !== 0) throw rangeError(`start offset of ${arrayName} should be a multiple of ${size}`);
  const count = length === undefined ? null : toIndex(length, `Invalid typed array length: ${describe(length)}`);
  buffer.requireAttached("Construct");
  const available = buffer.bytes.length;
  if (count !== null) {
    if (offset + count * size > available) throw rangeError(`Invalid typed array length: ${count}`);
    return new ByteRange(buffer, offset, count * size);
  }
  const isFixed = buffer.maxByteLength === null;
  if (isFixed && available % size !== 0)
    throw rangeError(`byte length of ${arrayName} should be a multiple of ${size}`);
  if (offset > available) throw rangeError(`Start offset ${offset} is outside the bounds of the buffer`);
  return new ByteRange(buffer, offset, isFixed ? available - offset : null);
}

/** https://tc39.es/ecma262/#sec-typedarray */
export function constructTypedArray(type: ElementType, args: Value[], newTarget: JSObject): TypedArray {
  const [source] = args;
  const length = isObject(source) ? 0 : toIndex(source, `Invalid typed array length: ${describe(source)}`);
  const prototype = typedArrayClass(type).prototype.forNewTarget(newTarget);
  if (!isObject(source)) return allocateTypedArray(type, length, prototype);
  if (source instanceof JSArrayBuffer)
    return new TypedArray(prototype, type, rangeWithin(source, type, args[1], args[2]));
  if (source instanceof TypedArray) {
    const copy = allocateTypedArray(type, source.validate("Construct").length, prototype);
    requireSameContent(source.type, type);
    copyTypedArray(source, copy, 0);
    return copy;
  }
  const items = toArrayLike(source);
  const array = allocateTypedArray(type, lengthOf(items), prototype);
  holding([array, items], () => copyArrayLike(items, array.length, array, 0));
  return array;
}

/** https://tc39.es/ecma262/#sec-typedarray-create-from-ctor */
function createFromConstructor(maker: Value, args: Value[]): TypedArray {
  const created = construct(maker, args);
  if (!(created instanceof TypedArray)) throw typeError("this is not a typed array.");
  created.validate("Construct");
  const [length] = args;
  if (typeof length === "number" && created.length < length) {
    throw typeError("Derived TypedArray constructor created an array which was too small");
  }
  return created;
}

/** https://tc39.es/ecma262/#typedarray-species-create */
export function createWithSpecies(exemplar: TypedArray, args: Value[]): TypedArray {
  const created = createFromConstructor(speciesConstructor(exemplar, typedArrayClass(exemplar.type).of()), args);
  if (created.type.isBigInt !== exemplar.type.isBigInt) throw typeError("Content type mismatch");
  return created;
}

/** https://tc39.es/ecma262/#sec-%typedarray%.from */
export function typedArrayFrom(maker: Value, [source, mapFunction, thisArg]: Value[]): TypedArray {
  if (!isConstructor(maker)) throw typeError(`${describe(maker)} is not a constructor`);
  const mapper = mapFunction === undefined ? undefined : requireCallable(mapFunction);
  const items = toArrayLike(source);
  const length = lengthOf(items);
  const array = createFromConstructor(maker, [length]);
  return holding([array, items], () => {
    for (let index = 0; index < length; index++) {
      const item = getElement(items, index);
      array.write(index, mapper === undefined ? item : mapper.call(thisArg, [item, index]));
    }
    return array;
  });
}

/** https://tc39.es/ecma262/#sec-%typedarray%.of */
export function typedArrayOf(maker: Value, items: Value[]): TypedArray {
  const array = createFromConstructor(maker, [items.length]);
  copyArrayLike(createArray(items.slice()), items.length, array, 0);
  return array;
}
