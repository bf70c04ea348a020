// The script objects that stand for the engine's own: https://webidl.spec.whatwg.org/#idl-objects
import {
  Attr,
  type Descriptor,
  dataDescriptor,
  ExoticObject,
  isDataDescriptor,
  JSObject,
  type Key,
  stringKey,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import type { HostValue } from "./definition.js";
import type { Interface } from "./interface.js";
import { withDomErrors, withReactions } from "./invocation.js";
import { toScript } from "./to-script.js";

export type Wrapper = OrdinaryWrapper | LegacyWrapper;

export class OrdinaryWrapper extends JSObject {
  /** The values of [SameObject] attributes. */
  declare kept: Map<string, Value> | null;
  declare readonly iface: Interface;
  declare readonly impl: object;

  constructor(prototype: JSObject, iface: Interface, impl: object) {
    super(prototype);
    this.iface = iface;
    this.impl = impl;
    this.kept = null;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    traceWrapper(this, tracer);
  }
}

/** https://webidl.spec.whatwg.org/#js-legacy-platform-objects */
export abstract class LegacyWrapper extends ExoticObject {
  declare kept: Map<string, Value> | null;
  declare readonly iface: Interface;
  declare readonly impl: object;

  constructor(prototype: JSObject, iface: Interface, impl: object) {
    super(prototype);
    this.iface = iface;
    this.impl = impl;
    this.kept = null;
  }

  override getFor(key: Key, receiver: Value): Value {
    const value = this.supportedValue(key);
    return value === undefined ? JSObject.prototype.getFor.call(this, key, receiver) : toScript(value);
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    const value = this.supportedValue(key);
    if (value === undefined) return super.getOwnProperty(key);
    const { indexed, named } = this.iface;
    const isIndex = this.isIndex(key);
    const writable = (isIndex ? indexed?.set : named?.set) === undefined ? 0 : Attr.Writable;
    const enumerable = isIndex || !named?.unenumerable ? Attr.Enumerable : 0;
    return dataDescriptor(toScript(value), Attr.Configurable | writable | enumerable);
  }

  override setFor(key: Key, value: Value, receiver: Value): boolean {
    if (receiver === this && this.trySetter(key, value)) return true;
    if (this.isIndex(key) && this.supportedValue(key) !== undefined) return false;
    // Named properties are passed over, so that an inherited setter still runs.
    const inherited = JSObject.prototype.getOwnProperty.call(this, key) === undefined ? this.getPrototypeOf() : null;
    return inherited === null ? super.setFor(key, value, receiver) : inherited.setFor(key, value, receiver);
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    if (isDataDescriptor(descriptor) && this.trySetter(key, descriptor.value)) return true;
    if (this.isIndex(key) || this.supportedValue(key) !== undefined) return false;
    return super.defineOwnProperty(key, descriptor);
  }

  override delete(key: Key): boolean {
    if (this.supportedValue(key) === undefined) return super.delete(key);
    const { named } = this.iface;
    if (this.isIndex(key) || named?.delete === undefined) return false;
    change(() => named.delete?.(this.impl, String(key)));
    return true;
  }

  override preventExtensions(): boolean {
    return false;
  }

  override ownKeys(): Key[] {
    const { indexed, named } = this.iface;
    const indices = Array.from({ length: indexed?.length(this.impl) ?? 0 }, (_, index) => index);
    const names = [...new Set(named?.names(this.impl))].map(stringKey);
    const visible = names.filter((name) => !this.isIndex(name) && this.supportedValue(name) !== undefined);
    return [...indices, ...visible, ...super.ownKeys()];
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    traceWrapper(this, tracer);
  }

  private isIndex(key: Key): key is number {
    return typeof key === "number" && this.iface.indexed !== undefined;
  }

  /** Undefined unless `key` is a supported index, or a supported name that is visible. */
  private supportedValue(key: Key): HostValue {
    const { indexed, named } = this.iface;
    if (typeof key === "number" && indexed !== undefined) {
      return key < indexed.length(this.impl) ? indexed.get(this.impl, key) : undefined;
    }
    if (named === undefined || typeof key === "symbol") return undefined;
    if (!named.overrideBuiltins && this.getPrototypeOf()?.has(key)) return undefined;
    const value = named.get(this.impl, `${key}`);
    return value === undefined || JSObject.prototype.hasOwn.call(this, key) ? undefined : value;
  }

  private trySetter(key: Key, value: Value): boolean {
    const { indexed, named } = this.iface;
    if (this.isIndex(key)) {
      if (indexed?.set === undefined) return false;
      change(() => indexed.set?.(this.impl, key, value));
    } else {
      if (named?.set === undefined || typeof key === "symbol") return false;
      change(() => named.set?.(this.impl, `${key}`, value));
    }
    return true;
  }
}

/** Its other properties stay inline-cached. */
export class IndexedWrapper extends LegacyWrapper {
  override intercepts(key: Key): boolean {
    return typeof key === "number";
  }
}

export class NamedWrapper extends LegacyWrapper {
  override intercepts(key: Key): boolean {
    return typeof key !== "symbol";
  }
}

/** A script object that passes for another's wrapper, as a `WindowProxy` passes for its window. */
export abstract class ForwardingObject extends ExoticObject {
  abstract get target(): Wrapper;
}

function change(steps: () => void): void {
  withReactions(withDomErrors, steps, "");
}

function traceWrapper({ iface, impl, kept }: Wrapper, tracer: Tracer): void {
  for (const value of kept?.values() ?? []) tracer.visit(value);
  tracer.visit(impl);
  iface.trace(impl, tracer);
}

export function asWrapper(value: Value): Wrapper | null {
  if (value instanceof OrdinaryWrapper || value instanceof LegacyWrapper) return value;
  return value instanceof ForwardingObject ? value.target : null;
}

/** The object behind `value`, if that implements the interface. For unions and overloads. */
export function unwrap<T extends object>(value: Value, interfaceName: string): T | null {
  const wrapper = asWrapper(value);
  return wrapper?.iface.names.has(interfaceName) ? (wrapper.impl as T) : null;
}
