import {
  chargeBytes,
  chargeSteps,
  createArray,
  denseElements,
  holding,
  isCallable,
  type JSObject,
  lengthOf,
  type Member,
  method,
  Size,
  toNumber,
  toStringValue,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { chargeGrowth, deleteElement, getElement, hasElement, requireArrayLength, setElement } from "./elements.js";
import { mergeSort } from "./merge-sort.js";
import { ARRAY_LIKE } from "./sequence.js";

const COMPARE_STEPS = 8;

export function requireComparator(value: Value): JSObject | undefined {
  if (value === undefined || isCallable(value)) return value;
  throw typeError("The comparison function must be either a function or undefined");
}

export function sortWithComparator(values: Value[], comparator: JSObject): void {
  mergeSort(values, (later, earlier) => {
    chargeSteps(COMPARE_STEPS);
    return toNumber(comparator.call(undefined, [later, earlier])) < 0;
  });
}

function precedesAsString(later: Value, earlier: Value): boolean {
  const laterText = toStringValue(later);
  const earlierText = toStringValue(earlier);
  chargeSteps(COMPARE_STEPS + (Math.min(laterText.length, earlierText.length) >> 4));
  return laterText < earlierText;
}

/** https://tc39.es/ecma262/#sec-sortindexedproperties */
function sortedElements(
  array: JSObject,
  length: number,
  comparator: JSObject | undefined,
  skipHoles: boolean,
): Value[] {
  const values: Value[] = [];
  return holding(values, () => {
    let undefinedCount = 0;
    for (let index = 0; index < length; index++) {
      if (skipHoles && !hasElement(array, index)) continue;
      const value = getElement(array, index);
      chargeBytes(Size.Word);
      if (value === undefined) undefinedCount++;
      else values.push(value);
    }
    if (comparator === undefined) mergeSort(values, precedesAsString);
    else sortWithComparator(values, comparator);
    chargeGrowth(undefinedCount);
    for (; undefinedCount > 0; undefinedCount--) values.push(undefined);
    return values;
  });
}

/** https://tc39.es/ecma262/#sec-array.prototype.sort */
function sort(thisValue: Value, args: Value[]): Value {
  const comparator = requireComparator(args[0]);
  const array = ARRAY_LIKE.open(thisValue, "sort");
  const length = lengthOf(array);
  const sorted = sortedElements(array, length, comparator, true);
  const dense = denseElements(array);
  for (let index = 0; index < sorted.length; index++) {
    if (dense?.length === length) dense[index] = sorted[index];
    else setElement(array, index, sorted[index]);
  }
  for (let index = sorted.length; index < length; index++) deleteElement(array, index);
  return array;
}

/** https://tc39.es/ecma262/#sec-array.prototype.tosorted */
function toSorted(thisValue: Value, args: Value[]): Value {
  const comparator = requireComparator(args[0]);
  const array = ARRAY_LIKE.open(thisValue, "toSorted");
  const length = lengthOf(array);
  requireArrayLength(length);
  return createArray(sortedElements(array, length, comparator, false));
}

export function sortMembers(): Member[] {
  return [method("sort", 1, sort), method("toSorted", 1, toSorted)];
}
