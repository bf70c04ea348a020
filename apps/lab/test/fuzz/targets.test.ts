import fc from "fast-check";
import { expect, test } from "vitest";
import { describeFault, runTarget } from "../../src/fuzz/run.js";
import { ensure, Inconclusive } from "../../src/fuzz/target.js";
import { TARGETS } from "../../src/fuzz/targets/index.js";

const COUNTS = {
  "css-values": 200,
  "css-blocks": 100,
  "css-sheets": 15,
  selectors: 150,
  regexp: 150,
  programs: 50,
  layout: 25,
  cdp: 10,
  journals: 30,
  state: 100,
};

test.each(Object.keys(TARGETS))("%s holds for the first seeds", async (name) => {
  const { cases, inconclusive, faults } = await runTarget(TARGETS[name], { seed: 1, count: COUNTS[name] ?? 20 });
  expect(faults.map((fault) => describeFault(name, fault)).join("\n")).toBe("");
  expect(inconclusive).toBeLessThan(cases / 4);
});

test("a fault is shrunk, told once for its kind, and found again by its seed", async () => {
  const target = {
    cases: fc.nat(999),
    check(number) {
      if (number > 900) throw new Inconclusive();
      ensure(number < 500, "Too large", String(number));
    },
  };
  const { faults, inconclusive } = await runTarget(target, { seed: 1, count: 100 });
  expect(faults.map(({ shrunk }) => shrunk)).toEqual(["500"]);
  expect(inconclusive).toBeGreaterThan(0);
  const [{ seed }] = faults;
  expect(describeFault("numbers", faults[0])).toContain(`pnpm fuzz numbers --seed ${seed} --count 1`);
  expect((await runTarget(target, { seed, count: 1 })).faults).toEqual(faults);
});
