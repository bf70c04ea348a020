import { chargeBytes, chargeSteps, Size, type Traceable, type Tracer, type Value } from "../../runtime/index.js";
import { comparisonSteps } from "../array/search.js";

const LOOKUP_STEPS = 8;
const INSERT_STEPS = 24;
const ENTRY_BYTES = 48;
/** V8 hashes a longer string by its length alone, and a BigInt by its lowest word. */
const MAX_HASHED_LENGTH = 16_383;

/** What a key has in common with those that the host cannot tell from it by hash, or null for the usual keys. */
function collisionClass(key: Value): number | bigint | null {
  if (typeof key === "string") return key.length > MAX_HASHED_LENGTH ? key.length : null;
  return typeof key === "bigint" ? BigInt.asUintN(32, key) : null;
}

/** The metered storage of a Map or a Set. The host's Map already has their key equality and live iteration. */
export class ValueTable implements Traceable {
  readonly entries = new Map<Value, Value>();
  /** How many keys each collision class has, since a lookup may compare with all of them. */
  private collisions: Map<number | bigint, number> | null = null;

  constructor() {
    chargeBytes(Size.Shape);
  }

  get size(): number {
    return this.entries.size;
  }

  get(key: Value): Value {
    this.chargeLookup(key);
    return this.entries.get(key);
  }

  has(key: Value): boolean {
    this.chargeLookup(key);
    return this.entries.has(key);
  }

  set(key: Value, value: Value): void {
    this.chargeLookup(key);
    const { size } = this.entries;
    if (this.entries.set(key, value).size === size) return;
    this.countCollision(key, 1);
    chargeSteps(INSERT_STEPS);
    chargeBytes(ENTRY_BYTES);
  }

  /** For a Set, whose values are its keys. */
  add(key: Value): void {
    this.set(key, key === 0 ? 0 : key);
  }

  delete(key: Value): boolean {
    this.chargeLookup(key);
    const deleted = this.entries.delete(key);
    if (deleted) this.countCollision(key, -1);
    return deleted;
  }

  clear(): void {
    chargeSteps(INSERT_STEPS);
    this.entries.clear();
    this.collisions = null;
  }

  copy(): ValueTable {
    const copy = new ValueTable();
    for (const [key, value] of this.entries) copy.set(key, value);
    return copy;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(Size.Shape + this.entries.size * ENTRY_BYTES);
    for (const [key, value] of this.entries) {
      tracer.visit(key);
      if (value !== key) tracer.visit(value);
    }
  }

  private chargeLookup(key: Value): void {
    if (typeof key !== "string" && typeof key !== "bigint") {
      chargeSteps(LOOKUP_STEPS);
      return;
    }
    const rivals = this.collisions?.get(collisionClass(key) ?? -1) ?? 0;
    const hashing = typeof key === "string" ? Math.min(key.length, MAX_HASHED_LENGTH) >> 3 : 0;
    chargeSteps((LOOKUP_STEPS + comparisonSteps(key)) * (rivals + 1) + hashing);
  }

  private countCollision(key: Value, change: number): void {
    const shared = collisionClass(key);
    if (shared === null) return;
    this.collisions ??= new Map();
    const count = (this.collisions.get(shared) ?? 0) + change;
    if (count === 0) this.collisions.delete(shared);
    else this.collisions.set(shared, count);
  }
}
