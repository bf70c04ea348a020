import { Flag } from "../../regexp/flags.js";
import { advanceIndex } from "../../regexp/utf16.js";
import {
  chargeSteps,
  createArray,
  DONE,
  defineObject,
  holding,
  type Intrinsic,
  type JSObject,
  NativeIterator,
  nextMethod,
  setOrThrow,
  speciesConstructor,
  type Tracer,
  toLength,
  toStringTag,
  toStringValue,
  type Value,
} from "../../runtime/index.js";
import { IteratorClass } from "../library-globals.js";
import { pushPart } from "../string/patterns.js";
import { sliceText } from "../string/text.js";
import { builtinExec, regExpExec, thisObject } from "./exec.js";
import { RegExpClass } from "./regexp.js";
import { isPristine, type RegExpObject } from "./regexp-object.js";

/** What the `flags` property of any object says. */
export interface ObservedFlags {
  readonly text: string;
  readonly global: boolean;
  readonly unicode: boolean;
}

export function observeFlags(regexp: JSObject): ObservedFlags {
  const text = toStringValue(regexp.get("flags"));
  chargeSteps(text.length);
  return { text, global: text.includes("g"), unicode: text.includes("u") || text.includes("v") };
}

/** Returns the matched text, after moving `lastIndex` on if it is empty. */
export function stepPastMatch(regexp: JSObject, result: JSObject, input: string, unicode: boolean): string {
  const matched = toStringValue(result.get(0));
  if (matched === "") setOrThrow(regexp, "lastIndex", advanceIndex(input, toLength(regexp.get("lastIndex")), unicode));
  return matched;
}

/** For a pristine global pattern: finds the match after the one whose spans the matcher still holds. */
export function matchAgain({ pattern, state }: RegExpObject, input: string): boolean {
  const { program, flags } = pattern;
  const spans = state.matcher.captures;
  const from = spans[1] > spans[0] ? spans[1] : advanceIndex(input, spans[1], program.unicode);
  return from <= input.length && state.match(program, input, from, (flags & Flag.Sticky) !== 0);
}

/** For a pristine pattern: finds the first match, whatever `lastIndex` is. */
export function matchFirst({ pattern, state }: RegExpObject, input: string): boolean {
  return state.match(pattern.program, input, 0, (pattern.flags & Flag.Sticky) !== 0);
}

function collectMatches(collect: (matches: Value[]) => void): Value {
  const matches: Value[] = [];
  holding(matches, () => collect(matches));
  return matches.length === 0 ? null : createArray(matches);
}

function matchPristine(regexp: RegExpObject, input: string): Value {
  if ((regexp.pattern.flags & Flag.Global) === 0) return builtinExec(regexp, input);
  regexp.setLastIndex(0);
  return collectMatches((matches) => {
    for (let found = matchFirst(regexp, input); found; found = matchAgain(regexp, input)) {
      const spans = regexp.state.matcher.captures;
      pushPart(matches, sliceText(input, spans[0], spans[1]));
    }
  });
}

/** https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.match% */
export function match(thisValue: Value, args: Value[]): Value {
  const regexp = thisObject(thisValue, "@@match");
  const input = toStringValue(args[0]);
  if (isPristine(regexp)) return matchPristine(regexp, input);
  const { global, unicode } = observeFlags(regexp);
  if (!global) return regExpExec(regexp, input);
  setOrThrow(regexp, "lastIndex", 0);
  return collectMatches((matches) => {
    for (let result = regExpExec(regexp, input); result !== null; result = regExpExec(regexp, input)) {
      pushPart(matches, stepPastMatch(regexp, result, input, unicode));
    }
  });
}

/** https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.search% */
export function search(thisValue: Value, args: Value[]): Value {
  const regexp = thisObject(thisValue, "@@search");
  const input = toStringValue(args[0]);
  if (isPristine(regexp)) return matchFirst(regexp, input) ? regexp.state.matcher.captures[0] : -1;
  const previous = regexp.get("lastIndex");
  if (!Object.is(previous, 0)) setOrThrow(regexp, "lastIndex", 0);
  const result = regExpExec(regexp, input);
  if (!Object.is(regexp.get("lastIndex"), previous)) setOrThrow(regexp, "lastIndex", previous);
  return result === null ? -1 : result.get("index");
}

/** https://tc39.es/ecma262/#sec-regexp-string-iterator-objects */
class RegExpStringIterator extends NativeIterator {
  private done = false;

  constructor(
    private readonly regexp: JSObject,
    private readonly input: string,
    private readonly flags: ObservedFlags,
  ) {
    super(RegExpStringIteratorPrototype.of());
  }

  step(): Value {
    if (this.done) return DONE;
    const result = regExpExec(this.regexp, this.input);
    if (result === null || !this.flags.global) this.done = true;
    else stepPastMatch(this.regexp, result, this.input, this.flags.unicode);
    return result ?? DONE;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([this.regexp, this.input, this.flags.text]);
  }
}

const RegExpStringIteratorPrototype: Intrinsic = defineObject(
  () => [nextMethod(RegExpStringIterator, "RegExp String Iterator"), toStringTag("RegExp String Iterator")],
  (global) => IteratorClass.prototype.of(global),
);

/** https://tc39.es/ecma262/#sec-regexp-prototype-%symbol.matchall% */
export function matchAll(thisValue: Value, args: Value[]): Value {
  const regexp = thisObject(thisValue, "@@matchAll");
  const input = toStringValue(args[0]);
  const species = speciesConstructor(regexp, RegExpClass.of());
  const flags = observeFlags(regexp);
  const copy = species.construct([regexp, flags.text], species);
  setOrThrow(copy, "lastIndex", toLength(regexp.get("lastIndex")));
  return new RegExpStringIterator(copy, input, flags);
}
