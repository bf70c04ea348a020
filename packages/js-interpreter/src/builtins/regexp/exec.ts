import { Flag } from "../../regexp/flags.js";
import type { Program } from "../../regexp/program.js";
import {
  Attr,
  agent,
  chargeSteps,
  createArray,
  createObject,
  describe,
  incompatibleReceiver,
  isCallable,
  isObject,
  JSArray,
  type JSObject,
  toLength,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { sliceText } from "../string/text.js";
import { RegExpObject } from "./regexp-object.js";

const CAPTURE_STEPS = 6;

/** The first half of https://tc39.es/ecma262/#sec-regexpbuiltinexec: matches, and moves `lastIndex`. */
export function matchNext(regexp: RegExpObject, input: string): boolean {
  const { lastIndex, state } = regexp;
  const index = typeof lastIndex === "number" && lastIndex >>> 0 === lastIndex ? lastIndex : toLength(lastIndex);
  const { flags, program } = regexp.pattern;
  if ((flags & (Flag.Global | Flag.Sticky)) === 0) return state.match(program, input, 0, false);
  const found = index <= input.length && state.match(program, input, index | 0, (flags & Flag.Sticky) !== 0);
  regexp.setLastIndex(found ? state.matcher.captures[1] : 0);
  return found;
}

/** The text of the match and of each group. */
export function capturedTexts(program: Program, input: string, spans: Int32Array): (string | undefined)[] {
  chargeSteps(program.groupCount * CAPTURE_STEPS);
  const texts: (string | undefined)[] = [sliceText(input, spans[0], spans[1])];
  for (let at = 2; at < program.groupCount * 2; at += 2) {
    texts.push(spans[at] < 0 ? undefined : sliceText(input, spans[at], spans[at + 1]));
  }
  return texts;
}

/** The `groups` object over one value for each group, or undefined if none has a name. */
export function namedGroups({ groupNames }: Program, values: readonly Value[]): JSObject | undefined {
  if (groupNames === null) return undefined;
  const groups = createObject(null);
  for (const [name, numbers] of groupNames) {
    chargeSteps(CAPTURE_STEPS);
    groups.add(name, values[numbers.find((number) => values[number] !== undefined) ?? numbers[0]], Attr.All);
  }
  return groups;
}

/** https://tc39.es/ecma262/#sec-makematchindicesindexpairarray */
function indexPairs(program: Program, spans: Int32Array): JSArray {
  const pairs: Value[] = [];
  for (let at = 0; at < program.groupCount * 2; at += 2) {
    pairs.push(spans[at] < 0 ? undefined : createArray([spans[at], spans[at + 1]]));
  }
  const indices = createArray(pairs);
  indices.add("groups", namedGroups(program, pairs), Attr.All);
  return indices;
}

/** https://tc39.es/ecma262/#sec-regexpbuiltinexec */
export function builtinExec(regexp: RegExpObject, input: string): JSArray | null {
  if (!matchNext(regexp, input)) return null;
  const { state } = regexp;
  const { program, flags } = regexp.pattern;
  const spans = state.matcher.captures;
  const texts = capturedTexts(program, input, spans);
  const details = [spans[0], input, namedGroups(program, texts)];
  const shape = state.global === agent.global ? state.resultShape : null;
  const result = new JSArray(shape ?? agent.global.arrayShape, texts);
  if (shape !== null) result.slots = details;
  else for (const [at, key] of ["index", "input", "groups"].entries()) result.add(key, details[at], Attr.All);
  if (flags & Flag.HasIndices) result.add("indices", indexPairs(program, spans), Attr.All);
  return result;
}

/** https://tc39.es/ecma262/#sec-regexpexec */
export function regExpExec(regexp: JSObject, input: string): JSObject | null {
  const exec = regexp.get("exec");
  if (!isCallable(exec)) return builtinExec(thisRegExp(regexp, "exec"), input);
  const result = exec.call(regexp, [input]);
  if (result === null || isObject(result)) return result;
  throw typeError(`${describe(result)} is not an object or null`);
}

export function thisRegExp(value: Value, methodName: string): RegExpObject {
  if (value instanceof RegExpObject) return value;
  throw incompatibleReceiver(`RegExp.prototype.${methodName}`, value);
}

export function thisObject(value: Value, methodName: string): JSObject {
  if (isObject(value)) return value;
  throw incompatibleReceiver(`RegExp.prototype.${methodName}`, value);
}
