import {
  agent,
  chargeBytes,
  chargeSteps,
  isObject,
  Size,
  type Traceable,
  type Tracer,
  type Value,
} from "../../runtime/index.js";

const LOOKUP_STEPS = 10;
const INSERT_STEPS = 450;

/** https://tc39.es/ecma262/#sec-canbeheldweakly */
export function canBeHeldWeakly(value: Value): boolean {
  return isObject(value) || (typeof value === "symbol" && !agent.interpreter.keysBySymbol.has(value));
}

/**
 * The metered storage of a WeakMap or a WeakSet. A host WeakMap cannot be walked, so an entry is held strongly
 * until a heap walk fails to reach its key, and only then moves to one. A live key that the walk missed thus goes
 * uncounted, but never loses its entry.
 */
export class WeakTable implements Traceable {
  private readonly counted = new Map<Value, Value>();
  private unreached: WeakMap<object, Value> | null = null;

  constructor() {
    chargeBytes(Size.Shape);
  }

  get(key: Value): Value {
    chargeSteps(LOOKUP_STEPS);
    if (!isObject(key) && typeof key !== "symbol") return undefined;
    const value = this.counted.get(key);
    return value === undefined ? this.unreached?.get(key as object) : value;
  }

  has(key: Value): boolean {
    chargeSteps(LOOKUP_STEPS);
    return canBeHeldWeakly(key) && (this.counted.has(key) || (this.unreached?.has(key as object) ?? false));
  }

  /** The caller has checked `canBeHeldWeakly`. */
  set(key: Value, value: Value): void {
    chargeSteps(LOOKUP_STEPS);
    const { size } = this.counted;
    if (this.counted.set(key, value).size === size) return;
    this.unreached?.delete(key as object);
    chargeSteps(INSERT_STEPS);
    chargeBytes(Size.TableEntry);
  }

  delete(key: Value): boolean {
    chargeSteps(LOOKUP_STEPS);
    return canBeHeldWeakly(key) && (this.counted.delete(key) || (this.unreached?.delete(key as object) ?? false));
  }

  trace(tracer: Tracer): void {
    const count = (key: Value): void => {
      tracer.bytes(Size.TableEntry);
      tracer.visit(this.counted.get(key));
    };
    const settle = (key: object, isReached: boolean): void => {
      if (isReached) count(key as Value);
      else this.release(key);
    };
    tracer.bytes(Size.Shape);
    for (const key of this.counted.keys()) {
      // The walk does not follow symbols by identity, so they are taken to be alive.
      if (isObject(key)) tracer.visitWeakly(key, settle);
      else count(key);
    }
  }

  private release(key: object): void {
    this.unreached ??= new WeakMap();
    this.unreached.set(key, this.counted.get(key as Value));
    this.counted.delete(key as Value);
  }
}
