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
const INSERT_STEPS = 80;

/** https://tc39.es/ecma262/#sec-canbeheldweakly */
export function canBeHeldWeakly(value: Value): value is Value & WeakKey {
  return isObject(value) || (typeof value === "symbol" && !agent.interpreter.keysBySymbol.has(value));
}

/** The metered storage of a WeakMap or a WeakSet. */
export class WeakTable implements Traceable {
  private readonly entries = new WeakMap<WeakKey, Value>();
  /**
   * The keys that the last heap walk reached, and those added since: a host WeakMap cannot be walked. A walk that
   * misses a live key only stops counting its entry, which stays in `entries`.
   */
  private counted = new Set<WeakKey>();

  constructor() {
    chargeBytes(Size.Shape);
  }

  get(key: Value): Value {
    chargeSteps(LOOKUP_STEPS);
    return this.entries.get(key as WeakKey);
  }

  has(key: Value): boolean {
    chargeSteps(LOOKUP_STEPS);
    return this.entries.has(key as WeakKey);
  }

  /** The caller has checked `canBeHeldWeakly`. */
  set(key: Value, value: Value): void {
    chargeSteps(INSERT_STEPS);
    chargeBytes(Size.TableEntry);
    this.entries.set(key as WeakKey, value);
    this.counted.add(key as WeakKey);
  }

  delete(key: Value): boolean {
    chargeSteps(LOOKUP_STEPS * 2);
    this.counted.delete(key as WeakKey);
    return this.entries.delete(key as WeakKey);
  }

  trace(tracer: Tracer): void {
    const keys = this.counted;
    this.counted = new Set();
    tracer.bytes(Size.Shape);
    for (const key of keys) {
      const count = (): void => {
        this.counted.add(key);
        tracer.bytes(Size.TableEntry);
        tracer.visit(this.entries.get(key));
      };
      // The walk does not follow symbols by identity, so they are taken to be alive.
      if (typeof key === "symbol") count();
      else tracer.whenReached(key, count);
    }
  }
}
