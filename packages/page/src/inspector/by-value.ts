import {
  chargeSteps,
  enumerableOwnKeys,
  isArray,
  isObject,
  type JSObject,
  lengthOf,
  nested,
  type Value,
} from "@stillpage/js-interpreter";
import { InspectFailure } from "./contexts.js";

const MAX_DEPTH = 300;
const STEPS_PER_VALUE = 20;

/** A copy as JSON data, by V8's rules for `returnByValue`. Getters run. */
export function copyByValue(value: Value, ancestors: JSObject[] = []): unknown {
  chargeSteps(STEPS_PER_VALUE + (typeof value === "string" ? value.length : 0));
  if (typeof value === "symbol" || typeof value === "bigint")
    throw new InspectFailure("Object couldn't be returned by value");
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (!isObject(value)) return value ?? null;
  if (ancestors.length === MAX_DEPTH || ancestors.includes(value))
    throw new InspectFailure("Object reference chain is too long");

  ancestors.push(value);
  const copy = nested(() => (isArray(value) ? copyArray(value, ancestors) : copyObject(value, ancestors)));
  ancestors.pop();
  return copy;
}

function copyArray(array: JSObject, ancestors: JSObject[]): unknown[] {
  const copy: unknown[] = [];
  for (let index = 0, length = lengthOf(array); index < length; index++)
    copy.push(copyByValue(array.get(index), ancestors));
  return copy;
}

function copyObject(object: JSObject, ancestors: JSObject[]): object {
  const entries = enumerableOwnKeys(object).flatMap((key) => {
    const member = typeof key === "symbol" ? undefined : object.get(key);
    return member === undefined ? [] : [[key, copyByValue(member, ancestors)] as const];
  });
  return Object.fromEntries(entries);
}
