import { agent, chargeBytes, chargeSteps } from "./agent.js";
import { toNumber } from "./conversions.js";
import { type Descriptor, dataDescriptor, isCompatibleDescriptor } from "./descriptor.js";
import { ExoticObject } from "./exotic.js";
import type { JSObject } from "./object.js";
import type { Shape } from "./shape.js";
import { rangeError } from "./throw.js";
import { Size } from "./tracer.js";
import { Attr, type Key, type Value } from "./value.js";

/** How many holes one step of growth may add before the array turns sparse. */
const MAX_GROWTH = 2 ** 21;
const MAX_WRITE_GAP = 2 ** 16;

/** Moves a list off V8's number-only representations, which would make every element access megamorphic. */
function generalized(elements: Value[]): Value[] {
  const first = elements.length === 0 ? undefined : elements[0];
  if (typeof first === "number") {
    elements[0] = undefined;
    elements[0] = first;
  } else if (first === undefined) {
    elements.push(undefined);
    elements.pop();
  }
  return elements;
}

/** https://tc39.es/ecma262/#sec-array-exotic-objects */
export class JSArray extends ExoticObject {
  /** The length, when it is not that of `elements`; otherwise -1. */
  sparseLength: number;
  private lengthWritable: boolean;

  /** Takes ownership of `elements`. */
  constructor(origin: JSObject | Shape | null, elements: Value[]) {
    super(origin);
    this.elements = generalized(elements);
    this.sparseLength = -1;
    this.lengthWritable = true;
    chargeBytes(Size.List + elements.length * Size.Word);
  }

  get length(): number {
    return this.sparseLength < 0 ? this.elements.length : this.sparseLength;
  }

  override get className(): string {
    return "Array";
  }

  override isArray(): boolean {
    return true;
  }

  /** Whether `elements` is the whole truth: extensible, all writable, and nothing shows through a hole. */
  isDense(): boolean {
    const { lineage } = this.shape;
    return this.sparseLength < 0 && (lineage.guard.indexFree || lineage.currentGuard().indexFree);
  }

  /** CreateDataProperty at the end of an array that no script has seen yet. */
  append(value: Value): void {
    chargeBytes(Size.Word);
    this.elements.push(value);
  }

  override intercepts(key: Key): boolean {
    return key === "length";
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    if (key !== "length") return super.getOwnProperty(key);
    return dataDescriptor(this.length, this.lengthWritable ? Attr.Writable : Attr.None);
  }

  override getFor(key: Key, receiver: Value): Value {
    return key === "length" ? this.length : super.getFor(key, receiver);
  }

  override setFor(key: Key, value: Value, receiver: Value): boolean {
    if (receiver === this && this.isDense()) {
      if (typeof key === "number" && key <= this.elements.length) {
        if (key === this.elements.length) chargeBytes(Size.Word);
        this.elements[key] = value;
        return true;
      }
      if (key === "length" && typeof value === "number" && value >>> 0 === value) return this.resize(value >>> 0);
    }
    return super.setFor(key, value, receiver);
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    if (key === "length") return this.defineLength(descriptor);
    if (typeof key !== "number" || key < this.length) return super.defineOwnProperty(key, descriptor);
    if (!this.lengthWritable || !super.defineOwnProperty(key, descriptor)) return false;
    if (this.sparseLength >= 0) this.sparseLength = key + 1;
    return true;
  }

  override delete(key: Key): boolean {
    return key !== "length" && super.delete(key);
  }

  override ownKeys(): Key[] {
    const keys = super.ownKeys();
    keys.splice(keys.findLastIndex((key) => typeof key === "number") + 1, 0, "length");
    return keys;
  }

  override lock(cleared: number): void {
    this.makeSparse();
    super.lock(cleared);
    if (cleared & Attr.Writable) this.lengthWritable = false;
  }

  /** Sets the length of an array whose length is writable. False if an element refuses to go. */
  resize(length: number): boolean {
    const growth = length - this.length;
    if (this.sparseLength < 0 && growth <= MAX_GROWTH) {
      if (growth > 0) {
        chargeSteps(growth >> 2);
        chargeBytes(growth * Size.Word);
      }
      this.elements.length = length;
      return true;
    }
    this.makeSparse();
    for (const index of this.indicesFrom(length)) {
      if (super.delete(index)) continue;
      this.sparseLength = index + 1;
      return false;
    }
    this.sparseLength = length;
    return true;
  }

  protected override makeSparse(): void {
    this.sparseLength = this.length;
    super.makeSparse();
  }

  protected override maxElementGap(): number {
    return MAX_WRITE_GAP;
  }

  /** Descending, by whichever is shorter: the range or the table. */
  private indicesFrom(start: number): number[] {
    const count = this.sparseLength - start;
    if (count <= this.shape.count) return Array.from({ length: count }, (_, offset) => this.sparseLength - 1 - offset);
    return super
      .ownKeys()
      .filter((key): key is number => typeof key === "number" && key >= start)
      .reverse();
  }

  /** https://tc39.es/ecma262/#sec-arraysetlength */
  private defineLength(descriptor: Descriptor): boolean {
    let length: number | undefined;
    if ("value" in descriptor) {
      length = toNumber(descriptor.value) >>> 0;
      if (length !== toNumber(descriptor.value)) throw rangeError("Invalid array length");
    }
    const wanted = length === undefined ? descriptor : { ...descriptor, value: length };
    if (!isCompatibleDescriptor(false, wanted, this.getOwnProperty("length"))) return false;
    const resized = length === undefined || this.resize(length);
    if (descriptor.writable === false) {
      this.makeSparse();
      this.lengthWritable = false;
    }
    return resized;
  }
}

/** https://tc39.es/ecma262/#sec-createarrayfromlist. Takes ownership of `elements`: copy `args` first. */
export function createArray(elements: Value[] = []): JSArray {
  return new JSArray(agent.global.arrayShape, elements);
}

/**
 * The live elements of an array that host code may read and change directly (a hole reads as undefined), or null.
 * Ask again after anything that can run a script, and charge for growth.
 */
export function denseElements(value: Value): Value[] | null {
  return value instanceof JSArray && value.isDense() ? value.elements : null;
}
