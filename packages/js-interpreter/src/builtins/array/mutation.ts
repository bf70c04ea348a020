import {
  chargeBytes,
  chargeSteps,
  createArray,
  denseElements,
  holding,
  type JSObject,
  lengthOf,
  type Member,
  method,
  Size,
  setOrThrow,
  toInteger,
  toObject,
  toRelativeIndex,
  type Value,
} from "../../runtime/index.js";
import {
  arraySpecies,
  chargeGrowth,
  chargeScan,
  copyElements,
  createWithSpecies,
  deleteElement,
  getElement,
  hasElement,
  moveElements,
  requireSafeLength,
  setElement,
} from "./elements.js";

/** Up to this length hosts shift an array by moving its start; past it they move every element. */
const MAX_TRIMMED_LENGTH = 2 ** 14;
/** More items than this are not passed as arguments to the host, which would put them on its stack. */
const MAX_SPREAD_ITEMS = 16;

function chargeMove(count: number): void {
  chargeSteps(count >> 2);
}

/** https://tc39.es/ecma262/#sec-array.prototype.push */
function push(thisValue: Value, args: Value[]): number {
  const dense = denseElements(thisValue);
  if (dense !== null) {
    chargeSteps(args.length);
    chargeBytes(args.length * Size.Word);
    for (let index = 0; index < args.length; index++) dense.push(args[index]);
    return dense.length;
  }
  const array = toObject(thisValue);
  const length = lengthOf(array);
  return replaceRange(array, length, length, 0, args);
}

/** https://tc39.es/ecma262/#sec-array.prototype.pop */
function pop(thisValue: Value): Value {
  const dense = denseElements(thisValue);
  return dense === null ? removeOne(toObject(thisValue), "last") : dense.pop();
}

/** https://tc39.es/ecma262/#sec-array.prototype.shift */
function shift(thisValue: Value): Value {
  const dense = denseElements(thisValue);
  if (dense === null) return removeOne(toObject(thisValue), "first");
  if (dense.length > MAX_TRIMMED_LENGTH) chargeMove(dense.length);
  return dense.shift();
}

/** https://tc39.es/ecma262/#sec-array.prototype.unshift */
function unshift(thisValue: Value, args: Value[]): number {
  const dense = denseElements(thisValue);
  if (dense !== null) {
    spliceDense(dense, 0, 0, args);
    return dense.length;
  }
  const array = toObject(thisValue);
  return replaceRange(array, lengthOf(array), 0, 0, args);
}

function removeOne(array: JSObject, end: "first" | "last"): Value {
  const length = lengthOf(array);
  const index = end === "first" || length === 0 ? 0 : length - 1;
  const removed = length === 0 ? undefined : getElement(array, index);
  replaceRange(array, length, index, Math.min(length, 1), []);
  return removed;
}

/** Puts `items` in place of `count` elements of an array-like, and returns the new length. */
function replaceRange(array: JSObject, length: number, start: number, count: number, items: Value[]): number {
  const newLength = length - count + items.length;
  requireSafeLength(newLength);
  if (items.length !== count) {
    moveElements(array, start + count, start + items.length, length - start - count, items.length > count);
  }
  for (let index = length - 1; index >= newLength; index--) deleteElement(array, index);
  for (let offset = 0; offset < items.length; offset++) setElement(array, start + offset, items[offset]);
  setOrThrow(array, "length", newLength);
  return newLength;
}

function spliceDense(elements: Value[], start: number, count: number, items: Value[]): Value[] {
  chargeGrowth(items.length);
  chargeScan(count);
  if (items.length !== count) chargeMove(elements.length - start - count);
  if (items.length <= MAX_SPREAD_ITEMS) return elements.splice(start, count, ...items);
  const tail = elements.splice(start + count);
  const removed = elements.splice(start);
  chargeSteps(tail.length);
  for (const item of items) elements.push(item);
  const tailStart = elements.length;
  elements.length += tail.length;
  // `forEach` skips holes, which so stay holes.
  tail.forEach((item, offset) => {
    elements[tailStart + offset] = item;
  });
  return removed;
}

/** The arguments of `splice` and `toSpliced`. */
export function readSplice(args: Value[], length: number): { start: number; count: number; items: Value[] } {
  const start = toRelativeIndex(args[0], length, 0);
  const wanted = args.length > 1 ? toInteger(args[1]) : args.length * length;
  const count = Math.min(Math.max(wanted, 0), length - start);
  const items = args.slice(2);
  requireSafeLength(length - count + items.length);
  return { start, count, items };
}

/** https://tc39.es/ecma262/#sec-array.prototype.splice */
function splice(thisValue: Value, args: Value[]): JSObject {
  const array = toObject(thisValue);
  const length = lengthOf(array);
  const { start, count, items } = readSplice(args, length);
  const species = arraySpecies(array);
  const dense = denseElements(array);
  if (species === undefined && dense?.length === length) return createArray(spliceDense(dense, start, count, items));

  const removed = createWithSpecies(species, count);
  holding(removed, () => copyElements(array, start, removed, 0, count));
  setOrThrow(removed, "length", count);
  replaceRange(array, length, start, count, items);
  return removed;
}

/** https://tc39.es/ecma262/#sec-array.prototype.reverse */
function reverse(thisValue: Value): JSObject {
  const array = toObject(thisValue);
  const dense = denseElements(array);
  if (dense !== null) {
    chargeScan(dense.length);
    dense.reverse();
    return array;
  }
  for (let lower = 0, upper = lengthOf(array) - 1; lower < upper; lower++, upper--) {
    const hasLower = hasElement(array, lower);
    const lowerValue = hasLower ? getElement(array, lower) : undefined;
    const hasUpper = hasElement(array, upper);
    if (hasUpper) setElement(array, lower, getElement(array, upper));
    else if (hasLower) deleteElement(array, lower);
    if (hasLower) setElement(array, upper, lowerValue);
    else if (hasUpper) deleteElement(array, upper);
  }
  return array;
}

/** https://tc39.es/ecma262/#sec-array.prototype.fill */
function fill(thisValue: Value, args: Value[]): JSObject {
  const array = toObject(thisValue);
  const length = lengthOf(array);
  const start = toRelativeIndex(args[1], length, 0);
  const end = toRelativeIndex(args[2], length, length);
  const dense = denseElements(array);
  if (dense?.length === length) {
    chargeScan(Math.max(end - start, 0));
    dense.fill(args[0], start, end);
  } else {
    for (let index = start; index < end; index++) setElement(array, index, args[0]);
  }
  return array;
}

/** The arguments of `copyWithin`. `count` may be negative. */
export function readCopyWithin(args: Value[], length: number): { to: number; from: number; count: number } {
  const to = toRelativeIndex(args[0], length, 0);
  const from = toRelativeIndex(args[1], length, 0);
  return { to, from, count: Math.min(toRelativeIndex(args[2], length, length) - from, length - to) };
}

/** https://tc39.es/ecma262/#sec-array.prototype.copywithin */
function copyWithin(thisValue: Value, args: Value[]): JSObject {
  const array = toObject(thisValue);
  const { to, from, count } = readCopyWithin(args, lengthOf(array));
  moveElements(array, from, to, count, from < to && to < from + count);
  return array;
}

/** The methods that change an array in place, `sort` aside. */
export function mutationMembers(): Member[] {
  return [
    method("copyWithin", 2, copyWithin),
    method("fill", 1, fill),
    method("pop", 0, pop),
    method("push", 1, push),
    method("reverse", 0, reverse),
    method("shift", 0, shift),
    method("unshift", 1, unshift),
    method("splice", 2, splice),
  ];
}
