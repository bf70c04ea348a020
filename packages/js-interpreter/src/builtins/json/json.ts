import {
  Attr,
  createDataProperty,
  createObject,
  defineObject,
  enumerableOwnKeys,
  holding,
  type Intrinsic,
  indexKey,
  isArray,
  isCallable,
  isObject,
  type JSObject,
  type Key,
  keyToValue,
  lengthOf,
  method,
  nested,
  PrimitiveObject,
  StringObject,
  stringKey,
  syntaxError,
  toInteger,
  toStringTag,
  toStringValue,
  type Value,
} from "../../runtime/index.js";
import { pushPart } from "../string/patterns.js";
import { buildText } from "../string/text.js";
import { readWithHost } from "./host-reader.js";
import { JsonReader, type ParseRecord } from "./reader.js";
import { type JsonStyle, JsonWriter, RawJson } from "./writer.js";

const MAX_GAP = 10;
const REVIVE_STACK_BYTES = 800;

function rootHolder(value: Value): JSObject {
  const holder = createObject();
  holder.add("", value, Attr.All);
  return holder;
}

function reviveChildren(object: JSObject, reviver: JSObject, records: ParseRecord["children"]): void {
  const reviveChild = (key: Key): void => {
    const revived = revive(object, key, reviver, records?.get(key) ?? null);
    if (revived === undefined) object.delete(key);
    else createDataProperty(object, key, revived);
  };
  if (object.isArray()) {
    for (let index = 0, length = lengthOf(object); index < length; index++) reviveChild(indexKey(index));
  } else {
    for (const key of enumerableOwnKeys(object)) reviveChild(key);
  }
}

/** https://tc39.es/ecma262/#sec-internalizejsonproperty */
function revive(holder: JSObject, key: Key, reviver: JSObject, parsed: ParseRecord | null): Value {
  const value = holder.get(key);
  const record = parsed !== null && Object.is(parsed.value, value) ? parsed : null;
  const context = createObject();
  if (isObject(value)) nested(() => reviveChildren(value, reviver, record?.children ?? null), REVIVE_STACK_BYTES);
  else if (record !== null) context.add("source", record.source, Attr.All);
  return reviver.call(holder, [keyToValue(key), value, context]);
}

/** https://tc39.es/ecma262/#sec-json.parse */
export function parseJson(text: string, reviver?: Value): Value {
  const quick = isCallable(reviver) ? undefined : readWithHost(text);
  if (quick !== undefined) return quick;
  const reader = new JsonReader(text, isCallable(reviver));
  const value = reader.read();
  if (!isCallable(reviver)) return value;
  const holder = rootHolder(value);
  return holding(holder, () => revive(holder, "", reviver, reader.record));
}

function isNumeric(value: Value): boolean {
  return typeof (value instanceof PrimitiveObject ? value.primitive : value) === "number";
}

function isTextual(value: Value): boolean {
  return typeof value === "string" || value instanceof StringObject;
}

function allowedKeys(list: JSObject): Key[] {
  const keys: Key[] = [];
  holding(keys, () => {
    for (let index = 0, length = lengthOf(list); index < length; index++) {
      const item = list.get(indexKey(index));
      if (isTextual(item) || isNumeric(item)) pushPart(keys, stringKey(toStringValue(item)));
    }
  });
  return [...new Set(keys)];
}

function gapOf(space: Value): string {
  if (isNumeric(space)) return " ".repeat(Math.max(Math.min(toInteger(space), MAX_GAP), 0));
  return isTextual(space) ? toStringValue(space).slice(0, MAX_GAP) : "";
}

/** https://tc39.es/ecma262/#sec-json.stringify */
export function stringifyJson(value: Value, replacer?: Value, space?: Value): string | undefined {
  const style: JsonStyle = {
    replacer: isCallable(replacer) ? replacer : null,
    keys: isArray(replacer) ? allowedKeys(replacer as JSObject) : null,
    gap: gapOf(space),
  };
  const text = buildText((out) => {
    const writer = new JsonWriter(out, style);
    const resolved = writer.resolve(rootHolder(value), "");
    if (resolved !== undefined) writer.write("", "", resolved, style.gap === "" ? "" : "\n");
  });
  return text === "" ? undefined : text;
}

/** https://tc39.es/ecma262/#sec-json.rawjson */
function rawJson(_: Value, args: Value[]): Value {
  const text = toStringValue(args[0]);
  if (text === "" || text.trim() !== text || isObject(parseJson(text)))
    throw syntaxError("Invalid value for JSON.rawJSON");
  const raw = new RawJson(null);
  raw.add("rawJSON", text, Attr.Enumerable);
  raw.preventExtensions();
  return raw;
}

/** https://tc39.es/ecma262/#sec-json-object */
export const JsonObject: Intrinsic = defineObject(() => [
  method("parse", 2, (_, args) => parseJson(toStringValue(args[0]), args[1])),
  method("stringify", 3, (_, args) => stringifyJson(args[0], args[1], args[2])),
  method("rawJSON", 1, rawJson),
  method("isRawJSON", 1, (_, args) => args[0] instanceof RawJson),
  toStringTag("JSON"),
]);
