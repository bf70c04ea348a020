import { agent, chargeBytes, chargeSteps } from "./agent.js";
import { rangeError } from "./throw.js";
import { Size } from "./tracer.js";

// The host joins strings in constant time, as a rope, and copies the characters when the result is first read.
// Charging the copy at the join would make building a long string quadratic. So a join records a debt under the
// result's length, and the next read of a string of that length pays it.

/** V8's limit on 32-bit hosts, so every host can hold it. */
export const MAX_STRING_LENGTH = 2 ** 28 - 16;

export const enum Rope {
  /** Shorter ones are charged in full at the join. */
  MinLength = 4096,
  MaxDebts = 65_536,
  /** This share of a rope is charged at once, so that a heap walk comes before too many are kept. */
  DepositShift = 7,
}

/** A string that browsers could still hold meets the heap budget first, so that runaway growth names its limit. */
export function refuseString(length: number): never {
  if (length <= MAX_STRING_LENGTH * 2) chargeBytes(Size.String + length);
  throw rangeError("Invalid string length");
}

export function concatenate(left: string, right: string): string {
  const length = left.length + right.length;
  if (length > MAX_STRING_LENGTH) refuseString(length);
  if (length < Rope.MinLength) {
    chargeSteps(2 + (length >> 9));
    chargeBytes(Size.String + length);
    return left + right;
  }
  const { ropeDebts } = agent.interpreter.meter;
  chargeSteps(80);
  chargeBytes(Size.String + (length >> Rope.DepositShift));
  if (ropeDebts.size >= Rope.MaxDebts) ropeDebts.clear();
  ropeDebts.set(length, (ropeDebts.get(length) ?? 0) + 1);
  return left + right;
}

/** Call it before an operation that reads part of a string but is not charged for its whole length. */
export function chargeReading(value: unknown): void {
  if (typeof value === "string" && value.length >= Rope.MinLength) payDebt(value.length);
}

function payDebt(length: number): void {
  const { ropeDebts } = agent.interpreter.meter;
  const debts = ropeDebts.get(length) ?? 0;
  if (debts === 0) return;
  ropeDebts.set(length, debts - 1);
  chargeSteps(length >> 4);
  chargeBytes(length);
}
