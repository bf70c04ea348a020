import { describe, expect, it } from "vitest";
import { evaluateScript, Interpreter, runScript } from "../../src/index.js";
import { RUNAWAYS } from "./runaways.js";

// The stack budget is the default, because it must fit the host. The other two are small, to keep the suite quick.
const LIMITS = {
  step_budget: { step_budget: 300_000 },
  stack_budget_bytes: {},
  heap_budget_bytes: { heap_budget_bytes: 2_000_000 },
};

function limitNamedBy(result) {
  if (result.status === "limit") return result.limit.limit;
  return result.status === "threw" && result.thrown.value.isStackOverflow ? "stack_budget_bytes" : result.status;
}

describe("a runaway ends at its limit and leaves the interpreter usable", () => {
  it.each(RUNAWAYS)("%s: %s", (_, limit, source) => {
    const interpreter = new Interpreter({ limits: LIMITS[limit] });
    const global = interpreter.createGlobal();
    const run = (text) => interpreter.runTask(global, () => evaluateScript(text));
    run("var kept = [1, 2]");
    // The host's own overflow would come out as a RangeError that names no limit.
    expect(limitNamedBy(run(`{ ${source} }`))).toBe(limit);
    expect(run("kept.map((n) => n * 2).join()")).toEqual({ status: "done", value: "2,4" });
  });
});

describe("runScript", () => {
  it.each([
    ["step_budget", "for (;;);"],
    ["stack_budget_bytes", "(function f() { f(); })()"],
    ["heap_budget_bytes", "for (const a = []; ; ) a.push({})"],
  ])("names %s, and keeps what was logged", (limit, source) => {
    const result = runScript(`console.log("before"); ${source}`, { limits: LIMITS[limit] });
    expect(result).toMatchObject({ ok: false, logs: ["before"], error: { limit } });
  });

  it("names the default heap budget for a doubling string, which the longest string would otherwise stop first", () => {
    expect(runScript("for (let s = 'ab'; ; ) s += s").error.limit).toBe("heap_budget_bytes");
  });

  it("allows 5,000 nested calls by default", () => {
    expect(runScript("const down = (n) => (n === 0 ? 0 : 1 + down(n - 1)); down(5000)").value).toBe(5000);
  });

  it.each([
    ["objects", "for (let i = 0; i < 1e5; i++) ({ i, list: [i] });"],
    ["WeakMap entries", "const m = new WeakMap(); for (let i = 0; i < 2e4; i++) m.set({}, new Array(99));"],
  ])("does not count %s that are gone against the heap", (_, source) => {
    expect(runScript(`${source} 1`, { limits: LIMITS.heap_budget_bytes })).toEqual({ ok: true, value: 1, logs: [] });
  });
});
