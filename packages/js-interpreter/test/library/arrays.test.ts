import { createContext, runInContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";

describe("arrays", () => {
  it.each([
    ["[3, undefined, 10, , 2].sort().join('|')", "10|2|3||"],
    ["Array.from({ length: 200 }, (_, i) => i).sort((a, b) => (a % 2) - (b % 2)).slice(98, 102)", [196, 198, 1, 3]],
    ["[3, 1, 2].sort((a, b) => a > b)", [3, 1, 2]],
    ["const a = [1, 2]; a.push(a); a.join()", "1,2,"],
    ["[[NaN].includes(NaN), [NaN].indexOf(NaN), [,].includes(), [,].indexOf()]", [true, -1, true, -1]],
    ["Array.prototype[1] = 'x'; [0, , 2].slice().concat([, ,]).join('')", "0x2x"],
    ["class L extends Array {} L.of(1).map(String).filter(Boolean).concat(2).flat() instanceof L", true],
    ["const a = [1, 2, 3]; a.slice({ valueOf() { a.length = 1; return 0; } }).join()", "1,,"],
    ["const o = { length: 2 ** 32 }; Array.prototype.push.call(o, 'x'); o[4294967296] + o.length", "x4294967297"],
    ["[].reduce((a) => a)", "TypeError: Reduce of empty array with no initial value"],
    ["[1].map()", "TypeError: undefined is not a function"],
    ["[].forEach.call(null)", "TypeError: Array.prototype.forEach called on null or undefined"],
    ["Object.freeze([1]).push(2)", "TypeError: Cannot add property 1, object is not extensible"],
    ["new Array(-1)", "RangeError: Invalid array length"],
    ["[1].with(1, 0)", "RangeError: Invalid index : 1"],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });

  it("agree with the host over random calls, on the fast paths and off them", () => {
    const item = fc.constantFrom("", "0", "1", "2", "-1", "5", "'a'", "NaN", "undefined", "null", "[7, [8]]");
    const argument = item.filter((text) => text !== "");
    const name = fc.constantFrom(
      ..."push pop shift unshift splice slice concat reverse fill copyWithin indexOf lastIndexOf includes at flat".split(
        " ",
      ),
      ..."toReversed toSpliced with join".split(" "),
    );
    const step = fc.oneof(
      fc
        .tuple(name, fc.array(argument, { maxLength: 20, size: "max" }))
        .map(([called, args]) => `"${called}", ${args}`),
      fc.constantFrom('"sort"', '"toSorted"', '"map", String', '"filter", Boolean'),
    );
    const wrapper = fc.constantFrom("", "", "((a) => new Proxy(a, {}))", "((a) => ({ ...a, length: a.length }))");
    const host = createContext();
    fc.assert(
      fc.property(fc.array(item), wrapper, fc.array(step, { maxLength: 6 }), (items, wrap, steps) => {
        const source = `const a = ${wrap}([${items}]), seen = [];
          const show = (v) => (typeof v === "object" && v ? JSON.stringify([v.length, Object.entries(v)]) : String(v));
          function call(name, ...args) {
            try { seen.push(show([][name].apply(a, args).valueOf()), show(a)); } catch (error) { seen.push(error.name); }
          }
          ${steps.map((args) => `call(${args});`).join("")} seen.join("\\n")`;
        expect(evaluate(source)).toBe(runInContext(`{ ${source} }`, host));
      }),
      { numRuns: 150, seed: 1 },
    );
  });
});
