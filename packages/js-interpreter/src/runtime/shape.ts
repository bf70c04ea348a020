import type { Global } from "../global.js";
import type { Access } from "./access.js";
import { chargeSteps } from "./agent.js";
import type { JSObject } from "./object.js";
import { Attr, type Key } from "./value.js";

/** Past this many properties an object gets a shape of its own. */
const MAX_SHARED_PROPERTIES = 96;
/** Objects used as hash tables would otherwise grow the transition tree without end. */
const MAX_SHAPES_PER_LINEAGE = 20_000;
const MAX_SLOT_HINT = 32;
const GUARD_LINK_STEPS = 24;
const MAX_DEPENDENT_GUARDS = 8192;

/** It belongs to no global and never changes, so tables of any number of objects may hold it. */
export class Property {
  constructor(
    readonly key: Key,
    readonly index: number,
    readonly flags: number,
  ) {}
}

/** Stays valid until an object on one prototype chain gains, loses or redefines a property. */
export class Guard {
  /** Whether `for…in` finds nothing on the chain, once that has been asked. */
  keyless: boolean | null = null;

  constructor(
    public valid: boolean,
    /** No object on the chain can answer for an array index. */
    public indexFree: boolean,
  ) {}
}

export const BROKEN_GUARD = new Guard(false, false);

/** What all objects with one prototype have in common. */
export class Lineage {
  readonly root: Shape;
  guard = BROKEN_GUARD;
  shapeCount = 0;
  /** The most properties that an heir has had, which is how many slots a constructor reserves. */
  slotHint = 0;
  private exoticRoots: Map<unknown, Shape> | null = null;
  private dependents: Guard[] = [];

  constructor(readonly prototype: JSObject | null) {
    this.root = new Shape(this, null, new Map(), 0);
  }

  /** Each exotic class has its own tree, because a cache takes a shape as proof of behaviour. */
  rootFor(family: unknown): Shape {
    if (family === null) return this.root;
    this.exoticRoots ??= new Map();
    let root = this.exoticRoots.get(family);
    if (root === undefined) {
      root = new Shape(this, family, new Map(), 0);
      this.exoticRoots.set(family, root);
    }
    return root;
  }

  /** A valid guard over the prototype and all above it. */
  currentGuard(): Guard {
    if (this.guard.valid) return this.guard;
    const guard = new Guard(true, true);
    for (let link: Lineage = this; link.prototype !== null; link = link.prototype.shape.lineage) {
      chargeSteps(GUARD_LINK_STEPS);
      if (link.dependents.length >= MAX_DEPENDENT_GUARDS) link.invalidate();
      link.dependents.push(guard);
      if (link.prototype.shape.indexed || link.prototype.intercepts(0)) guard.indexFree = false;
    }
    this.guard = guard;
    return guard;
  }

  invalidate(): void {
    if (this.dependents.length === 0) return;
    for (const guard of this.dependents) {
      guard.valid = false;
      guard.indexFree = false;
    }
    this.dependents = [];
  }
}

/**
 * An object's prototype and the layout of its slots. Objects built alike share one, which never changes.
 * A prototype, a large object or one that lost a property has a unique shape, which changes in place until a cache
 * has seen it and is replaced after that.
 */
export class Shape {
  unique = false;
  /** A unique shape that its object has left. */
  isRetired = false;
  extensible = true;
  /** Indexed properties live in `table`, not in the object's elements. */
  sparse = false;
  /** `table` has held an index. */
  indexed = false;
  /** Shared, ordinary and extensible, with only what assignment makes: a spread may copy its slots whole. */
  isAllAssigned = false;
  /** Set when the object is a prototype. */
  heirs: Lineage | null = null;
  parent: Shape | null = null;
  reads: Map<Key, Access> | null = null;
  writes: Map<Key, Access> | null = null;
  /** The enumerable string keys, once asked for. */
  enumerable: Property[] | null = null;
  /** The global in which lazy values are built. Without one, it is the current global. */
  home: Global | null = null;
  /** `table` is that of a `MemberLayout`, which every global shares. */
  isBorrowed = false;
  private added: Property | null = null;
  private lastChild: Shape | null = null;
  private transitions: Map<Key, Shape> | null = null;
  /** The next transition by the same key with other flags. */
  private sibling: Shape | null = null;
  private locked: Map<number, Shape> | null = null;

