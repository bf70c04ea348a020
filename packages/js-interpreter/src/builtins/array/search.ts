import {
  bigIntWords,
  chargeSteps,
  denseElements,
  type JSObject,
  type Member,
  method,
  sameValueZero,
  toRelativeIndex,
  type Value,
} from "../../runtime/index.js";
import { getElement, hasElement } from "./elements.js";
import type { SequenceKind } from "./sequence.js";
import { toSignedIndex } from "./traversal.js";

/** The steps that comparing `value` with another of its size may take, beyond the first. */
export function comparisonSteps(value: Value): number {
  if (typeof value === "string") return value.length >> 6;
  return typeof value === "bigint" ? bigIntWords(value) >> 1 : 0;
}

/** Whether two values are equal, with the comparison charged. `steps` is that of `wanted`. */
export function matches(value: Value, wanted: Value, steps: number): boolean {
  chargeSteps(2);
  if (typeof value !== typeof wanted) return false;
  if (typeof value !== "string" || value.length === (wanted as string).length) chargeSteps(steps);
  return sameValueZero(value, wanted);
}

/** The first index from `start` that holds `wanted`, or -1. Holes count as undefined unless `skipHoles`. */
function search(sequence: JSObject, length: number, start: number, wanted: Value, skipHoles: boolean): number {
  const steps = comparisonSteps(wanted);
  const dense = denseElements(sequence);
  // The host's `indexOf` never finds NaN or a hole.
  if (dense?.length === length && steps === 0 && wanted !== undefined && !Number.isNaN(wanted)) {
    const found = dense.indexOf(wanted, start);
    chargeSteps((found < 0 ? length : found) - start);
    return found;
  }
  const findsNothing = skipHoles && Number.isNaN(wanted);
  for (let index = start; index < length; index++) {
    if (skipHoles && !hasElement(sequence, index)) continue;
    if (matches(getElement(sequence, index), wanted, steps) && !findsNothing) return index;
  }
  return -1;
}

/** https://tc39.es/ecma262/#sec-array.prototype.lastindexof */
function searchBackwards(sequence: JSObject, length: number, args: Value[]): number {
  const [wanted] = args;
  const steps = comparisonSteps(wanted);
  const last = args.length > 1 ? Math.min(toSignedIndex(args[1], length), length - 1) : length - 1;
  for (let index = last; index >= 0; index--) {
    if (!hasElement(sequence, index)) continue;
    if (matches(getElement(sequence, index), wanted, steps) && !Number.isNaN(wanted)) return index;
  }
  return -1;
}

/** `includes`, `indexOf` and `lastIndexOf`. */
export function searchMembers(kind: SequenceKind): Member[] {
  const searchForwards = (name: string, thisValue: Value, args: Value[], skipHoles: boolean): number => {
    const sequence = kind.open(thisValue, name);
    const length = kind.lengthOf(sequence);
    return length === 0 ? -1 : search(sequence, length, toRelativeIndex(args[1], length, 0), args[0], skipHoles);
  };
  return [
    method("includes", 1, (thisValue, args) => searchForwards("includes", thisValue, args, false) >= 0),
    method("indexOf", 1, (thisValue, args) => searchForwards("indexOf", thisValue, args, true)),
    method("lastIndexOf", 1, (thisValue, args) => {
      const sequence = kind.open(thisValue, "lastIndexOf");
      const length = kind.lengthOf(sequence);
      return length === 0 ? -1 : searchBackwards(sequence, length, args);
    }),
  ];
}
