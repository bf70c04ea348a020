import { capabilityFor } from "../driver/driver.js";
import { failureOf } from "../driver/failure.js";
import type { Action } from "../interface/commands.js";
import { DriverError, type ErrorCode, type Failure } from "../interface/errors.js";

/** A grant for reading allows these, and yet they have effects. */
const MOVES: readonly Action[] = ["open", "navigate", "back", "close", "deny"];

/** R4: the answer for a command that has started, and whose result cannot be given. */
export function lostResult(action: Action, code: ErrorCode, message: string): Failure {
  const acts = capabilityFor(action) === "act" || MOVES.includes(action);
  return failureOf(new DriverError(code === "device_offline" && !acts ? "cancelled" : code, message), acts);
}
