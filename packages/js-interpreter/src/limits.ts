/** Budgets are counted, never timed, so a script stops at the same point on every host. */
export interface RunLimits {
  /** Script frames, native re-entries and the parser's recursion. Running out throws a catchable RangeError. */
  stack_budget_bytes: number;
  /** Work in one task with its microtasks. A step is about one instruction. */
  step_budget: number;
  /** Estimated size of all that scripts keep alive. */
  heap_budget_bytes: number;
}

export const DEFAULT_LIMITS: Readonly<RunLimits> = Object.freeze({
  stack_budget_bytes: 800_000,
  step_budget: 600_000_000,
  heap_budget_bytes: 256 * 2 ** 20,
});

export function resolveLimits(given: Partial<RunLimits> = {}): Readonly<RunLimits> {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof RunLimits)[]) {
    const value = given[name] ?? limits[name];
    if (typeof value !== "number" || !(value > 0)) {
      throw new TypeError(`The limit ${name} must be a positive number, not ${String(value)}`);
    }
    limits[name] = Math.ceil(value);
  }
  return Object.freeze(limits);
}
