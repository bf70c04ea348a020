import { chargeBytes, chargeSteps, JSObject, rangeError, Size, type Tracer, typeError } from "../../runtime/index.js";

/** What every host can allocate, memory allowing. */
const MAX_BYTE_LENGTH = 2 ** 31 - 1;
const ALLOCATION_STEPS = 240;

export const NO_BYTES = new Uint8Array(0);

/** Charges for copying, filling or clearing `count` bytes. */
export function chargeCopy(count: number): void {
  chargeSteps(count >> 4);
}

export function requireAllocatable(byteLength: number): void {
  if (byteLength > MAX_BYTE_LENGTH) throw rangeError("Array buffer allocation failed");
}

/** https://tc39.es/ecma262/#sec-createbytedatablock */
export function allocateBytes(byteLength: number): Uint8Array {
  requireAllocatable(byteLength);
  chargeBytes(Size.Shape + byteLength);
  chargeSteps(ALLOCATION_STEPS);
  chargeCopy(byteLength);
  return new Uint8Array(byteLength);
}

/**
 * https://tc39.es/ecma262/#sec-arraybuffer-objects
 *
 * Resizing and detaching are our own, because not every host has them. Both replace `bytes`, which is how a view
 * knows that it is stale.
 */
export class JSArrayBuffer extends JSObject {
  isDetached = false;

  constructor(
    prototype: JSObject,
    /** Starts at the start of its host buffer, which may have spare room, all zero, after it. */
    public bytes: Uint8Array,
    /** Null unless it is resizable. */
    readonly maxByteLength: number | null = null,
  ) {
    super(prototype);
  }

  requireAttached(operation: string): void {
    if (this.isDetached) throw typeError(`Cannot perform ${operation} on a detached ArrayBuffer`);
  }

  /** https://tc39.es/ecma262/#sec-detacharraybuffer */
  detach(): void {
    this.isDetached = true;
    this.bytes = new Uint8Array(0);
  }

  resize(byteLength: number): void {
    let storage = this.bytes;
    const capacity = storage.buffer.byteLength;
    chargeSteps(ALLOCATION_STEPS);
    if (byteLength > capacity) {
      // Doubling, so that growth by small steps is not quadratic.
      storage = allocateBytes(Math.max(byteLength, Math.min(capacity * 2, this.maxByteLength ?? 0)));
      storage.set(this.bytes);
    } else if (byteLength < storage.length) {
      chargeCopy(storage.length - byteLength);
      storage.fill(0, byteLength);
    }
    this.bytes = new Uint8Array(storage.buffer, 0, byteLength);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.bytes(Size.Shape + this.bytes.buffer.byteLength);
  }
}

/** The part of a buffer that a typed array or a DataView shows. */
export class ByteRange {
  constructor(
    readonly buffer: JSArrayBuffer,
    readonly offset: number,
    /** Null if it follows the length of a resizable buffer. */
    readonly fixedLength: number | null,
  ) {}

  /** https://tc39.es/ecma262/#sec-istypedarrayoutofbounds */
  get isOutOfBounds(): boolean {
    return this.buffer.isDetached || this.offset + (this.fixedLength ?? 0) > this.buffer.bytes.length;
  }

  /** In bytes; 0 when out of bounds. */
  get length(): number {
    return this.isOutOfBounds ? 0 : (this.fixedLength ?? this.buffer.bytes.length - this.offset);
  }

  requireInBounds(operation: string): void {
    this.buffer.requireAttached(operation);
    if (this.isOutOfBounds) throw typeError(`Cannot perform ${operation} on a view that is out of its buffer's bounds`);
  }
}
