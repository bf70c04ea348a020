import type { Global } from "../global.js";
import type { JSObject } from "./object.js";
import type { Traceable, Tracer } from "./tracer.js";
import { Attr, type Value } from "./value.js";

/**
 * https://tc39.es/ecma262/#sec-property-descriptor-specification-type
 *
 * `value`, `get` and `set` may be present and undefined, so test for them with `in`.
 */
export interface Descriptor {
  value?: Value;
  writable?: boolean;
  get?: JSObject | undefined;
  set?: JSObject | undefined;
  enumerable?: boolean;
  configurable?: boolean;
}

export class Accessor implements Traceable {
  constructor(
    readonly getter: JSObject | undefined,
    readonly setter: JSObject | undefined,
  ) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.getter);
    tracer.visit(this.setter);
  }
}

/** Stands in a slot until the property is first read. */
export class LazyValue {
  constructor(readonly build: (global: Global, owner: JSObject) => Value | Accessor) {}
}

export type Slot = Value | Accessor | LazyValue;

export function isAccessorDescriptor(descriptor: Descriptor): boolean {
  return "get" in descriptor || "set" in descriptor;
}

export function isDataDescriptor(descriptor: Descriptor): boolean {
  return "value" in descriptor || descriptor.writable !== undefined;
}

/** A complete descriptor. */
export function dataDescriptor(value: Value, flags: number = Attr.All): Descriptor {
  return {
    value,
    writable: (flags & Attr.Writable) !== 0,
    enumerable: (flags & Attr.Enumerable) !== 0,
    configurable: (flags & Attr.Configurable) !== 0,
  };
}

export function accessorDescriptor({ getter, setter }: Accessor, flags: number): Descriptor {
  return {
    get: getter,
    set: setter,
    enumerable: (flags & Attr.Enumerable) !== 0,
    configurable: (flags & Attr.Configurable) !== 0,
  };
}

/** https://tc39.es/ecma262/#sec-iscompatiblepropertydescriptor */
export function isCompatibleDescriptor(
  extensible: boolean,
  next: Descriptor,
  current: Descriptor | undefined,
): boolean {
  if (current === undefined) return extensible;
  if (current.configurable) return true;
  if (next.configurable || (next.enumerable !== undefined && next.enumerable !== current.enumerable)) return false;
  if (isAccessorDescriptor(current)) {
    if (isDataDescriptor(next)) return false;
    return !(("get" in next && next.get !== current.get) || ("set" in next && next.set !== current.set));
  }
  if (isAccessorDescriptor(next)) return false;
  if (current.writable) return true;
  return !next.writable && (!("value" in next) || Object.is(next.value, current.value));
}

/** The attributes of a property once `next` is applied over `current`. */
export function mergedFlags(next: Descriptor, current: Descriptor | undefined): number {
  let flags = 0;
  if (next.enumerable ?? current?.enumerable) flags |= Attr.Enumerable;
  if (next.configurable ?? current?.configurable) flags |= Attr.Configurable;
  const staysAccessor = current !== undefined && isAccessorDescriptor(current) && !isDataDescriptor(next);
  if (staysAccessor || isAccessorDescriptor(next)) return flags | Attr.Accessor;
  return (next.writable ?? current?.writable) ? flags | Attr.Writable : flags;
}

export function mergedSlot(next: Descriptor, current: Descriptor | undefined, flags: number): Slot {
  if ((flags & Attr.Accessor) === 0) return "value" in next ? next.value : current?.value;
  return new Accessor("get" in next ? next.get : current?.get, "set" in next ? next.set : current?.set);
}
