import {
  chargeSteps,
  createArray,
  denseElements,
  describe,
  holding,
  isArray,
  isCallable,
  isObject,
  type JSObject,
  lengthOf,
  type Member,
  method,
  nested,
  rangeError,
  requireCallable,
  setOrThrow,
  toBoolean,
  toInteger,
  toObject,
  toRelativeIndex,
  typeError,
  type Value,
} from "../../runtime/index.js";
import {
  arraySpecies,
  chargeGrowth,
  chargeScan,
  copyElements,
  createWithSpecies,
  defineElement,
  getElement,
  hasElement,
  requireArrayLength,
  requireSafeLength,
} from "./elements.js";
import { readSplice } from "./mutation.js";
import { ARRAY_LIKE } from "./sequence.js";
import { toSignedIndex } from "./traversal.js";

const DESCENT_STEPS = 24;

type Mapper = (element: Value, index: number) => Value;

/** https://tc39.es/ecma262/#sec-isconcatspreadable */
function isSpreadable(value: Value): value is JSObject {
  if (!isObject(value)) return false;
  const spreadable = value.get(Symbol.isConcatSpreadable);
  return spreadable === undefined ? value.isArray() : toBoolean(spreadable);
}

/** Adds one operand of `concat` at `end`, and returns the new end. */
function appendOperand(result: JSObject, end: number, operand: Value): number {
  if (!isSpreadable(operand)) {
    requireSafeLength(end + 1);
    defineElement(result, end, operand);
    return end + 1;
  }
  const length = lengthOf(operand);
  requireSafeLength(end + length);
  const source = denseElements(operand);
  if (end === 0 && source !== null && denseElements(result)?.length === 0) {
    chargeGrowth(length);
    result.elements = source.slice();
  } else {
    copyElements(operand, 0, result, end, length);
  }
  return end + length;
}

/** https://tc39.es/ecma262/#sec-array.prototype.concat */
function concat(thisValue: Value, args: Value[]): JSObject {
  const array = ARRAY_LIKE.open(thisValue, "concat");
  const result = createWithSpecies(arraySpecies(array), 0);
  return holding(result, () => {
    let end = appendOperand(result, 0, array);
    for (const operand of args) end = appendOperand(result, end, operand);
    setOrThrow(result, "length", end);
    return result;
  });
}

/** https://tc39.es/ecma262/#sec-array.prototype.slice */
function slice(thisValue: Value, args: Value[]): JSObject {
  const array = toObject(thisValue);
  const length = lengthOf(array);
  const start = toRelativeIndex(args[0], length, 0);
  const count = Math.max(toRelativeIndex(args[1], length, length) - start, 0);
  const species = arraySpecies(array);
  const dense = denseElements(array);
  if (species === undefined && dense?.length === length) {
    chargeScan(count);
    return createArray(dense.slice(start, start + count));
  }
  const result = createWithSpecies(species, count);
  holding(result, () => copyElements(array, start, result, 0, count));
  setOrThrow(result, "length", count);
  return result;
}

/** https://tc39.es/ecma262/#sec-array.prototype.map */
function map(thisValue: Value, args: Value[]): JSObject {
  const array = ARRAY_LIKE.open(thisValue, "map");
  const length = lengthOf(array);
  const callback = requireCallable(args[0]);
  const result = createWithSpecies(arraySpecies(array), length);
  return holding(result, () => {
    for (let index = 0; index < length; index++) {
      if (!hasElement(array, index)) continue;
      defineElement(result, index, callback.call(args[1], [getElement(array, index), index, array]));
    }
    return result;
  });
}

/** https://tc39.es/ecma262/#sec-array.prototype.filter */
function filter(thisValue: Value, args: Value[]): JSObject {
  const array = ARRAY_LIKE.open(thisValue, "filter");
  const length = lengthOf(array);
  const callback = requireCallable(args[0]);
  const result = createWithSpecies(arraySpecies(array), 0);
  return holding(result, () => {
    for (let index = 0, kept = 0; index < length; index++) {
      if (!hasElement(array, index)) continue;
      const element = getElement(array, index);
      if (toBoolean(callback.call(args[1], [element, index, array]))) defineElement(result, kept++, element);
    }
    return result;
  });
}

/** https://tc39.es/ecma262/#sec-flattenintoarray */
function flatten(array: JSObject, length: number, depth: number, mapper: Mapper | null): JSObject {
  const result = createWithSpecies(arraySpecies(array), 0);
  let end = 0;
  const append = (source: JSObject, count: number, levels: number, convert: Mapper | null): void => {
    for (let index = 0; index < count; index++) {
      if (!hasElement(source, index)) continue;
      const stored = getElement(source, index);
      const element = convert === null ? stored : convert(stored, index);
      if (levels > 0 && isObject(element) && isArray(element)) {
        chargeSteps(DESCENT_STEPS);
        nested(() => append(element, lengthOf(element), levels - 1, null));
      } else {
        defineElement(result, end++, element);
      }
    }
  };
  holding(result, () => append(array, length, depth, mapper));
  return result;
}

/** https://tc39.es/ecma262/#sec-array.prototype.flat */
function flat(thisValue: Value, args: Value[]): JSObject {
  const array = toObject(thisValue);
  return flatten(array, lengthOf(array), args[0] === undefined ? 1 : toInteger(args[0]), null);
}

/** https://tc39.es/ecma262/#sec-array.prototype.flatmap */
function flatMap(thisValue: Value, [mapper, thisArg]: Value[]): JSObject {
  const array = toObject(thisValue);
  const length = lengthOf(array);
  if (!isCallable(mapper)) throw typeError("flatMap mapper function is not callable");
  return flatten(array, length, 1, (element, index) => mapper.call(thisArg, [element, index, array]));
}

/** A plain array with no holes. */
function tabulate(length: number, elementAt: (index: number) => Value): JSObject {
  requireArrayLength(length);
  chargeSteps(length * 2);
  const result = createArray();
  return holding(result, () => {
    for (let index = 0; index < length; index++) result.append(elementAt(index));
    return result;
  });
}

/** https://tc39.es/ecma262/#sec-array.prototype.toreversed */
function toReversed(thisValue: Value): JSObject {
  const array = toObject(thisValue);
  const length = lengthOf(array);
  return tabulate(length, (index) => getElement(array, length - 1 - index));
}

/** https://tc39.es/ecma262/#sec-array.prototype.tospliced */
function toSpliced(thisValue: Value, args: Value[]): JSObject {
  const array = toObject(thisValue);
  const length = lengthOf(array);
  const { start, count, items } = readSplice(args, length);
  return tabulate(length - count + items.length, (index) => {
    if (index < start) return getElement(array, index);
    return index < start + items.length ? items[index - start] : getElement(array, index - items.length + count);
  });
}

/** https://tc39.es/ecma262/#sec-array.prototype.with */
function withElement(thisValue: Value, [position, value]: Value[]): JSObject {
  const array = toObject(thisValue);
  const length = lengthOf(array);
  const replaced = toSignedIndex(position, length);
  if (replaced < 0 || replaced >= length) throw rangeError(`Invalid index : ${describe(position)}`);
  return tabulate(length, (index) => (index === replaced ? value : getElement(array, index)));
}

/** The methods that make a new array, `toSorted` aside. */
export function derivationMembers(): Member[] {
  return [
    method("concat", 1, concat),
    method("slice", 2, slice),
    method("filter", 1, filter),
    method("flat", 0, flat),
    method("flatMap", 1, flatMap),
    method("map", 1, map),
    method("toReversed", 0, toReversed),
    method("toSpliced", 2, toSpliced),
    method("with", 2, withElement),
  ];
}
