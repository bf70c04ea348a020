import { isAccessorDescriptor, type Slot } from "./descriptor.js";
import { callSetter, getInherited, hasInherited, JSObject, lineageOf, setInherited, setOnReceiver } from "./object.js";
import { Shape } from "./shape.js";
import type { Key, Value } from "./value.js";

/**
 * An object whose internal methods differ. Override `getOwnProperty`, `defineOwnProperty`, `delete` and `ownKeys`
 * (with `super` for the ordinary behaviour); `getFor`, `setFor`, `has` and `hasOwn` follow from them.
 */
export abstract class ExoticObject extends JSObject {
  constructor(origin: JSObject | Shape | null, slots?: Slot[]) {
    super(origin instanceof Shape ? origin : lineageOf(origin).rootFor(new.target), slots);
  }

  /**
   * Narrow this to keep other keys inline-cached. The answer must depend on the class and the key alone, and be the
   * same for every index.
   */
  override intercepts(_key: Key): boolean {
    return true;
  }

  override hasOwn(key: Key): boolean {
    return this.intercepts(key) ? this.getOwnProperty(key) !== undefined : super.hasOwn(key);
  }

  override has(key: Key): boolean {
    if (!this.intercepts(key)) return super.has(key);
    if (this.getOwnProperty(key) !== undefined) return true;
    const parent = this.getPrototypeOf();
    return parent !== null && hasInherited(parent, key);
  }

  override getFor(key: Key, receiver: Value): Value {
    if (!this.intercepts(key)) return super.getFor(key, receiver);
    const own = this.getOwnProperty(key);
    if (own !== undefined) return own.get === undefined ? own.value : own.get.call(receiver, []);
    const parent = this.getPrototypeOf();
    return parent === null ? undefined : getInherited(parent, key, receiver);
  }

  override setFor(key: Key, value: Value, receiver: Value): boolean {
    if (!this.intercepts(key)) return super.setFor(key, value, receiver);
    const own = this.getOwnProperty(key);
    if (own === undefined) {
      const parent = this.getPrototypeOf();
      return parent === null ? setOnReceiver(key, value, receiver) : setInherited(parent, key, value, receiver);
    }
    if (isAccessorDescriptor(own)) return callSetter(own.set, value, receiver);
    return own.writable === true && setOnReceiver(key, value, receiver);
  }
}
