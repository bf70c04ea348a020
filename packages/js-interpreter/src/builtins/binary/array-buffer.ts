import {
  type BuiltinClass,
  construct,
  defineClass,
  isObject,
  type JSObject,
  method,
  rangeError,
  speciesConstructor,
  toIndex,
  toRelativeIndex,
  toStringTag,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { brandedRows, speciesGetter } from "../receiver.js";
import { allocateBytes, chargeCopy, JSArrayBuffer, requireAllocatable } from "./buffer.js";
import { JSDataView } from "./data-view.js";
import { TypedArray } from "./typed-array.js";

const INVALID_LENGTH = "Array buffer allocation failed";
const INVALID_MAX_LENGTH = "Invalid array buffer max length";

/** A zeroed, fixed-length buffer of the current global. */
export function allocateBuffer(byteLength: number): JSArrayBuffer {
  return new JSArrayBuffer(ArrayBufferClass.prototype.of(), allocateBytes(byteLength));
}

/** An ArrayBuffer of the current global with a copy of `bytes`. */
export function createArrayBuffer(bytes: Uint8Array): JSArrayBuffer {
  const buffer = allocateBuffer(bytes.length);
  buffer.bytes.set(bytes);
  return buffer;
}

/** The live bytes of an ArrayBuffer, a typed array or a DataView, or null for anything else. Copy what you keep. */
export function bytesOf(value: Value): Uint8Array | null {
  if (value instanceof JSArrayBuffer) return value.bytes;
  if (value instanceof TypedArray) return value.bytes;
  if (!(value instanceof JSDataView)) return null;
  const { buffer, offset, length } = value.range;
  return buffer.bytes.subarray(offset, offset + length);
}

/** https://tc39.es/ecma262/#sec-arraybuffer-length */
function constructBuffer([length, options]: Value[], newTarget: JSObject): JSObject {
  const byteLength = toIndex(length, INVALID_LENGTH);
  const maximum = isObject(options) ? options.get("maxByteLength") : undefined;
  const maxByteLength = maximum === undefined ? null : toIndex(maximum, INVALID_MAX_LENGTH);
  if (maxByteLength !== null && byteLength > maxByteLength) throw rangeError(INVALID_MAX_LENGTH);
  const prototype = ArrayBufferClass.prototype.forNewTarget(newTarget);
  requireAllocatable(maxByteLength ?? 0);
  return new JSArrayBuffer(prototype, allocateBytes(byteLength), maxByteLength);
}

/** https://tc39.es/ecma262/#sec-arraybuffer.prototype.slice */
function slice(buffer: JSArrayBuffer, args: Value[]): JSObject {
  const name = "ArrayBuffer.prototype.slice";
  buffer.requireAttached(name);
  const { length } = buffer.bytes;
  const start = toRelativeIndex(args[0], length, 0);
  const count = Math.max(toRelativeIndex(args[1], length, length) - start, 0);
  const result = construct(speciesConstructor(buffer, ArrayBufferClass.of()), [count]);
  if (!(result instanceof JSArrayBuffer)) throw typeError("ArrayBuffer subclass returned no ArrayBuffer");
  result.requireAttached(name);
  if (result === buffer) throw typeError("ArrayBuffer subclass returned this from species constructor");
  if (result.bytes.length < count) throw typeError("ArrayBuffer subclass returned a buffer that is too small");
  buffer.requireAttached(name);
  chargeCopy(count);
  result.bytes.set(buffer.bytes.subarray(start, start + count));
  return result;
}

/** https://tc39.es/ecma262/#sec-arraybuffer.prototype.resize */
function resize(buffer: JSArrayBuffer, args: Value[]): undefined {
  const name = "ArrayBuffer.prototype.resize";
  if (buffer.maxByteLength === null) throw typeError(`Method ${name} called on incompatible receiver #<ArrayBuffer>`);
  const problem = `${name}: Invalid length parameter`;
  const byteLength = toIndex(args[0], problem);
  buffer.requireAttached(name);
  if (byteLength > buffer.maxByteLength) throw rangeError(problem);
  buffer.resize(byteLength);
}

/** https://tc39.es/ecma262/#sec-arraybuffercopyanddetach */
function transfer(buffer: JSArrayBuffer, length: Value, maxByteLength: number | null): JSObject {
  const byteLength = length === undefined ? buffer.bytes.length : toIndex(length, INVALID_LENGTH);
  buffer.requireAttached("ArrayBuffer.prototype.transfer");
  if (maxByteLength !== null && byteLength > maxByteLength) throw rangeError("Invalid array buffer length");
  let { bytes } = buffer;
  if (byteLength !== bytes.length) {
    bytes = allocateBytes(byteLength);
    bytes.set(buffer.bytes.subarray(0, byteLength));
  }
  buffer.detach();
  return new JSArrayBuffer(ArrayBufferClass.prototype.of(), bytes, maxByteLength);
}

export const ArrayBufferClass: BuiltinClass = defineClass(() => {
  const rows = brandedRows(JSArrayBuffer, "ArrayBuffer");
  return {
    name: "ArrayBuffer",
    length: 1,
    construct: constructBuffer,
    statics: [
      method("isView", 1, (_, args) => args[0] instanceof TypedArray || args[0] instanceof JSDataView),
      speciesGetter(),
    ],
    members: [
      rows.getter("byteLength", ({ bytes }) => bytes.length),
      rows.method("slice", 2, slice),
      rows.getter("maxByteLength", (buffer) => (buffer.isDetached ? 0 : (buffer.maxByteLength ?? buffer.bytes.length))),
      rows.getter("resizable", ({ maxByteLength }) => maxByteLength !== null),
      rows.method("resize", 1, resize),
      rows.method("transfer", 0, (buffer, args) => transfer(buffer, args[0], buffer.maxByteLength)),
      rows.method("transferToFixedLength", 0, (buffer, args) => transfer(buffer, args[0], null)),
      rows.getter("detached", ({ isDetached }) => isDetached),
      toStringTag("ArrayBuffer"),
    ],
  };
});
