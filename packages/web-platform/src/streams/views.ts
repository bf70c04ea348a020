// Views and buffers, as byte streams hand them back and forth.
import {
  ArrayBufferClass,
  ByteRange,
  DataViewClass,
  type ElementType,
  JSArrayBuffer,
  JSDataView,
  TypedArray,
  typedArrayClass,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import { conversionError } from "../idl/index.js";

export type View = TypedArray | JSDataView;

export function toView(value: Value): View {
  if ((value instanceof TypedArray || value instanceof JSDataView) && value.range.buffer.maxByteLength === null)
    return value;
  throw conversionError("The provided value is not of type 'ArrayBufferView'.");
}

/** A null type makes a DataView. */
export function createView(type: ElementType | null, buffer: JSArrayBuffer, offset: number, length: number): View {
  const range = new ByteRange(buffer, offset, length);
  if (type === null) return new JSDataView(DataViewClass.prototype.of(), range);
  return new TypedArray(typedArrayClass(type).prototype.of(), type, range);
}

/** https://streams.spec.whatwg.org/#transfer-array-buffer */
export function moveBuffer(buffer: JSArrayBuffer): JSArrayBuffer {
  if (buffer.isDetached) throw typeError("The buffer is detached");
  const moved = new JSArrayBuffer(ArrayBufferClass.prototype.of(), buffer.bytes);
  buffer.detach();
  return moved;
}
