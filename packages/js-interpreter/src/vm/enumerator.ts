import {
  Attr,
  chargeBytes,
  chargeSteps,
  enumerableOwnKeys,
  hasOnlyNamedKeys,
  JSArray,
  type JSObject,
  type Key,
  Size,
  type Traceable,
  type Tracer,
} from "../runtime/index.js";
import type { Lineage, Shape } from "../runtime/shape.js";

/** https://tc39.es/ecma262/#sec-enumerate-object-properties. Keys are listed first, and skipped if since deleted. */
export class Enumerator implements Traceable {
  private readonly keys: Key[];
  /** While the object keeps this shape, it has all the keys. */
  private readonly shape: Shape | null;
  private index = 0;

  constructor(private readonly object: JSObject) {
    const { shape } = object;
    const hasOwnOnly = (shape.family === null || shape.family === JSArray) && inheritsNoKeys(shape.lineage);
    this.keys = hasOwnOnly ? enumerableOwnKeys(object) : allEnumerableKeys(object);
    this.shape = hasOwnOnly && !shape.unique && hasOnlyNamedKeys(object) ? shape : null;
    chargeBytes(Size.Object + this.keys.length * Size.Word);
  }

  next(): string | undefined {
    while (this.index < this.keys.length) {
      const key = this.keys[this.index++];
      if (this.object.shape === this.shape) return key as string;
      if (this.object.has(key)) return `${key as number}`;
    }
    return undefined;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.object);
    tracer.visit(this.keys);
  }
}

function inheritsNoKeys(lineage: Lineage): boolean {
  const guard = lineage.currentGuard();
  if (guard.keyless === null) {
    guard.keyless = guard.indexFree;
    for (let link = lineage.prototype; link !== null && guard.keyless; link = link.shape.lineage.prototype) {
      guard.keyless = !link.intercepts("") && link.shape.enumerableProperties().length === 0;
    }
  }
  return guard.keyless;
}

function allEnumerableKeys(object: JSObject): Key[] {
  const seen = new Set<Key>();
  const keys: Key[] = [];
  for (let link: JSObject | null = object; link !== null; link = link.getPrototypeOf()) {
    chargeSteps(8);
    for (const key of link.ownKeys()) {
      chargeSteps(12);
      if (typeof key === "symbol" || seen.has(key)) continue;
      const enumerable = isEnumerable(link, key);
      if (enumerable !== undefined) seen.add(key);
      if (enumerable) keys.push(key);
    }
  }
  return keys;
}

/** Undefined if there is no such property. It builds no lazy value. */
function isEnumerable(object: JSObject, key: Key): boolean | undefined {
  const property = object.intercepts(key) ? undefined : object.shape.find(key);
  return property === undefined ? object.getOwnProperty(key)?.enumerable : (property.flags & Attr.Enumerable) !== 0;
}
