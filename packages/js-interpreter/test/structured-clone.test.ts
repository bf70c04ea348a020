import { expect, test } from "vitest";
import { cloneValue, createFunction, evaluateScript, Interpreter, listFromArrayLike, typeError } from "../src/index.js";

function run(source) {
  const interpreter = new Interpreter();
  const global = interpreter.createGlobal();
  const refuse = (message) => {
    throw typeError(message);
  };
  const clone = (_, [value, transfer]) =>
    cloneValue(value, { refuse, transfer: transfer && listFromArrayLike(transfer) });
  return interpreter.runTask(global, () => {
    global.object.set("clone", createFunction("clone", 2, clone));
    return evaluateScript(`try { ${source} } catch (error) { error.message }`);
  }).value;
}

test.each([
  ["const a = { n: 1 }; a.self = a; const b = clone(a); String([b !== a, b.self === b, b.n])", "true,true,1"],
  ["const a = clone(Object.assign([1, , 3], { x: 4 })); String([a.length, 1 in a, a.x])", "3,false,4"],
  ["String(clone([/a/gi, new Date(5), Object(2n), Object('s')]).map((v) => v.valueOf()))", "/a/gi,5,2,s"],
  ["const k = {}; const m = clone(new Map([[k, new Set([k])]])); [...m][0][1].has([...m][0][0])", true],
  [
    "const e = clone(new RangeError('m', { cause: [1] })); String([e instanceof RangeError, e, e.cause])",
    "true,RangeError: m,1",
  ],
  ["const u = Uint8Array.of(1, 2); const [a, b] = clone([u, u.subarray(1)]); a[1] = 9; String([b[0], u[1]])", "9,2"],
  ["const u = Uint8Array.of(7); String([clone(u, [u.buffer])[0], u.buffer.detached])", "7,true"],
  ["const b = new ArrayBuffer(1); try { clone([b, () => {}], [b]) } catch {} b.detached", false],
  ["clone(Symbol('a'))", "Symbol(a) could not be cloned."],
  ["clone(new WeakMap())", "#<WeakMap> could not be cloned."],
  ["let a = []; for (let i = 0; i < 1e5; i++) a = [a]; clone(a)", "Maximum call stack size exceeded"],
])("%s", (source, expected) => {
  expect(run(source)).toBe(expected);
});
