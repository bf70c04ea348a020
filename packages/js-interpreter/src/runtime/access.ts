import { chargeSteps } from "./agent.js";
import type { Accessor, Slot } from "./descriptor.js";
import type { JSObject } from "./object.js";
import { BROKEN_GUARD, Guard, type Shape } from "./shape.js";
import { Attr, type Key, type Value } from "./value.js";

export const enum AccessKind {
  /** Data at `index` of the receiver's slots. */
  Own,
  /** Data at `index` of `slots`, which are a prototype's. A missing property reads a slot that holds undefined. */
  Inherited,
  /** A write that adds a slot at `index` and moves the receiver to `next`. */
  Add,
  OwnAccessor,
  InheritedAccessor,
  /** The object's internal methods must decide. */
  Generic,
}

const LASTING_GUARD = new Guard(true, false);
const MISSING_SLOTS: Slot[] = [undefined];
const RESOLVE_STEPS = 16;
/** Names come from source text, but eval can make any number of them. */
const MAX_ACCESSES_PER_SHAPE = 4096;

/** How to read or write one key on objects of one shape. An inline cache is a pointer to one of these. */
export class Access {
  constructor(
    readonly shape: Shape | null,
    readonly kind: AccessKind,
    readonly index = 0,
    readonly guard: Guard = LASTING_GUARD,
    readonly slots: Slot[] = MISSING_SLOTS,
    readonly next: Shape | null = null,
  ) {}

  accessorOf(receiver: JSObject): Accessor {
    return (this.kind === AccessKind.OwnAccessor ? receiver.slots : this.slots)[this.index] as Accessor;
  }
}

export const EMPTY_ACCESS = new Access(null, AccessKind.Generic, 0, BROKEN_GUARD);

/** @param object Null when `shape` has no properties and stands for a primitive or the global scope. */
export function readAccess(shape: Shape, object: JSObject | null, key: Exclude<Key, number>): Access {
  const known = shape.reads?.get(key);
  if (known?.guard.valid) return known;
  const access = resolve(shape, object, key, false);
  if (shape.reads === null || shape.reads.size >= MAX_ACCESSES_PER_SHAPE) shape.reads = new Map();
  shape.reads.set(key, access);
  return access;
}

export function writeAccess(object: JSObject, key: Exclude<Key, number>): Access {
  const { shape } = object;
  const known = shape.writes?.get(key);
  if (known?.guard.valid) return known;
  // Remembering this would only force the shape to be replaced.
  if (shape.unique && shape.find(key) === undefined && !inherits(shape, key)) return EMPTY_ACCESS;
  const access = resolve(shape, object, key, true);
  if (shape.writes === null || shape.writes.size >= MAX_ACCESSES_PER_SHAPE) shape.writes = new Map();
  shape.writes.set(key, access);
  return access;
}

/** `object.get(key)` for a key that is asked for often. */
export function getCached(object: JSObject, key: Exclude<Key, number>): Value {
  const { kind, index, slots } = readAccess(object.shape, object, key);
  if (kind === AccessKind.Own) return object.slots[index] as Value;
  return kind === AccessKind.Inherited ? (slots[index] as Value) : object.get(key);
}

function inherits(shape: Shape, key: Key): boolean {
  for (let holder = shape.lineage.prototype; holder !== null; holder = holder.shape.lineage.prototype) {
    chargeSteps(2);
    if (holder.shape.find(key) !== undefined) return true;
  }
  return false;
}

function resolve(shape: Shape, object: JSObject | null, key: Key, isWrite: boolean): Access {
  chargeSteps(RESOLVE_STEPS);
  if (object?.intercepts(key)) return new Access(shape, AccessKind.Generic);
  const own = shape.find(key);
  if (own !== undefined) {
    if (!isWrite || own.flags & Attr.Accessor) object?.readSlot(own);
    let kind = own.flags & Attr.Accessor ? AccessKind.OwnAccessor : AccessKind.Own;
    // On a shared shape, another object's slot may be lazy still.
    if (isWrite ? (own.flags & (Attr.Writable | Attr.Accessor)) === 0 : own.flags & Attr.Lazy && !shape.unique)
      kind = AccessKind.Generic;
    return new Access(shape, kind, own.index);
  }

  const guard = shape.lineage.currentGuard();
  for (let holder = shape.lineage.prototype; holder !== null; holder = holder.shape.lineage.prototype) {
    chargeSteps(RESOLVE_STEPS);
    if (holder.intercepts(key)) return new Access(shape, AccessKind.Generic, 0, guard);
    const property = holder.shape.find(key);
    if (property === undefined) continue;
    const isAccessor = (property.flags & Attr.Accessor) !== 0;
    if (isWrite && !isAccessor) {
      if (property.flags & Attr.Writable) break;
      return new Access(shape, AccessKind.Generic, 0, guard);
    }
    holder.readSlot(property);
    return new Access(
      shape,
      isAccessor ? AccessKind.InheritedAccessor : AccessKind.Inherited,
      property.index,
      guard,
      holder.slots,
    );
  }
  if (!isWrite) return new Access(shape, AccessKind.Inherited, 0, guard);
  const next = shape.unique || !shape.extensible ? null : shape.extend(key, Attr.All);
  return new Access(
    shape,
    next === null ? AccessKind.Generic : AccessKind.Add,
    shape.count,
    guard,
    MISSING_SLOTS,
    next,
  );
}
