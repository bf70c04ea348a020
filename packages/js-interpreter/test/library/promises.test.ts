import { describe, expect, it } from "vitest";
import { evaluate, evaluateAsync } from "./evaluate.js";

describe("promises", () => {
  it.each([
    ["return Promise.all([Promise.resolve().then(() => 1), 2])", "[1,2]"],
    [
      "return Promise.allSettled([1, Promise.reject(2)])",
      '[{"status":"fulfilled","value":1},{"status":"rejected","reason":2}]',
    ],
    [
      "return Promise.any([Promise.reject(1), Promise.reject(2)]).catch((e) => [e.name, e.errors])",
      '["AggregateError",[1,2]]',
    ],
    ["return Promise.race([new Promise(() => {}), 2])", "2"],
    ["return Promise.resolve(1).finally(() => 2)", "1"],
    ["return Promise.try(JSON.parse, '1')", "1"],
    ["class P extends Promise {} return P.resolve().then() instanceof P", "true"],
    ["return Array.fromAsync((async function* () { yield 1; yield 2; })(), async (n) => n * 2)", "[2,4]"],
    ["return Array.fromAsync({ length: 1, 0: Promise.resolve('a') })", '["a"]'],
    ["new Promise()", "TypeError: Promise resolver undefined is not a function"],
  ])("%s", (body, expected) => {
    expect(evaluateAsync(body)).toBe(expected);
  });
});

describe("disposable stacks", () => {
  it("dispose last first, once, and after a move only from the new stack", () => {
    const source = `const log = [], stack = new DisposableStack();
      stack.use({ [Symbol.dispose]: () => log.push("use") });
      stack.adopt("adopt", (value) => log.push(value));
      const moved = stack.move();
      stack.dispose();
      moved.defer(() => log.push("defer"));
      moved.dispose();
      moved.dispose();
      log`;
    expect(evaluate(source)).toEqual(["defer", "adopt", "use"]);
  });

  it("await each disposal and chain the failures", () => {
    const body = `const stack = new AsyncDisposableStack();
      stack.defer(async () => { throw "second"; });
      stack.defer(() => { throw "first"; });
      return stack.disposeAsync().catch((e) => [e.name, e.error, e.suppressed])`;
    expect(evaluateAsync(body)).toBe('["SuppressedError","second","first"]');
  });
});
