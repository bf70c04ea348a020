import { describe, expect, it } from "vitest";
import { CodeCache } from "../../src/index.js";
import { setUp } from "../embedding/set-up.js";
import { evaluate, evaluateAsync } from "../library/evaluate.js";

const inFunction = (body) => evaluate(`(function () { ${body} })()`);

describe("a variable in a register keeps its old value for operands already evaluated", () => {
  it.each([
    ["var a = 1; return a + (a = 5)", 6],
    ["var i = 0; return Array.of(i, i++, i)", [0, 0, 1]],
    ["var a = 1, b = 2; [a, b] = [b, a]; return [a, b]", [2, 1]],
    ["var o = {}, p = o; o.x = o = 1; return p.x", 1],
    ["var a = { a: 1, b: 2 }; var { a, b } = a; return [a, b]", [1, 2]],
    ["var x = 1; try { x = 0 || null.y; } catch {} return x", 1],
    ["var x = 1; x = { ...{}, old: x }; return x", { old: 1 }],
    ["var x = 1; try { return x; } finally { x = 2; }", 1],
    ["var x = 1; x = x++; return x", 1],
  ])("%s", (body, expected) => {
    expect(inFunction(body)).toEqual(expected);
  });
});

describe("scopes", () => {
  it.each([
    ["const f = []; for (let i = 0; i < 3; i++) f.push(() => i); return f.map((g) => g())", [0, 1, 2]],
    [
      "const f = () => x; try { f(); } catch (e) { return e.message; } let x;",
      "Cannot access 'x' before initialization",
    ],
    ["switch (1) { case 0: let x; case 1: x = 1; }", "ReferenceError: Cannot access 'x' before initialization"],
    ["eval('var v = 1'); return [v, delete v, typeof v]", [1, true, "undefined"]],
    ["var x = 1; with ({ x: 2, f() { return this.x; } }) return [x, f(), eval('x')]", [2, 2, 2]],
    ["const before = typeof g; { function g() {} } return [before, typeof g]", ["undefined", "function"]],
    ["return (function (a) { arguments[0] = 2; return a; })(1)", 2],
    ["return (function (a) { a = 2; return arguments[0]; })(1)", 2],
    ["return (function (a) { 'use strict'; a = 2; return arguments[0]; })(1)", 1],
    ["function outer() { return inner(); } function inner() { return inner.caller.name; } return outer()", "outer"],
    ["function f() {} f() = 1", "ReferenceError: Invalid left-hand side in assignment"],
  ])("%s", (body, expected) => {
    expect(inFunction(body)).toEqual(expected);
  });
});

describe("an inline cache notices", () => {
  const setUp = `const top = { x: 1 }, middle = Object.create(top), o = Object.create(middle);
    const get = (t) => t.x, set = (t) => { t.y = 1; return t.y; };
    for (let i = 0; i < 3; i++) get(o), set(Object.create(middle));`;
  it.each([
    ["a new value", "top.x = 2; get(o)", 2],
    ["shadowing", "middle.x = 3; get(o)", 3],
    ["deletion", "delete top.x; get(o)", undefined],
    ["a getter", "Object.defineProperty(top, 'x', { get: () => 4 }); get(o)", 4],
    ["another prototype", "Object.setPrototypeOf(middle, { x: 5 }); get(o)", 5],
    ["a proxy on the chain", "Object.setPrototypeOf(middle, new Proxy({}, { get: () => 6 })); get(o)", 6],
    ["an inherited setter", "Object.defineProperty(top, 'y', { get: () => 7, set() {} }); set(o)", 7],
    ["freezing", "set(Object.freeze(o))", undefined],
    ["an index on Array.prototype", "const a = [0, , 2]; a[1]; Array.prototype[1] = 8; a[1]", 8],
    [
      "a replaced array iterator",
      "[...[1]]; Object.getPrototypeOf([].values()).next = () => ({ done: true }); [...[1]]",
      [],
    ],
    ["a replaced prototype property", "function F() {} new F(); new F(); F.prototype = top; new F().x", 1],
    ["a deleted global", "g = 1; const read = () => typeof g; read(); read(); delete g; read()", "undefined"],
  ])("%s", (_, change, expected) => {
    expect(evaluate(setUp + change)).toEqual(expected);
  });
});

