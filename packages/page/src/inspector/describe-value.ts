// Describes a script's value without running any script.
import { type Element, Node } from "@stillpage/html-parser";
import {
  constructorName,
  DateObject,
  ErrorObject,
  inspect,
  isCallable,
  isObject,
  JSArray,
  JSArrayBuffer,
  JSMap,
  type JSObject,
  JSPromise,
  JSProxy,
  JSSet,
  TypedArray,
  typeOf,
  type Value,
} from "@stillpage/js-interpreter";
import { asWrapper, describeThrown, nodeName } from "@stillpage/web-platform";
import type { PropertyPreview, RemoteValue, StackFrame, ValueSubtype, ValueType } from "./protocol.js";

const PREVIEW_PROPERTIES = 5;
const PREVIEW_ELEMENTS = 100;
const PREVIEW_TEXT = 100;

const SUBTYPES: readonly (readonly [abstract new (...args: never[]) => JSObject, ValueSubtype])[] = [
  [JSArray, "array"],
  [ErrorObject, "error"],
  [JSPromise, "promise"],
  [JSProxy, "proxy"],
  [DateObject, "date"],
  [JSMap, "map"],
  [JSSet, "set"],
  [TypedArray, "typedarray"],
  [JSArrayBuffer, "arraybuffer"],
];

/** Looking behind another origin's window would throw. */
function isWindow(object: JSObject): boolean {
  return !(object instanceof JSProxy) && object.className === "Window";
}

export function nodeBehind(value: Value): Node | null {
  const impl = isObject(value) && !isWindow(value) ? asWrapper(value)?.impl : undefined;
  return impl instanceof Node ? impl : null;
}

function subtypeOf(object: JSObject): ValueSubtype | undefined {
  const subtype = SUBTYPES.find(([type]) => object instanceof type)?.[1];
  if (subtype !== undefined || isWindow(object)) return subtype;
  if (object.className === "RegExp") return "regexp";
  if (nodeBehind(object) !== null) return "node";
  return asWrapper(object)?.iface.name === "DOMException" ? "error" : undefined;
}

function describeElement({ localName, id, classes }: Element): string {
  return [localName + (id === "" ? "" : `#${id}`), ...classes].join(".");
}

function descriptionOf(object: JSObject, subtype: ValueSubtype | undefined, className: string): string {
  const node = nodeBehind(object);
  if (node !== null) return node.isElement() ? describeElement(node) : nodeName(node);
  if (object instanceof JSArray || object instanceof TypedArray) return `${className}(${object.length})`;
  if (object instanceof JSMap || object instanceof JSSet) return `${className}(${object.table.size})`;
  if (subtype === "date" || subtype === "regexp" || object.isCallable()) return inspect(object);
  if (subtype !== "error") return className;

  const { name, message, stack = "" } = describeThrown(object, null);
  const frames = stack.indexOf("\n    at ");
  return (message === "" ? name : `${name}: ${message}`) + (frames < 0 ? "" : stack.slice(frames));
}

export function describeValue(value: Value): RemoteValue {
  const type = typeOf(value) as ValueType;
  if (isObject(value)) {
    const subtype = isCallable(value as Value) ? undefined : subtypeOf(value);
    const className = isWindow(value) ? "Window" : (asWrapper(value)?.iface.name ?? constructorName(value));
    return { type, ...(subtype && { subtype }), className, description: descriptionOf(value, subtype, className) };
  }
  if (value === null) return { type, subtype: "null", value };
  if (value === undefined) return { type };
  if (typeof value === "string" || typeof value === "boolean") return { type, value };
  if (typeof value === "symbol") return { type, description: value.toString() };

  const description = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
  const fitsJson = Number.isFinite(value) && description !== "-0";
  return fitsJson ? { type, value, description } : { type, unserializableValue: description, description };
}

export function previewOf(object: JSObject): NonNullable<RemoteValue["preview"]> {
  if (object instanceof JSProxy || isWindow(object)) return { overflow: false, properties: [] };
  const most = object instanceof JSArray ? PREVIEW_ELEMENTS : PREVIEW_PROPERTIES;
  const properties: PropertyPreview[] = [];
  for (const key of object.ownKeys()) {
    const property = object.getOwnProperty(key);
    if (!property?.enumerable) continue;
    if (properties.length === most) return { overflow: true, properties };
    const { type, subtype, description, value } = describeValue(property.value);
    const text = type === "function" ? "" : (description ?? String(value)).slice(0, PREVIEW_TEXT);
    const name = key.toString();
    properties.push(
      "value" in property ? { name, type, ...(subtype && { subtype }), value: text } : { name, type: "accessor" },
    );
  }
  return { overflow: false, properties };
}

/** Reads the frames back out of a V8-format `stack`. */
export function stackFrames(stack = ""): StackFrame[] {
  return [...stack.matchAll(/^ {4}at (?:([^\n(]*) \()?(\S+):(\d+):(\d+)\)?$/gm)].map(
    ([, functionName = "", url, line, column]) => ({
      functionName,
      url: url === "<anonymous>" ? "" : url,
      line: Number(line),
      column: Number(column),
    }),
  );
}