  constructor(
    public lineage: Lineage,
    /** The exotic class of the objects, or null. */
    readonly family: unknown,
    /** Shared down a chain of transitions: entries from `count` on belong to descendants. */
    public table: ReadonlyMap<Key, Property>,
    public count: number,
  ) {}

  find(key: Key): Property | undefined {
    const property = this.table.get(key);
    return property !== undefined && property.index < this.count ? property : undefined;
  }

  /** In order of creation. */
  properties(): Property[] {
    const list: Property[] = [];
    for (const property of this.table.values()) {
      if (property.index >= this.count) break;
      list.push(property);
    }
    return list;
  }

  enumerableProperties(): Property[] {
    this.enumerable ??= this.properties().filter(
      ({ key, flags }) => (flags & Attr.Enumerable) !== 0 && typeof key !== "symbol",
    );
    return this.enumerable;
  }

  /** The shared shape with one more property, or null if the object should go its own way. */
  extend(key: Key, flags: number, maxShapes: number = MAX_SHAPES_PER_LINEAGE): Shape | null {
    const recent = this.lastChild;
    if (recent?.added?.key === key && recent.added.flags === flags) return recent;
    const first = this.transitions?.get(key) ?? null;
    for (let child = first; child !== null; child = child.sibling) {
      if (child.added?.flags === flags) return child;
    }
    if (this.count >= MAX_SHARED_PROPERTIES || this.lineage.shapeCount >= maxShapes) return null;

    const table = this.table.size === this.count ? this.ownTable() : this.copyTable(0);
    const child = this.derive(table);
    child.added = new Property(key, child.count++, flags);
    table.set(key, child.added);
    child.parent = this;
    child.isAllAssigned = flags === Attr.All && (this.isAllAssigned || this === this.lineage.root);
    child.sibling = first;
    this.transitions ??= new Map();
    this.transitions.set(key, child);
    this.lastChild = child;
    this.lineage.shapeCount++;
    if (child.count > this.lineage.slotHint && child.count <= MAX_SLOT_HINT) this.lineage.slotHint = child.count;
    return child;
  }

  /** The non-extensible shape whose properties lack the attributes in `cleared`. */
  lock(cleared: number): Shape {
    let shape = this.locked?.get(cleared);
    if (shape === undefined) {
      shape = this.derive(this.copyTable(cleared));
      shape.extensible = false;
      shape.sparse = true;
      if (this.unique) return shape;
      this.locked ??= new Map();
      this.locked.set(cleared, shape);
    }
    return shape;
  }

  /** A unique shape with this layout that no cache has seen, so that its object may change it. */
  editable(): Shape {
    if (!this.unique) {
      const shape = this.derive(this.copyTable(0));
      shape.unique = true;
      return shape;
    }
    this.heirs?.invalidate();
    this.enumerable = null;
    if (this.reads === null && this.writes === null) return this;
    this.isRetired = true;
    return this.derive(this.table);
  }

  /** The table, to be changed. */
  ownTable(): Map<Key, Property> {
    if (this.isBorrowed) this.table = new Map(this.table);
    this.isBorrowed = false;
    return this.table as Map<Key, Property>;
  }

  private derive(table: ReadonlyMap<Key, Property>): Shape {
    const shape = new Shape(this.lineage, this.family, table, this.count);
    shape.home = this.home;
    shape.isBorrowed = this.isBorrowed && table === this.table;
    shape.unique = this.unique;
    shape.extensible = this.extensible;
    shape.sparse = this.sparse;
    shape.indexed = this.indexed;
    shape.heirs = this.heirs;
    return shape;
  }

  private copyTable(cleared: number): Map<Key, Property> {
    const table = new Map<Key, Property>();
    for (const property of this.table.values()) {
      const { key, index, flags } = property;
      if (index >= this.count) break;
      const isKept = (flags & cleared) === 0 || (flags & Attr.Private) !== 0;
      table.set(key, isKept ? property : new Property(key, index, flags & ~cleared));
    }
    return table;
  }
}

/** The shared shape after `root` with a few more properties. Built-in layouts are exempt from the cap on shapes. */
export function shapeWith(root: Shape, keys: readonly Key[], flags: number): Shape {
  return keys.reduce((shape, key) => shape.extend(key, flags, Number.POSITIVE_INFINITY) as Shape, root);
}
