import { chargeBytes, chargeSteps } from "./agent.js";
import { type Descriptor, dataDescriptor, isCompatibleDescriptor } from "./descriptor.js";
import { ExoticObject } from "./exotic.js";
import { JSObject } from "./object.js";
import { Size, type Tracer } from "./tracer.js";
import { Attr, type Key } from "./value.js";

/** A Boolean, Number, BigInt or Symbol object. */
export class PrimitiveObject extends JSObject {
  constructor(
    prototype: JSObject,
    readonly primitive: boolean | number | bigint | symbol,
  ) {
    super(prototype);
  }

  override get className(): string {
    if (typeof this.primitive === "boolean") return "Boolean";
    return typeof this.primitive === "number" ? "Number" : "Object";
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.primitive);
  }
}

/** https://tc39.es/ecma262/#sec-string-exotic-objects */
export class StringObject extends ExoticObject {
  constructor(
    prototype: JSObject,
    readonly primitive: string,
  ) {
    super(prototype);
    this.add("length", primitive.length, Attr.None);
  }

  override get className(): string {
    return "String";
  }

  override intercepts(key: Key): boolean {
    return typeof key === "number";
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    return this.isCharacter(key)
      ? dataDescriptor(this.primitive[key as number], Attr.Enumerable)
      : super.getOwnProperty(key);
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    if (this.isCharacter(key)) return isCompatibleDescriptor(false, descriptor, this.getOwnProperty(key));
    return super.defineOwnProperty(key, descriptor);
  }

  override delete(key: Key): boolean {
    return !this.isCharacter(key) && super.delete(key);
  }

  override ownKeys(): Key[] {
    const { length } = this.primitive;
    chargeSteps(length * 8);
    chargeBytes(length * Size.Word);
    return Array.from({ length }, (_, index): Key => index).concat(super.ownKeys());
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.primitive);
  }

  private isCharacter(key: Key): boolean {
    return typeof key === "number" && key < this.primitive.length;
  }
}
