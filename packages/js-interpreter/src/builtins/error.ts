import {
  Attr,
  type BuiltinClass,
  type ClassSpec,
  concatenate,
  constant,
  createArray,
  defineClass,
  describe,
  type ErrorKind,
  ErrorObject,
  incompatibleReceiver,
  isCallable,
  isObject,
  iterableToList,
  type JSObject,
  method,
  peek,
  toStringValue,
  typeError,
  type Value,
} from "../runtime/index.js";
import { Closure } from "../vm/closure.js";
import { errorHeader, recordStack } from "../vm/stack-trace.js";

export const ERROR_KINDS: readonly ErrorKind[] = [
  "Error",
  "AggregateError",
  "EvalError",
  "RangeError",
  "ReferenceError",
  "SuppressedError",
  "SyntaxError",
  "TypeError",
  "URIError",
];

/** How many arguments come before the message. */
const LEADING_ARGUMENTS: Partial<Record<ErrorKind, number>> = { AggregateError: 1, SuppressedError: 2 };

/**
 * Gives an object a `stack`, as `Error.captureStackTrace` does.
 *
 * @param header The first line, for an object whose name and message are not data properties.
 */
export function captureStack(target: JSObject, header: string = errorHeader(target), above?: Value): void {
  const limit = peek(errorClass("Error").of(), "stackTraceLimit");
  if (typeof limit === "number") recordStack(target, limit, above, header);
  else target.define("stack", undefined, Attr.Hidden);
}

function allocate(prototype: JSObject, message: Value, above?: Value): ErrorObject {
  const error = new ErrorObject(prototype);
  // `stack` comes first among the keys, but its text needs the message.
  error.add("stack", undefined, Attr.Hidden | Attr.Lazy);
  if (message !== undefined) error.add("message", toStringValue(message), Attr.Hidden);
  captureStack(error, errorHeader(error), above);
  return error;
}

export function createError(kind: ErrorKind, message: string): ErrorObject {
  return allocate(errorClass(kind).prototype.of(), message);
}

export function createSuppressedError(error: Value, suppressed: Value): ErrorObject {
  const created = createError("SuppressedError", "An error was suppressed during disposal");
  created.add("error", error, Attr.Hidden);
  created.add("suppressed", suppressed, Attr.Hidden);
  return created;
}

/** https://tc39.es/ecma262/#sec-error-message and its kin. */
function constructError(kind: ErrorKind, args: Value[], newTarget: JSObject): ErrorObject {
  const leading = LEADING_ARGUMENTS[kind] ?? 0;
  // A subclass's constructors are not part of the trace.
  const above = newTarget instanceof Closure && newTarget.routine.isClass ? newTarget : undefined;
  const error = allocate(errorClass(kind).prototype.forNewTarget(newTarget), args[leading], above);
  if (kind === "SuppressedError") {
    error.add("error", args[0], Attr.Hidden);
    error.add("suppressed", args[1], Attr.Hidden);
    return error;
  }
  const options = args[leading + 1];
  if (isObject(options) && options.has("cause")) error.add("cause", options.get("cause"), Attr.Hidden);
  if (kind === "AggregateError") error.add("errors", createArray(iterableToList(args[0])), Attr.Hidden);
  return error;
}

/** https://tc39.es/ecma262/#sec-error.prototype.tostring */
function errorToString(thisValue: Value): string {
  if (!isObject(thisValue)) throw incompatibleReceiver("Error.prototype.toString", thisValue);
  const read = (key: string, fallback: string): string => {
    const value = thisValue.get(key);
    return value === undefined ? fallback : toStringValue(value);
  };
  const name = read("name", "Error");
  const message = read("message", "");
  return concatenate(name === "" || message === "" ? name : `${name}: `, message);
}

/** https://v8.dev/docs/stack-trace-api */
function captureStackTrace(_: Value, [target, above]: Value[]): undefined {
  if (!isObject(target)) throw typeError(`Invalid argument ${describe(target)}`);
  const header = errorToString(target);
  if (target.intercepts("stack") || !target.defineOwnProperty("stack", { value: undefined, configurable: true })) {
    throw typeError("Cannot define property stack, object is not extensible");
  }
  captureStack(target, header, isCallable(above) ? above : undefined);
}

function describeClass(kind: ErrorKind): ClassSpec {
  const members = [constant("name", kind, Attr.Hidden), constant("message", "", Attr.Hidden)];
  const spec: ClassSpec = {
    name: kind,
    length: 1 + (LEADING_ARGUMENTS[kind] ?? 0),
    call: (_, args) => constructError(kind, args, errorClass(kind).of()),
    construct: (args, newTarget) => constructError(kind, args, newTarget),
  };
  if (kind !== "Error") return { ...spec, parent: errorClass("Error"), members };
  const statics = [
    method("captureStackTrace", 2, captureStackTrace),
    method("isError", 1, (_, args) => args[0] instanceof ErrorObject),
    constant("stackTraceLimit", 10, Attr.All),
  ];
  return { ...spec, statics, members: [...members, method("toString", 0, errorToString)] };
}

const CLASSES = new Map(ERROR_KINDS.map((kind) => [kind, defineClass(() => describeClass(kind))]));

/** https://tc39.es/ecma262/#sec-error-objects */
export function errorClass(kind: ErrorKind): BuiltinClass {
  return CLASSES.get(kind) as BuiltinClass;
}
