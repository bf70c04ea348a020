import type { Global } from "../global.js";
import { agent, chargeBytes, chargeSteps, nested } from "./agent.js";
import {
  type Accessor,
  accessorDescriptor,
  type Descriptor,
  dataDescriptor,
  isAccessorDescriptor,
  isCompatibleDescriptor,
  LazyValue,
  mergedFlags,
  mergedSlot,
  type Slot,
} from "./descriptor.js";
import { layOutMembers } from "./member-layout.js";
import type { Member } from "./members.js";
import { Lineage, Property, Shape } from "./shape.js";
import { typeError } from "./throw.js";
import { Size, type Traceable, type Tracer } from "./tracer.js";
import { Attr, isObject, type Key, type Value } from "./value.js";

/** Shared by every object without indexed properties, and never written to. */
export const NO_ELEMENTS: Value[] = [undefined].slice(1);

/** The same for slots. Most arrays and many wrappers never get a named property. */
const NO_SLOTS: Slot[] = NO_ELEMENTS;

/** How far past its last element an ordinary object may be written and stay dense. */
const MAX_ELEMENT_GAP = 256;
/** These never move, so that a function's `prototype` and a RegExp's `lastIndex` can be read by position. */
const PINNED_SLOTS = 3;
const LOOKUP_STEPS = 4;
const EDIT_STEPS = 24;

/** Room for `count` slots. Literals, because V8 allocates them inline and all of one elements kind. */
export function allocateSlots(count: number): Slot[] {
  const u = undefined;
  if (count <= 2) return [u, u];
  if (count <= 4) return [u, u, u, u];
  if (count <= 8) return [u, u, u, u, u, u, u, u];
  const slots = [u, u, u, u, u, u, u, u, u, u, u, u, u, u, u, u];
  while (slots.length < count) slots.push(u);
  return slots;
}

/** What the objects that inherit from `prototype` share. */
export function lineageOf(prototype: JSObject | null): Lineage {
  if (prototype === null) return agent.interpreter.orphans;
  return prototype.shape.heirs ?? prototype.becomePrototype();
}

/**
 * https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
 *
 * Subclass it to add internal slots: such objects stay inline-cached. To change how properties behave, subclass
 * `ExoticObject`. For an object with neither, call `createObject`.
 */
export abstract class JSObject implements Traceable {
  shape: Shape;
  slots: Slot[];
  /** Indexed properties with the default attributes. A missing one is a hole of the host array. */
  elements: Value[];

  /** @param origin The prototype, or a shape that `slots` already fits. */
  constructor(origin: JSObject | Shape | null, slots: Slot[] = NO_SLOTS) {
    this.shape = origin instanceof Shape ? origin : lineageOf(origin).root;
    this.slots = slots;
    this.elements = NO_ELEMENTS;
    chargeBytes(Size.Object + slots.length * Size.Word);
  }

  /** The built-in tag of `Object.prototype.toString`, such as "Date". */
  get className(): string {
    return "Object";
  }

  isCallable(): boolean {
    return false;
  }

  isConstructor(): boolean {
    return false;
  }

  /** https://tc39.es/ecma262/#sec-isarray */
  isArray(): boolean {
    return false;
  }

  /** The callee may keep `args`, and must not change it. */
  call(_thisValue: Value, _args: Value[]): Value {
    throw typeError("object is not a function");
  }

  construct(_args: Value[], _newTarget: JSObject): JSObject {
    throw typeError("object is not a constructor");
  }

  /** https://tc39.es/ecma262/#sec-getfunctionrealm */
  functionRealm(): Global {
    return agent.global;
  }

  /** Whether `key` may behave otherwise than on an ordinary object. See `ExoticObject`. */
  intercepts(_key: Key): boolean {
    return false;
  }

  getPrototypeOf(): JSObject | null {
    return this.shape.lineage.prototype;
  }

  /** https://tc39.es/ecma262/#sec-ordinarysetprototypeof */
  setPrototypeOf(prototype: JSObject | null): boolean {
    if (prototype === this.shape.lineage.prototype) return true;
    if (!this.shape.extensible) return false;
    for (let link = prototype; link !== null; link = link.shape.lineage.prototype) {
      chargeSteps(LOOKUP_STEPS);
      if (link === this) return false;
    }
    const lineage = lineageOf(prototype);
    this.shape = this.sharedShapeUnder(lineage) ?? this.editShape();
    this.shape.lineage = lineage;
    return true;
  }

