import {
  Attr,
  chargeSteps,
  defineOrThrow,
  isAccessorDescriptor,
  JSArray,
  type JSObject,
  typeError,
} from "../../runtime/index.js";

export type IntegrityLevel = "sealed" | "frozen";

const CLEARED = { sealed: Attr.Configurable, frozen: Attr.Configurable | Attr.Writable } as const;

/** Whether the shape holds the attributes of all properties, an array's `length` aside. */
function isOrdinaryOrArray(object: JSObject): boolean {
  return object.shape.family === null || object.shape.family === JSArray;
}

/** https://tc39.es/ecma262/#sec-setintegritylevel */
export function setIntegrityLevel(object: JSObject, level: IntegrityLevel): void {
  if (isOrdinaryOrArray(object)) {
    if (!testIntegrityLevel(object, level)) object.lock(CLEARED[level]);
    return;
  }
  if (!object.preventExtensions()) throw typeError(level === "frozen" ? "Cannot freeze" : "Cannot seal");
  for (const key of object.ownKeys()) {
    const current = level === "frozen" ? object.getOwnProperty(key) : null;
    if (current === undefined) continue;
    const keepsWritable = current === null || isAccessorDescriptor(current);
    defineOrThrow(object, key, keepsWritable ? { configurable: false } : { configurable: false, writable: false });
  }
}

/** https://tc39.es/ecma262/#sec-testintegritylevel */
export function testIntegrityLevel(object: JSObject, level: IntegrityLevel): boolean {
  if (object.isExtensible()) return false;
  if (isOrdinaryOrArray(object)) {
    chargeSteps(object.shape.count);
    for (const { flags } of object.shape.table.values()) {
      if (flags & CLEARED[level] && (flags & Attr.Private) === 0) return false;
    }
    return !(level === "frozen" && object instanceof JSArray && object.getOwnProperty("length")?.writable);
  }
  return object.ownKeys().every((key) => {
    const current = object.getOwnProperty(key);
    return !current?.configurable && !(level === "frozen" && current?.writable);
  });
}
