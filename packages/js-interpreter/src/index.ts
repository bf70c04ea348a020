export { ArrayClass } from "./builtins/array/array.js";
export { ArrayBufferClass, bytesOf, createArrayBuffer } from "./builtins/binary/array-buffer.js";
export { ByteRange, JSArrayBuffer } from "./builtins/binary/buffer.js";
export { DataViewClass, JSDataView } from "./builtins/binary/data-view.js";
export { ELEMENT_TYPES, type ElementType, UINT8 } from "./builtins/binary/element-type.js";
export { TypedArray } from "./builtins/binary/typed-array.js";
export { typedArrayClass } from "./builtins/binary/typed-array-classes.js";
export { createUint8Array } from "./builtins/binary/typed-array-creation.js";
export { JSMap, MapClass } from "./builtins/collections/map.js";
export { JSSet, SetClass } from "./builtins/collections/set.js";
export { DateClass, DateObject } from "./builtins/date.js";
export { captureStack, errorClass } from "./builtins/error.js";
export { instanceOf } from "./builtins/function.js";
export { AsyncIteratorPrototype } from "./builtins/generator.js";
export { IteratorClass } from "./builtins/iterator/iterator.js";
export { parseJson, stringifyJson } from "./builtins/json/json.js";
export { setIntegrityLevel } from "./builtins/object/integrity.js";
export { JSProxy } from "./builtins/reflection/proxy.js";
export { CodeCache } from "./code-cache.js";
export type { SourceOrigin } from "./compiler/source.js";
export { Global, type GlobalOptions } from "./global.js";
export { type ErrorSummary, errorSummary, formatLog, inspect } from "./host/inspect.js";
export { fromPlain, toPlain } from "./host/plain-data.js";
export { type RunError, type RunOptions, type RunResult, runScript } from "./host/run-script.js";
export { type HostHooks, Interpreter, type InterpreterOptions, type TaskResult } from "./interpreter.js";
export { DEFAULT_LIMITS, type RunLimits } from "./limits.js";
export {
  evaluateModule,
  importModule,
  loadModuleGraph,
  type ModuleFetch,
  type ModuleFetchResult,
  type ModuleGraph,
} from "./modules/loader.js";
export { testPattern } from "./regexp/test-pattern.js";
export {
  callerGlobal,
  chargeBytes,
  chargeSteps,
  currentGlobal,
  enterStack,
  holding,
  leaveStack,
  nested,
  oweBytes,
  oweSteps,
} from "./runtime/agent.js";
export { createArray, JSArray } from "./runtime/array.js";
export { getAsyncIterator } from "./runtime/async-iteration.js";
export {
  chargeString,
  toBigInt,
  toInt32,
  toInteger,
  toKey,
  toLength,
  toNumber,
  toObject,
  toPrimitive,
  toStringValue,
  toUint32,
  typeOf,
} from "./runtime/conversions.js";
export { constructorName, describe, peek } from "./runtime/describe.js";
export {
  Accessor,
  type Descriptor,
  dataDescriptor,
  isAccessorDescriptor,
  isDataDescriptor,
} from "./runtime/descriptor.js";
export { ErrorObject } from "./runtime/error.js";
export { ExoticObject } from "./runtime/exotic.js";
export { createFunction, type NativeCall, type NativeConstruct, NativeFunction } from "./runtime/function.js";
export {
  BuiltinClass,
  type ClassSpec,
  defineClass,
  defineFunction,
  defineObject,
  expose,
  Intrinsic,
  once,
} from "./runtime/intrinsic.js";
export {
  createIterResult,
  DONE,
  getIterator,
  IteratorRecord,
  iterableToList,
  iterate,
  NativeIterator,
  nextMethod,
} from "./runtime/iteration.js";
export { accessor, constant, installMembers, lazy, type Member, method, toStringTag } from "./runtime/members.js";
export { createObject, JSObject } from "./runtime/object.js";
export {
  call,
  construct,
  createDataProperty,
  enumerableOwnKeys,
  getMethod,
  getProperty,
  invoke,
  isArray,
  lengthOf,
  listFromArrayLike,
  setOrThrow,
} from "./runtime/operations.js";
export type { SourcePosition } from "./runtime/position.js";
export { createPromise, JSPromise, toPromise } from "./runtime/promise.js";
export {
  asScriptThrow,
  type ErrorKind,
  LimitExceeded,
  rangeError,
  ScriptThrow,
  scriptError,
  syntaxError,
  typeError,
} from "./runtime/throw.js";
export type { Traceable, Tracer } from "./runtime/tracer.js";
export {
  Attr,
  indexKey,
  isCallable,
  isConstructor,
  isNullish,
  isObject,
  type Key,
  keyToValue,
  type Primitive,
  stringKey,
  type Value,
} from "./runtime/value.js";
export { PrimitiveObject, StringObject } from "./runtime/wrappers.js";
export { type CloneOptions, cloneValue } from "./structured-clone.js";
export { compileFunction, evaluateScript, type FunctionSource } from "./vm/evaluate.js";