  isExtensible(): boolean {
    return this.shape.extensible;
  }

  preventExtensions(): boolean {
    if (this.shape.extensible) this.lock(Attr.None);
    return true;
  }

  getOwnProperty(key: Key): Descriptor | undefined {
    if (typeof key === "number" && key in this.elements) return dataDescriptor(this.elements[key]);
    const property = this.shape.find(key);
    if (property === undefined) return undefined;
    const slot = this.readSlot(property);
    if (property.flags & Attr.Accessor) return accessorDescriptor(slot as Accessor, property.flags);
    return dataDescriptor(slot as Value, property.flags);
  }

  /** https://tc39.es/ecma262/#sec-ordinarydefineownproperty */
  defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    const current = JSObject.prototype.getOwnProperty.call(this, key);
    if (!isCompatibleDescriptor(this.shape.extensible, descriptor, current)) return false;
    const flags = mergedFlags(descriptor, current);
    this.define(key, mergedSlot(descriptor, current, flags), flags);
    return true;
  }

  hasOwn(key: Key): boolean {
    return (typeof key === "number" && key in this.elements) || this.shape.find(key) !== undefined;
  }

  has(key: Key): boolean {
    for (let object: JSObject = this; ; ) {
      chargeSteps(LOOKUP_STEPS);
      const { shape } = object;
      if ((typeof key === "number" && key in object.elements) || shape.find(key) !== undefined) return true;
      const parent = shape.lineage.prototype;
      if (parent === null) return false;
      if (parent.intercepts(key)) return hasInherited(parent, key);
      object = parent;
    }
  }

  get(key: Key): Value {
    return this.getFor(key, this);
  }

  /** https://tc39.es/ecma262/#sec-ordinaryget */
  getFor(key: Key, receiver: Value): Value {
    if (typeof key === "number" && key < this.elements.length) {
      const element = this.elements[key];
      if (element !== undefined || key in this.elements) return element;
    }
    for (let object: JSObject = this; ; ) {
      chargeSteps(LOOKUP_STEPS);
      const { shape } = object;
      const property = shape.find(key);
      if (property !== undefined) return object.readProperty(property, receiver);
      const parent = shape.lineage.prototype;
      if (parent === null) return undefined;
      if (parent.intercepts(key)) return getInherited(parent, key, receiver);
      object = parent;
    }
  }

  /** False if refused. `setOrThrow` is the strict form. */
  set(key: Key, value: Value): boolean {
    return this.setFor(key, value, this);
  }

  /** https://tc39.es/ecma262/#sec-ordinaryset */
  setFor(key: Key, value: Value, receiver: Value): boolean {
    if (typeof key === "number" && key in this.elements) {
      if (receiver !== this) return setOnReceiver(key, value, receiver);
      this.elements[key] = value;
      return true;
    }
    for (let object: JSObject | null = this; object !== null; object = object.shape.lineage.prototype) {
      chargeSteps(LOOKUP_STEPS);
      if (object !== this && object.intercepts(key)) return setInherited(object, key, value, receiver);
      const property = object.shape.find(key);
      if (property === undefined) continue;
      if (property.flags & Attr.Accessor)
        return callSetter((object.readSlot(property) as Accessor).setter, value, receiver);
      if ((property.flags & Attr.Writable) === 0) return false;
      if (object !== receiver) break;
      object.slots[property.index] = value;
      return true;
    }
    if (receiver !== this || (typeof key === "number" && this.shape.family !== null)) {
      return setOnReceiver(key, value, receiver);
    }
    if (!this.shape.extensible) return false;
    this.add(key, value, Attr.All);
    return true;
  }

  /** https://tc39.es/ecma262/#sec-ordinarydelete */
  delete(key: Key): boolean {
    chargeSteps(EDIT_STEPS);
    if (typeof key === "number" && key in this.elements) return delete this.elements[key];
    const property = this.shape.find(key);
    if (property === undefined) return true;
    if ((property.flags & Attr.Configurable) === 0) return false;
    this.slots[property.index] = undefined;
    const { parent, count } = this.shape;
    if (parent !== null && property.index === count - 1) {
      this.shape = parent;
      return true;
    }
    const shape = this.editShape();
    shape.ownTable().delete(key);
    if (shape.count > shape.table.size * 2 + 8) this.compactSlots();
    return true;
  }

  /** https://tc39.es/ecma262/#sec-ordinaryownpropertykeys */
  ownKeys(): Key[] {
    const { elements, shape } = this;
    chargeSteps((elements.length + shape.count) * LOOKUP_STEPS);
    const indices: number[] = [];
    const names: Key[] = [];
    const symbols: Key[] = [];
    for (let index = 0; index < elements.length; index++) if (index in elements) indices.push(index);
    for (const { key, flags } of shape.properties()) {
      if (typeof key === "string") names.push(key);
      else if (typeof key === "number") indices.push(key);
      else if ((flags & Attr.Private) === 0) symbols.push(key);
    }
    if (indices.length === 0 && symbols.length === 0) return names;
    if (shape.indexed) indices.sort((a, b) => a - b);
    return (indices as Key[]).concat(names, symbols);
  }

  /** Subclasses that hold values report them too. */
  trace(tracer: Tracer): void {
    const { shape } = this;
    tracer.bytes(Size.Object + (shape.heirs === null ? 0 : (shape.heirs.shapeCount + 2) * Size.Shape));
    tracer.visit(shape.lineage.prototype);
    tracer.visit(this.slots);
    tracer.visit(this.elements);
    if (!shape.unique) return;
    tracer.bytes(Size.Shape + shape.table.size * Size.TableEntry);
    for (const key of shape.table.keys()) tracer.visit(key);
  }

  /** Creates or replaces an own property with no checks and no exotic behaviour: for objects under construction. */
  define(key: Key, slot: Slot, flags: number = Attr.All): void {
    const property = this.shape.find(key);
    if (property === undefined) {
      const isElement = typeof key === "number" && key in this.elements;
      if (isElement && flags !== Attr.All) {
        this.makeSparse();
        this.define(key, slot, flags);
      } else {
        this.add(key, slot, flags);
      }
      return;
    }
    this.slots[property.index] = slot;
    if ((property.flags & ~Attr.Lazy) === flags) return;
    this.editShape()
      .ownTable()
      .set(key, new Property(key, property.index, flags));
  }

  /** As `define`, for a key that the object is known to lack. */
  add(key: Key, slot: Slot, flags: number): void {
    if (typeof key === "number") {
      if (flags === Attr.All && this.addElement(key, slot as Value)) return;
      this.makeSparse();
    }
    const index = this.shape.count;
    const shared = this.shape.unique ? null : this.shape.extend(key, flags);
    chargeBytes(shared === null ? Size.TableEntry : Size.Word);
    if (shared === null) {
      const shape = this.editShape();
      shape.ownTable().set(key, new Property(key, shape.count++, flags));
      if (typeof key === "number") shape.indexed = true;
    } else {
      this.shape = shared;
    }
    this.setSlot(index, slot);
  }

  /** Writes a slot that exists, or the next one. */
  setSlot(index: number, slot: Slot): void {
    if (this.slots === NO_SLOTS) this.slots = allocateSlots(4);
    this.slots[index] = slot;
  }

  /** See `installMembers`. No key may be an index. */
  addAll(members: readonly Member[], home: Global): void {
    chargeBytes(members.length * Size.TableEntry);
    const shape = this.editShape();
    shape.home = home;
    this.slots = layOutMembers(shape, members, this.slots);
  }

  /** The content of an own slot, built if it was lazy. */
  readSlot(property: Property): Value | Accessor {
    const slot = this.slots[property.index];
    if ((property.flags & Attr.Lazy) === 0 || !(slot instanceof LazyValue)) return slot as Value | Accessor;
    const built = buildLazy(slot, this.shape.home ?? agent.global, this);
    this.slots[property.index] = built;
    return built;
  }

  readProperty(property: Property, receiver: Value): Value {
    const slot = this.readSlot(property);
    return property.flags & Attr.Accessor ? (slot as Accessor).getter?.call(receiver, []) : (slot as Value);
  }

  /** Prevents extensions and clears attributes of every property that the shape and the elements hold. */
  lock(cleared: number): void {
    chargeSteps(this.shape.count * LOOKUP_STEPS);
    if (this.elements.length > 0) this.makeSparse();
    this.shape.heirs?.invalidate();
    this.shape = this.shape.lock(cleared);
  }

  /** Prototypes are unique and sparse, so that every change to one passes through `editShape`. */
  becomePrototype(): Lineage {
    chargeBytes(Size.Shape * 2);
    this.makeSparse();
    const lineage = new Lineage(this);
    this.editShape().heirs = lineage;
    return lineage;
  }

  /** Invalidates what caches know of this object, and returns a shape that may be changed. */
  editShape(): Shape {
    if (this.shape.unique) {
      chargeSteps(EDIT_STEPS);
    } else {
      chargeSteps(EDIT_STEPS * (this.shape.count + 2));
      chargeBytes(Size.Shape + this.shape.count * Size.TableEntry);
    }
    this.shape = this.shape.editable();
    return this.shape;
  }

  /** Moves the elements into the shape's table, where each can have attributes. */
  protected makeSparse(): void {
    if (this.shape.sparse && this.shape.unique) return;
    const { elements } = this;
    chargeSteps(elements.length);
    this.editShape().sparse = true;
    this.elements = NO_ELEMENTS;
    for (let index = 0; index < elements.length; index++) {
      if (index in elements) this.add(index, elements[index], Attr.All);
    }
  }

  protected maxElementGap(): number {
    return MAX_ELEMENT_GAP;
  }

  private addElement(index: number, value: Value): boolean {
    const gap = index - this.elements.length;
    if (this.shape.sparse || gap > this.maxElementGap()) return false;
    if (gap >= 0) chargeBytes((gap + 1) * Size.Word);
    if (this.elements === NO_ELEMENTS) this.elements = NO_ELEMENTS.slice();
    if (gap > 0) {
      chargeSteps(gap >> 2);
      this.elements.length = index + 1;
    }
    this.elements[index] = value;
    return true;
  }

  private compactSlots(): void {
    const slots = this.slots.slice(0, PINNED_SLOTS);
    let count = PINNED_SLOTS;
    const table = this.shape.ownTable();
    for (const { key, index, flags } of table.values()) {
      if (index < PINNED_SLOTS) continue;
      slots[count] = this.slots[index];
      table.set(key, new Property(key, count++, flags));
    }
    this.slots = slots;
    this.shape.count = count;
  }

  private sharedShapeUnder(lineage: Lineage): Shape | null {
    if (this.shape.unique) return null;
    chargeSteps(this.shape.count * LOOKUP_STEPS);
    let shape: Shape | null = lineage.rootFor(this.shape.family);
    for (const { key, flags } of this.shape.properties()) shape = shape?.extend(key, flags) ?? null;
    return shape;
  }
}

