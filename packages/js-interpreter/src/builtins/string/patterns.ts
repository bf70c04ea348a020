import {
  chargeBytes,
  chargeSteps,
  createArray,
  getMethod,
  holding,
  invoke,
  isCallable,
  isNullish,
  isObject,
  type JSObject,
  type Member,
  method,
  Size,
  toStringValue,
  toUint32,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { createRegExp, isRegExp } from "../regexp/regexp-object.js";
import { indexOfText } from "./search.js";
import { appendSubstitution } from "./substitution.js";
import { buildText, sliceText, thisText } from "./text.js";

export const MAX_SPLIT_PARTS = 2 ** 32 - 1;
const PART_STEPS = 8;

/** The method by which `pattern` takes over a method of `String.prototype`, if it has one. */
function delegateOf(thisValue: Value, pattern: Value, key: symbol, methodName: string): JSObject | undefined {
  if (isNullish(thisValue)) thisText(thisValue, methodName);
  if (!isObject(pattern)) return undefined;
  if (methodName === "matchAll" || methodName === "replaceAll") requireGlobal(pattern, methodName);
  return getMethod(pattern, key);
}

function requireGlobal(pattern: JSObject, methodName: string): void {
  if (!isRegExp(pattern)) return;
  const flags = pattern.get("flags");
  if (isNullish(flags) || indexOfText(toStringValue(flags), "g", 0) < 0) {
    throw typeError(`String.prototype.${methodName} called with a non-global RegExp argument`);
  }
}

/** https://tc39.es/ecma262/#sec-string.prototype.match, and likewise `matchAll` and `search`. */
function matchingMethod(name: string, key: symbol, flags: string): Member {
  return method(name, 1, (thisValue, args) => {
    const delegate = delegateOf(thisValue, args[0], key, name);
    if (delegate !== undefined) return delegate.call(args[0], [thisValue]);
    const text = toStringValue(thisValue);
    return invoke(createRegExp(args[0], flags), key, [text]);
  });
}

/** https://tc39.es/ecma262/#sec-string.prototype.replaceall */
function replaceText(input: string, needle: string, replaceValue: Value, all: boolean): string {
  const replacement = isCallable(replaceValue) ? replaceValue : toStringValue(replaceValue);
  let position = indexOfText(input, needle, 0);
  if (position < 0) return input;
  return buildText((out) => {
    let done = 0;
    while (position >= 0) {
      chargeSteps(PART_STEPS);
      out.appendSlice(input, done, position);
      if (typeof replacement === "string") {
        appendSubstitution(out, replacement, { input, position, captures: [needle], groups: undefined });
      } else {
        out.append(toStringValue(replacement.call(undefined, [needle, position, input])));
      }
      done = position + needle.length;
      position = all ? indexOfText(input, needle, Math.max(done, position + 1)) : -1;
    }
    out.appendSlice(input, done, input.length);
  });
}

function replacingMethod(name: string, all: boolean): Member {
  return method(name, 2, (thisValue, args) => {
    const delegate = delegateOf(thisValue, args[0], Symbol.replace, name);
    if (delegate !== undefined) return delegate.call(args[0], [thisValue, args[1]]);
    return replaceText(toStringValue(thisValue), toStringValue(args[0]), args[1], all);
  });
}

/** Adds to a list that is held while it grows. */
export function pushPart(parts: Value[], part: Value): void {
  chargeSteps(PART_STEPS);
  chargeBytes(Size.Word);
  parts.push(part);
}

function splitText(text: string, separator: string, limit: number): Value[] {
  if (separator === "") {
    const count = Math.min(text.length, limit);
    chargeSteps(count * 2);
    chargeBytes(count * Size.Word);
    return text.split("", count);
  }
  const parts: Value[] = [];
  return holding(parts, () => {
    for (let start = 0; parts.length < limit; ) {
      const end = indexOfText(text, separator, start);
      pushPart(parts, sliceText(text, start, end < 0 ? text.length : end));
      if (end < 0) break;
      start = end + separator.length;
    }
    return parts;
  });
}

/** https://tc39.es/ecma262/#sec-string.prototype.split */
function split(thisValue: Value, args: Value[]): Value {
  const delegate = delegateOf(thisValue, args[0], Symbol.split, "split");
  if (delegate !== undefined) return delegate.call(args[0], [thisValue, args[1]]);
  const text = toStringValue(thisValue);
  const limit = args[1] === undefined ? MAX_SPLIT_PARTS : toUint32(args[1]);
  if (args[0] === undefined) return createArray(limit === 0 ? [] : [text]);
  return createArray(splitText(text, toStringValue(args[0]), limit));
}

/** The methods of `String.prototype` that take a pattern. */
export function patternMethods(): Member[] {
  return [
    matchingMethod("match", Symbol.match, ""),
    matchingMethod("matchAll", Symbol.matchAll, "g"),
    matchingMethod("search", Symbol.search, ""),
    replacingMethod("replace", false),
    replacingMethod("replaceAll", true),
    method("split", 2, split),
  ];
}
