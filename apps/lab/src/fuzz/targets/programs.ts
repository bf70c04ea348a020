// Generated programs, against what the host makes of them.
import { createContext, runInContext } from "node:vm";
import { runScript } from "@stillpage/js-interpreter";
import fc from "fast-check";
import { FRAME_COUNT, PRELUDE, programOf, statements } from "../generators/programs.js";
import { ensureSame, Inconclusive, type Target } from "../target.js";

const LIMITS = { step_budget: 1_000_000, heap_budget_bytes: 16_000_000 };

function onHost(source: string): unknown {
  try {
    return [...runInContext(source, createContext({}, { microtaskMode: "afterEvaluate" }))];
  } catch (error) {
    return (error as Error).name;
  }
}

export const programs: Target<string> = {
  cases: fc.tuple(fc.nat(FRAME_COUNT - 1), statements).map(([frame, body]) => programOf(frame, body)),
  show: (program) => program,
  check(program) {
    const source = `${PRELUDE}${program}\nlines`;
    // Ours goes first: it has budgets, and the host has none.
    const { value, error } = runScript(source, { limits: LIMITS });
    if (error?.limit !== undefined) throw new Inconclusive();
    const expected = onHost(source);
    ensureSame(error?.name ?? value, expected, "The program logs other lines than on the host");
    // A program that neither engine takes has tested the parser alone.
    if (expected === "SyntaxError") throw new Inconclusive();
  },
};