/** An object with no internal slots. Never subclassed: the VM relies on its instances sharing one host class. */
export class PlainObject extends JSObject {}

/** https://tc39.es/ecma262/#sec-ordinaryobjectcreate */
export function createObject(prototype: JSObject | null = agent.global.objectPrototype): JSObject {
  return new PlainObject(lineageOf(prototype).root, allocateSlots(4));
}

function buildLazy(lazy: LazyValue, home: Global, owner: JSObject): Value | Accessor {
  return home === agent.global ? lazy.build(home, owner) : home.enter(() => lazy.build(home, owner));
}

export function hasInherited(parent: JSObject, key: Key): boolean {
  return nested(() => parent.has(key));
}

export function getInherited(parent: JSObject, key: Key, receiver: Value): Value {
  return nested(() => parent.getFor(key, receiver));
}

export function setInherited(parent: JSObject, key: Key, value: Value, receiver: Value): boolean {
  return nested(() => parent.setFor(key, value, receiver));
}

export function callSetter(setter: JSObject | undefined, value: Value, receiver: Value): boolean {
  setter?.call(receiver, [value]);
  return setter !== undefined;
}

/** The end of https://tc39.es/ecma262/#sec-ordinarysetwithowndescriptor, once a writable data property is found. */
export function setOnReceiver(key: Key, value: Value, receiver: Value): boolean {
  if (!isObject(receiver)) return false;
  const existing = receiver.getOwnProperty(key);
  if (existing === undefined) return receiver.defineOwnProperty(key, dataDescriptor(value));
  if (isAccessorDescriptor(existing) || !existing.writable) return false;
  return receiver.defineOwnProperty(key, { value });
}
