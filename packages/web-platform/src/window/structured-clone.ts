// https://html.spec.whatwg.org/multipage/structured-data.html#safe-passing-of-structured-data
import { DomError } from "@stillpage/html-parser";
import { cloneValue, type JSObject, type Value } from "@stillpage/js-interpreter";
import { DomException, unwrap, wrap } from "../idl/index.js";

function cloneHostObject(object: JSObject): JSObject | null {
  const exception = unwrap<DomException>(object, "DOMException");
  if (exception !== null) return wrap(new DomException(exception.message, exception.name));
  // A blob never changes, so the original serves as its copy.
  return unwrap(object, "Blob") === null ? null : object;
}

function refuse(message: string): never {
  throw new DomError("DataCloneError", message);
}

/** Copies `value` into the current global. */
export function structuredClone(value: Value, transfer: Value[] = []): Value {
  const isPort = (item: Value): boolean => unwrap(item, "MessagePort") !== null;
  return cloneValue(value, {
    transfer: transfer.filter((item) => !isPort(item)),
    cloneHostObject: (object) => (isPort(object) && transfer.includes(object) ? object : cloneHostObject(object)),
    refuse,
  });
}
