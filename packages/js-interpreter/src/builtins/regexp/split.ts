import { advanceIndex } from "../../regexp/utf16.js";
import {
  createArray,
  holding,
  indexKey,
  type JSObject,
  lengthOf,
  peek,
  setOrThrow,
  speciesConstructor,
  toLength,
  toStringValue,
  toUint32,
  type Value,
} from "../../runtime/index.js";
import { MAX_SPLIT_PARTS, pushPart } from "../string/patterns.js";
import { sliceText } from "../string/text.js";
import { capturedTexts, regExpExec, thisObject } from "./exec.js";
import { observeFlags } from "./match.js";
import { RegExpClass } from "./regexp.js";
import { isPristine, type RegExpObject } from "./regexp-object.js";

/** Searches, where the specification tries a sticky copy at every index. */
function splitPristine({ pattern, state }: RegExpObject, input: string, limit: number, parts: Value[]): void {
  const { program } = pattern;
  if (input === "") {
    if (!state.match(program, input, 0, true)) parts.push(input);
    return;
  }
  let done = 0;
  let from = 0;
  while (parts.length < limit && from < input.length && state.match(program, input, from, false)) {
    const spans = state.matcher.captures;
    if (spans[0] >= input.length) break;
    if (spans[1] === done) {
      from = advanceIndex(input, from, program.unicode);
      continue;
    }
    pushPart(parts, sliceText(input, done, spans[0]));
    if (program.groupCount > 1) for (const text of capturedTexts(program, input, spans).slice(1)) pushPart(parts, text);
    done = spans[1];
    from = done;
  }
  pushPart(parts, sliceText(input, done, input.length));
  if (parts.length > limit) parts.length = limit;
}

function splitObservably(splitter: JSObject, input: string, unicode: boolean, limit: number, parts: Value[]): void {
  if (input === "") {
    if (regExpExec(splitter, input) === null) parts.push(input);
    return;
  }
  let done = 0;
  for (let from = 0; from < input.length; ) {
    setOrThrow(splitter, "lastIndex", from);
    const result = regExpExec(splitter, input);
    const end = result === null ? done : Math.min(toLength(splitter.get("lastIndex")), input.length);
    if (result === null || end === done) {
      from = advanceIndex(input, from, unicode);
      continue;
    }
    pushPart(parts, sliceText(input, done, from));
    const count = parts.length < limit ? lengthOf(result) : 0;
    for (let group = 1; group < count && parts.length < limit; group++) pushPart(parts, result.get(indexKey(group)));
    if (parts.length === limit) return;
    done = end;
    from = end;
  }
  pushPart(parts, sliceText(input, done, input.length));
}

function collectParts(limitValue: Value, collect: (limit: number, parts: Value[]) => void): Value {
  const limit = limitValue === undefined ? MAX_SPLIT_PARTS : toUint32(limitValue);
  const parts: Value[] = [];
  if (limit > 0) holding(parts, () => collect(limit, parts));
  return createArray(parts);
}

/** https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.split% */
export function split(thisValue: Value, args: Value[]): Value {
  const regexp = thisObject(thisValue, "@@split");
  const input = toStringValue(args[0]);
  const builtin = RegExpClass.of();
  const species = speciesConstructor(regexp, builtin);
  const runsNoScript = typeof args[1] !== "object" && species === builtin;
  if (runsNoScript && isPristine(regexp) && peek(regexp, Symbol.match) !== undefined) {
    return collectParts(args[1], (limit, parts) => splitPristine(regexp, input, limit, parts));
  }
  const { text, unicode } = observeFlags(regexp);
  const splitter = species.construct([regexp, text.includes("y") ? text : `${text}y`], species);
  return collectParts(args[1], (limit, parts) => splitObservably(splitter, input, unicode, limit, parts));
}
