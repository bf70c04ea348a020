import {
  type JSObject,
  type Member,
  method,
  requireCallable,
  toBoolean,
  toInteger,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { getElement, hasElement } from "./elements.js";
import type { SequenceKind } from "./sequence.js";

type Direction = "forwards" | "backwards";

/** `forEach`, and `every` and `some`, which stop at the first result whose truth is `stopOn`. */
function visiting(kind: SequenceKind, name: string, stopOn: boolean | null): Member {
  return method(name, 1, (thisValue, args) => {
    const sequence = kind.open(thisValue, name);
    const length = kind.lengthOf(sequence);
    const callback = requireCallable(args[0]);
    const thisArg = args.length > 1 ? args[1] : undefined;
    for (let index = 0; index < length; index++) {
      if (kind.skipsHoles && !hasElement(sequence, index)) continue;
      const result = callback.call(thisArg, [getElement(sequence, index), index, sequence]);
      if (stopOn !== null && toBoolean(result) === stopOn) return stopOn;
    }
    return stopOn === null ? undefined : !stopOn;
  });
}

/** https://tc39.es/ecma262/#sec-findviapredicate */
function finding(kind: SequenceKind, name: string, direction: Direction, wanted: "value" | "index"): Member {
  return method(name, 1, (thisValue, args) => {
    const sequence = kind.open(thisValue, name);
    const length = kind.lengthOf(sequence);
    const predicate = requireCallable(args[0]);
    for (let step = 0; step < length; step++) {
      const index = direction === "forwards" ? step : length - 1 - step;
      const value = getElement(sequence, index);
      if (toBoolean(predicate.call(args[1], [value, index, sequence]))) return wanted === "value" ? value : index;
    }
    return wanted === "value" ? undefined : -1;
  });
}

/** https://tc39.es/ecma262/#sec-array.prototype.reduce */
function reducing(kind: SequenceKind, name: string, direction: Direction): Member {
  return method(name, 1, (thisValue, args) => {
    const sequence = kind.open(thisValue, name);
    const length = kind.lengthOf(sequence);
    const callback = requireCallable(args[0]);
    let started = args.length > 1;
    let accumulator = args[1];
    for (let step = 0; step < length; step++) {
      const index = direction === "forwards" ? step : length - 1 - step;
      if (kind.skipsHoles && !hasElement(sequence, index)) continue;
      const value = getElement(sequence, index);
      accumulator = started ? callback.call(undefined, [accumulator, value, index, sequence]) : value;
      started = true;
    }
    if (!started) throw typeError("Reduce of empty array with no initial value");
    return accumulator;
  });
}

/** An argument of `at` or `with` as an index, which may be out of range. */
export function toSignedIndex(value: Value, length: number): number {
  const relative = toInteger(value);
  return relative < 0 ? length + relative : relative;
}

function elementAt(sequence: JSObject, length: number, position: Value): Value {
  const index = toSignedIndex(position, length);
  return index >= 0 && index < length ? getElement(sequence, index) : undefined;
}

/** The methods that read elements in turn and build no new sequence. */
export function traversalMembers(kind: SequenceKind): Member[] {
  return [
    method("at", 1, (thisValue, args) => {
      const sequence = kind.open(thisValue, "at");
      return elementAt(sequence, kind.lengthOf(sequence), args[0]);
    }),
    finding(kind, "find", "forwards", "value"),
    finding(kind, "findIndex", "forwards", "index"),
    finding(kind, "findLast", "backwards", "value"),
    finding(kind, "findLastIndex", "backwards", "index"),
    visiting(kind, "forEach", null),
    visiting(kind, "every", false),
    visiting(kind, "some", true),
    reducing(kind, "reduce", "forwards"),
    reducing(kind, "reduceRight", "backwards"),
  ];
}
