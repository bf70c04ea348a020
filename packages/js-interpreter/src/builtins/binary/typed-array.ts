import {
  chargeBytes,
  chargeSteps,
  type Descriptor,
  dataDescriptor,
  ExoticObject,
  isAccessorDescriptor,
  type JSObject,
  type Key,
  Size,
  setOnReceiver,
  type Tracer,
  type Value,
} from "../../runtime/index.js";
import { type ByteRange, NO_BYTES } from "./buffer.js";
import type { ElementType, HostView, Numeric } from "./element-type.js";
import { decodeHalf, encodeHalf } from "./float16.js";

const MAX_NUMERIC_STRING_LENGTH = 26;
const VIEW_STEPS = 40;

/** https://tc39.es/ecma262/#sec-canonicalnumericindexstring */
function isCanonicalNumeric(key: string): boolean {
  // Digits, "-", "Infinity" and "NaN" all come before "O", which settles nearly every name at once.
  if (key.charCodeAt(0) >= 0x4f || key.length > MAX_NUMERIC_STRING_LENGTH) return false;
  return key === "-0" || `${Number(key)}` === key;
}

/** https://tc39.es/ecma262/#sec-typedarray-exotic-objects */
export class TypedArray extends ExoticObject {
  /** The buffer's `bytes` when `hostView` was made. */
  private viewed: Uint8Array | null = null;
  private hostView: HostView = NO_BYTES;

  constructor(
    prototype: JSObject,
    readonly type: ElementType,
    readonly range: ByteRange,
  ) {
    super(prototype);
    chargeSteps(VIEW_STEPS);
    chargeBytes(Size.Object * 2);
  }

  /** The elements as they are now: none when out of bounds. For a Float16Array they are bits. */
  get view(): HostView {
    return this.viewed === this.range.buffer.bytes ? this.hostView : this.refreshView();
  }

  get length(): number {
    return this.view.length;
  }

  get bytes(): Uint8Array {
    const { buffer, offset } = this.range;
    chargeSteps(VIEW_STEPS);
    return buffer.bytes.subarray(offset, offset + this.length * this.type.size);
  }

  /** https://tc39.es/ecma262/#sec-typedarraygetelement */
  read(index: number): Numeric | undefined {
    const { view } = this;
    if (index >= view.length) return undefined;
    return this.type.isHalf ? decodeHalf(view[index] as number) : view[index];
  }

  /** https://tc39.es/ecma262/#sec-typedarraysetelement */
  write(index: number, value: Value): void {
    const stored = this.encode(value);
    const { view } = this;
    if (index < view.length) view[index] = stored;
  }

  /** What to put in `view` for `value`. It may run a script, so ask for `view` afterwards. */
  encode(value: Value): Numeric {
    const numeric = this.type.coerce(value);
    return this.type.isHalf ? encodeHalf(numeric as number) : numeric;
  }

  /** https://tc39.es/ecma262/#sec-validatetypedarray */
  validate(operation: string): this {
    this.range.requireInBounds(operation);
    return this;
  }

  override intercepts(key: Key): boolean {
    return typeof key === "string" ? isCanonicalNumeric(key) : typeof key === "number";
  }

  override preventExtensions(): boolean {
    // A resize would add properties.
    return this.range.buffer.maxByteLength === null && super.preventExtensions();
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    if (!this.intercepts(key)) return super.getOwnProperty(key);
    return this.isElement(key) ? dataDescriptor(this.read(key)) : undefined;
  }

  override has(key: Key): boolean {
    return this.intercepts(key) ? this.isElement(key) : super.has(key);
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    if (!this.intercepts(key)) return super.defineOwnProperty(key, descriptor);
    if (!this.isElement(key) || isAccessorDescriptor(descriptor)) return false;
    if (descriptor.configurable === false || descriptor.enumerable === false || descriptor.writable === false) {
      return false;
    }
    if ("value" in descriptor) this.write(key, descriptor.value);
    return true;
  }

  override getFor(key: Key, receiver: Value): Value {
    if (typeof key === "number") return this.read(key);
    return this.intercepts(key) ? undefined : super.getFor(key, receiver);
  }

  override setFor(key: Key, value: Value, receiver: Value): boolean {
    if (!this.intercepts(key)) return super.setFor(key, value, receiver);
    if (receiver !== this) return !this.isElement(key) || setOnReceiver(key, value, receiver);
    if (typeof key === "number") this.write(key, value);
    else this.type.coerce(value);
    return true;
  }

  override delete(key: Key): boolean {
    return this.intercepts(key) ? !this.isElement(key) : super.delete(key);
  }

  override ownKeys(): Key[] {
    const { length } = this;
    chargeSteps(length * 8);
    chargeBytes(length * Size.Word);
    return Array.from({ length }, (_, index): Key => index).concat(super.ownKeys());
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.bytes(Size.Object * 2);
    tracer.visit(this.range.buffer);
    // Or it would keep alive, uncounted, the storage that its buffer has given up.
    this.refreshView();
  }

  /** https://tc39.es/ecma262/#sec-isvalidintegerindex. No buffer is long enough for an index that is a string. */
  private isElement(key: Key): key is number {
    return typeof key === "number" && key < this.length;
  }

  private refreshView(): HostView {
    const { range, type } = this;
    const offset = range.isOutOfBounds ? 0 : range.offset;
    this.viewed = range.buffer.bytes;
    this.hostView = type.viewOf(this.viewed, offset, Math.floor(range.length / type.size));
    return this.hostView;
  }
}
