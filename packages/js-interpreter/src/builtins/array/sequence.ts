import { isNullish, type JSObject, lengthOf, toObject, typeError, type Value } from "../../runtime/index.js";

/** All that differs between the methods that arrays and typed arrays have in common. */
export interface SequenceKind {
  /** The receiver of the method called `name`, or a TypeError. */
  open(thisValue: Value, name: string): JSObject;
  lengthOf(sequence: JSObject): number;
  /** Whether callbacks are not called for missing elements. */
  readonly skipsHoles: boolean;
}

export const ARRAY_LIKE: SequenceKind = {
  open(thisValue, name) {
    if (isNullish(thisValue)) throw typeError(`Array.prototype.${name} called on null or undefined`);
    return toObject(thisValue);
  },
  lengthOf,
  skipsHoles: true,
};
