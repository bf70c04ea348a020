import { Interpreter } from "../interpreter.js";
import { evaluateScript } from "./evaluate.js";

/**
 * A script that takes every branch of the dispatch loop with every kind of operand.
 *
 * V8 optimises the loop for what it has seen, and starts again at each surprise. A library surprises it half a dozen
 * times, and runs several times slower during each recompilation. Showing it everything first costs far less.
 */
const WARM_UP_SCRIPT = `
var seen = 0;
(function () {
  var outer = 1;
  let late;
  class Base { constructor() { this.a = 1; this.b = 2; } m() { return this.a; } get g() { return 1; } }
  class Derived extends Base { constructor() { super(); this.c = this.a; } }
  function Old(a) { this.a = a; return a; }
  function count() { return arguments.length; }
  function roomy() { var a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x; }
  function* yields() { yield 1; }
  function numbers(a, b) {
    var c = a;
    c++; c = c--;
    return [a + b, a - b, a * b, a / b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b, a < b, a <= b, a > b, a >= b, a == b,
      1 + a, a + 1, a - 1, a < 1, a > 1, a === 1];
  }
  function test(v, w) {
    let local = v;
    switch (v) { case 1: case 2: case 3: case "a": case "b": break; }
    (function () { let inner = local; local = w; (function () { outer = late = local; inner = outer; return late; })(); })();
    if (v != null) { var { m } = v; v.length; v.m; v.a; v.a = w; v[0]; v[w]; v[0] = w; }
    return [!v, v ? 1 : 0, v === w, v === null, v === void 0, typeof v == "object", typeof v == "function", seen,
      count(), count(v), count(v, 1), count(1, v, 1, w), new Old(v), Array.isArray(v), count.call(v, 1),
      count.call(null), count.call(), isNaN.call(1, 1), isNaN(1), roomy()];
  }
  for (var round = 0; round < 2; round++) {
    var holey = [[1], [0.5], ["a"]].map(function (list) { list.length = 3; return list; });
    var lists = holey.concat([JSON.parse("[1]"), JSON.parse("[0.5]"), "a,b".split(","), [], Object.freeze([1])]);
    var values = lists.concat([0, 1, 0.5, NaN, "", "a", "\\u1234", true, null, void 0, 1n, Symbol(), {}, { a: 1 }, { b: 1, a: 1 },
      new Base(), new Derived(), Old, Math.max, Old.bind(), /a/, new Map(), new Error(), new Uint8Array(1), yields()]);
    for (var list of lists) for (var item of list) list[0] = list[list.length - 1];
    for (var i = 0; i < values.length; i++) test(values[i], values[i & 1 ? i : 9]);
    for (var pair of [[1, 2], [0.5, 1.5], [2 ** 31 - 1, 2 ** 31], [-1, 0], [0, -1], [NaN, 1], ["a", "b"], ["a".repeat(2000), "a"]]) {
      numbers(pair[0], pair[1]);
    }
    for (var list of [[1, 2].concat(holey[0], holey[1]), Object.keys({ a: 1 }), new Array(2).fill(1)]) for (var item of list);
    for (var [first] of [holey[0], [1]]);
    for (;;) if (i-- < 30) break;
    for (;;) { try { [...yields()]; throw 1; } catch (e) { break; } }
  }
})();
`;

/** It runs in an interpreter of its own, so that no script or budget can tell. */
export function warmUp(): void {
  const interpreter = new Interpreter();
  interpreter.runTask(interpreter.createGlobal(), () => evaluateScript(WARM_UP_SCRIPT));
}
