import {
  Attr,
  type Descriptor,
  dataDescriptor,
  ExoticObject,
  isCompatibleDescriptor,
  type JSObject,
  type Key,
  stringKey,
  type Tracer,
  type Value,
} from "../runtime/index.js";
import { uninitialized } from "../vm/global-variables.js";
import { AMBIGUOUS, type Module, type Resolution } from "./module.js";

/** https://tc39.es/ecma262/#sec-module-namespace-exotic-objects */
class Namespace extends ExoticObject {
  private readonly exports = new Map<Key, Resolution>();

  constructor(private readonly module: Module) {
    super(null);
    for (const name of [...module.exportedNames()].sort()) {
      const resolution = module.resolveExport(name);
      if (resolution !== null && resolution !== AMBIGUOUS) this.exports.set(stringKey(name), resolution);
    }
    this.add(Symbol.toStringTag, "Module", Attr.None);
    this.lock(Attr.None);
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    if (!this.exports.has(key)) return super.getOwnProperty(key);
    return dataDescriptor(this.getFor(key, this), Attr.Writable | Attr.Enumerable);
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    const current = this.getOwnProperty(key);
    if (!isCompatibleDescriptor(false, descriptor, current)) return false;
    if (typeof key === "symbol") return true;
    return descriptor.writable !== false && (!("value" in descriptor) || Object.is(descriptor.value, current?.value));
  }

  override has(key: Key): boolean {
    return this.exports.has(key) || super.has(key);
  }

  override getFor(key: Key, receiver: Value): Value {
    const resolution = this.exports.get(key);
    if (resolution === undefined) return super.getFor(key, receiver);
    const { module, slot } = resolution;
    if (slot === null) return namespaceOf(module);
    if (!(slot in module.scope)) throw uninitialized(String(key));
    return module.scope[slot];
  }

  override setFor(): boolean {
    return false;
  }

  override delete(key: Key): boolean {
    return !this.exports.has(key) && super.delete(key);
  }

  override ownKeys(): Key[] {
    return [...this.exports.keys(), ...super.ownKeys()];
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.module);
  }
}

export function namespaceOf(module: Module): JSObject {
  module.namespace ??= new Namespace(module);
  return module.namespace;
}
