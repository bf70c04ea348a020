import { Attr, isObject, type Key, type Value } from "./value.js";

const MAX_QUOTED_LENGTH = 200;
const MAX_PEEK_DEPTH = 100;

/** A data property, own or inherited, found without running any script or exotic behaviour. */
export function peek(value: Value, key: Key): Value {
  let object = isObject(value) ? value : null;
  for (let depth = 0; object !== null && depth < MAX_PEEK_DEPTH; depth++) {
    const property = object.shape.find(key);
    if (property !== undefined)
      return property.flags & Attr.Accessor ? undefined : (object.readSlot(property) as Value);
    object = object.shape.lineage.prototype;
  }
  return undefined;
}

/** The name of an object's constructor, found without running any script. */
export function constructorName(value: Value): string {
  const name = peek(peek(value, "constructor"), "name");
  return typeof name === "string" && name !== "" ? name : "Object";
}

/** A value as V8's error messages show it, such as `#<Object>`. Runs no script. */
export function describe(value: Value): string {
  if (isObject(value)) {
    if (value.className === "Array") return "[object Array]";
    if (!value.isCallable()) return `#<${constructorName(value)}>`;
    const name = peek(value, "name");
    return typeof name === "string" && name !== "" ? name : "anonymous";
  }
  const text = String(value);
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text;
}

/** As `describe`, with strings in quotes. */
export function describeQuoted(value: Value): string {
  return typeof value === "string" ? `"${describe(value)}"` : describe(value);
}
