import { Flag } from "../../regexp/flags.js";
import {
  chargeBytes,
  holding,
  indexKey,
  isCallable,
  type JSObject,
  lengthOf,
  Size,
  setOrThrow,
  toInteger,
  toObject,
  toStringValue,
  type Value,
} from "../../runtime/index.js";
import { pushPart } from "../string/patterns.js";
import { indexOfText } from "../string/search.js";
import { appendSubstitution } from "../string/substitution.js";
import { buildText, type TextBuilder } from "../string/text.js";
import { capturedTexts, matchNext, namedGroups, regExpExec, thisObject } from "./exec.js";
import { matchAgain, matchFirst, observeFlags, stepPastMatch } from "./match.js";
import { isPristine, type RegExpObject } from "./regexp-object.js";

function isGlobal(regexp: RegExpObject): boolean {
  return (regexp.pattern.flags & Flag.Global) !== 0;
}

/** The matcher holds the first match. */
function replaceByTemplate(regexp: RegExpObject, input: string, template: string): string {
  const { program } = regexp.pattern;
  const spans = regexp.state.matcher.captures;
  const hasReferences = indexOfText(template, "$", 0) >= 0;
  return buildText((out) => {
    let done = 0;
    do {
      const position = spans[0];
      out.appendSlice(input, done, position);
      done = spans[1];
      if (hasReferences) {
        const captures = capturedTexts(program, input, spans);
        appendSubstitution(out, template, { input, position, captures, groups: namedGroups(program, captures) });
      } else {
        out.append(template);
      }
    } while (isGlobal(regexp) && matchAgain(regexp, input));
    out.appendSlice(input, done, input.length);
  });
}

/** The matcher holds the first match. All are found before the first call, which may use the matcher itself. */
function replaceByCalls(regexp: RegExpObject, input: string, replacer: JSObject): string {
  const { program } = regexp.pattern;
  const spans = regexp.state.matcher.captures;
  const calls: Value[][] = [];
  return holding(calls, () => {
    do {
      chargeBytes(Size.List + (program.groupCount + 3) * Size.Word);
      const args: Value[] = capturedTexts(program, input, spans);
      const groups = namedGroups(program, args);
      args.push(spans[0], input);
      if (groups !== undefined) args.push(groups);
      calls.push(args);
    } while (isGlobal(regexp) && matchAgain(regexp, input));

    return buildText((out) => {
      let done = 0;
      for (const args of calls) {
        const position = args[program.groupCount] as number;
        out.appendSlice(input, done, position);
        done = position + (args[0] as string).length;
        out.append(toStringValue(replacer.call(undefined, args)));
      }
      out.appendSlice(input, done, input.length);
    });
  });
}

function replacePristine(regexp: RegExpObject, input: string, replacement: JSObject | string): string {
  if (isGlobal(regexp)) regexp.setLastIndex(0);
  if (!(isGlobal(regexp) ? matchFirst(regexp, input) : matchNext(regexp, input))) return input;
  return typeof replacement === "string"
    ? replaceByTemplate(regexp, input, replacement)
    : replaceByCalls(regexp, input, replacement);
}

function collectResults(regexp: JSObject, input: string, results: JSObject[]): void {
  const { global, unicode } = observeFlags(regexp);
  if (global) setOrThrow(regexp, "lastIndex", 0);
  for (let result = regExpExec(regexp, input); result !== null; result = regExpExec(regexp, input)) {
    pushPart(results, result);
    if (!global) return;
    stepPastMatch(regexp, result, input, unicode);
  }
}

/** Writes the input from `done` up to a result of `exec`, then its replacement. Returns the new `done`. */
function replaceResult(
  out: TextBuilder,
  input: string,
  done: number,
  result: JSObject,
  replacement: JSObject | string,
): number {
  const count = lengthOf(result);
  const matched = toStringValue(result.get(0));
  const position = Math.max(Math.min(toInteger(result.get("index")), input.length), 0);
  const captures: (string | undefined)[] = [matched];
  holding(captures, () => {
    while (captures.length < count) {
      const capture = result.get(indexKey(captures.length));
      pushPart(captures, capture === undefined ? undefined : toStringValue(capture));
    }
  });
  const named = result.get("groups");
  let text: string;
  if (typeof replacement === "string") {
    const groups = named === undefined ? undefined : toObject(named);
    text = buildText((part) => appendSubstitution(part, replacement, { input, position, captures, groups }));
  } else {
    const trailing = named === undefined ? [position, input] : [position, input, named];
    text = toStringValue(replacement.call(undefined, [...captures, ...trailing]));
  }
  if (position < done) return done;
  out.appendSlice(input, done, position);
  out.append(text);
  return position + matched.length;
}

/** https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.replace% */
export function replace(thisValue: Value, args: Value[]): string {
  const regexp = thisObject(thisValue, "@@replace");
  const input = toStringValue(args[0]);
  const replacement = isCallable(args[1]) ? args[1] : toStringValue(args[1]);
  if (isPristine(regexp)) return replacePristine(regexp, input, replacement);
  const results: JSObject[] = [];
  return holding(results, () => {
    collectResults(regexp, input, results);
    return buildText((out) => {
      let done = 0;
      for (const result of results) done = replaceResult(out, input, done, result, replacement);
      out.appendSlice(input, done, input.length);
    });
  });
}
