import {
  Attr,
  chargeSteps,
  isObject,
  JSObject,
  setOrThrow,
  type Tracer,
  toBoolean,
  toStringValue,
  type Value,
} from "../../runtime/index.js";
import type { Shape } from "../../runtime/shape.js";
import type { Pattern } from "./pattern.js";
import { type RegExpState, regExpState } from "./state.js";

/** https://tc39.es/ecma262/#sec-properties-of-regexp-instances. `lastIndex` is always in the first slot. */
export class RegExpObject extends JSObject {
  constructor(
    origin: JSObject | Shape,
    public pattern: Pattern,
    /** That of the global that made it. */
    readonly state: RegExpState,
  ) {
    super(origin, [0, undefined]);
    if (origin instanceof JSObject) this.add("lastIndex", 0, Attr.Writable);
  }

  override get className(): string {
    return "RegExp";
  }

  get lastIndex(): Value {
    return this.slots[0] as Value;
  }

  setLastIndex(index: number): void {
    if (this.shape === this.state.instanceShape) this.slots[0] = index;
    else setOrThrow(this, "lastIndex", index);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.pattern);
    tracer.visit(this.state.global);
  }
}

/** Whether no script could notice a method that goes straight to the matcher, without `exec` and the flags. */
export function isPristine(value: Value): value is RegExpObject & { readonly pristine?: true } {
  return (
    value instanceof RegExpObject &&
    value.shape === value.state.instanceShape &&
    typeof value.slots[0] === "number" &&
    value.state.hasOriginalPrototype()
  );
}

/** https://tc39.es/ecma262/#sec-isregexp */
export function isRegExp(value: Value): value is JSObject & { readonly matchable?: true } {
  if (!isObject(value)) return false;
  const matcher = value.get(Symbol.match);
  return matcher === undefined ? value instanceof RegExpObject : toBoolean(matcher);
}

/** https://tc39.es/ecma262/#sec-regexpinitialize, up to the point where the object is changed. */
export function toPattern(source: Value, flags: Value): Pattern {
  const sourceText = source === undefined ? "" : toStringValue(source);
  const flagText = flags === undefined ? "" : toStringValue(flags);
  chargeSteps(sourceText.length);
  const pattern = regExpState().pattern(sourceText, flagText);
  pattern.compile();
  return pattern;
}

export function instantiate(pattern: Pattern, state: RegExpState, prototype = state.prototype): RegExpObject {
  return new RegExpObject((prototype === state.prototype && state.instanceShape) || prototype, pattern, state);
}

/** https://tc39.es/ecma262/#sec-regexpcreate */
export function createRegExp(source: Value, flags: Value): RegExpObject {
  return instantiate(toPattern(source, flags), regExpState());
}

/** The parser has checked a literal, so it is compiled only if it is used. */
export function createRegExpLiteral(source: string, flags: string): RegExpObject {
  const state = regExpState();
  return instantiate(state.pattern(source, flags), state);
}
