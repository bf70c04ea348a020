import { compilePattern } from "./compile.js";
import { compileCost } from "./cost.js";
import { PatternError } from "./errors.js";
import { Flag, parseFlags } from "./flags.js";
import { Matcher } from "./matcher.js";

class TooCostly {}

/**
 * Whether a page's regular expression matches, for a host with no script running. It charges no interpreter.
 *
 * @param maxOperations For compiling (about 250 for each character of `source`) and matching together.
 */
export function testPattern(
  source: string,
  flags: string,
  input: string,
  maxOperations: number,
): boolean | "invalid" | "too-costly" {
  const bits = parseFlags(flags);
  if (bits === null) return "invalid";
  let left = maxOperations;
  const spend = (operations: number): void => {
    left -= operations;
    if (!(left >= 0)) throw new TooCostly();
  };
  try {
    spend(compileCost(source, bits).operations);
    const matcher = new Matcher({ chargeOperations: spend, reserveStack: (bytes) => spend(bytes >> 4) });
    return matcher.match(compilePattern(source, bits), input, 0, (bits & Flag.Sticky) !== 0);
  } catch (error) {
    if (error instanceof PatternError) return "invalid";
    if (error instanceof TooCostly) return "too-costly";
    throw error;
  }
}
