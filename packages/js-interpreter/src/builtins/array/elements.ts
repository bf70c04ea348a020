import {
  agent,
  chargeBytes,
  chargeSteps,
  construct,
  createArray,
  createDataPropertyOrThrow,
  deleteOrThrow,
  indexKey,
  isConstructor,
  isNullish,
  isObject,
  JSArray,
  type JSObject,
  type Key,
  MAX_ARRAY_INDEX,
  rangeError,
  Size,
  setOrThrow,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { ArrayClass } from "./array.js";

const LOOKUP_STEPS = 8;
const PAIR_STEPS = 16;
const SPECIES_STEPS = 16;
/** An index past those of arrays has to be written out as a string and hashed. */
const LARGE_INDEX_STEPS = 120;

/** Charges for one pass over `count` elements of a host array. */
export function chargeScan(count: number): void {
  chargeSteps(count >> 1);
}

/** Charges for adding `count` elements to a host array. */
export function chargeGrowth(count: number): void {
  chargeScan(count);
  chargeBytes(count * Size.Word);
}

function chargedKey(index: number): Key {
  chargeSteps(index > MAX_ARRAY_INDEX ? LARGE_INDEX_STEPS : LOOKUP_STEPS);
  return indexKey(index);
}

/** The element, if it is stored plainly and is not undefined. Otherwise undefined, which settles nothing. */
function storedElement(object: JSObject, index: number): Value {
  const { elements, shape } = object;
  chargeSteps(1);
  return index < elements.length && (shape.family === JSArray || shape.family === null) ? elements[index] : undefined;
}

export function hasElement(object: JSObject, index: number): boolean {
  return storedElement(object, index) !== undefined || object.has(chargedKey(index));
}

export function getElement(object: JSObject, index: number): Value {
  const stored = storedElement(object, index);
  return stored === undefined ? object.getFor(chargedKey(index), object) : stored;
}

export function setElement(object: JSObject, index: number, value: Value): void {
  setOrThrow(object, chargedKey(index), value);
}

export function defineElement(object: JSObject, index: number, value: Value): void {
  chargeSteps(2);
  if (object instanceof JSArray && index <= object.elements.length && object.isDense()) {
    if (index === object.elements.length) chargeBytes(Size.Word);
    object.elements[index] = value;
  } else {
    createDataPropertyOrThrow(object, chargedKey(index), value);
  }
}

export function deleteElement(object: JSObject, index: number): void {
  deleteOrThrow(object, chargedKey(index));
}

/** Moves `count` elements, holes included, in the order that keeps an overlapping range intact. */
export function moveElements(object: JSObject, from: number, to: number, count: number, backwards: boolean): void {
  for (let step = 0; step < count; step++) {
    const offset = backwards ? count - 1 - step : step;
    if (hasElement(object, from + offset)) setElement(object, to + offset, getElement(object, from + offset));
    else deleteElement(object, to + offset);
  }
}

/** Defines in `target` the elements that `source` has in a range, and leaves holes for the rest. */
export function copyElements(source: JSObject, from: number, target: JSObject, to: number, count: number): void {
  for (let offset = 0; offset < count; offset++) {
    if (hasElement(source, from + offset)) defineElement(target, to + offset, getElement(source, from + offset));
  }
}

/** An entry, as `entries` methods give them. */
export function createPair(key: Value, value: Value): JSArray {
  chargeSteps(PAIR_STEPS);
  return createArray([key, value]);
}

export function requireArrayLength(length: number): void {
  if (length > MAX_ARRAY_INDEX + 1) throw rangeError("Invalid array length");
}

/** For array-likes, whose length may pass that of arrays. */
export function requireSafeLength(length: number): void {
  if (length > Number.MAX_SAFE_INTEGER) throw typeError("Invalid array length");
}

/** https://tc39.es/ecma262/#sec-arraycreate */
export function arrayOfLength(length: number): JSArray {
  requireArrayLength(length);
  const array = createArray();
  if (length > 0) array.resize(length);
  return array;
}

/** The constructor that https://tc39.es/ecma262/#sec-arrayspeciescreate would use, or undefined for plain arrays. */
export function arraySpecies(original: JSObject): JSObject | undefined {
  chargeSteps(SPECIES_STEPS);
  if (!original.isArray()) return undefined;
  const plain = ArrayClass.of();
  let maker = original.get("constructor");
  if (maker !== plain && isConstructor(maker)) {
    const realm = maker.functionRealm();
    if (realm !== agent.global && maker === ArrayClass.of(realm)) return undefined;
  }
  if (isObject(maker)) {
    maker = maker.get(Symbol.species);
    if (isNullish(maker)) return undefined;
  }
  if (maker === undefined || maker === plain) return undefined;
  if (!isConstructor(maker)) throw typeError("object.constructor[Symbol.species] is not a constructor");
  return maker;
}

export function createWithSpecies(species: JSObject | undefined, length: number): JSObject {
  return species === undefined ? arrayOfLength(length) : construct(species, [length]);
}
