import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const TOOL = fileURLToPath(new URL("../dist/compare-stacks.js", import.meta.url));
const run = (...args) => spawnSync(process.execPath, [TOOL, ...args], { encoding: "utf8" });

it("shows the sample page failing at the default budget and finishing at the raised one, the same each time", () => {
  const { status, stdout } = run();
  expect(status).toBe(0);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^Default stack \(stack_budget_bytes: \d+\)$/),
    expect.stringMatching(/^ {2}Mounted \d{2,3} of 3000 levels$/),
    "  RangeError: Maximum call stack size exceeded (stack_budget_bytes)",
    expect.stringMatching(/^Deep stack \(stack_budget_bytes: \d+\)$/),
    "  Mounted 3000 of 3000 levels",
    "A result under a raised budget says little about a deployment on the default one.",
    "",
  ]);
  expect(run().stdout).toBe(stdout);
});

it("names a file that it cannot read", () => {
  const { status, stderr } = run("missing.html");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Cannot read the page: ENOENT: .*missing\.html/);
});
