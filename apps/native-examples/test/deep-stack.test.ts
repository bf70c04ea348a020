import { runScript } from "@stillpage/js-interpreter";
import { describe, expect, it } from "vitest";
// The built package, because a worker loads JavaScript by file name.
import { runOnDeepStack } from "../dist/index.js";

const SCRIPT_JOB = new URL("fixtures/script-job.mjs", import.meta.url);
const FAILING_JOB = new URL("fixtures/failing-job.mjs", import.meta.url);

describe("runOnDeepStack", () => {
  it("finishes a recursion through built-ins that the default budget stops", async () => {
    const source = "const down = (n) => (n === 0 ? 0 : [n - 1].map(down)[0] + 1); down(10000)";
    expect(runScript(source).error).toMatchObject({ name: "RangeError", limit: "stack_budget_bytes" });
    expect(await runOnDeepStack(SCRIPT_JOB, source)).toEqual({ ok: true, value: 10000, logs: [] });
  });

  it.each([
    ["callbacks", "function down() { depth++; [1].forEach(down); }"],
    ["JSON.stringify", "function down() { depth++; JSON.stringify({ toJSON: down }); }"],
    ["proxies", "const p = new Proxy({}, { get: () => down() }); function down() { depth++; return p.x; }"],
  ])("stops endless recursion through %s by the budget, at the same depth each time", async (_, declarations) => {
    const source = `let depth = 0; ${declarations} try { down(); } finally { console.log(depth); }`;
    const run = () => runOnDeepStack(SCRIPT_JOB, source, { stackMb: 4 });
    const first = await run();
    expect(first.error).toMatchObject({ name: "RangeError", limit: "stack_budget_bytes" });
    expect(Number(first.logs[0])).toBeGreaterThan(3.9 * Number(runScript(source).logs[0]));
    expect(await run()).toEqual(first);
  });

  it("passes the other limits on", async () => {
    const result = await runOnDeepStack(SCRIPT_JOB, "for (let i = 0; i < 1e5; i++);", {
      limits: { step_budget: 1000 },
    });
    expect(result.error.limit).toBe("step_budget");
  });

  it("rejects when the job throws, exits or is no job", async () => {
    await expect(runOnDeepStack(FAILING_JOB, "throw")).rejects.toThrow("The job gave up");
    await expect(runOnDeepStack(FAILING_JOB, "exit")).rejects.toThrow("The job ended with exit code 3 and no result");
    await expect(runOnDeepStack(new URL("node:os"), 0)).rejects.toThrow(
      "node:os has no function as its default export",
    );
  });

  it("refuses a stack size that it cannot honour", async () => {
    await expect(runOnDeepStack(SCRIPT_JOB, "", { stackMb: 1 })).rejects.toThrow(
      "stackMb must be between 4 and 512, not 1",
    );
  });
});
