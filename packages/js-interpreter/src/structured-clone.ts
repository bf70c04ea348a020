import { ArrayBufferClass } from "./builtins/binary/array-buffer.js";
import { allocateBytes, ByteRange, chargeCopy, JSArrayBuffer } from "./builtins/binary/buffer.js";
import { DataViewClass, JSDataView } from "./builtins/binary/data-view.js";
import { TypedArray } from "./builtins/binary/typed-array.js";
import { typedArrayClass } from "./builtins/binary/typed-array-classes.js";
import { JSMap, MapClass } from "./builtins/collections/map.js";
import { JSSet, SetClass } from "./builtins/collections/set.js";
import { createDate, DateObject } from "./builtins/date.js";
import { ERROR_KINDS, errorClass } from "./builtins/error.js";
import { instantiate, RegExpObject } from "./builtins/regexp/regexp-object.js";
import { regExpState } from "./builtins/regexp/state.js";
import {
  Attr,
  chargeSteps,
  createArray,
  createDataProperty,
  createObject,
  describe,
  ErrorObject,
  enumerableOwnKeys,
  holding,
  isObject,
  JSArray,
  type JSObject,
  nested,
  PlainObject,
  PrimitiveObject,
  StringObject,
  type Traceable,
  type Tracer,
  toObject,
  toStringValue,
  type Value,
} from "./runtime/index.js";

export interface CloneOptions {
  /** Array buffers whose contents move to the copy. */
  readonly transfer?: readonly Value[];
  /** Copies an object that the language does not define, or returns null if it cannot be copied. */
  cloneHostObject?(object: JSObject): JSObject | null;
  /** Throws the host's error, given a message such as "Symbol(a) could not be cloned." */
  refuse(message: string): never;
}

const OBJECT_STEPS = 40;
const LEVEL_STACK_BYTES = 800;
const UNCLONED_ERROR_KINDS = ["AggregateError", "SuppressedError"];

class Cloner implements Traceable {
  private readonly copies = new Map<JSObject, JSObject>();

  constructor(private readonly options: CloneOptions) {}

  run(value: Value): Value {
    const moves = (this.options.transfer ?? []).map((buffer, index) => this.prepareTransfer(buffer, index));
    const copy = this.clone(value);
    // A getter may have detached or resized a buffer meanwhile.
    for (const [source] of moves) this.requireAttached(source);
    for (const [source, target] of moves) {
      target.bytes = source.bytes;
      source.detach();
    }
    return copy;
  }

  trace(tracer: Tracer): void {
    for (const pair of this.copies) tracer.visit(pair);
  }

  private prepareTransfer(source: Value, index: number): [JSArrayBuffer, JSArrayBuffer] {
    if (!(source instanceof JSArrayBuffer)) {
      return this.options.refuse(`Value at index ${index} does not have a transferable type.`);
    }
    if (this.copies.has(source)) {
      return this.options.refuse(`ArrayBuffer at index ${index} is a duplicate of an earlier ArrayBuffer.`);
    }
    const target = new JSArrayBuffer(ArrayBufferClass.prototype.of(), source.bytes, source.maxByteLength);
    this.copies.set(source, target);
    return [source, target];
  }

  private requireAttached(buffer: JSArrayBuffer): void {
    if (buffer.isDetached) this.options.refuse("An ArrayBuffer is detached and could not be cloned.");
  }

  private refuse(value: Value): never {
    return this.options.refuse(`${describe(value)} could not be cloned.`);
  }

  private clone(value: Value): Value {
    chargeSteps(1);
    if (!isObject(value)) return typeof value === "symbol" ? this.refuse(value) : value;
    const known = this.copies.get(value);
    if (known !== undefined) return known;
    chargeSteps(OBJECT_STEPS);
    const container = emptyCopy(value);
    const copy = container ?? this.copyLeaf(value) ?? this.refuse(value);
    this.copies.set(value, copy);
    if (container !== null) nested(() => this.fill(value, container), LEVEL_STACK_BYTES);
    return copy;
  }

  private copyLeaf(source: JSObject): JSObject | null {
    if (source instanceof PrimitiveObject || source instanceof StringObject) {
      return typeof source.primitive === "symbol" ? null : toObject(source.primitive);
    }
    if (source instanceof DateObject) return createDate(source.time);
    if (source instanceof RegExpObject) return instantiate(source.pattern, regExpState());
    if (source instanceof JSArrayBuffer) return this.copyBuffer(source);
    if (source instanceof TypedArray) {
      return new TypedArray(typedArrayClass(source.type).prototype.of(), source.type, this.copyRange(source));
    }
    if (source instanceof JSDataView) return new JSDataView(DataViewClass.prototype.of(), this.copyRange(source));
    return source.isCallable() ? null : (this.options.cloneHostObject?.(source) ?? null);
  }

  private copyBuffer(source: JSArrayBuffer): JSArrayBuffer {
    this.requireAttached(source);
    const bytes = allocateBytes(source.bytes.length);
    chargeCopy(bytes.length);
    bytes.set(source.bytes);
    return new JSArrayBuffer(ArrayBufferClass.prototype.of(), bytes, source.maxByteLength);
  }

  private copyRange(view: TypedArray | JSDataView): ByteRange {
    const { buffer, offset, fixedLength, isOutOfBounds } = view.range;
    this.requireAttached(buffer);
    if (isOutOfBounds) this.refuse(view);
    return new ByteRange(this.clone(buffer) as JSArrayBuffer, offset, fixedLength);
  }

  private fill(source: JSObject, copy: JSObject): void {
    if (source instanceof JSMap && copy instanceof JSMap) {
      for (const [key, value] of [...source.table.entries]) copy.table.set(this.clone(key), this.clone(value));
    } else if (source instanceof JSSet && copy instanceof JSSet) {
      for (const key of [...source.table.entries.keys()]) copy.table.add(this.clone(key));
    } else if (source instanceof ErrorObject) {
      this.fillError(source, copy);
    } else {
      for (const key of enumerableOwnKeys(source)) {
        if (source.hasOwn(key)) createDataProperty(copy, key, this.clone(source.get(key)));
      }
    }
  }

  private fillError(source: JSObject, copy: JSObject): void {
    const stack = source.get("stack");
    copy.add("stack", typeof stack === "string" ? stack : undefined, Attr.Hidden);
    const message = source.getOwnProperty("message");
    if (message && "value" in message) copy.add("message", toStringValue(message.value), Attr.Hidden);
    const cause = source.getOwnProperty("cause");
    if (cause && "value" in cause) copy.add("cause", this.clone(cause.value), Attr.Hidden);
  }
}

/** The start of a copy of an object that can hold others, or null for any other kind. */
function emptyCopy(source: JSObject): JSObject | null {
  if (source instanceof PlainObject) return createObject();
  if (source instanceof JSMap) return new JSMap(MapClass.prototype.of());
  if (source instanceof JSSet) return new JSSet(SetClass.prototype.of());
  if (source instanceof JSArray) {
    const array = createArray();
    array.resize(source.length);
    return array;
  }
  if (!(source instanceof ErrorObject)) return null;
  const name = source.get("name");
  const kind = ERROR_KINDS.find((known) => known === name && !UNCLONED_ERROR_KINDS.includes(known)) ?? "Error";
  return new ErrorObject(errorClass(kind).prototype.of());
}

/**
 * Copies a value into the current global.
 * https://html.spec.whatwg.org/multipage/structured-data.html#dom-structuredclone
 */
export function cloneValue(value: Value, options: CloneOptions): Value {
  const cloner = new Cloner(options);
  return holding(cloner, () => cloner.run(value));
}