describe("classes and generators", () => {
  it.each([
    [
      `class A { #n = 1; static s = this.name; get #twice() { return this.#n * 2; } m() { return this.#twice; } static has(o) { return #n in o; } }
       class B extends A { k = super.m() + 1; }
       [new B().k, B.s, A.has(new B()), A.has({})]`,
      [3, "A", true, false],
    ],
    [
      "const log = []; function* g() { try { yield 1; } finally { log.push('closed'); } } for (const x of g()) break; log",
      ["closed"],
    ],
    [
      "function* a() { return yield 1; } function* b() { yield yield* a(); } const g = b(); [g.next().value, g.next(7).value]",
      [1, 7],
    ],
    [
      "const log = []; { using a = { [Symbol.dispose]: () => log.push('a') }, b = { [Symbol.dispose]: () => log.push('b') }; } log",
      ["b", "a"],
    ],
    ["class A { static  /* c */ m( x ) {} } A.m.toString()", "m( x ) {}"],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });

  it("answers an async generator's requests in order", () => {
    const body = `async function* g() { yield 1; await 0; yield* [Promise.resolve(2)]; return 3; }
      const it = g();
      return (await Promise.all([it.next(), it.next(), it.next(), it.return(4)])).map((step) => step.value);`;
    expect(evaluateAsync(body)).toBe("[1,2,3,4]");
  });
});

describe("errors have V8's wording", () => {
  it.each([
    ["missing", "ReferenceError: missing is not defined"],
    ["var a = {}; a.b.c", "TypeError: Cannot read properties of undefined (reading 'c')"],
    ["var a = null; a.b = 1", "TypeError: Cannot set properties of null (setting 'b')"],
    ["var a = { b: () => ({}) }; a.b().c()", "TypeError: a.b(...).c is not a function"],
    ["var a = () => {}; new a()", "TypeError: a is not a constructor"],
    ["var a = 1; for (var x of a);", "TypeError: a is not iterable"],
    ["var a; var { b } = a", "TypeError: Cannot destructure property 'b' of 'a' as it is undefined."],
    ["const a = 1; a = 2", "TypeError: Assignment to constant variable."],
    [
      "'use strict'; Object.freeze({ a: 1 }).a = 2",
      "TypeError: Cannot assign to read only property 'a' of object '#<Object>'",
    ],
    ["class A {} A()", "TypeError: Class constructor A cannot be invoked without 'new'"],
    ["f(1))", "SyntaxError: Unexpected token ')'"],
    ["export {}", "SyntaxError: Unexpected token 'export'"],
    ["var if", "SyntaxError: Unexpected token 'if'"],
    [
      "function f() { await g(); }",
      "SyntaxError: await is only valid in async functions and the top level bodies of modules",
    ],
    ["if (a) {", "SyntaxError: Unexpected end of input"],
    ["Function('/*', '*/) {')", "SyntaxError: Arg string terminates parameters early"],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toBe(expected);
  });
});

describe("generated code", () => {
  it("may join any number of terms", () => {
    expect(evaluate(`(${"'a' + ".repeat(20_000)}'').length`)).toBe(20_000);
  });

  it("may have long literals and argument lists", () => {
    const items = Array.from({ length: 3000 }, (_, index) => index);
    expect(
      evaluate(`[[${items}].length, Math.max(${items}), Object.keys({${items.map((n) => `k${n}: 1`)}}).length]`),
    ).toEqual([3000, 2999, 3000]);
  });
});

describe("a function of a long script is parsed again when a later task calls it", () => {
  const declare = `/*${" ".repeat(70_000)}*/
    var calls = (function () {
      let count = 0;
      class A { m() { return 1; } }
      class B extends A {
        #p = 2;
        constructor() { const early = () => super(); early(); this.target = () => new.target.name; }
        m() { return () => super.m() + this.#p; }
        static *g() { yield typeof function () { return this; }(); }
      }
      function twice(a, a) { return eval("a + count"); }
      const args = () => arguments[0], named = function self() { return typeof self; };
      return () => [++count, new B().m()(), new B().target(), ...B.g(), twice(1, 2), args(), named(), new Error().stack];
    })("x");`;

  it("with the same result and the same charge", () => {
    const codeCache = new CodeCache();
    const [cold, warm] = [0, 1].map(() => {
      const { interpreter, run } = setUp({ codeCache });
      run(declare, { url: "a.js" });
      return [run("calls()", { url: "b.js" }), interpreter.stepsUsed];
    });
    expect(cold[0]).toEqual([1, 3, "B", "undefined", 3, "x", "function", "Error\n    at a.js:13:103\n    at b.js:1:1"]);
    expect(warm).toEqual(cold);
  });
});
