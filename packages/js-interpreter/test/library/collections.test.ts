import { describe, expect, it } from "vitest";
import { runScript } from "../../src/index.js";
import { evaluate } from "./evaluate.js";

describe("collections", () => {
  it.each([
    ["const m = new Map([[NaN, 1], [-0, 2]]); [m.get(NaN), m.get(0), 1 / [...m.keys()][1] > 0]", [1, 2, true]],
    ["const s = new Set([1, 2]), seen = []; for (const v of s) { seen.push(v); s.delete(2); s.add(3); } seen", [1, 3]],
    ["[...new Set([1, 2]).symmetricDifference(new Map([[2], [3]]))]", [1, 3]],
    ["[new Set([1]).isSubsetOf(new Set([1, 2])), new Set([1, 2]).isDisjointFrom(new Set([2]))]", [true, false]],
    ["const m = new Map(); m.getOrInsertComputed(1, String); m.getOrInsert(1, 'no')", "1"],
    ["const k = Symbol(); new WeakMap([[k, 1]]).get(k)", 1],
    [
      "const r = new FinalizationRegistry(() => {}), t = {}; r.register({}, 1, t); [r.unregister(t), r.unregister(t)]",
      [true, false],
    ],
    ["new WeakMap().set(Symbol.for('a'), 1)", "TypeError: Invalid value used as weak map key"],
    ["new Map([1])", "TypeError: Iterator value 1 is not an entry object"],
    ["Map.prototype.has.call(new Set())", "TypeError: Method Map.prototype.has called on incompatible receiver #<Set>"],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });

  it("keep weak entries and targets through heap walks", () => {
    const source = `const key = {}, map = new WeakMap([[key, "entry"]]), ref = new WeakRef(["target"]);
      for (let i = 0; i < 1e4; i++) new Array(99);
      [map.get(key), ...ref.deref()]`;
    expect(runScript(source, { limits: { heap_budget_bytes: 1e6 } }).value).toEqual(["entry", "target"]);
  });
});

describe("iterator helpers", () => {
  const counter = "let closed = 0; function* count() { try { for (let n = 0; ; ) yield n++; } finally { closed++; } }";
  it.each([
    [`${counter} [...count().drop(1).filter((n) => n % 2).map(String).take(2), closed]`, ["1", "3", 1]],
    [`${counter} [count().flatMap(count).find((n) => n > 1), closed]`, [2, 2]],
    [`${counter} Iterator.zip([count(), ["a", "b"]]).toArray().join(" ") + closed`, "0,a 1,b1"],
    ["Iterator.concat([1], new Set([2, 3])).windows(2).toArray().join(' ')", "1,2 2,3"],
    ["Iterator.from('abc').chunks(2).toArray().join(' ')", "a,b c"],
    ["const i = [1].values().map(() => i.next()); i.next()", "TypeError: Generator is already running"],
    ["[].values().take(-1)", "RangeError: -1 must be positive"],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });
});
