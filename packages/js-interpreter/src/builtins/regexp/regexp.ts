import { formatFlags } from "../../regexp/flags.js";
import {
  type BuiltinClass,
  chargeSteps,
  chargeString,
  defineClass,
  type JSObject,
  method,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { speciesGetter } from "../receiver.js";
import { legacyStatics } from "./legacy-statics.js";
import { regExpMembers } from "./prototype.js";
import { instantiate, isRegExp, RegExpObject, toPattern } from "./regexp-object.js";
import { regExpState } from "./state.js";

const CONTROL_ESCAPES: Readonly<Record<string, string>> = { "\t": "t", "\n": "n", "\v": "v", "\f": "f", "\r": "r" };
const SYNTAX_CHARACTERS = "^$\\.*+?()[]{}|/";
const ESCAPE_STEPS = 20;

/** https://tc39.es/ecma262/#sec-regexp-pattern-flags, where no `newTarget` means a plain call. */
function constructRegExp([pattern, flags]: Value[], newTarget?: JSObject): JSObject {
  const model = isRegExp(pattern) ? pattern : null;
  if (newTarget === undefined && flags === undefined && model?.get("constructor") === RegExpClass.of()) {
    return pattern as JSObject;
  }
  let source = pattern;
  let flagValue = flags;
  if (pattern instanceof RegExpObject) {
    source = pattern.pattern.source;
    if (flags === undefined) flagValue = formatFlags(pattern.pattern.flags);
  } else if (model !== null) {
    source = model.get("source");
    if (flags === undefined) flagValue = model.get("flags");
  }
  const prototype = newTarget && RegExpClass.prototype.forNewTarget(newTarget);
  return instantiate(toPattern(source, flagValue), regExpState(), prototype);
}

/** https://tc39.es/ecma262/#sec-encodeforregexpescape */
function escapeCharacter(character: string): string {
  if (SYNTAX_CHARACTERS.includes(character)) return `\\${character}`;
  if (character in CONTROL_ESCAPES) return `\\${CONTROL_ESCAPES[character]}`;
  const hex = character.charCodeAt(0).toString(16);
  return hex.length <= 2 ? `\\x${hex}` : `\\u${hex.padStart(4, "0")}`;
}

/** https://tc39.es/ecma262/#sec-regexp.escape */
function escapeText(_: Value, [text]: Value[]): string {
  if (typeof text !== "string") throw typeError("Input argument must be a string");
  chargeSteps(text.length * ESCAPE_STEPS);
  chargeString(text.length * "\\u0000".length);
  return text.replace(/^[0-9A-Za-z]|[!-/:-@[-^`{-~\s\p{Cs}]/gu, escapeCharacter);
}

/** https://tc39.es/ecma262/#sec-regexp-constructor */
export const RegExpClass: BuiltinClass = defineClass(() => ({
  name: "RegExp",
  length: 2,
  call: (_, args) => constructRegExp(args),
  construct: constructRegExp,
  statics: [...legacyStatics(), method("escape", 1, escapeText), speciesGetter()],
  members: regExpMembers(),
}));
