import {
  chargeSteps,
  chargeString,
  concatenate,
  defineFunction,
  describe,
  expose,
  type Intrinsic,
  type Member,
  method,
  rangeError,
  StringObject,
  toInteger,
  toLength,
  toNumber,
  toRelativeIndex,
  toStringValue,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { localeCompare, toLocaleCase } from "../intl/locale-methods.js";
import { isRegExp } from "../regexp/regexp-object.js";
import { htmlMethods } from "./html.js";
import { StringIterator } from "./iterator.js";
import { patternMethods } from "./patterns.js";
import { hasTextAt, indexOfText, lastIndexOfText } from "./search.js";
import { chargeUnicodeScan, sliceText, thisText } from "./text.js";

const NORMAL_FORMS = ["NFC", "NFD", "NFKC", "NFKD"];
/** No character decomposes into more than this many. */
const MAX_DECOMPOSITION = 18;

/** https://tc39.es/ecma262/#sec-thisstringvalue */
function thisString(value: Value, methodName: string): string {
  const primitive = value instanceof StringObject ? value.primitive : value;
  if (typeof primitive === "string") return primitive;
  throw typeError(`String.prototype.${methodName} requires that 'this' be a String`);
}

function clampedIndex(value: Value, length: number, ifUndefined: number): number {
  return value === undefined ? ifUndefined : Math.min(Math.max(toInteger(value), 0), length);
}

function plainNeedle(value: Value, methodName: string): string {
  if (isRegExp(value)) {
    throw typeError(`First argument to String.prototype.${methodName} must not be a regular expression`);
  }
  return toStringValue(value);
}

function characterMethods(): Member[] {
  return [
    method("at", 1, (thisValue, args) => thisText(thisValue, "at").at(toInteger(args[0]))),
    method("charAt", 1, (thisValue, args) => {
      const text = thisText(thisValue, "charAt");
      const index = toInteger(args[0]);
      return index >= 0 && index < text.length ? text[index] : "";
    }),
    method("charCodeAt", 1, (thisValue, args) => {
      const text = thisText(thisValue, "charCodeAt");
      const index = toInteger(args[0]);
      return index >= 0 && index < text.length ? text.charCodeAt(index) : Number.NaN;
    }),
    method("codePointAt", 1, (thisValue, args) => thisText(thisValue, "codePointAt").codePointAt(toInteger(args[0]))),
    method(Symbol.iterator, 0, (thisValue) => new StringIterator(thisText(thisValue, "[Symbol.iterator]"))),
  ];
}

function searchMethods(): Member[] {
  return [
    method("indexOf", 1, (thisValue, args) => {
      const text = thisText(thisValue, "indexOf");
      return indexOfText(text, toStringValue(args[0]), clampedIndex(args[1], text.length, 0));
    }),
    method("lastIndexOf", 1, (thisValue, args) => {
      const text = thisText(thisValue, "lastIndexOf");
      const needle = toStringValue(args[0]);
      const position = toNumber(args[1]);
      return lastIndexOfText(
        text,
        needle,
        Number.isNaN(position) ? text.length : clampedIndex(position, text.length, 0),
      );
    }),
    method("includes", 1, (thisValue, args) => {
      const text = thisText(thisValue, "includes");
      return indexOfText(text, plainNeedle(args[0], "includes"), clampedIndex(args[1], text.length, 0)) >= 0;
    }),
    method("startsWith", 1, (thisValue, args) => {
      const text = thisText(thisValue, "startsWith");
      return hasTextAt(text, plainNeedle(args[0], "startsWith"), clampedIndex(args[1], text.length, 0));
    }),
    method("endsWith", 1, (thisValue, args) => {
      const text = thisText(thisValue, "endsWith");
      const needle = plainNeedle(args[0], "endsWith");
      return hasTextAt(text, needle, clampedIndex(args[1], text.length, text.length) - needle.length);
    }),
  ];
}

function trim(text: string, atStart: boolean, atEnd: boolean): string {
  const start = atStart ? text.length - text.trimStart().length : 0;
  const end = atEnd && start < text.length ? text.trimEnd().length : text.length;
  chargeSteps(start + text.length - end);
  return sliceText(text, start, end);
}

const TrimStart: Intrinsic = defineFunction("trimStart", 0, (value) => trim(thisText(value, "trimStart"), true, false));
const TrimEnd: Intrinsic = defineFunction("trimEnd", 0, (value) => trim(thisText(value, "trimEnd"), false, true));

function slicingMethods(): Member[] {
  return [
    method("slice", 2, (thisValue, args) => {
      const text = thisText(thisValue, "slice");
      const start = toRelativeIndex(args[0], text.length, 0);
      const end = toRelativeIndex(args[1], text.length, text.length);
      return start < end ? sliceText(text, start, end) : "";
    }),
    method("substring", 2, (thisValue, args) => {
      const text = thisText(thisValue, "substring");
      return sliceText(text, clampedIndex(args[0], text.length, 0), clampedIndex(args[1], text.length, text.length));
    }),
    method("substr", 2, (thisValue, args) => {
      const text = thisText(thisValue, "substr");
      const start = toRelativeIndex(args[0], text.length, 0);
      return sliceText(text, start, start + clampedIndex(args[1], text.length, text.length));
    }),
    method("trim", 0, (thisValue) => trim(thisText(thisValue, "trim"), true, true)),
    expose("trimStart", TrimStart),
    expose("trimLeft", TrimStart),
    expose("trimEnd", TrimEnd),
    expose("trimRight", TrimEnd),
  ];
}

/** https://tc39.es/ecma262/#sec-stringpaddingbuiltinsimpl */
function padMethod(name: "padStart" | "padEnd"): Member {
  return method(name, 1, (thisValue, args) => {
    const text = thisText(thisValue, name);
    const length = toLength(args[0]);
    if (length <= text.length) return text;
    const filler = args[1] === undefined ? " " : toStringValue(args[1]);
    if (filler === "") return text;
    chargeString(length);
    return text[name](length, filler);
  });
}

function growingMethods(): Member[] {
  return [
    method("concat", 1, (thisValue, args) => {
      let text = thisText(thisValue, "concat");
      chargeSteps(args.length * 2);
      for (const arg of args) text = concatenate(text, toStringValue(arg));
      return text;
    }),
    method("repeat", 1, (thisValue, args) => {
      const text = thisText(thisValue, "repeat");
      const count = toInteger(args[0]);
      if (count < 0 || count === Number.POSITIVE_INFINITY)
        throw rangeError(`Invalid count value: ${describe(args[0])}`);
      chargeString(text.length * count);
      return text === "" ? "" : text.repeat(count);
    }),
    padMethod("padStart"),
    padMethod("padEnd"),
  ];
}

/** The text, once a pass over it that makes a string of about its length is paid for. */
function textToMap(thisValue: Value, methodName: string): string {
  const text = thisText(thisValue, methodName);
  chargeSteps(text.length);
  chargeString(text.length);
  return text;
}

function unicodeMethods(): Member[] {
  return [
    method("toLowerCase", 0, (thisValue) => textToMap(thisValue, "toLowerCase").toLowerCase()),
    method("toUpperCase", 0, (thisValue) => textToMap(thisValue, "toUpperCase").toUpperCase()),
    ...(["toLocaleLowerCase", "toLocaleUpperCase"] as const).map((name) =>
      method(name, 0, (thisValue, args) => toLocaleCase(textToMap(thisValue, name), name, args[0])),
    ),
    method("localeCompare", 1, (thisValue, args) =>
      localeCompare(thisText(thisValue, "localeCompare"), toStringValue(args[0]), args[1], args[2]),
    ),
    method("isWellFormed", 0, (thisValue) => !/\p{Cs}/u.test(textToMap(thisValue, "isWellFormed"))),
    method("toWellFormed", 0, (thisValue) => {
      const text = textToMap(thisValue, "toWellFormed");
      chargeSteps(text.length * 4);
      return text.replace(/\p{Cs}/gu, "\ufffd");
    }),
    method("normalize", 0, (thisValue, args) => {
      const text = thisText(thisValue, "normalize");
      const form = args[0] === undefined ? "NFC" : toStringValue(args[0]);
      if (!NORMAL_FORMS.includes(form)) {
        throw rangeError(`The normalization form should be one of ${NORMAL_FORMS.join(", ")}.`);
      }
      chargeUnicodeScan(text);
      chargeString(text.length * (form.includes("K") ? MAX_DECOMPOSITION : 4));
      return text.normalize(form);
    }),
  ];
}

/** https://tc39.es/ecma262/#sec-properties-of-the-string-prototype-object */
export function stringMembers(): Member[] {
  return [
    method("toString", 0, (thisValue) => thisString(thisValue, "toString")),
    method("valueOf", 0, (thisValue) => thisString(thisValue, "valueOf")),
    ...characterMethods(),
    ...searchMethods(),
    ...slicingMethods(),
    ...growingMethods(),
    ...patternMethods(),
    ...unicodeMethods(),
    ...htmlMethods(),
  ];
}
