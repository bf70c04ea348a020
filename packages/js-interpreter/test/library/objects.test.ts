import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";

describe("Object", () => {
  it.each([
    ["Object.keys({ b: 0, 2: 0, a: 0, 1: 0, [Symbol()]: 0 })", ["1", "2", "b", "a"]],
    ["Object.entries({ get a() { delete this.b; return 1; }, b: 2, c: 3 }).join(' ')", "a,1 c,3"],
    ["const s = Symbol(); Object.assign({}, null, 'x', { [s]: 1 })[s]", 1],
    ["const a = Object.seal([1]); a[0] = 2; [a[0], Object.isSealed(a), Object.isFrozen(a)]", [2, true, false]],
    ["Object.isFrozen(Object.freeze(Object.preventExtensions([])))", true],
    ["Object.entries(Object.groupBy([1, 2, 3], (n) => n % 2)).join(' ')", "0,2 1,1,3"],
    [
      "[[], null, Math, () => {}].map((v) => ({}).toString.call(v)).join('')",
      "[object Array][object Null][object Math][object Function]",
    ],
    ["const a = {}; a.__proto__ = Object.create(a)", "TypeError: Cyclic __proto__ value"],
    ["Object.defineProperty(1, 'a', {})", "TypeError: Object.defineProperty called on non-object"],
    ["Object.create(1)", "TypeError: Object prototype may only be an Object or null: 1"],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });
});

describe("Proxy and Reflect", () => {
  const spy = "const log = [], spy = new Proxy({}, { get: (_, name) => void log.push(name) });";
  it.each([
    [`${spy} new Proxy({}, spy).a = 1; log`, ["set", "getOwnPropertyDescriptor", "defineProperty"]],
    [`${spy} Object.entries(new Proxy({ a: 1 }, spy)); log`, ["ownKeys", "getOwnPropertyDescriptor", "get"]],
    ["new Proxy([], { get: (_, key) => typeof key })[0]", "string"],
    ["[Array.isArray(new Proxy([], {})), typeof new Proxy(() => {}, {})]", [true, "function"]],
    ["Reflect.construct(function () { return [new.target.name]; }, [], Map)", ["Map"]],
    ["Reflect.set(Object.freeze({ a: 1 }), 'a', 2)", false],
    [
      "const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); proxy.a",
      "TypeError: Cannot perform 'get' on a proxy that has been revoked",
    ],
    [
      "Object.keys(new Proxy(Object.freeze({ a: 1 }), { ownKeys: () => [] }))",
      "TypeError: 'ownKeys' on proxy: trap result did not include 'a'",
    ],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });
});
