import { describe, expect, test } from "vitest";
import { answer } from "./answer.js";

const SMALL = { step_budget: 20_000_000, heap_budget_bytes: 16 * 2 ** 20 };
const OVERFLOW = "RangeError: Maximum call stack size exceeded";

describe("work on text stays within the budgets", () => {
  test.each([
    ["/(?:){1000000000}/.test('')", "heap_budget_bytes"],
    ['/^(?:(a)|a)*b/.test("a".repeat(2e6))', "heap_budget_bytes"],
    ['"a".repeat(1e8)', "heap_budget_bytes"],
    ['"".padStart(1e8)', "heap_budget_bytes"],
    ['"a".repeat(1e5).replace(/a/g, "$\'")', "heap_budget_bytes"],
    ['"a".repeat(4e6).split("")', "heap_budget_bytes"],
    ['("a" + "\\u0301\\u0323".repeat(1e5)).normalize()', "step_budget"],
    ["String.raw({ raw: { length: 2 ** 53 - 1 } })", "heap_budget_bytes"],
    ["JSON.stringify(Array(2 ** 32 - 1))", "heap_budget_bytes"],
    ['JSON.parse("[" + "{},".repeat(1e6) + "0]")', "heap_budget_bytes"],
    ['JSON.parse("[".repeat(1e5))', OVERFLOW],
    ["JSON.stringify(0, () => [0])", OVERFLOW],
    ['JSON.parse("[0,0]", function () { this[1] = [0, 0]; })', OVERFLOW],
    ["BigInt.asUintN(2 ** 30, -1n)", "step_budget"],
    ["Intl.getCanonicalLocales({ length: 2 ** 53 - 1 })", "step_budget"],
  ])("%s", (source, expected) => {
    expect(answer(source, {}, SMALL)).toBe(expected);
  });

  test("catastrophic backtracking runs out of steps", () => {
    expect(answer('/^(a+)+$/.test("a".repeat(50) + "!")', {}, { step_budget: 1_000_000 })).toBe("step_budget");
  });

  test("a long needle is found in linear time", () => {
    const source = '"a".repeat(2e6).indexOf("a".repeat(1e5) + "b" + "a".repeat(1e5))';
    expect(answer(source, {}, SMALL)).toBe(-1);
  });
});

describe("the host's hooks", () => {
  test("give the clock, the locale and chance", () => {
    const hooks = { now: () => 86_400_000, locale: () => "de-DE", random: () => 0.25 };
    const source = '[Date.now(), Intl.DateTimeFormat().format(), (1.5).toLocaleString("zz"), Math.random()]';
    expect(answer(source, hooks)).toEqual([86_400_000, "2.1.1970", "1,5", 0.25]);
  });

  test("an error of the host's Intl becomes the script's own", () => {
    const source =
      '(() => { try { new Intl.Locale("?") } catch (error) { return error.constructor === RangeError } })()';
    expect(answer(source)).toBe(true);
  });
});
