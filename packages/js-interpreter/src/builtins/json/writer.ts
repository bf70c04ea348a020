import {
  chargeSteps,
  chargeString,
  constructorName,
  describe,
  enterStack,
  enumerableOwnKeys,
  getProperty,
  indexKey,
  isCallable,
  isObject,
  JSObject,
  type Key,
  keyToValue,
  leaveStack,
  lengthOf,
  PrimitiveObject,
  type ScriptThrow,
  StringObject,
  toNumber,
  toStringValue,
  typeError,
  type Value,
} from "../../runtime/index.js";
import type { TextBuilder } from "../string/text.js";

/** What `JSON.rawJSON` returns. */
export class RawJson extends JSObject {}

export interface JsonStyle {
  readonly replacer: JSObject | null;
  /** The keys to write of every object, if not its own. */
  readonly keys: readonly Key[] | null;
  readonly gap: string;
}

const LEVEL_STACK_BYTES = 560;
const VALUE_STEPS = 10;
/** Below this, scanning here costs less than calling the host. */
const MAX_SCANNED_LENGTH = 32;

function needsNoEscape(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x20 || unit === 0x22 || unit === 0x5c || unit >= 0xd800) return false;
  }
  return true;
}

/** https://tc39.es/ecma262/#sec-quotejsonstring */
function quote(text: string): string {
  chargeSteps(text.length);
  if (text.length <= MAX_SCANNED_LENGTH && needsNoEscape(text)) return `"${text}"`;
  chargeString(text.length);
  return JSON.stringify(text);
}

function unwrap(value: JSObject): Value {
  if (value instanceof StringObject) return toStringValue(value);
  if (!(value instanceof PrimitiveObject) || typeof value.primitive === "symbol") return value;
  return typeof value.primitive === "number" ? toNumber(value) : value.primitive;
}

function nameOfKey(key: Key): string {
  return typeof key === "number" ? `index ${key}` : `property '${describe(key)}'`;
}

/** https://tc39.es/ecma262/#sec-json.stringify */
export class JsonWriter {
  private readonly ancestors: JSObject[] = [];
  private readonly ancestorKeys: Key[] = [];
  private readonly colon: string;

  constructor(
    private readonly out: TextBuilder,
    private readonly style: JsonStyle,
  ) {
    this.colon = style.gap === "" ? ":" : ": ";
  }

  /**
   * The value to write for a property, or undefined if it has no JSON form.
   * https://tc39.es/ecma262/#sec-serializejsonproperty
   */
  resolve(holder: JSObject, key: Key): Value {
    chargeSteps(VALUE_STEPS);
    let value = holder.get(key);
    if (isObject(value) || typeof value === "bigint") {
      const toJson = getProperty(value, "toJSON");
      if (isCallable(toJson)) value = toJson.call(value, [keyToValue(key)]);
    }
    const { replacer } = this.style;
    if (replacer !== null) value = replacer.call(holder, [keyToValue(key), value]);
    if (isObject(value)) return value.isCallable() ? undefined : unwrap(value);
    return typeof value === "symbol" ? undefined : value;
  }

  /** Writes `lead`, then a resolved value. `margin` starts each of its further lines. */
  write(lead: string, key: Key, value: Value, margin: string): void {
    if (typeof value === "string") this.out.append(lead + quote(value));
    else if (typeof value === "number")
      this.out.append(lead + (Number.isFinite(value) ? toStringValue(value) : "null"));
    else if (typeof value === "bigint") throw typeError("Do not know how to serialize a BigInt");
    else if (!isObject(value)) this.out.append(lead + String(value ?? null));
    else if (value instanceof RawJson) this.out.append(lead + (value.get("rawJSON") as string));
    else this.writeContainer(lead, key, value, margin);
  }

  private writeContainer(lead: string, key: Key, object: JSObject, margin: string): void {
    chargeSteps(this.ancestors.length >> 2);
    if (this.ancestors.includes(object)) throw this.circularError(key, object);
    this.ancestors.push(object);
    this.ancestorKeys.push(key);
    enterStack(LEVEL_STACK_BYTES);
    try {
      if (object.isArray()) this.writeArray(lead, object, margin);
      else this.writeObject(lead, object, margin);
    } finally {
      leaveStack(LEVEL_STACK_BYTES);
    }
    this.ancestors.pop();
    this.ancestorKeys.pop();
  }

  /** https://tc39.es/ecma262/#sec-serializejsonobject */
  private writeObject(lead: string, object: JSObject, margin: string): void {
    const inner = margin + this.style.gap;
    const separator = `,${inner}`;
    let isEmpty = true;
    for (const key of this.style.keys ?? enumerableOwnKeys(object)) {
      const value = this.resolve(object, key);
      if (value === undefined) continue;
      const before = isEmpty ? `${lead}{${inner}` : separator;
      isEmpty = false;
      this.write(before + quote(keyToValue(key) as string) + this.colon, key, value, inner);
    }
    this.out.append(isEmpty ? `${lead}{}` : `${margin}}`);
  }

  /** https://tc39.es/ecma262/#sec-serializejsonarray */
  private writeArray(lead: string, array: JSObject, margin: string): void {
    const inner = margin + this.style.gap;
    const separator = `,${inner}`;
    const length = lengthOf(array);
    for (let index = 0; index < length; index++) {
      const key = indexKey(index);
      this.write(index === 0 ? `${lead}[${inner}` : separator, key, this.resolve(array, key), inner);
    }
    this.out.append(length === 0 ? `${lead}[]` : `${margin}]`);
  }

  private circularError(closingKey: Key, object: JSObject): ScriptThrow {
    const start = this.ancestors.indexOf(object);
    const described = (at: number): string =>
      `object with constructor '${describe(constructorName(this.ancestors[at]))}'`;
    const link = (at: number): string => `|     ${nameOfKey(this.ancestorKeys[at])} -> ${described(at)}`;
    const last = this.ancestors.length - 1;
    const lines = ["Converting circular structure to JSON", `--> starting at ${described(start)}`];
    if (last > start) lines.push(link(start + 1));
    if (last > start + 2) lines.push("|     ...");
    if (last > start + 1) lines.push(link(last));
    lines.push(`--- ${nameOfKey(closingKey)} closes the circle`);
    return typeError(lines.join("\n    "));
  }
}
