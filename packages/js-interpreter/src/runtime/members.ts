import type { Global } from "../global.js";
import { Accessor, LazyValue, type Slot } from "./descriptor.js";
import { type NativeCall, NativeFunction } from "./function.js";
import type { JSObject } from "./object.js";
import { Attr, type Key, keyToFunctionName, type Primitive, type Value } from "./value.js";

/** One row of a static table of properties. It belongs to no global, so a table is built once and shared. */
export interface Member {
  readonly key: Key;
  readonly flags: number;
  readonly slot: Slot;
}

/** A data property whose value is made on first touch, with its global current. */
export function lazy(key: Key, build: (global: Global, owner: JSObject) => Value, flags: number = Attr.Hidden): Member {
  return { key, flags: flags | Attr.Lazy, slot: new LazyValue(build) };
}

export function constant(key: Key, value: Primitive, flags: number = Attr.None): Member {
  return { key, flags, slot: value };
}

export function toStringTag(tag: string): Member {
  return constant(Symbol.toStringTag, tag, Attr.Configurable);
}

export function method(key: Key, length: number, behaviour: NativeCall, flags: number = Attr.Hidden): Member {
  return lazy(key, (global) => new NativeFunction(global, keyToFunctionName(key), length, behaviour), flags);
}

/** The setter's value is `args[0]`. */
export function accessor(
  key: Key,
  get: NativeCall | null,
  set: NativeCall | null = null,
  flags: number = Attr.Configurable,
): Member {
  const build = (global: Global): Accessor => {
    const name = keyToFunctionName(key);
    return new Accessor(
      get === null ? undefined : new NativeFunction(global, `get ${name}`, 0, get),
      set === null ? undefined : new NativeFunction(global, `set ${name}`, 1, set),
    );
  };
  return { key, flags: flags | Attr.Accessor | Attr.Lazy, slot: new LazyValue(build) };
}

/** Gives `object` a table's properties without creating any of their values. A later row replaces an earlier one.
 * Pass the same list each time, and all such objects share one table until a script changes one. */
export function installMembers<T extends JSObject>(object: T, members: readonly Member[], global: Global): T {
  if (members.length > 0) object.addAll(members, global);
  return object;
}
